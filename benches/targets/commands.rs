//! Each command that takes a map, on a small one and on large ones in JASS and in Lua.

use std::path::Path;

use crate::games::DOTA;
use crate::measure::{INPUT, best};
use crate::{corpus, jassrun, scratch};

const MAPS: [&str; 3] = ["maps/melee/(2)EchoIsles.w3x", DOTA, "projects/lua/klatschen.w3x"];
const ROUNDS: usize = 3;

/// They run in this order in one folder, so each may use what an earlier one wrote.
const COMMANDS: [&str; 14] = [
    "check MAP",
    "run MAP --for 10m",
    "run MAP --for 10m --save game.save",
    "run MAP --for 0s --load game.save",
    "run MAP --for 10m --record game.html",
    "run MAP --for 10m --leaks --profile game.json",
    "init MAP",
    "test",
    "repl MAP",
    "audit MAP",
    "desync MAP --for 10m",
    "explore MAP --games 20 --ignore leaks --allow-abort *",
    "objects MAP --json",
    "extract MAP unpacked",
];

pub(crate) fn measure() {
    let Some(maps) = MAPS.into_iter().map(corpus).collect::<Option<Vec<_>>>() else { return };
    let columns = Vec::from_iter(maps.iter().map(|map| least_times(map)));
    let names = maps.iter().map(|map| map.file_stem().unwrap_or_default().display());
    println!("{:64}{}", "", String::from_iter(names.map(|name| format!("{name:>22}"))));
    for (row, command) in COMMANDS.iter().enumerate() {
        let cells = columns.iter().map(|times| format!("{:20.2} s", times[row]));
        println!("{command:64}{}", String::from_iter(cells));
    }
}

fn least_times(map: &Path) -> [f64; COMMANDS.len()] {
    let typed = scratch("typed.txt", ":run 1m\n:units\n");
    let mut least = [f64::INFINITY; COMMANDS.len()];
    for _ in 0..ROUNDS {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        for (line, least) in COMMANDS.iter().zip(&mut least) {
            let mut words = line.split(' ');
            let mut command = jassrun(words.next().unwrap_or_default());
            command.args(words.map(|word| if word == "MAP" { map } else { Path::new(word) }));
            let [cost] = best(1, [command.current_dir(&folder).env(INPUT, &typed)]);
            *least = least.min(cost.cpu);
        }
    }
    least
}
