//! As much of Markdown as the manual uses.

use std::path::PathBuf;

use super::{read, root};
use crate::support::files_in;

pub(super) struct Page {
    pub(super) path: PathBuf,
    /// All that is outside the fences.
    pub(super) prose: String,
    pub(super) blocks: Vec<Block>,
}

/// A fenced block. Its opening fence has a language, and then marks such as `needs=map`.
pub(super) struct Block {
    /// As `file:line`.
    pub(super) place: String,
    info: String,
    pub(super) text: String,
}

impl Page {
    /// The README, and then all of `docs`.
    pub(super) fn all() -> Vec<Self> {
        let paths =
            [root().join("README.md")].into_iter().chain(files_in(&root().join("docs"), "md"));
        paths.map(Self::read).collect()
    }

    pub(super) fn read(path: PathBuf) -> Self {
        let (mut prose, mut blocks, mut open) = (String::new(), Vec::new(), None::<Block>);
        for (line, number) in read(&path).split_inclusive('\n').zip(1..) {
            match (line.trim().strip_prefix("```"), &mut open) {
                (Some(info), None) => {
                    let place = format!("{}:{number}", path.display());
                    open = Some(Block { place, info: info.to_owned(), text: String::new() });
                }
                (Some(_), Some(_)) => blocks.extend(open.take()),
                (None, Some(block)) => block.text += line,
                (None, None) => prose += line,
            }
        }
        assert!(open.is_none(), "{} ends in a block", path.display());
        Self { path, prose, blocks }
    }

    /// What stands between backticks in the prose.
    pub(super) fn spans(&self) -> impl Iterator<Item = &str> {
        self.prose.split('`').skip(1).step_by(2)
    }

    /// Where its links and pictures point.
    pub(super) fn links(&self) -> impl Iterator<Item = &str> {
        self.prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0))
    }

    /// The names of its headings in a link, as GitHub makes them.
    pub(super) fn anchors(&self) -> impl Iterator<Item = String> {
        self.prose.lines().filter(|line| line.starts_with('#')).map(|line| {
            let heading = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
            heading.chars().filter(|&c| c.is_alphanumeric() || c == '-' || c == '_').collect()
        })
    }
}

impl Block {
    pub(super) fn language(&self) -> &str {
        self.info.split(' ').next().unwrap_or_default()
    }

    pub(super) fn mark(&self, key: &str) -> Option<&str> {
        self.info.split(' ').find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
    }
}
