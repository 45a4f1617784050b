//! A map that is booted once, for all the tests that share its setup.

use std::sync::OnceLock;

use jass_parser::Source;
use natives::Game;

use super::{Coverage, TestFile};
use crate::{Loaded, Options, ScriptFailure, UnknownPlayer};

/// A target with its options, and the game at the end of its `main`.
pub struct Stage {
    pub(super) loaded: Loaded,
    pub(super) options: Options,
    booted: OnceLock<(Game, Coverage)>,
}

impl Stage {
    /// The map is booted when the first test needs it.
    pub fn new(loaded: Loaded, options: Options) -> Result<Self, UnknownPlayer> {
        loaded.settings(&options)?;
        Ok(Self { loaded, options, booted: OnceLock::new() })
    }

    /// Compiles a file after the map's script.
    pub fn compile(&self, source: Source) -> Result<TestFile<'_>, Box<ScriptFailure>> {
        Ok(TestFile::new(self, self.loaded.extended(source)?))
    }

    /// What the boot ran, if there was one and the options ask for coverage.
    pub fn coverage(&self) -> Coverage {
        self.booted.get().map(|(_, coverage)| coverage.clone()).unwrap_or_default()
    }

    pub(super) fn booted(&self) -> &Game {
        let boot = || {
            let mut game = self.boot(&self.loaded);
            let coverage = Coverage::take(&mut game);
            (game, coverage)
        };
        &self.booted.get_or_init(boot).0
    }

    /// Boots this map under its own script, or one that has grown from it.
    pub(super) fn boot(&self, loaded: &Loaded) -> Game {
        loaded.start(&self.options).expect("the options were checked against these slots")
    }
}
