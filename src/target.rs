//! What is to be run: a map, or loose scripts.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use formats::{Map, decode_text};
use jass_parser::{Source, Token, tokens};

use crate::files::{FileError, is_map, map_files, open_map, read_file, unmask, with_slashes};

/// A map, or loose scripts for the empty map.
pub enum Target {
    /// An archive or an unpacked folder.
    Map(#[doc(hidden)] Box<Map>),
    /// Files that compile in order. With none, the empty map has no script.
    Scripts(Vec<Source>),
}

impl Target {
    /// Reads one map, or any number of scripts.
    pub fn open(paths: &[PathBuf]) -> Result<Self, FileError> {
        match (paths, paths.iter().find(|path| Self::is_map(path))) {
            ([_], Some(map)) => Ok(Self::Map(Box::new(open_map(map)?))),
            (_, Some(map)) => Err(FileError::MapAmongOthers { path: map.clone() }),
            _ => paths
                .iter()
                .map(|path| read_script(path))
                .collect::<Result<_, _>>()
                .map(Self::Scripts),
        }
    }

    /// Reads a map for [`Loader::load_as`](crate::Loader::load_as), which gives it another script.
    pub fn open_without_script(path: &Path) -> Result<Self, FileError> {
        let map = Map::load_without_script(map_files(path)?);
        Ok(Self::Map(Box::new(map.map_err(|cause| FileError::in_file(path, cause))?)))
    }

    /// Whether a path is to be read as a map. Any folder is, so that one that is not a map is told
    /// what it lacks.
    pub fn is_map(path: &Path) -> bool {
        path.is_dir() || is_map(path) || opens_as_archive(path)
    }

    /// The map, unless it is the empty one.
    #[doc(hidden)]
    pub fn map(&self) -> Option<&Map> {
        match self {
            Self::Map(map) => Some(map),
            Self::Scripts(_) => None,
        }
    }

    /// Its own scripts, in order.
    pub fn sources(&self) -> Vec<Source> {
        match self {
            Self::Map(map) => vec![source(map.script_name, map.script.clone())],
            Self::Scripts(sources) => sources.clone(),
        }
    }
}

/// Whether a file of any name starts as a map does. A pipe is left unread.
fn opens_as_archive(path: &Path) -> bool {
    let mut magic = [0; 4];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
        && matches!(&magic, b"HM3W" | b"MPQ\x1a")
}

/// Reads a loose script, which messages will call by the path as it is given.
pub fn read_script(path: &Path) -> Result<Source, FileError> {
    let source = source(&with_slashes(path), read_file(path)?);
    // Nearly every binary format has a NUL near its start. A script's is an error with a place.
    let starts_as_a_script = || {
        let mut words = tokens(source.bytes()).map(|(token, _)| token);
        let first = words.find(|token| !matches!(token, Token::Newline | Token::Unknown));
        first.is_some_and(|first| first == Token::Comment || first.is_keyword())
    };
    if source.bytes().iter().take(64).any(|&byte| byte == 0) && !starts_as_a_script() {
        return Err(unmask(path).unwrap_or(FileError::NotAScript { path: path.to_owned() }));
    }
    Ok(source)
}

/// A script as an editor may have saved it: with a byte order mark, in UTF-16, or with CR alone for
/// every line break, where its first comment would otherwise never end.
pub(crate) fn source(name: &str, bytes: Vec<u8>) -> Source {
    Source::new(name, decode_text(bytes))
}
