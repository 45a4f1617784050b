//! The world as scripts see it: melee starts on real maps, and the published measurements.

use std::path::Path;

use jassrun::files::GameFiles;
use jassrun::{Game, Loader, Options, PlayerId, Race, Seat, Source, Target, Time, read_script};
use rayon::prelude::*;

use crate::support::{corpus, maps_in, stock_pack};

/// The cases on units, heroes, items, destructables, orders and the time of day.
const CASES: [&str; 17] = [
    "day_and_creep_sleep",
    "destructable_grid_and_life",
    "hero_experience",
    "hero_life_added_or_scaled",
    "hero_restored_from_cache",
    "hero_skills",
    "item_ankh",
    "item_inventory",
    "mana_regeneration",
    "order_given_by_the_engine",
    "order_ids_and_events",
    "unit_counts_and_food",
    "unit_decay_and_bones",
    "unit_facing",
    "unit_life_limits",
    "unit_placement_is_nudged",
    "unit_state_event_on_crossing",
];

/// A loader over one of the corpus's table sets, or over the stock pack alone.
fn loader(tables: Option<&str>) -> Option<Loader> {
    let game = match tables {
        Some(patch) => vec![corpus(&format!("game/{patch}"))?],
        None => Vec::new(),
    };
    Some(Loader::new(GameFiles::new(&game, Some(stock_pack()?)).unwrap()))
}

fn script(name: &str) -> Source {
    read_script(&Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/tests").join(name)).unwrap()
}

/// Every failed assertion, aborted thread and gap of a game, each after `label`.
fn complaints(label: &str, game: &Game) -> Vec<String> {
    let log = game.log();
    let failures = log.failures.iter().map(|failure| {
        format!("{} at {:?}", String::from_utf8_lossy(&failure.message), failure.stack.first())
    });
    let aborts = log.aborts.iter().map(|abort| format!("{:?} at {:?}", abort.reason, abort.stack));
    let gaps = log.gaps().map(|(_, name, _)| format!("{name} is unimplemented"));
    failures.chain(aborts).chain(gaps).map(|text| format!("{label}: {text}")).collect()
}

/// Starts a map twice, so that each of the four races plays even where there are two slots.
fn check_melee_start(loader: &Loader, map: &Path) -> Vec<String> {
    let target = Target::open(&[map.to_owned()]).unwrap();
    let loaded = loader.load(&target, &[script("melee_start.j")]).unwrap();
    let slots = target.map().unwrap().info.players.iter();
    let slots: Vec<_> = slots.filter_map(|slot| PlayerId::new(slot.id as u8)).collect();
    let check = |turn| {
        let mut races = Race::MELEE;
        races.rotate_left(turn);
        let seat = |(&player, &race)| Seat { player, race: Some(race), computer: false };
        let mut options = Options::default();
        options.seats = slots.iter().zip(races.iter().cycle()).map(seat).collect();
        let mut game = loaded.start(&options).unwrap();
        game.run_until(Time::from_secs(10.0));
        let label = format!("{} as {races:?}", map.file_name().unwrap().display());
        let mut found = complaints(&label, &game);
        if !game.log().texts.contains(&b"checked".to_vec()) {
            found.push(format!("{label}: the check did not finish"));
        }
        found
    };
    (0..4).step_by(2).flat_map(check).collect()
}

#[test]
fn every_melee_map_gives_each_race_its_start() {
    let (Some(loader), Some(maps)) = (loader(Some("1.30.4")), corpus("maps/melee")) else { return };
    let maps = maps_in(&maps).into_par_iter();
    let found: Vec<_> = maps.flat_map_iter(|map| check_melee_start(&loader, &map)).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_set_of_tables_gives_each_race_its_start() {
    let Some(map) = corpus("maps/melee/(2)EchoIsles.w3x") else { return };
    for tables in [None, Some("1.27.1"), Some("1.32.10")] {
        let Some(loader) = loader(tables) else { return };
        assert_eq!(check_melee_start(&loader, &map), [""; 0], "{tables:?}");
    }
}

#[test]
fn measured_cases_show_their_text() {
    let (Some(loader), Some(cases)) = (loader(Some("1.30.4")), corpus("cases/game")) else {
        return;
    };
    for name in CASES {
        let path = cases.join(name);
        let target = Target::open(&[path.with_extension("j")]).unwrap();
        let mut game = loader.load(&target, &[]).unwrap().start(&Options::default()).unwrap();
        game.run_until(Time::from_secs(120.0));
        let expected = std::fs::read_to_string(path.with_extension("expected")).unwrap();
        let shown = String::from_utf8(game.log().texts.join(&b'\n')).unwrap();
        assert_eq!(shown, expected.trim_end(), "{name}");
        assert_eq!(complaints(name, &game), [""; 0]);
    }
}

#[test]
fn the_worlds_script_tests_pass() {
    let Some(loader) = loader(Some("1.30.4")) else { return };
    let loaded = loader.load(&Target::Scripts(vec![script("world.test.j")]), &[]).unwrap();
    let booted = loaded.start(&Options::default()).unwrap();
    let scope = loaded.script.scope();
    let names = scope.functions().iter().map(|function| scope.name(function.name));
    let run = |name| {
        let mut game = booted.clone();
        game.start(loaded.script.procedure(name).unwrap());
        game.await_foreground(Time::from_secs(120.0));
        complaints(name, &game)
    };
    let found: Vec<_> = names.filter(|name| name.starts_with("test_")).flat_map(run).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}
