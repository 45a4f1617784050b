//! `jassrun repl`.
//!
//! `input` gathers lines into requests, from the line editor or from a pipe. `session` runs JASS in
//! the game, and `commands` does what starts with a colon. Only `input` and the exit code know
//! whether there is a terminal, so a session can be replayed through a pipe.

mod commands;
mod completion;
mod debug_commands;
mod debugging;
mod editor;
mod hints;
mod input;
mod news;
mod session;

use std::path::PathBuf;

use clap::Args;
use jassrun::Time;
use jassrun::debug::Course;

use self::input::{Input, Request};
use self::session::Session;
use super::arguments::{GameArguments, SetupArguments, duration};
use super::exit::{Error, Exit};
use super::outcome::OutcomeArguments;
use super::trace::TraceArguments;
use super::{findings, interrupt};

/// Type JASS or Lua into a running game
#[derive(Args)]
pub(super) struct Arguments {
    /// A map archive, an unpacked map folder, or scripts [default: the empty map]
    #[arg(value_name = "TARGET")]
    pub(super) targets: Vec<PathBuf>,
    /// Game time to run before the first prompt, such as 90s, 10m or 1h
    #[arg(long = "for", value_name = "TIME", value_parser = duration)]
    duration: Option<Time>,
    #[command(flatten)]
    setup: SetupArguments,
    #[command(flatten)]
    outcome: OutcomeArguments,
    #[command(flatten)]
    trace: TraceArguments,
}

/// Why a request was not carried out.
enum Failed {
    /// The script is at fault, and the user has been told.
    Script,
    Command(Error),
}

impl<E: Into<Error>> From<E> for Failed {
    fn from(error: E) -> Self {
        Self::Command(error.into())
    }
}

impl Failed {
    /// Tells the user, if that is still to do.
    fn report(self) -> Exit {
        match self {
            Self::Script => Exit::ScriptFault,
            Self::Command(error) => error.report(),
        }
    }
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let Arguments { targets, setup, outcome, .. } = arguments;
    let (loaded, inputs) = outcome.load_target(targets, setup, game)?;
    let mut options = outcome.adjust(setup.options_alone()?);
    options.trace = arguments.trace.trace();
    let game = outcome.start(&loaded, &options)?;

    let mut input = Input::open()?;
    interrupt::catch_at_prompt()?;
    let recorder = outcome.recorder(targets, &game);
    let course = match outcome.load {
        Some(_) => Course::resuming(game.clone(), &options),
        None => Course::starting(&loaded, &options)?,
    };
    let mut session = Session::new(loaded, options, game, inputs, course);
    session.recorder = recorder;
    input.greet(&session.game);
    let prelude = session.begin(arguments.duration.unwrap_or_default());
    let mut worst = prelude.map_or_else(Failed::report, |()| Exit::Success);
    while !session.has_quit {
        let Some(request) =
            interrupt::while_idle(!input.is_terminal(), || input.read(session.viewed()))?
        else {
            break;
        };
        session.news.start_request();
        let result = match request {
            Request::Entry(source) => session.enter(source),
            Request::Command(line) => commands::run(&mut session, &line),
        };
        worst = worst.max(result.map_or_else(Failed::report, |()| Exit::Success));
    }

    let report = session.news.report(&session.game, session.ended);
    if let Some(leaks) = &report.leaks {
        findings::print_leaks(leaks);
    }
    let page = session.recorder.map(|recorder| recorder.page(&session.game));
    let written = outcome.write(&session.inputs, &session.game, &report, page);
    // At a terminal, slips are a part of the work, and their author has seen them.
    Ok(if input.is_terminal() && !outcome.judge.strict {
        written
    } else {
        // A prompt is where one finds out what is unimplemented.
        let verdict = Some(outcome.judge.verdict_so_far(&report));
        let verdict = verdict.filter(|&it| it != Exit::Inconclusive || outcome.judge.strict);
        written.max(worst).max(verdict.unwrap_or_default())
    })
}
