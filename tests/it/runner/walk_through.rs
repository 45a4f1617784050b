//! Follows the walk-through of the manual, from the manual's own text.

use super::Project;

const MANUAL: &str = include_str!("../../../docs/testing.md");

/// The first code block in a language.
fn block(language: &str) -> String {
    let manual = MANUAL.replace("\r\n", "\n");
    let (_, rest) = manual.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0.to_owned()
}

#[test]
fn a_newcomer_gets_from_a_failing_test_to_a_passing_one() {
    let script = include_str!("../../../scripts/examples/shop/shop.j");
    let tests = include_str!("../../../scripts/examples/shop/shop.test.j");
    let config = include_str!("../../../scripts/examples/shop/jassrun.toml");
    let project =
        Project::new(&[("shop.j", script), ("shop.test.j", tests), ("jassrun.toml", config)]);
    project.test(&[]).has(0, &["2 passed"]);

    project.write("shop.test.j", format!("{tests}\n{}", block("jass")));
    let shown = block("text");
    let (failure, command) = shown.split_once("to repeat: jassrun").unwrap();
    project.test(&[]).has(1, &[failure, command]);

    let diff = block("diff");
    let [old, new] =
        ['-', '+'].map(|sign| diff.lines().find_map(|line| line.strip_prefix(sign)).unwrap());
    project.write("shop.j", script.replace(old, new));
    project.test(&[]).has(0, &["3 passed"]);
}
