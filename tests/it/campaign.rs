//! What the walkthroughs in `scripts/tests/maps/campaign` cannot check of themselves: that they
//! play fair, and that a hero goes on to the next map. `suite.rs` plays them.

use std::path::{Path, PathBuf};

use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, files_in, jassrun, stock_pack};

/// How the names of functions start that only read the game, or that act as a player.
const FAIR_PREFIXES: &str = "Test Get Is UnitHas WaygateGet WaygateIs";
/// The rest of what a walkthrough may call. None changes the world, or is later than patch 1.27.
const FAIR_CALLS: &str = "BJDebugMsg CreateGroup EnumDestructablesInRect \
    EnumItemsInRect Filter FirstOfGroup ForGroup GroupEnumUnitsInRange GroupEnumUnitsOfPlayer I2S \
    Location ModuloInteger OrderId Player Pow Rect RectFromCenterSizeBJ SquareRoot StringLength \
    SubString TriggerSleepAction UnitId2String UnitItemInSlot";
/// These change their first argument, which must not be the map's.
const EDITS: &str = "DestroyGroup GroupAddUnit GroupClear GroupRemoveUnit MoveLocation";
/// The grants, each allowed only as written here: to the player, and at the base.
const GRANTS: [&str; 3] = [
    "CreateUnitAtLoc(me, levyKind[i], base, 0)",
    "AdjustPlayerStateBJ(gold, me, PLAYER_STATE_RESOURCE_GOLD)",
    "AdjustPlayerStateBJ(lumber, me, PLAYER_STATE_RESOURCE_LUMBER)",
];
const KEYWORDS: &str = "and elseif exitwhen if not or return";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/tests/maps/campaign")
}

/// The names in a line, each with whether it is called.
fn names(line: &str) -> Vec<(&str, bool)> {
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    let (mut names, mut is_comment) = (Vec::new(), false);
    for outside_strings in line.split('"').step_by(2) {
        if is_comment {
            break;
        }
        let mut rest = outside_strings.split("//").next().unwrap();
        is_comment = rest != outside_strings;
        while let Some(start) = rest.find(|c| !is_break(c)) {
            let name;
            rest = &rest[start..];
            (name, rest) = rest.split_at(rest.find(is_break).unwrap_or(rest.len()));
            names.push((name, rest.trim_start().starts_with('(')));
        }
    }
    names
}

/// Whether a line keeps to the rules, where the walkthroughs define the functions `own`. Whatever
/// is not known to be fair is refused, so Blizzard.j's wrappers and the map's functions are too.
fn is_fair(line: &str, own: &[&str]) -> bool {
    let among = |list: &str, name| list.split(' ').any(|known| known == name);
    let is_maps = |name: &str| ["udg_", "gg_", "bj_"].iter().any(|start| name.starts_with(start));
    let line = GRANTS.iter().fold(line.to_owned(), |line, grant| line.replace(grant, ""));
    let names = names(&line);
    names.iter().enumerate().all(|(i, &(name, is_called))| {
        let next = names.get(i + 1).map_or("", |next| next.0);
        match name {
            "set" => !is_maps(next),
            "function" => own.contains(&next),
            // Cheats are typed.
            "TestChat" => false,
            _ if among(EDITS, name) || name.starts_with("GroupEnum") => !is_maps(next),
            _ if !is_called || own.contains(&name) || among(KEYWORDS, name) => true,
            _ => {
                among(FAIR_CALLS, name)
                    || FAIR_PREFIXES.split(' ').any(|start| {
                        name.strip_prefix(start).is_some_and(|s| s.starts_with(char::is_uppercase))
                            || name == start
                    })
            }
        }
    })
}

#[test]
fn the_walkthroughs_only_do_what_a_player_can() {
    let paths = files_in(&folder(), "j");
    let texts = Vec::from_iter(paths.iter().map(|path| std::fs::read_to_string(path).unwrap()));
    let lines = texts.iter().flat_map(|text| text.lines());
    let own =
        Vec::from_iter(lines.filter_map(|line| line.strip_prefix("function ")?.split(' ').next()));
    assert_eq!(paths.iter().filter(|path| path.ends_with("mission.test.j")).count(), 6);
    for (path, text) in paths.iter().zip(&texts) {
        for (number, line) in (1..).zip(text.lines()) {
            assert!(is_fair(line, &own), "{}:{number}: {line}", path.display());
        }
        let opening = text.split("\n\n").next().unwrap();
        let grants = text.contains("call Grant");
        assert!(!grants || opening.contains("Granted"), "{} hides a grant", path.display());
    }
}

#[test]
fn each_kind_of_cheating_is_caught() {
    for line in [
        "call KillUnit(u)",
        "call RemoveUnit (u)",
        "call SetUnitPositionLoc(u, goal)",
        "call SetUnitInvulnerable(u, true)",
        "if Lives(u) and UnitDamageTarget(u, v, 9, true, true, null, null, null) then",
        "call IssuePointOrder(u, \"move\", 0, 0)",
        "call TestChat(me, \"allyourbasearebelongtous\")",
        "call TestAssert(\"//\" == s or TriggerEvaluate(gg_trg_Victory), \"\")",
        "call ForGroup(army, function Trig_Victory_Actions)",
        "set udg_GameOver = true",
        "call GroupClear(udg_Guards)",
        "call CreateUnitAtLoc(me, 'hfoo', goal, 0)",
    ] {
        assert!(!is_fair(line, &["Lives"]), "{line}");
    }
    assert!(is_fair("if not (Lives(udg_Hero)) then // KillUnit(u)", &["Lives"]));
}

#[test]
fn the_arthas_who_wins_human01_starts_human02() {
    let (Some(maps), Some(game)) = (corpus("maps/campaign"), corpus("game/1.30.4")) else { return };
    let Some(_) = stock_pack() else { return };
    let sandbox = Sandbox::new();
    // Runs a map until `scenario` has shown its hero.
    let arthas_of = |map: &str, scripts: &[&str], first: &str, time: &str| {
        let head = "function scenario takes nothing returns nothing";
        sandbox.write("scenario.j", format!("{head}\n{first}\ncall ShowArthas()\nendfunction\n"));
        let mut command = jassrun();
        command.arg("run").arg(maps.join(map)).arg("--game").arg(&game).args(["--for", time]);
        command.arg("--data-dir").arg(sandbox.path("profile"));
        for script in scripts.iter().chain(&["Human01/arthas.j"]) {
            command.arg("--with").arg(folder().join(script));
        }
        let ran = Ran::of(command.arg("--with").arg(sandbox.path("scenario.j")));
        let shown = ran.text().lines().find(|line| line.starts_with("Arthas: level"));
        shown.unwrap_or_else(|| panic!("{}", ran.err)).to_owned()
    };
    let starting_human02 = || arthas_of("Human02.w3m", &[], "call TriggerSleepAction(1)", "2s");

    let stand_in = starting_human02();
    let walkthrough = ["army.j", "moves.j", "Human01/mission.test.j"];
    // A run ends with the victory, so he is shown during the last cinematic.
    let play = "call ExecuteFunc(\"test_arthas_defends_strahnbrad\")
        loop
            exitwhen udg_GAMEOVER
            call TriggerSleepAction(0.5)
        endloop";
    let victor = arthas_of("Human01.w3m", &walkthrough, play, "40m");
    assert!(victor.contains("level 2") && victor.contains("Ring of Protection"), "{victor}");
    assert_ne!(stand_in, victor);
    assert_eq!(starting_human02(), victor);
}
