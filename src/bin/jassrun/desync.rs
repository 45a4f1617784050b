//! `jassrun desync`.

use std::fmt::Write;
use std::path::PathBuf;

use clap::Args;
use jassrun::desync::{Desync, Search};
use jassrun::report::Frame;
use jassrun::{Game, Report, Time};

use super::arguments::{GameArguments, SetupArguments, duration};
use super::exit::{Error, Exit};
use super::outcome::OutcomeArguments;
use super::progress::Progress;
use super::summary::{self, clock};
use super::teller::Teller;
use super::terminal::{self, GREEN, RED, harmless};
use super::{interrupt, run};

const LUA_VARIES: &str = "\nnote: Lua's clock, its moments of collection and the order of pairs over \
    objects were made to differ, as on real machines; --identical-machines keeps them the same";

/// Run the game once for each user as the local player, and find where they desync
#[derive(Args)]
pub(super) struct Arguments {
    /// A map archive, an unpacked map folder, or scripts to run on an empty map
    #[arg(value_name = "TARGET", required = true)]
    pub(super) targets: Vec<PathBuf>,
    /// Game time to run, such as 90s, 10m or 1h
    #[arg(long = "for", value_name = "TIME", value_parser = duration, default_value = "60s")]
    duration: Time,
    /// Do not make the camera, the ground's height, the screen, the language and Lua's clock, collector
    /// and order of pairs differ
    #[arg(long)]
    identical_machines: bool,
    #[command(flatten)]
    setup: SetupArguments,
    #[command(flatten)]
    outcome: OutcomeArguments,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let Arguments { targets, duration, setup, outcome: files, .. } = arguments;
    let (loaded, inputs) = files.load_target(targets, setup, game)?;
    let options = files.adjust(setup.options());
    interrupt::catch()?;
    let mut search = match files.load {
        Some(_) => Search::from_game(files.start(&loaded, &options)?),
        None => Search::new(&loaded, &options)?,
    };
    search.varies = !arguments.identical_machines;
    let mut progress = None;
    let outcome = search.run_watched(*duration, |game| {
        progress.get_or_insert_with(|| Progress::of_play(game, *duration)).follow(game);
    });
    drop(progress);

    let mut report = Report::new(&outcome.game, outcome.ended);
    report.desync = outcome.desync;
    Teller::new(&files.judge).conclude(&outcome.game, &report);
    let page = match files.record {
        Some(_) => record(arguments, files.start(&loaded, &options)?, outcome.game.elapsed()),
        None => None,
    };
    let written = files.write(&inputs, &outcome.game, &report, page);
    if let Some(desync) = &report.desync {
        terminal::result(&format!("{RED}desync{RED:#} {}", harmless(&describe(desync))))?;
        if desync.cause.is_none() && search.varies && loaded.script.is_lua() {
            terminal::result(LUA_VARIES)?;
        }
        return Ok(written.max(Exit::ScriptFault));
    }
    if outcome.players.len() < 2 {
        terminal::warning(
            "there is only one user, and so nothing to compare; add more, as with \
            --player 0=human --player 1=human",
        );
    }
    let whom = if outcome.players.len() == 1 { "player" } else { "players" };
    let players = Vec::from_iter(outcome.players.iter().map(|id| id.index().to_string()));
    let (time, players) = (clock(report.game_time), players.join(", "));
    terminal::result(&format!("{GREEN}no desync{GREEN:#} up to {time} for {whom} {players}"))?;
    Ok(written.max(files.judge.verdict(&report)))
}

/// Records the first machine's game up to `end`, played again alone.
fn record(arguments: &Arguments, mut game: Game, end: Time) -> Option<String> {
    let mut recorder = arguments.outcome.recorder(&arguments.targets, &game)?;
    let duration = end - game.elapsed();
    run::play_unwatched(&mut game, duration, Some(&mut recorder));
    Some(recorder.page(&game))
}

pub(super) fn describe(desync: &Desync) -> String {
    let [first, second] = desync.players;
    let mut text = format!("at {} between player {first} and player {second}", clock(desync.time));
    let only = if desync.calls.len() == 1 { " only" } else { "" };
    for call in &desync.calls {
        let (player, native, effects) = (call.player, &call.native, call.effects.join("\n  and "));
        let _ = write!(text, "\n\non the machine of player {player}{only}, {native} {effects}");
        text += &excerpt(call.source.as_deref(), &call.stack);
    }
    if desync.calls.is_empty() {
        let differences = desync.differences.join(", ");
        let _ = write!(text, "\n\nby then, the machine of player {first} alone {differences}");
    }
    if let Some(cause) = &desync.cause {
        let _ = write!(text, "\n\nbecause {} gives each of them another value", cause.native);
        text += &excerpt(cause.source.as_deref(), &cause.stack);
        if let Some(reason) = cause.varied {
            let _ = write!(
                text,
                "\n\nnote: that value was made to differ, since {reason}; \
                --identical-machines keeps it the same"
            );
        }
    }
    text
}

fn excerpt(source: Option<&str>, stack: &[Frame]) -> String {
    source.map(|line| format!("\n    | {line}")).unwrap_or_default() + &summary::stack(stack)
}
