//! A map that is booted once, for all the tests that share its setup.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use jass_parser::Source;

use super::{Coverage, TestFile};
use crate::{Game, Loaded, Options, ScriptFailure, UnknownPlayer};

/// A target with its options, and the game at the end of its `main`. Clones share that game.
#[derive(Clone)]
pub struct Stage(Arc<Shared>);

struct Shared {
    loaded: Loaded,
    options: Options,
    booted: OnceLock<Game>,
    coverage: Mutex<Coverage>,
    recorded: OnceLock<Stage>,
}

impl Stage {
    /// The map is booted when the first test needs it.
    pub fn new(loaded: Loaded, options: Options) -> Result<Self, UnknownPlayer> {
        loaded.settings(&options)?;
        Ok(Self::checked(loaded, options))
    }

    /// A stage of its own for the same target and options, under another seed.
    #[must_use]
    pub fn with_seed(&self, seed: u64) -> Self {
        Self::checked(self.0.loaded.clone(), Options { seed, ..self.options().clone() })
    }

    /// The stage on which the same games are played again to be recorded.
    pub(super) fn recorded(&self) -> &Self {
        self.0.recorded.get_or_init(|| {
            let same = self.options().clone();
            let options = Options { record: true, coverage: false, trace: None, ..same };
            Self::checked(self.0.loaded.clone(), options)
        })
    }

    fn checked(loaded: Loaded, options: Options) -> Self {
        let (booted, coverage, recorded) = Default::default();
        Self(Arc::new(Shared { loaded, options, booted, coverage, recorded }))
    }

    /// Compiles a file after the map's script.
    pub fn compile(&self, source: Source) -> Result<TestFile, Box<ScriptFailure>> {
        Ok(TestFile::new(self.clone(), self.0.loaded.extended(source)?))
    }

    /// What has run before any test since this was last asked, if the options ask for coverage.
    pub fn take_coverage(&self) -> Coverage {
        std::mem::take(&mut self.0.coverage.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(crate) fn loaded(&self) -> &Loaded {
        &self.0.loaded
    }

    pub(crate) fn options(&self) -> &Options {
        &self.0.options
    }

    pub(crate) fn booted(&self) -> &Game {
        self.0.booted.get_or_init(|| self.counted(self.boot(&self.0.loaded)))
    }

    /// Takes over what a game has counted, so that the tests that start from it count only their own.
    pub(super) fn counted(&self, mut game: Game) -> Game {
        let counts = Coverage::take(&mut game);
        self.0.coverage.lock().unwrap_or_else(PoisonError::into_inner).add(counts);
        game
    }

    /// Boots this map under its own script, or one that has grown from it.
    pub(super) fn boot(&self, loaded: &Loaded) -> Game {
        loaded.start(self.options()).expect("the options were checked against these slots")
    }
}
