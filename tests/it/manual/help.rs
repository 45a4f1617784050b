//! `--help` and the shells' completions, for whatever commands and options there are.

use std::collections::BTreeSet;

use super::markdown::Page;
use super::shell;
use crate::sandbox::{Ran, Sandbox};
use crate::support::jassrun;

/// A command with its `--help`, and then each command below it with its own.
fn helps(command: &str) -> Vec<(String, String)> {
    let ran = Ran::of(jassrun().args(command.split(' ').skip(1)).arg("--help")).expect(0, &[]);
    let listed = ran.text().lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let below =
        names.filter(|&name| name != "help").flat_map(|name| helps(&format!("{command} {name}")));
    [(command.to_owned(), ran.text().to_owned())].into_iter().chain(below).collect()
}

fn options_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    words.filter(|word| word.starts_with("--") && word.len() > 2)
}

fn all_options() -> BTreeSet<String> {
    let helps = helps("jassrun");
    helps.iter().flat_map(|(_, help)| options_in(help)).map(str::to_owned).collect()
}

#[test]
fn every_command_has_examples_that_parse() {
    let helps = helps("jassrun");
    assert!(helps.iter().any(|(command, _)| command == "jassrun stock fetch"));
    for (command, help) in helps {
        let examples = help.split_once("\nExamples:\n").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("  {command}")), "{command} has no example");
        shell::parse_all(examples).unwrap();
    }
}

#[test]
fn the_manual_names_every_option_and_no_other() {
    let (pages, options) = (Page::all(), all_options());
    let ours = |span: &&str| span.starts_with("--") || span.starts_with("jassrun ");
    let spans = pages.iter().flat_map(Page::spans).filter(ours);
    let named = BTreeSet::from_iter(spans.flat_map(options_in).map(str::to_owned));
    let odd = Vec::from_iter(named.symmetric_difference(&options));
    assert!(odd.is_empty(), "only one of the manual and --help has {odd:?}");
}

#[test]
fn each_shell_gets_every_option() {
    let (sandbox, options) = (Sandbox::new(), all_options());
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = sandbox.run(&format!("completions {shell}")).expect(0, &[]);
        let text = script.text().replace(" -l ", " --");
        assert!(options.iter().all(|option| text.contains(option.as_str())), "{shell}");
    }
    sandbox.run("completions cmd").expect(2, &["bash"]);
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_and_options() {
    let Some(mut bash) = crate::support::tool("bash") else { return };
    let script = r#"source <("$0" completions bash)
        COMP_WORDS=(jassrun des); COMP_CWORD=1; _jassrun jassrun des jassrun; echo "${COMPREPLY[@]}"
        COMP_WORDS=(jassrun test --ju); COMP_CWORD=2; _jassrun jassrun --ju test; echo "${COMPREPLY[@]}""#;
    let ran = Ran::of(bash.args(["-c", script]).arg(jassrun().get_program())).expect(0, &[]);
    assert_eq!(ran.text(), "desync\n--junit\n");
}
