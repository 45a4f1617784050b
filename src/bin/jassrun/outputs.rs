//! The files that a command writes.
//!
//! Each is checked before the run, so that no game is played for nothing. A file is replaced only
//! if it is no input, and holds what the same option would have written: `--profile MyMap.w3x` is a
//! forgotten argument, and `--junit *.test.j` a shell's doing.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use jassrun::files::{DataDir, EXPORT_MANIFEST, prepare_to_write};

use super::exit::{Error, Exit};
use super::terminal;

/// How much of a file tells its kind.
const HEAD: u64 = 4096;

/// Two lines of the head of every recording.
const RECORDING_MARK: &str =
    "<meta name=\"color-scheme\" content=\"dark\">\n<link rel=\"icon\" href=\"data:,\">";

/// The first line of every compiled script.
pub(super) const SCRIPT_MARK: &str = "// Compiled from vJASS by jassrun.";

/// The first line of every file that `explore` writes, after the mark of a comment.
pub(super) const EXPLORE_MARK: &str =
    "Written by jassrun explore, which may replace it. To keep your changes, delete this line.";

/// What an output holds.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Save,
    Report,
    Recording,
    Profile,
    Junit,
    Lcov,
    Script,
    Export,
    /// A test of `explore`, or its settings.
    Finding,
    /// Text of any kind, in a place that is not the user's choice.
    Text,
}

impl Kind {
    fn noun(self) -> &'static str {
        match self {
            Self::Save => "a save",
            Self::Report => "a report",
            Self::Recording => "a recording",
            Self::Profile => "a profile",
            Self::Junit => "a JUnit file",
            Self::Lcov => "an LCOV file",
            Self::Script => "a script that jassrun has compiled",
            Self::Export => "an export of game data",
            Self::Finding => "a file that jassrun explore may replace",
            Self::Text => "text",
        }
    }

    /// Whether a file that starts so is of this kind.
    fn opens_with(self, head: &str) -> bool {
        let is = |start: &str, mark: &str| head.starts_with(start) && head.contains(mark);
        match self {
            Self::Save => head.starts_with("jassrun save "),
            Self::Report => is("{", "\"game_time\"") && head.contains("\"format\""),
            Self::Recording => is("<!doctype html>", RECORDING_MARK),
            Self::Profile => is("{", "speedscope.app/file-format-schema"),
            Self::Junit => is("<", "<testsuite"),
            Self::Lcov => head.starts_with("TN:") || head.starts_with("SF:"),
            Self::Script => head.starts_with(SCRIPT_MARK),
            Self::Export => is("PK", EXPORT_MANIFEST),
            Self::Finding => head.lines().next().is_some_and(|line| line.ends_with(EXPLORE_MARK)),
            Self::Text => true,
        }
    }
}

/// The files and folders that a command reads.
#[derive(Clone, Default)]
pub(super) struct Inputs(BTreeSet<PathBuf>);

impl Inputs {
    pub(super) fn new(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        Self(paths.into_iter().filter_map(|path| path.as_ref().canonicalize().ok()).collect())
    }

    /// Refuses outputs that cannot be written, that would lose a file, or that are one file.
    pub(super) fn check<'a>(
        &self,
        outputs: impl IntoIterator<Item = (&'a Path, Kind)>,
    ) -> Result<(), Error> {
        let mut taken = BTreeSet::new();
        outputs.into_iter().try_for_each(|(path, kind)| {
            let is_new = self.check_one(path, kind).map(|it| it.is_none_or(|it| taken.insert(it)));
            match is_new {
                Ok(true) => Ok(()),
                Ok(false) => Err(io::Error::other("it is named for two outputs")),
                Err(cause) => Err(cause),
            }
            .map_err(|cause| Error::Write { path: path.into(), cause })
        })
    }

    /// Writes a whole file, or leaves what was there.
    pub(super) fn write(&self, path: &Path, kind: Kind, bytes: &[u8]) -> Result<(), Error> {
        let written =
            self.check_one(path, kind).and_then(|_| jassrun::files::write_file(path, bytes));
        written.map_err(|cause| Error::Write { path: path.into(), cause })
    }

    fn check_one(&self, path: &Path, kind: Kind) -> io::Result<Option<PathBuf>> {
        let refuse = |why: String| Err(io::Error::other(why + ", and is left as it is"));
        if path.canonicalize().is_ok_and(|whole| whole.is_file() && self.0.contains(&whole)) {
            return refuse("it is an input of this command".into());
        }
        let Some(whole) = prepare_to_write(path)? else { return Ok(None) };
        let mut head = Vec::new();
        match File::open(&whole).and_then(|file| file.take(HEAD).read_to_end(&mut head)) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Some(whole)),
            read => read?,
        };
        // An empty file is as `mktemp` leaves it, unless it belongs to an unpacked map or a game.
        let is_free = head.is_empty() && !whole.ancestors().any(|above| self.0.contains(above));
        let head = formats::decode_text(head);
        if is_free || kind.opens_with(String::from_utf8_lossy(&head).trim_start()) {
            Ok(Some(whole))
        } else {
            refuse(format!("it exists but is not {}", kind.noun()))
        }
    }
}

/// Takes a folder that is to be written to, and waits if another run has it.
pub(super) fn take_data_dir(path: &Path) -> Result<DataDir, Error> {
    let folder = DataDir::writable(path.to_owned());
    folder
        .take(|| terminal::note(format!("waiting for another run that uses {}", path.display())))?;
    Ok(folder)
}

/// Tells of each output that could not be written. One that fails does not cost the others.
pub(super) fn worst(results: impl IntoIterator<Item = Result<(), Error>>) -> Exit {
    let exits = results.into_iter().filter_map(Result::err).map(|error| error.report());
    exits.max().unwrap_or_default()
}
