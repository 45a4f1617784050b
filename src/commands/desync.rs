//! `jassrun desync`.

use std::fmt::Write;
use std::path::PathBuf;

use clap::Args;
use jassrun::desync::{Desync, Search};
use jassrun::report::Frame;
use jassrun::{Game, Report, Target, Time};

use super::arguments::{GameArguments, SetupArguments, duration};
use super::exit::{Error, Exit};
use super::run::{self, OutcomeArguments};
use super::summary::{self, clock};
use super::terminal::{self, GREEN, RED, harmless};

/// Run the game once for each user as the local player, and find where two of them part
#[derive(Args)]
pub(super) struct Arguments {
    /// A map archive, an unpacked map folder, or .j files to run on an empty map
    #[arg(value_name = "TARGET", required = true)]
    targets: Vec<PathBuf>,
    /// Game time to run, such as 90s, 10m or 1h
    #[arg(long = "for", value_name = "TIME", value_parser = duration, default_value = "60s")]
    duration: Time,
    /// Do not make the camera, the ground's height, the screen and the game's language differ
    #[arg(long)]
    identical_machines: bool,
    #[command(flatten)]
    setup: SetupArguments,
    #[command(flatten)]
    outcome: OutcomeArguments,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let (target, with) = (Target::open(&arguments.targets)?, arguments.setup.with_sources()?);
    let loaded = game.loader()?.load(&target, &with)?;
    let options = arguments.outcome.adjust(&arguments.setup.options());
    let mut search = match arguments.outcome.load {
        Some(_) => Search::from_game(arguments.outcome.start(&loaded, &options)?),
        None => Search::new(&loaded, &options)?,
    };
    search.varies = !arguments.identical_machines;
    let outcome = search.run(arguments.duration);

    let mut report = Report::new(&outcome.game, outcome.ended);
    report.desync = outcome.desync;
    summary::print(&report, arguments.outcome.strict);
    arguments.outcome.write(&outcome.game, &report)?;
    if arguments.outcome.record.is_some() {
        record(arguments, arguments.outcome.start(&loaded, &options)?, outcome.game.world().now())?;
    }
    if let Some(desync) = &report.desync {
        terminal::result(&format!("{RED}desync{RED:#} {}", harmless(&describe(desync))))?;
        return Ok(Exit::ScriptFault);
    }
    if outcome.players.len() < 2 {
        terminal::warning(
            "there is only one user, and so nothing to compare; seat more, as with \
            --player 0=human --player 1=human",
        );
    }
    let whom = if outcome.players.len() == 1 { "player" } else { "players" };
    let players = Vec::from_iter(outcome.players.iter().map(|id| id.index().to_string()));
    let (time, players) = (clock(report.game_time), players.join(", "));
    terminal::result(&format!("{GREEN}no desync{GREEN:#} up to {time} for {whom} {players}"))?;
    Ok(summary::verdict(&report, arguments.outcome.strict))
}

/// Records the first machine's game up to `end`, played again alone.
fn record(arguments: &Arguments, mut game: Game, end: Time) -> Result<(), Error> {
    let mut recorder = arguments.outcome.recorder(&arguments.targets, &game);
    let duration = end - game.world().now();
    run::play(&mut game, duration, recorder.as_mut(), |game| {
        game.log_mut().texts.clear();
        Ok::<_, Error>(())
    })?;
    arguments.outcome.write_recording(recorder, &game)
}

fn describe(desync: &Desync) -> String {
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
