//! Why input could not be read. Each message names the file and, where there is one, the cure.

use std::path::{Path, PathBuf};

use crate::stock::StockError;

/// Input that is missing, damaged or of the wrong kind.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The system could not open a path that the user gave.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The path.
        path: PathBuf,
        /// What the system said.
        cause: std::io::Error,
    },
    /// A map or an archive is not sound.
    #[error("{}: {cause}", path.display())]
    InFile {
        /// The map or archive.
        path: PathBuf,
        /// What is wrong with it.
        cause: formats::Error,
    },
    /// A file that was given as a script is not text.
    #[error("{} is neither a JASS script nor a map", path.display())]
    NotAScript {
        /// The file.
        path: PathBuf,
    },
    /// A file that was given as a map or an archive is something else that is known.
    #[error("{} is {what}", path.display())]
    Impostor {
        /// The file.
        path: PathBuf,
        /// What it is, and what to do.
        what: &'static str,
    },
    /// A map was given together with other files.
    #[error("{} is a map, and must be the only target; add scripts to it with --with", path.display())]
    MapAmongOthers {
        /// The map.
        path: PathBuf,
    },
    /// A map of a campaign is not in its folder.
    #[error("there is no map {name} in {}; name the folder of the maps with --maps", folder.display())]
    NoLevel {
        /// The map, as it was named.
        name: String,
        /// Where it was looked for.
        folder: PathBuf,
    },
    /// A campaign archive lacks a map.
    #[error("there is no map {name} in {}; it lists {}", path.display(), listing(maps))]
    NotInCampaign {
        /// The campaign.
        path: PathBuf,
        /// The map, as it was named.
        name: String,
        /// Those that it lists.
        maps: Vec<String>,
    },
    /// A campaign has none of the maps that it lists.
    #[error("{} is a campaign with no maps; add one in the Campaign Editor", path.display())]
    EmptyCampaign {
        /// The campaign.
        path: PathBuf,
    },
    /// A map cannot be unpacked without its campaign.
    #[error("the map runs with its campaign's data, so extract all of {}", path.display())]
    PartOfCampaign {
        /// The campaign.
        path: PathBuf,
    },
    /// A table or script of the game, or a map's replacement for one, is not sound.
    #[error("game data: {0}")]
    GameData(#[from] formats::Error),
    /// `--game auto` finds nothing.
    #[error(
        "--game auto finds no install of Warcraft III; give its folder with --game PATH, or on a \
         machine without the game, the zip of `jassrun game export`"
    )]
    NotInstalled,
    /// A zip that was given as game data is not a sound export.
    #[error("cannot use {} as game data: {problem}; make one with `jassrun game export`", path.display())]
    BadExport {
        /// The zip.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },
    /// A game folder has nothing of the game in it.
    #[error(
        "{} holds no game data; --game takes `auto`, an install that holds .build.info or War3.mpq, \
         the folder that holds Scripts, Units or UI, an MPQ archive, or an export",
        path.display()
    )]
    NotAGame {
        /// The folder.
        path: PathBuf,
    },
    /// No layer has a script that is needed.
    #[error(
        "{name} is needed, and no game data has it; add --fetch-stock to download the stock \
         scripts and tables once, or give your own game with --game PATH"
    )]
    NoScript {
        /// The script.
        name: String,
    },
    /// The stock pack could not be fetched.
    #[error(transparent)]
    Stock(#[from] StockError),
}

fn listing(names: &[String]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

impl FileError {
    pub(super) fn unreadable(path: &Path, cause: std::io::Error) -> Self {
        // Tab puts a backslash after a folder, and no name on Windows holds a quote.
        let has_quote = cfg!(windows) && path.as_os_str().as_encoded_bytes().contains(&b'"');
        let advice =
            "a backslash before a closing quote keeps the quote open; leave the backslash out";
        let cause = if has_quote { std::io::Error::other(advice) } else { cause };
        Self::Unreadable { path: dunce::simplified(path).to_owned(), cause }
    }

    pub(crate) fn in_file(path: &Path, cause: formats::Error) -> Self {
        Self::InFile { path: path.to_owned(), cause }
    }
}
