//! The scripts that come before a map's own: common.j, and Blizzard.j or common.ai.

use std::path::Path;

use jass_parser::{Scope, Source};
use natives::api::{self, LATER_NATIVES};

use crate::Target;
use crate::files::{FileError, GameFiles, Origin};
use crate::target::source;

const COMMON: &str = "common.j";
const BLIZZARD: &str = "Blizzard.j";
const COMMON_AI: &str = "common.ai";

/// The library that a target sees.
#[derive(Clone)]
pub struct Library {
    /// Its files, in order. One that the target itself lists is left out.
    pub sources: Vec<Source>,
    /// Whether Blizzard.j is not found, so that only `BJDebugMsg` stands in for it.
    pub lacks_blizzard_j: bool,
    /// Whether it is just what the game's files give to any map.
    pub(crate) is_stock: bool,
    /// Whether its two files come from different layers, and so perhaps from different patches.
    pub(crate) is_mixed: bool,
}

impl Library {
    /// Finds the library of a target. A map cannot do without Blizzard.j, but loose scripts can,
    /// and the built-in common.j serves where there is no other.
    pub fn find(files: &GameFiles, target: &Target) -> Result<Self, FileError> {
        let own = match target {
            Target::Map(_) => &[][..],
            Target::Scripts(sources) => sources,
        };
        let lists = |name: &str| own.iter().any(|source| is_named(source, name));
        let is_ai = own.last().is_some_and(|last| last.name().to_lowercase().ends_with(".ai"));
        let second = if is_ai { COMMON_AI } else { BLIZZARD };

        let mut library = Self {
            sources: Vec::new(),
            lacks_blizzard_j: false,
            is_stock: !is_ai,
            is_mixed: false,
        };
        let mut first_origin = None;
        for name in [COMMON, second] {
            // Whoever brings their own common.j brings all that is built on it.
            if lists(name) || lists(COMMON) {
                library.is_stock = false;
                continue;
            }
            let text = match files.script(name, target.map())? {
                Some(found) => {
                    library.is_stock &= found.origin != Origin::Map;
                    library.is_mixed = first_origin
                        .replace(found.origin)
                        .is_some_and(|first| first != found.origin);
                    found.text
                }
                None if name == COMMON => api::common_j().into(),
                None if name == COMMON_AI => api::common_ai().into(),
                None if name == BLIZZARD && target.map().is_none() => {
                    library.lacks_blizzard_j = true;
                    continue;
                }
                None => return Err(FileError::NoScript { name: name.to_owned() }),
            };
            library.sources.push(source(name, text));
        }
        Ok(library)
    }

    /// What has to follow the file at `index`, which `scope` ends with. A common.j that a map brings
    /// is often older than the Blizzard.j at hand, which cannot compile without what came later. A
    /// script may declare those names again.
    pub(crate) fn supplement(&self, index: usize, scope: &Scope) -> Option<Source> {
        let text = || api::missing_from(scope, api::common_j()).into_bytes();
        (self.is_mixed && index == 0).then(|| Source::new(LATER_NATIVES, text()))
    }

    /// What stands in for Blizzard.j, if anything has to. A script may declare its names again.
    pub(crate) fn fallback(&self) -> Option<Source> {
        self.lacks_blizzard_j.then(|| Source::new(BLIZZARD, api::fallback_library().as_bytes()))
    }
}

/// Parts loose scripts into the library files that they start with, and the rest. The former are
/// never translated with vJASS, nor are they a part of its output.
pub fn split_library(sources: &[Source]) -> (&[Source], &[Source]) {
    let is_library = |source| [COMMON, BLIZZARD, COMMON_AI].iter().any(|it| is_named(source, it));
    sources.split_at(sources.iter().take_while(|&source| is_library(source)).count())
}

fn is_named(source: &Source, name: &str) -> bool {
    Path::new(source.name()).file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}
