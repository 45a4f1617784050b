//! The eight programs, as ratios to the CPU time of Lua 5.4. Start-up is included.

use std::process::Command;

use crate::jassrun;
use crate::measure::{best, geometric_mean, is_installed};
use crate::support::{OP_LIMIT, Program, programs};

pub(crate) fn compare() {
    if !is_installed("lua5.4") {
        return;
    }
    print_ratios("jassrun", |program| {
        let mut ours = jassrun("run");
        ours.arg(&program.jass).args(["--op-limit", &OP_LIMIT.to_string()]);
        ours
    });
    if is_installed("luajit") {
        print_ratios("luajit", |program| lua(program, &["luajit"], "jit.lua"));
        print_ratios("luajit -joff", |program| lua(program, &["luajit", "-joff"], "jit.lua"));
    }
}

fn print_ratios(title: &str, command: impl Fn(&Program) -> Command) {
    println!("{:14} {:>8} {title:>12}", "", "lua5.4");
    let ratios = Vec::from_iter(programs().map(|program| {
        let costs = best(5, [&lua(&program, &["lua5.4"], "lua"), &command(&program)]);
        assert!(costs.iter().all(|cost| cost.output == program.checksum), "{}", program.name);
        let [base, other] = costs.map(|cost| cost.cpu);
        println!("{:14} {base:7.3}s {:12.2}", program.name, other / base);
        other / base
    }));
    println!("{:23} {:12.2}", "geometric mean", geometric_mean(&ratios));
}

fn lua(program: &Program, words: &[&str], ending: &str) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).arg(program.jass.with_extension(ending));
    command.current_dir(program.jass.parent().expect("it is in a folder"));
    command
}
