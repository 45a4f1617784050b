//! The names, strings and numbers of one line of JASS or Lua.
//!
//! They are only hints for what to try, so one rough reading serves both languages, and a string or
//! a comment that spans lines may be misread.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Atom<'a> {
    Name(&'a [u8]),
    /// Between either kind of quotes.
    Text(&'a [u8]),
    /// Without its fraction.
    Number(i32),
    Comparison,
    Assignment,
}

pub(super) fn atoms(mut line: &[u8], is_lua: bool) -> Vec<Atom<'_>> {
    let (mut atoms, comment) = (Vec::new(), if is_lua { b"--" } else { b"//" });
    let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    while !line.is_empty() && !line.starts_with(comment) {
        let (atom, length) = match *line {
            [quote @ (b'"' | b'\''), ref rest @ ..] => {
                let mut end = 0;
                while rest.get(end).is_some_and(|&byte| byte != quote) {
                    end += if rest[end] == b'\\' { 2 } else { 1 };
                }
                (rest.get(..end).map(Atom::Text), end + 2)
            }
            [b'=' | b'!' | b'~' | b'<' | b'>', b'=', ..] => (Some(Atom::Comparison), 2),
            [b'<' | b'>', ..] => (Some(Atom::Comparison), 1),
            [b'=', ..] => (Some(Atom::Assignment), 1),
            [b'.', b'.', ..] => (None, 2),
            [b'.', b'0'..=b'9', ..] => (None, 1 + line[1..].iter().take_while(is_in_word).count()),
            [first, ref rest @ ..] if is_in_word(&&first) || first == b'$' => {
                let word = &line[..1 + rest.iter().take_while(is_in_word).count()];
                let is_number = first.is_ascii_digit() || first == b'$';
                (
                    if is_number { number(word).map(Atom::Number) } else { Some(Atom::Name(word)) },
                    word.len(),
                )
            }
            _ => (None, 1),
        };
        atoms.extend(atom);
        line = line.get(length..).unwrap_or_default();
    }
    atoms
}

fn number(word: &[u8]) -> Option<i32> {
    let word = str::from_utf8(word).ok()?;
    let hex = ["0x", "0X", "$"].into_iter().find_map(|mark| word.strip_prefix(mark));
    hex.map_or_else(|| word.parse().ok(), |digits| i32::from_str_radix(digits, 16).ok())
}

#[cfg(test)]
mod tests {
    use super::Atom::*;
    use super::*;

    #[test]
    fn a_line_is_read_up_to_its_comment() {
        assert_eq!(
            atoms(br#"if a_1 >= 2.5 + $1F or s == "x\"//" then // 7"#, false),
            [
                Name(b"if"),
                Name(b"a_1"),
                Comparison,
                Number(2),
                Number(31),
                Name(b"or"),
                Name(b"s"),
                Comparison,
                Text(br#"x\"//"#),
                Name(b"then")
            ]
        );
        let lua = atoms(b"x = 8 // 2 ..'-a' -- 7", true);
        assert_eq!(lua, [Name(b"x"), Assignment, Number(8), Number(2), Text(b"-a")]);
        assert_eq!(atoms(br#""open\"#, false), []);
    }
}
