//! Compares the texts that a game showed with an `.expected` file.
//!
//! They are compared as lines of bytes, without what an editor adds on its own: a byte order mark,
//! UTF-16, carriage returns, and the last line break.

use std::fmt;

use formats::decode_text;
use similar::{Algorithm, ChangeTag, capture_diff_slices, group_diff_ops};

/// The unchanged lines that are shown around a change.
const CONTEXT: usize = 3;
/// The lines that are aligned, from the first that differs. The work grows with the square.
const WINDOW: usize = 200;

/// Texts that are not as expected. It displays as a unified diff, from expected to shown.
#[derive(Clone, Debug)]
pub struct Difference {
    expected: Vec<u8>,
    shown: Vec<u8>,
}

impl Difference {
    pub(super) fn between(expected: &[u8], texts: &[Vec<u8>]) -> Option<Self> {
        let shown = Vec::from_iter(texts.iter().flat_map(|text| text.iter().chain(b"\n")).copied());
        // What was blessed always matches, even if it looks like another encoding.
        let decoded = (expected != shown).then(|| decode_text(expected.to_vec()))?;
        (lines(&decoded) != lines(&shown)).then_some(Self { expected: decoded, shown })
    }

    /// The `.expected` file that would have matched.
    pub fn shown(&self) -> &[u8] {
        &self.shown
    }

    /// What is wrong with the first line that differs.
    pub(crate) fn first_in_words(&self) -> String {
        let at = self.equal_lines();
        let line = |text| Some(format!("\"{}\"", String::from_utf8_lossy(lines(text).get(at)?)));
        match (line(&self.expected), line(&self.shown)) {
            (Some(expected), Some(shown)) => format!("expected {expected}, got {shown}"),
            (Some(expected), None) => format!("expected {expected} next, but no more was shown"),
            (None, shown) => format!("expected no more, got {}", shown.unwrap_or_default()),
        }
    }

    /// How many of the texts that were shown come after the one with the first line that differs.
    pub(crate) fn texts_after(&self, texts: &[Vec<u8>]) -> usize {
        let (equal, mut lines) = (self.equal_lines(), 0);
        let is_equal = |text: &&Vec<u8>| {
            lines += text.split(|&byte| byte == b'\n').count();
            lines <= equal
        };
        texts.iter().skip_while(is_equal).skip(1).count()
    }

    fn equal_lines(&self) -> usize {
        let pairs = lines(&self.expected).into_iter().zip(lines(&self.shown));
        pairs.take_while(|(old, new)| old == new).count()
    }
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    let lines = lines.map(|line| line.strip_suffix(b"\n").unwrap_or(line));
    lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line)).collect()
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (old, new) = (lines(&self.expected), lines(&self.shown));
        let same = self.equal_lines();
        let is_cut = old.len().max(new.len()) > same + WINDOW;
        let [old, new] = [&old, &new].map(|lines| &lines[..lines.len().min(same + WINDOW)]);
        write!(f, "--- expected\n+++ shown")?;
        for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, old, new), CONTEXT) {
            write!(f, "\n@@ line {} @@", hunk[0].old_range().start + 1)?;
            for change in hunk.iter().flat_map(|op| op.iter_changes(old, new)) {
                write!(f, "\n{}", change.tag())?;
                let line: &[u8] = change.value();
                // Two lines that differ only in bytes that are not UTF-8 must not look the same.
                for chunk in line.utf8_chunks() {
                    write!(f, "{}{}", chunk.valid(), chunk.invalid().escape_ascii())?;
                }
                if change.tag() != ChangeTag::Equal && line.ends_with(b" ") {
                    write!(f, "(ends in a space)")?;
                }
            }
        }
        if is_cut { write!(f, "\n... lines past {} are not shown", same + WINDOW) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn diff(expected: &[u8], texts: &[&[u8]]) -> Option<String> {
        let texts = Vec::from_iter(texts.iter().map(|text| text.to_vec()));
        Difference::between(expected, &texts).map(|difference| difference.to_string())
    }

    #[test]
    fn what_editors_add_is_no_difference() {
        assert_eq!(diff(b"\xEF\xBB\xBFa\r\nb\r\nc", &[b"a", b"b\nc"]), None);
        for saved in [&b"a\rb\r"[..], b"\xFF\xFEa\0\r\0\n\0b\0", b"a\0\n\0b\0"] {
            assert_eq!(diff(saved, &[b"a", b"b"]), None);
        }
        assert_eq!(diff(b"a\rb\n", &[b"a\rb"]), None);
        assert_eq!(diff(b"", &[]), None);
        assert!(diff(b"", &[b""]).is_some());
    }

    #[test]
    fn differences_that_cannot_be_seen_are_spelled_out() {
        assert_eq!(
            diff(b"a\n\xE9\nc\n", &[b"a", b"\xE8", b"c "]).unwrap(),
            "--- expected\n+++ shown\n@@ line 1 @@\n a\n-\\xe9\n-c\n+\\xe8\n+c (ends in a space)"
        );
    }
}
