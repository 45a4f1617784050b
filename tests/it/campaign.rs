//! What the walkthroughs in `scripts/tests/maps/campaign` cannot check of themselves: that they and
//! the bot play fair, that each is whole, and that a hero goes on to the next map. `suite.rs` plays
//! them without Blizzard's AI scripts, and `scripts/missions` with them too.

use std::path::{Path, PathBuf};

use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, files_in, jassrun, stock_pack};

/// How the names of functions start that only read the game, or that act as a player.
const FAIR_PREFIXES: &str = "Test Get Is UnitHas WaygateGet WaygateIs";
/// Those that start so and are unfair all the same. Cheats are typed.
const UNFAIR: &str = "TestChat TestSetStrength";
/// The rest of what a walkthrough may call. None changes the world, or is later than patch 1.27.
const FAIR_CALLS: &str = "Atan2 BJDebugMsg Condition Cos CreateGroup EnumDestructablesInRect \
    EnumItemsInRect Filter FirstOfGroup ForForce ForGroup GroupEnumUnitsInRange \
    GroupEnumUnitsInRect GroupEnumUnitsOfPlayer I2S Location ModuloInteger OrderId \
    OrderId2String Player Pow R2I R2S Rect RectContainsUnit RectFromCenterSizeBJ S2I \
    SaveGameExists Sin SquareRoot StringCase StringLength SubString TriggerSleepAction \
    UnitId2String UnitItemInSlot";
/// These change their first argument, which must not be the map's.
const EDITS: &str = "DestroyGroup GroupAddUnit GroupClear GroupRemoveUnit MoveLocation";
/// What the bot alone may call, and only as written here.
const BOTS_CALLS: [&str; 20] = [
    // Strength, which is the one help.
    "TestSetStrength(",
    "SetPlayerState(bot_player, resource, amount)",
    // A player's acts that no test native stands for. Each follows a check of the player's control.
    "IssueNeutralTargetOrder(bot_player, shop,",
    "IssueNeutralImmediateOrderById(bot_player, shop,",
    "UnitDropItemPoint(who, it,",
    "UnitDropItemTarget(who, it,",
    // Its own objects.
    "CreateForce()",
    "ForceAddPlayer(bot_strong,",
    "ForceRemovePlayer(bot_strong,",
    "CreateTrigger()",
    "TriggerAddCondition(probe,",
    "TriggerEvaluate(probe)",
    "TriggerRegisterEnterRegion(probe,",
    "DestroyTrigger(probe)",
    "CreateRegion()",
    "RegionAddRect(inside,",
    "RemoveRegion(inside)",
    "RemoveRect(area)",
    "Condition(condition)",
    "DisplayTextToPlayer(bot_player,",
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
    let names = names(line);
    names.iter().enumerate().all(|(i, &(name, is_called))| {
        let next = names.get(i + 1).map_or("", |next| next.0);
        match name {
            "set" => !is_maps(next),
            // A mock would take the place of one of the map's functions.
            "function" => own.contains(&next) && !next.starts_with("mock_"),
            _ if among(UNFAIR, name) => false,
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

/// The scripts under a folder, each with its text.
fn scripts_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| (path.clone(), std::fs::read_to_string(path).unwrap());
    let scripts = Vec::from_iter(files_in(folder, "j").into_iter().map(read));
    assert!(!scripts.is_empty(), "{}", folder.display());
    scripts
}

fn bot() -> Vec<(PathBuf, String)> {
    scripts_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("natives/src/api/testing/bot"))
}

fn functions<'a>(scripts: impl IntoIterator<Item = &'a (PathBuf, String)>) -> Vec<&'a str> {
    let lines = scripts.into_iter().flat_map(|(_, text)| text.lines());
    Vec::from_iter(lines.filter_map(|line| line.strip_prefix("function ")?.split(' ').next()))
}

#[test]
fn the_bot_only_does_what_a_player_can_but_for_its_strength() {
    let bot = bot();
    let own = functions(&bot);
    for (path, text) in &bot {
        for (number, line) in (1..).zip(text.lines()) {
            let rest = BOTS_CALLS.iter().fold(line.to_owned(), |rest, it| rest.replace(it, " "));
            let helps = line.contains(BOTS_CALLS[0]) || line.contains(BOTS_CALLS[1]);
            let is_in_place = !helps || path.ends_with("strength.j");
            assert!(is_fair(&rest, &own) && is_in_place, "{}:{number}: {line}", path.display());
        }
    }
}

#[test]
fn the_walkthroughs_only_do_what_a_player_can() {
    let (bot, scripts) = (bot(), scripts_in(&folder()));
    for (path, text) in &scripts {
        let is_near = |(other, _): &&(PathBuf, String)| path.starts_with(other.parent().unwrap());
        let own = functions(scripts.iter().filter(is_near).chain(&bot));
        for (number, line) in (1..).zip(text.lines()) {
            let meddles = names(line).iter().any(|(name, _)| name.starts_with("bot_"));
            assert!(is_fair(line, &own) && !meddles, "{}:{number}: {line}", path.display());
        }
    }
}

#[test]
fn each_mission_is_watched_skipped_and_lost() {
    let mut missions = scripts_in(&folder());
    missions.retain(|(path, _)| path.ends_with("mission.test.j"));
    assert!(!missions.is_empty());
    for (path, text) in missions {
        let has = |part| text.contains(part);
        let is_won = has("function test_win_watching ") && has("function test_win_skipping ");
        let is_lost = has("function test_lose_") || has("// No defeat: ");
        assert!(is_won && is_lost, "{}", path.display());
    }
}

#[test]
fn each_map_of_the_corpus_is_played() {
    let Some(maps) = corpus("maps/campaign") else { return };
    for map in std::fs::read_dir(maps).unwrap().map(|entry| entry.unwrap().path()) {
        let [file, name] =
            [map.file_name(), map.file_stem()].map(|it| it.unwrap().to_string_lossy());
        // A map such as OrcX01_02 is part of a mission, whose test goes on there.
        let (own, naming) = match name.split_once('_') {
            Some((mission, _)) => (folder().join(mission), format!("\"{name}=")),
            None => (folder().join(&*name), format!("/{file}\"")),
        };
        let read = |file| std::fs::read_to_string(own.join(file)).unwrap_or_default();
        let interlude = read("interlude.test.j");
        let is_interlude = interlude.contains("function test_watching ")
            && interlude.contains("function test_skipping ");
        let has_test = is_interlude || own.join("mission.test.j").exists();
        assert!(has_test && read("jassrun.toml").contains(&naming), "{name} has no test");
    }
}

#[test]
fn each_of_the_bots_moves_is_in_the_manual() {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/bot.md");
    let (page, bot) = (std::fs::read_to_string(page).unwrap(), bot());
    for name in functions(&bot).into_iter().filter(|name| name.starts_with("Bot")) {
        assert!(page.contains(&format!("`{name}(")), "{name}");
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
        "call TestSetStrength(me, 1000, 0, 0)",
        "function mock_Lives takes unit u returns boolean",
        "set udg_GameOver = true",
        "call GroupClear(udg_Guards)",
        "call CreateUnitAtLoc(me, 'hfoo', goal, 0)",
    ] {
        assert!(!is_fair(line, &["Lives", "mock_Lives"]), "{line}");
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
    let walkthrough = ["Human01/mission.test.j"];
    // A run ends with the victory, so he is shown during the last cinematic.
    let play = "call ExecuteFunc(\"test_win_watching\")
        loop
            exitwhen udg_GAMEOVER
            call TriggerSleepAction(0.5)
        endloop";
    let victor = arthas_of("Human01.w3m", &walkthrough, play, "40m");
    assert!(victor.contains("level 2") && victor.contains("Ring of Protection"), "{victor}");
    assert_ne!(stand_in, victor);
    assert_eq!(starting_human02(), victor);
}
