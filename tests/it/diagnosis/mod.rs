//! `--leaks`, `desync` and `--profile`: each finds a planted fault at its line, and no other.

mod desync;
mod leaks;
mod names;
mod profile;
mod refusals;
mod trace;

use crate::sandbox::Sandbox;

/// The number and the rest of each line of `script` that has `marker`.
fn marked<'a>(script: &'a str, marker: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    let code = (1..).zip(script.lines()).filter(|(_, line)| !line.starts_with("//"));
    code.filter_map(move |(number, line)| Some((number, line.split_once(marker)?.1)))
}

#[test]
fn no_tool_changes_the_state_hash() {
    let sandbox = Sandbox::new();
    sandbox.write("main.j", include_str!("leaks.j"));
    let hash = |command: &str| {
        sandbox.run(&format!("{command} main.j --for 5s --report r.json")).expect(0, &[]);
        sandbox.json("r.json")["state_hash"].clone()
    };
    let plain = hash("run");
    assert!(sandbox.json("r.json").get("leaks").is_none());
    for command in [
        "run --leaks",
        "run --profile p.json",
        "run --trace events,triggers,orders,natives",
        "desync",
    ] {
        assert_eq!(hash(command), plain, "{command}");
    }
}
