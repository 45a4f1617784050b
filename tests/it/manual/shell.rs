//! As much of a shell as the manual uses, so that its examples run where there is none.

use crate::sandbox::Ran;
use crate::support::jassrun;

/// The words of a command, up to a comment, a pipe or a redirection.
pub(super) fn words(line: &str) -> Vec<String> {
    let (mut words, mut word, mut is_quoted) = (Vec::new(), String::new(), false);
    for c in line.chars() {
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => word.push(c),
            '#' | '|' | '<' | '>' if word.is_empty() => break,
            ' ' => words.push(std::mem::take(&mut word)),
            '(' | ')' | '\'' | '\\' | '*' | ';' | '&' => {
                panic!("a shell would act on {c} in {line}")
            }
            _ => word.push(c),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

/// The arguments that a line gives to our binary, if that is what it runs.
pub(super) fn arguments(line: &str) -> Option<Vec<String>> {
    let line = line.trim_start().trim_start_matches("$ ");
    let ways = ["jassrun ", "cargo run --release -- ", "cargo run -- "];
    ways.iter().find_map(|way| line.strip_prefix(way)).map(words)
}

/// A text with each continued line joined to the next.
pub(super) fn joined(text: &str) -> String {
    text.replace("\\\n", "")
}

/// Has the binary parse each of its commands in a text, and run none. Tells how many there are.
pub(super) fn parse_all(text: &str) -> Result<usize, String> {
    let commands = Vec::from_iter(joined(text).lines().filter_map(arguments));
    for arguments in &commands {
        // The parser stops at `--help`, having read all that is before it.
        let ran = Ran::of(jassrun().args(arguments).arg("--help"));
        if ran.code != 0 {
            return Err(format!("jassrun {}: {}", arguments.join(" "), ran.err));
        }
    }
    Ok(commands.len())
}

#[test]
fn a_command_that_is_only_parsed_can_still_be_wrong() {
    assert_eq!(parse_all("jassrun run \"a (b).w3x\" \\\n --for 1m > out # --no\nls -l"), Ok(1));
    for wrong in ["rnu a.j", "run a.j --four 1m", "run a.j --for soon", "run a.j --player 0=elf"] {
        assert!(parse_all(&format!("jassrun {wrong}")).is_err(), "{wrong}");
    }
}
