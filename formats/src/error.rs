//! What can be wrong with a file, in words that say what to do about it.
//!
//! An error names a file as the game does (`Units\UnitData.slk`). The caller knows which archive
//! or folder that was, and adds it.

use crate::MAX_FILE_SIZE;

/// Why a file could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The bytes hold no MPQ header.
    #[error("not a Warcraft III map or archive: it has no MPQ header")]
    NotAnArchive,
    /// The archive's header points past its end.
    #[error(
        "the archive is cut short: its file tables lie past its end; copy or download it again"
    )]
    TruncatedArchive,
    /// The archive holds several maps.
    #[error("this is a campaign archive, not a map; its name must end in .w3n")]
    Campaign,
    /// A file of a Battle.net install is missing, or is not what the build says.
    #[error(
        "the Battle.net install is damaged or partly updated ({file}: {problem}); let Battle.net \
         finish its update, or choose Scan and Repair there"
    )]
    DamagedInstall {
        /// The file's name.
        file: String,
        /// What is wrong, and where.
        problem: String,
    },
    /// A Battle.net install is of another game.
    #[error("this Battle.net install is of `{product}`, not of Warcraft III")]
    OtherProduct {
        /// Battle.net's code for it.
        product: String,
    },
    /// A file that every map has is not there.
    #[error("not a complete Warcraft III map: it has no {file}")]
    Missing {
        /// The file's name.
        file: &'static str,
    },
    /// A file does not follow its format.
    #[error("{file}: {problem}")]
    Malformed {
        /// The file's name.
        file: String,
        /// What is wrong, and where.
        problem: String,
    },
    /// A file is larger than [`MAX_FILE_SIZE`].
    #[error("{file}: its {size} bytes are over the limit of {} MiB a file", MAX_FILE_SIZE >> 20)]
    TooLarge {
        /// The file's name.
        file: String,
        /// Its size, unpacked.
        size: u64,
    },
    /// The system failed to read a file.
    #[error("cannot read {file}: {cause}")]
    Unreadable {
        /// The file's name.
        file: String,
        /// What the system said.
        cause: String,
    },
}

impl Error {
    pub(crate) fn malformed(file: &str, problem: impl Into<String>) -> Self {
        Self::Malformed { file: file.to_owned(), problem: problem.into() }
    }

    /// The failure to read `file`.
    pub fn unreadable(file: impl ToString, cause: &std::io::Error) -> Self {
        Self::Unreadable { file: file.to_string(), cause: cause.to_string() }
    }
}
