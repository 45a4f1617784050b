//! The saves that scripts make with `SaveGame`.
//!
//! One is loaded by another map's game, and often by another run with other tests. But its triggers
//! and timers may hold functions of the tests that ran with it. So it keeps their text, goes on
//! under them, and takes in the scripts that are new to it as a prompt would.

use std::sync::Arc;

use encoding::save::Origin;
use jass_parser::Source;
use natives::{Addition, Bundle, Inheritance, LoadedBy, SaveWriter, SavedGame, Script, Snapshot};
use sim::GameData;

use super::{Save, SaveError, bundle, store};
use crate::load::SCENARIO;
use crate::{Game, Loaded, Options};

/// Makes the saves of one map.
#[derive(Debug)]
pub(crate) struct ScriptSaves {
    map: String,
    target_files: usize,
}

impl ScriptSaves {
    pub(crate) fn of(loaded: &Loaded) -> Self {
        let map = loaded.level.as_ref().map(|level| level.name.clone());
        Self { map: map.unwrap_or_default(), target_files: loaded.target_files }
    }
}

impl SaveWriter for ScriptSaves {
    fn write(&self, game: Snapshot<'_>, script: &Script, data: &GameData) -> SavedGame {
        let with = script.given_after(self.target_files).map(|it| store(&Addition::Files(it)));
        let mut save = Save::new(game, script, data);
        save.0.origin = Some(Origin { map: self.map.clone(), with: with.collect() });
        SavedGame::new(save.encode())
    }
}

impl Save<'_> {
    /// The map that it is of, if a script made it.
    pub(crate) fn map(&self) -> Option<&str> {
        self.0.origin.as_ref().map(|origin| &*origin.map)
    }

    /// Opens it as the game does. Also returns the target with the scripts that it was made with.
    pub(crate) fn load(
        self,
        loaded: &Loaded,
        options: &Options,
        inheritance: Inheritance,
        by: LoadedBy,
    ) -> Result<(Game, Loaded), SaveError> {
        let as_saved = self.target_as_saved(loaded)?;
        let mut game = self.resume(&as_saved, options)?;
        game.raw.wake_from_save(inheritance, by);
        for bundle in loaded.script.given_after(loaded.target_files) {
            take_in(&mut game, bundle)?;
        }
        Ok((game, as_saved))
    }

    fn target_as_saved(&self, loaded: &Loaded) -> Result<Loaded, SaveError> {
        let origin = self.0.origin.as_ref();
        let Some(origin) = origin.filter(|_| self.0.scripts.difference(&loaded.script).is_some())
        else {
            return Ok(loaded.clone());
        };
        let bare = loaded.bare().map_err(|_| unfit("the map's script"))?;
        origin.with.iter().try_fold(bare, |so_far, stored| {
            so_far.extended_by(&bundle(stored)).map_err(|_| unfit(&stored.name))
        })
    }
}

/// Adds a script to a game and starts its scenario, unless the game has it already.
fn take_in(game: &mut Game, bundle: Bundle) -> Result<(), SaveError> {
    let old = Arc::clone(game.raw.script());
    if bundle.sources.iter().all(|it| old.sources().any(|known| known.bytes() == it.bytes())) {
        return Ok(());
    }
    let mut script = Script::clone(&old);
    let unfit = unfit(bundle.sources.last().map_or("", Source::name));
    let initializer = script.amend(Addition::Files(bundle)).or(Err(unfit))?.function;
    // It keeps the id of an earlier function of its name.
    let is_its_own = |&id: &_| script.place_of(id).file.index() >= old.scope().sources().len();
    let scenario = script.procedure(SCENARIO).filter(is_its_own);
    game.raw.amend(Arc::new(script));
    initializer.into_iter().chain(scenario).for_each(|function| game.raw.spawn(function));
    Ok(())
}

fn unfit(script: &str) -> SaveError {
    SaveError::OtherScript(format!("{script} does not compile with it"))
}
