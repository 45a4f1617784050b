//! What Windows reads into a file's name.
//!
//! Names that jassrun makes from a script or an archive obey these rules on every system, so that a
//! folder which was written on one opens on another.

/// No name may hold these. A colon would name a drive, or a hidden stream of another file.
pub(super) const FORBIDDEN: &str = r#"<>:"/\|?*"#;

/// In units of UTF-16.
const LONGEST: usize = 255;

/// Whether Windows takes a name for a device, which it does whatever the extension.
pub(super) fn is_device(name: &[u8]) -> bool {
    let stem = name.split(|&byte| byte == b'.').next().unwrap_or_default().trim_ascii_end();
    match &*String::from_utf8_lossy(stem).to_ascii_lowercase() {
        "con" | "prn" | "aux" | "nul" | "conin$" | "conout$" => true,
        stem => {
            let port = stem.strip_prefix("com").or_else(|| stem.strip_prefix("lpt"));
            port.is_some_and(|port| port.chars().count() == 1 && port.contains(char::is_numeric))
        }
    }
}

/// Whether Windows would make a file of just this name. It drops dots and blanks from the end.
pub(super) fn is_ordinary(name: &str) -> bool {
    (1..=LONGEST).contains(&name.encode_utf16().count())
        && !name.ends_with(['.', ' '])
        && !name.contains(|c: char| c.is_control() || FORBIDDEN.contains(c))
        && !is_device(name.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn devices_streams_and_loose_ends_are_not_ordinary() {
        for name in ["CON", "nul .txt", "Com1.j", "lpt²", "CONOUT$", "a:b", "a?", "a.", "a ", ""] {
            assert!(!is_ordinary(name), "{name}");
        }
        for name in ["console.j", "com10", "a.con", "[BK's] Gem TD (2).w3x", "Враг.ai"] {
            assert!(is_ordinary(name), "{name}");
        }
    }
}
