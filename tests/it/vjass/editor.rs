//! Rebuilds what the editor gave to JassHelper.
//!
//! A map keeps its text triggers, but has the editor's own globals, GUI triggers and `main` only in
//! the compiled script. They are whatever is there that the text triggers do not account for.

use std::path::Path;

use formats::{Archive, Files, MemoryFiles, map_sources};
use jass_parser::{Scope, Source};
use vjass::{Options, Program};

/// A map's script, and its text triggers.
pub(super) fn script_and_source(map: &Path) -> (Vec<u8>, Vec<Source>) {
    let files: Box<dyn Files> = if map.is_dir() {
        let add = |all: MemoryFiles, name| all.with(name, std::fs::read(map.join(name)).unwrap());
        Box::new(
            ["war3map.j", "war3map.wct", "war3map.wtg"]
                .into_iter()
                .fold(MemoryFiles::default(), add),
        )
    } else {
        Box::new(Archive::open(std::fs::read(map).unwrap()).unwrap())
    };
    let enabled = map_sources(&*files).unwrap().into_iter().filter(|it| it.is_enabled);
    let triggers = enabled.map(|it| Source::new(it.trigger.unwrap_or_default(), it.text)).collect();
    (files.read("war3map.j").unwrap().unwrap(), triggers)
}

pub(super) fn compile(sources: &[Source], scope: &Scope, options: Options) -> vjass::Compiled {
    let mut import = |_: &Source, _: &str| Err("the map does not hold it".to_owned());
    Program::default().compile(sources, scope, options, &mut import)
}

/// The triggers with the editor's code among them. The bytes of `compiled` count as Latin-1.
pub(super) fn script(compiled: &[u8], triggers: &[Source], own: &Program) -> Vec<Source> {
    let text = String::from_iter(compiled.iter().map(|&byte| char::from(byte)));
    let symbol = |name: &str| own.symbol(&name.replace("___", "__"));
    let is_generated = |name: &str| {
        let prefixes = ["s", "sa", "sc", "sg", "si", "st", "sx", "f", "h", "l", "jasshelper"];
        name.split_once("__").is_some_and(|(prefix, _)| prefixes.contains(&prefix))
    };
    let (mut script, mut pending) = (Vec::new(), String::from("globals\n"));
    let mut flush = |pending: &mut String, triggers: &[Source]| {
        let bytes = Vec::from_iter(pending.drain(..).map(|character| character as u8));
        script.push(Source::new("the editor", bytes));
        script.extend_from_slice(triggers);
    };
    let (mut in_globals, mut past_libraries, mut keeping, mut placed) = (false, false, false, 0);
    for line in text.lines() {
        let code = line.split("//").next().unwrap_or_default();
        let words = code.split(|it: char| !it.is_alphanumeric() && it != '_');
        let words = words.filter(|word| !matches!(*word, "" | "constant" | "array"));
        match Vec::from_iter(words)[..] {
            ["globals"] => in_globals = true,
            ["endglobals"] => (in_globals, _) = (false, pending += "endglobals\n"),
            [_, name, ..] if in_globals && symbol(name).is_none() && !is_generated(name) => {
                pending = pending + line + "\n";
            }
            ["function", name, "takes", ..] => {
                past_libraries |= name == "InitGlobals";
                let up_to = match symbol(name) {
                    Some(symbol) if past_libraries && !symbol.generated => {
                        symbol.place.file.index() + 1
                    }
                    None if name == "InitCustomTriggers" => triggers.len(),
                    _ => 0,
                };
                if up_to > placed {
                    flush(&mut pending, &triggers[placed..up_to]);
                    placed = up_to;
                }
                keeping = symbol(name).is_none() && !is_generated(name);
            }
            // In `main`, JassHelper's calls of initializers are the only lines with no indent.
            ["call", name, ..]
                if keeping && line.starts_with("call") && is_initializer(name, &pending) =>
            {
                continue;
            }
            _ => {}
        }
        if keeping {
            pending = pending + &line.replace("h__", "").replace("___", "__") + "\n";
        }
        keeping &= code.trim() != "endfunction";
    }
    flush(&mut pending, &triggers[placed..]);
    script
}

fn is_initializer(name: &str, so_far: &str) -> bool {
    let function = so_far.rsplit("function ").next().unwrap_or_default();
    function.starts_with("main ")
        && function.trim_end().ends_with("InitBlizzard()")
        && name != "InitGlobals"
}
