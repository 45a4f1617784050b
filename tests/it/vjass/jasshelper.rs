//! Our compilation of real maps against JassHelper's, which each of them holds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jass_parser::{Mode, Scope, Source, Token, tokens};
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

/// Each function's tokens, without what JassHelper chooses at random or adds for safety.
fn functions(script: &[u8]) -> BTreeMap<String, Vec<String>> {
    let (mut all, mut open) = (BTreeMap::new(), Vec::<String>::new());
    for (token, span) in tokens(script) {
        let text = String::from_utf8_lossy(&script[span.range()]).replace("___", "__");
        let text = match text.split_once("_prototype") {
            Some((head, tail)) => format!("{head}{}", tail.trim_start_matches(char::is_numeric)),
            None if text.starts_with("\"jasshelper__init") => String::new(),
            None => text,
        };
        match token {
            Token::Comment | Token::Newline | Token::OpenParen | Token::CloseParen => {}
            Token::Takes => open = open.split_off(open.len() - 1),
            Token::EndFunction => _ = all.insert(open[0].clone(), std::mem::take(&mut open)),
            _ => open.push(text),
        }
    }
    all
}

/// The functions that both scripts have and that differ, and how many are the same. The callers of
/// prototypes and the function that makes the triggers have no one name or order to compare.
fn differences(theirs: &[u8], ours: &[u8]) -> (Vec<String>, usize) {
    let (theirs, ours) = (functions(theirs), functions(ours));
    let is_comparable =
        |name: &str| !name.starts_with("sc__e") && !name.starts_with("jasshelper__");
    let both = theirs.iter().filter(|(name, _)| ours.contains_key(*name) && is_comparable(name));
    let (same, other): (Vec<_>, Vec<_>) = both.partition(|(name, body)| ours[*name] == **body);
    (other.into_iter().map(|it| it.0.clone()).collect(), same.len())
}

/// Our script for a map, with the options that bring it nearest to JassHelper's, and the functions
/// in which the two differ.
fn recompile(map: &Path, scope: &Scope) -> (Vec<u8>, Vec<String>) {
    let (theirs, triggers) = editor::script_and_source(map);
    let mut attempts = Vec::new();
    for (debug, inline) in [(false, true), (true, false), (false, false)] {
        let options = Options { debug, inline };
        let own = editor::compile(&triggers, scope, options).program;
        let compiled = editor::compile(&editor::script(&theirs, &triggers, &own), scope, options);
        let said =
            compiled.diagnostics.iter().map(|it| it.render_in(compiled.program.sources(), false));
        let ours = compiled.output.unwrap_or_else(|| panic!("{}", String::from_iter(said))).jass;
        let (differing, same) = differences(&theirs, &ours);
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
    let compare = |map: &PathBuf| {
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
