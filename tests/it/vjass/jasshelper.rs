//! Our compilation of real maps against JassHelper's, which each of them holds.

use std::path::Path;

use formats::{Archive, Files, MemoryFiles, map_sources};
use jass_parser::{Mode, Scope, Source};
use jassrun::files::GameFiles;
use rayon::prelude::*;
use vjass::Options;

use super::editor;
use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, jassrun, maps_in, stock_pack};

const SHOW_UNITS: &str = r#"
function ShowUnitLeft takes nothing returns nothing
    local unit u = GetEnumUnit()
    local string place = R2S(GetUnitX(u)) + " " + R2S(GetUnitY(u))
    local string kind = I2S(GetUnitTypeId(u)) + " of " + I2S(GetPlayerId(GetOwningPlayer(u)))
    call BJDebugMsg(kind + " at " + place + " with " + R2S(GetWidgetLife(u)))
endfunction

function ShowUnitsLeft takes nothing returns nothing
    local group all = CreateGroup()
    local integer id = 0
    loop
        exitwhen id == bj_MAX_PLAYER_SLOTS
        call GroupEnumUnitsOfPlayer(all, Player(id), null)
        call ForGroup(all, function ShowUnitLeft)
        set id = id + 1
    endloop
    call BJDebugMsg("those are the units left")
endfunction

function scenario takes nothing returns nothing
    call TimerStart(CreateTimer(), 179.9, false, function ShowUnitsLeft)
endfunction
"#;

/// A map's script, and its text triggers.
fn script_and_source(map: &Path) -> (Vec<u8>, Vec<Source>) {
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

/// Our script for a map, with the options that bring it nearest to JassHelper's, and the functions
/// in which the two differ.
fn recompile(map: &Path, scope: &Scope) -> (Vec<u8>, Vec<String>) {
    let (theirs, triggers) = script_and_source(map);
    let mut attempts = Vec::new();
    for (debug, inline) in [(false, true), (true, false), (false, false)] {
        let options = Options { debug, inline };
        let own = editor::compile(&triggers, scope, options).program;
        let compiled = editor::compile(&editor::script(&theirs, &triggers, &own), scope, options);
        let said =
            compiled.diagnostics.iter().map(|it| it.render_in(compiled.program.sources(), false));
        let ours = compiled.output.unwrap_or_else(|| panic!("{}", String::from_iter(said))).jass;
        let (differing, same) = editor::differences(&theirs, &ours);
        assert!(same > 0, "{}", map.display());
        if differing.is_empty() {
            return (ours, differing);
        }
        attempts.push((ours, differing));
    }
    attempts.into_iter().min_by_key(|it| it.1.len()).unwrap()
}

#[test]
fn maps_compiled_from_their_source_play_as_they_were_saved() {
    let (Some(maps), Some(tables)) = (corpus("projects/vjass"), corpus("game/1.32.10")) else {
        return;
    };
    let Some(pack) = stock_pack() else { return };
    let (game, mut scope) = (GameFiles::new(&[], Some(pack)).unwrap(), Scope::default());
    for name in ["common.j", "Blizzard.j"] {
        scope.add(Source::new(name, game.required_script(name, None).unwrap().text), Mode::Game);
    }
    let maps = maps_in(&maps);
    let compare = |map: &std::path::PathBuf| {
        let (ours, differing) = recompile(map, &scope);
        let sandbox = Sandbox::new();
        sandbox.write("ours.j", ours).write("units.j", SHOW_UNITS);
        let play = |script: Option<&str>| {
            let mut command = jassrun();
            command.arg("run").arg(map).args(["--for", "3m", "--game"]).arg(&tables);
            command.arg("--with").arg(sandbox.path("units.j"));
            command.args(script.into_iter().flat_map(|it| ["--script".into(), sandbox.path(it)]));
            Ran::of(&mut command)
        };
        let (theirs, ours) = (play(None), play(Some("ours.j")));
        let shown = |ran: &Ran| (ran.code, String::from_utf8_lossy(&ran.out).into_owned());
        assert_eq!(shown(&ours), shown(&theirs), "{}: {}", map.display(), ours.err);
        (shown(&ours).1.contains("those are the units left"), differing)
    };
    let results: Vec<_> = maps.par_iter().map(compare).collect();
    // One map needs the natives of a modified game, so that neither script loads.
    assert_eq!(results.iter().filter(|it| !it.0).count(), 1, "{results:?}");
    // Two were compiled by other versions than 0.A.2.B, which inline in debug mode too.
    assert_eq!(results.iter().filter(|it| !it.1.is_empty()).count(), 2, "{results:?}");
}
