//! Has two computers play a melee map, and reads the result.
//!
//! ```sh
//! cargo run --release --example run_map -- "(2)EchoIsles.w3x"
//! ```

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;

use jassrun::{
    Ended, GameFiles, Loader, Options, PlayerId, Race, Report, Seat, Skill, Target, Time,
};

const MINUTE: Time = Time::from_millis(60_000);

fn main() -> Result<(), Box<dyn Error>> {
    let map = std::env::args_os().nth(1).ok_or("usage: run_map MAP")?;
    // The game that JASSRUN_GAME names, if any, over the stock pack, which is downloaded once.
    let fetch_stock = true;
    let loader = Loader::new(GameFiles::open(&[], fetch_stock)?);
    play(&loader, Path::new(&map), 60, &mut io::stdout())
}

/// Plays for at most `minutes` of game time, and tells `out` how it goes.
pub(crate) fn play(
    loader: &Loader,
    map: &Path,
    minutes: u32,
    out: &mut impl Write,
) -> Result<(), Box<dyn Error>> {
    let loaded = loader.load(&Target::open(&[map.to_owned()])?, &[])?;

    let mut options = Options::default();
    for (slot, race) in [(0, Race::Undead), (1, Race::NightElf)] {
        let player = PlayerId::new(slot).ok_or("there is no such slot")?;
        options.seats.push(Seat { player, race: Some(race), computer: Some(Skill::Normal) });
    }
    let mut game = loaded.start(&options)?;

    // The world can be read whenever the game stands still.
    let mut ended = Ended::Time;
    for minute in 1..=minutes {
        ended = game.run_until(game.world().now() + MINUTE);
        let living = game.world().units().filter(|(_, unit)| unit.is_alive()).count();
        writeln!(out, "minute {minute}: {living} units")?;
        if ended != Ended::Time {
            break;
        }
    }

    let report = Report::new(&game, ended);
    for player in &report.players {
        let result = player.result.unwrap_or("undecided");
        writeln!(out, "{}: {result}, {} gold, {:?}", player.race, player.gold, player.units)?;
    }
    // A faulty script does not stop a game, so these are in the report and are not errors.
    for fault in &report.faults {
        writeln!(out, "a thread was aborted at {} s: {}", fault.time, fault.message)?;
    }
    for gap in &report.unimplemented {
        writeln!(out, "not implemented: {} {}", gap.kind, gap.name)?;
    }
    Ok(())
}
