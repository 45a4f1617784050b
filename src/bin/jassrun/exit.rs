//! Exit codes, and the errors that end a command.

use std::io;
use std::path::PathBuf;

use jassrun::campaign::JourneyError;
use jassrun::files::{ExtractError, FileError};
use jassrun::save::SaveError;
use jassrun::stock::StockError;
use jassrun::{LoadError, UnknownPlayer};

use super::terminal;

/// How a command ends. Of several outcomes, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    #[default]
    Success,
    Inconclusive,
    ScriptFault,
    BadInput,
    Interrupted,
}

impl Exit {
    pub(super) fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::ScriptFault => 1,
            Self::BadInput => 2,
            Self::Inconclusive => 3,
            // What a shell gives for Ctrl-C.
            Self::Interrupted => 130,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Player(#[from] UnknownPlayer),
    #[error(transparent)]
    Extract(#[from] ExtractError),
    #[error(transparent)]
    Stock(#[from] StockError),
    #[error(transparent)]
    Disk(#[from] natives::DiskError),
    #[error(transparent)]
    Journey(JourneyError),
    #[error("cannot load {}: {cause}", path.display())]
    Save { path: PathBuf, cause: SaveError },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot write to standard output: {0}")]
    Output(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
    #[error("{0}")]
    Usage(String),
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self::Load(error.into())
    }
}

impl From<JourneyError> for Error {
    fn from(error: JourneyError) -> Self {
        match error {
            JourneyError::Load(error) => Self::Load(error),
            other => Self::Journey(other),
        }
    }
}

impl Error {
    pub(super) fn exit(&self) -> Exit {
        match self {
            Self::Load(LoadError::Script(_)) => Exit::ScriptFault,
            Self::Journey(JourneyError::NoFunction { .. } | JourneyError::Endless) => {
                Exit::ScriptFault
            }
            Self::Interrupted => Exit::Interrupted,
            _ => Exit::BadInput,
        }
    }

    /// Tells the user.
    pub(super) fn report(&self) -> Exit {
        match self {
            Self::Load(LoadError::Script(failure)) => {
                terminal::rendered(&failure.render(true));
                if failure.lacks_blizzard_j {
                    terminal::note(NO_BLIZZARD_J);
                }
            }
            _ => terminal::error(self),
        }
        self.exit()
    }
}

pub(super) const NO_BLIZZARD_J: &str = "Blizzard.j is not loaded; if the script needs it, add \
    --fetch-stock to download it once, or give your own game with --game PATH";
