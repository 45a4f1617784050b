//! From the arguments of `launch` to what is debugged, by way of the command line that they stand for.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;
use jassrun::debug::{Course, Debugger};
use natives::Script;
use serde::Deserialize;

use crate::arguments::GameArguments;
use crate::exit::{Error, Exit};
use crate::{Cli, Command, run, test};

/// A run or a test that is ready to be played.
pub(crate) struct Debuggee {
    pub(crate) course: Course,
    /// The map's script with all that is added to it.
    pub(crate) script: Arc<Script>,
    /// Where else than under their own names its scripts may be files.
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) conclude: Conclusion,
}

/// Tells and writes what the command would, once the course is over.
pub(super) type Conclusion = Box<dyn FnOnce(&mut Debugger) -> Result<Exit, Error>>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Launch {
    target: Words,
    test: Words,
    args: Vec<String>,
    cwd: Option<PathBuf>,
    pub(super) stop_on_entry: bool,
    pub(super) stop_at_end: bool,
    pub(super) step_into_library: bool,
    pub(super) no_debug: bool,
}

#[derive(Default, Deserialize)]
#[serde(untagged, expecting = "expected a string or an array of strings")]
enum Words {
    One(String),
    Many(Vec<String>),
    #[default]
    None,
}

impl Words {
    fn all(&self) -> &[String] {
        match self {
            Self::One(word) => std::slice::from_ref(word),
            Self::Many(words) => words,
            Self::None => &[],
        }
    }
}

impl Debuggee {
    /// Fails if one of these options is given.
    pub(crate) fn refuse(options: &[(&str, bool)]) -> Result<(), Error> {
        let given = options.iter().find(|it| it.1);
        given.map_or(Ok(()), |(option, _)| {
            Err(Error::Usage(format!("the debugger does not take {option}")))
        })
    }
}

impl Launch {
    /// `own` is the game data that the adapter was started with, which comes after the launch's.
    pub(super) fn open(&self, own: &GameArguments) -> Result<Debuggee, Error> {
        let usage = |error: clap::Error| {
            let text = error.to_string();
            Error::Usage(
                text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ").into(),
            )
        };
        let Cli { mut command, mut game } =
            Cli::try_parse_from(self.command_line()?).map_err(usage)?;
        // They are not to move with `cwd`.
        let fixed = |path: &PathBuf| std::path::absolute(path).ok().filter(|_| path.exists());
        game.game.extend(own.game.iter().map(|path| fixed(path).unwrap_or_else(|| path.clone())));
        game.fetch_stock |= own.fetch_stock;
        if let Some(folder) = &self.cwd {
            let wrong =
                |cause| Error::Usage(format!("cannot work in {}: {cause}", folder.display()));
            std::env::set_current_dir(folder).map_err(wrong)?;
        }
        command.paths().map_or(Ok(()), crate::wildcards::expand)?;
        match command {
            Command::Run(arguments) => run::for_debugger(arguments, &game),
            Command::Test(arguments) => test::debug::for_debugger(arguments, &game),
            _ => unreachable!("the command line names one of those"),
        }
    }

    fn command_line(&self) -> Result<Vec<String>, Error> {
        let mut options = self.args.clone();
        let (command, paths) = match (self.target.all(), self.test.all()) {
            (targets @ [_, ..], []) => ("run", targets.to_vec()),
            ([], [test]) => {
                let (file, name) = test.split_once("::").unwrap_or((test, ""));
                if !name.is_empty() {
                    options.extend([format!("--filter={name}"), "--exact".into()]);
                }
                ("test", vec![file.into()])
            }
            _ => {
                let message = "give either `target`, a map or scripts, or `test`, as FILE::NAME; a test's map goes after --map in `args`";
                return Err(Error::Usage(message.into()));
            }
        };
        Ok([vec!["jassrun".into(), command.into()], options, vec!["--".into()], paths].concat())
    }
}
