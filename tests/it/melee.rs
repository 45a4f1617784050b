//! The melee start of every stock map, for every race, asserted from JASS.

use std::path::Path;

use jassrun::files::GameFiles;
use jassrun::{Game, Loader, Options, PlayerId, Race, Seat, Source, Target, Time, read_script};
use rayon::prelude::*;

use crate::support::{corpus, maps_in, stock_pack};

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
        let seat = |(&player, &race)| Seat { player, race: Some(race), computer: None };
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
