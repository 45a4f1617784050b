//! The eight programs, as ratios to the CPU time of Lua 5.4. Start-up is included.

use std::process::Command;

use crate::jassrun;
use crate::measure::{best, is_installed};
use crate::support::{OP_LIMIT, programs};

pub(crate) fn compare() {
    if !(is_installed("lua5.4") && is_installed("luajit")) {
        return;
    }
    println!("{:14} {:>8} {:>8} {:>8} {:>12}", "", "lua5.4", "jassrun", "luajit", "luajit -joff");
    let (mut products, mut count) = ([1.0; 3], 0.0);
    for program in programs() {
        let lua = |words: &[&str], ending| {
            let mut command = Command::new(words[0]);
            command.args(&words[1..]).arg(program.jass.with_extension(ending));
            command.current_dir(program.jass.parent().expect("it is in a folder"));
            command
        };
        let mut ours = jassrun("run");
        ours.arg(&program.jass).args(["--op-limit", &OP_LIMIT.to_string()]);
        let (jit, no_jit) = (lua(&["luajit"], "jit.lua"), lua(&["luajit", "-joff"], "jit.lua"));
        let costs = best(5, [&lua(&["lua5.4"], "lua"), &ours, &jit, &no_jit]);
        assert!(costs.iter().all(|cost| cost.output == program.checksum), "{}", program.name);

        let [base, others @ ..] = costs.map(|cost| cost.cpu);
        let ratios = others.map(|cpu| cpu / base);
        print_row(&program.name, &format!("{base:.3}s"), ratios);
        products = std::array::from_fn(|column| products[column] * ratios[column]);
        count += 1.0;
    }
    #[expect(clippy::disallowed_methods, reason = "this is no part of a game")]
    print_row("geometric mean", "", products.map(|product| product.powf(1.0 / count)));
}

fn print_row(name: &str, base: &str, [ours, jit, no_jit]: [f64; 3]) {
    println!("{name:14} {base:>8} {ours:8.2} {jit:8.2} {no_jit:12.2}");
}
