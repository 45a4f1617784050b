//! Which of the game's four sets of tables a map plays with.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::{Error, Files, Layers, Source};

/// The game or its expansion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Edition {
    /// Reign of Chaos.
    ReignOfChaos,
    /// The Frozen Throne.
    #[default]
    FrozenThrone,
}

/// Whether the tables follow the balance patches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Balance {
    /// The latest patch's numbers.
    #[default]
    Melee,
    /// Numbers frozen at an early patch, so that custom maps keep their balance.
    Custom,
}

/// One set of tables. The default is the base set: melee, with the expansion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DataSet {
    /// The game or its expansion.
    pub edition: Edition,
    /// Melee or custom.
    pub balance: Balance,
}

impl DataSet {
    /// The base set, and then the others.
    pub const ALL: [Self; 4] = [
        Self { edition: Edition::FrozenThrone, balance: Balance::Melee },
        Self { edition: Edition::FrozenThrone, balance: Balance::Custom },
        Self { edition: Edition::ReignOfChaos, balance: Balance::Melee },
        Self { edition: Edition::ReignOfChaos, balance: Balance::Custom },
    ];

    /// What the game calls it. But for the base set, this is the folder whose files replace the base
    /// files of the same name, whole.
    pub fn name(self) -> &'static str {
        match (self.balance, self.edition) {
            (Balance::Melee, Edition::FrozenThrone) => "Melee_V1",
            (Balance::Melee, Edition::ReignOfChaos) => "Melee_V0",
            (Balance::Custom, Edition::ReignOfChaos) => "Custom_V0",
            (Balance::Custom, Edition::FrozenThrone) => "Custom_V1",
        }
    }

    /// The names that `path` can have in this set's folder.
    fn own_paths(self, path: &str) -> impl Iterator<Item = String> {
        // The second spelling is that of patch 1.32 and later.
        let in_set = |set| [format!(r"{set}\{path}"), format!(r"_balance\{set}.w3mod\{path}")];
        (self != Self::default()).then(|| in_set(self.name())).into_iter().flatten()
    }

    /// The names that `path` can have in this set, best first.
    pub fn paths(self, path: &str) -> impl Iterator<Item = String> {
        self.own_paths(path).chain([path.to_owned()])
    }

    /// Whether `files` has `path` in this set's folder.
    pub fn is_in(self, files: &dyn Files, path: &str) -> bool {
        self.own_paths(path).any(|path| files.contains(&path))
    }

    /// Reads a file from the first layer that has it, for this set or as a base file. So a layer
    /// that lacks the set uses its own base file, and patches are not mixed.
    pub fn read(self, layers: Layers<'_>, path: &str) -> Result<Option<Vec<u8>>, Error> {
        layers.iter().find_map(|files| self.read_from(files, path).transpose()).transpose()
    }

    pub(super) fn read_from(self, files: &dyn Files, path: &str) -> Result<Option<Vec<u8>>, Error> {
        self.paths(path).find_map(|path| files.read(&path).transpose()).transpose()
    }

    pub(super) fn open(self, files: &dyn Files, path: &str) -> Option<Arc<dyn Source>> {
        files.open(&self.paths(path).find(|path| files.contains(path))?)
    }

    /// The layers that text files come from. A game with tables of its own takes none from the pack:
    /// those that it lacks are another patch's, and would add to its objects what it does not say.
    pub fn for_profiles(self, layers: Layers<'_>) -> Layers<'_> {
        let in_game = |kind: Kind| layers.game.iter().any(|it| self.finds(&**it, kind.sheets()[0]));
        let complete = in_game(Kind::Unit) && in_game(Kind::Ability);
        Layers { pack: layers.pack.filter(|_| !complete), ..layers }
    }

    pub(super) fn finds(self, files: &dyn Files, path: &str) -> bool {
        self.paths(path).any(|path| files.contains(&path))
    }

    /// Whether a condition on a profile key holds.
    pub(crate) fn satisfies(self, condition: &[u8]) -> bool {
        match condition.to_ascii_lowercase().as_slice() {
            b"melee" => self.balance == Balance::Melee,
            b"custom" => self.balance == Balance::Custom,
            b"v0" => self.edition == Edition::ReignOfChaos,
            b"v1" => self.edition == Edition::FrozenThrone,
            other => other == b"sd",
        }
    }
}
