//! Whole games that are won by fighting, under the stock Blizzard.j.

use std::path::Path;

use jassrun::files::GameFiles;
use jassrun::{Loader, Options, PlayerId, Race, Report, Seat, Target, Time, read_script};

use crate::support::{corpus, stock_pack};

/// Thirty knights with one order beat each race in turn.
fn raze(map: &str) -> Option<()> {
    let (map, game) = (corpus("maps/melee")?.join(map), corpus("game/1.30.4")?);
    let loader = Loader::new(GameFiles::new(&[game], Some(stock_pack()?)).unwrap());
    let script = read_script(&Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/tests/raze.j"));
    let loaded = loader.load(&Target::open(&[map]).unwrap(), &[script.unwrap()]).unwrap();
    for defender in Race::MELEE {
        let seat =
            |index, race| Seat { player: PlayerId::new(index).unwrap(), race, computer: None };
        let seats = vec![seat(0, Some(Race::Human)), seat(1, Some(defender))];
        let mut options = Options::default();
        options.seats = seats;
        let mut game = loaded.start(&options).unwrap();
        let ended = game.run_until(Time::from_secs(180.0));
        let report = Report::new(&game, ended);
        let results: Vec<_> = report.players.iter().map(|player| player.result).collect();
        assert_eq!(results, [Some("victory"), Some("defeat")], "against {defender:?}");
        assert!(report.faults.is_empty());
    }
    Some(())
}

#[test]
fn knights_raze_a_base_on_echo_isles() {
    raze("(2)EchoIsles.w3x");
}

#[test]
fn knights_raze_a_base_on_turtle_rock() {
    raze("(4)TurtleRock.w3x");
}

#[test]
fn knights_raze_a_base_on_lost_temple() {
    raze("(4)LostTemple.w3x");
}

#[test]
fn knights_raze_a_base_on_centaur_grove() {
    raze("(4)CentaurGrove.w3x");
}
