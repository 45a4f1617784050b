//! The game's files that a map's own files hide.
//!
//! An optimiser brings whole tables and profiles, and leaves out every row, column and key that the
//! map does not need. To the game these are gone, so the built-in defaults must not bring them back.
//! The hidden files tell what was left out from what the game's files never had.

use std::sync::Arc;

use super::kind::{Kind, racial_profiles};
use super::loader::Loader;
use super::{DataSet, Lazy, lazy};
use crate::text::profile::Profile;
use crate::text::slk::Sheet;
use crate::{Error, Layers, Rawcode};

/// What is hidden of one kind of object.
pub(super) struct Replaced {
    sheets: Vec<Lazy<Sheet>>,
    rules: Rules,
}

/// The objects whose Func file the map replaces.
#[derive(Clone)]
enum Rules {
    All,
    /// Those that the files of a hidden Func file describe, and those of a kept one do not. The stock
    /// pack has no Func files, but each one's Strings file is about the same objects.
    Some {
        hidden: Arc<Lazy<Profile>>,
        kept: Arc<Lazy<Profile>>,
    },
    None,
}

impl Replaced {
    /// One for each of [`Kind::ALL`].
    pub(super) fn load(layers: Layers<'_>, set: DataSet) -> Result<Vec<Self>, Error> {
        let in_map = |path: &str| layers.map.is_some_and(|map| set.finds(map, path));
        let mut below = Loader::new(Layers { map: None, ..layers }, set);
        let pairs = racial_profiles("Func").zip(racial_profiles("Strings"));
        let (hidden, kept): (Vec<_>, Vec<_>) = pairs.partition(|(func, _)| in_map(func));
        let mut read = |pairs: Vec<(String, String)>| {
            let files = below.profiles(pairs.into_iter().flat_map(<[String; 2]>::from))?;
            Ok::<_, Error>(Arc::new(lazy(move || Profile::new(files, set))))
        };
        let rules = match (&hidden[..], &kept[..]) {
            ([], _) => Rules::None,
            (_, []) => Rules::All,
            _ => Rules::Some { hidden: read(hidden)?, kept: read(kept)? },
        };
        let of_kind = |kind: Kind| {
            let mut sheets = Vec::new();
            for &path in kind.sheets().iter().filter(|path| in_map(path)) {
                sheets.push(below.hidden_sheet(kind, path)?);
            }
            Ok(Self { sheets, rules: if kind.is_scenery() { Rules::None } else { rules.clone() } })
        };
        Kind::ALL.into_iter().map(of_kind).collect()
    }

    /// The game's own sheets that the map hides.
    pub(super) fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.sheets.iter().map(|sheet| &**sheet)
    }

    pub(super) fn had_row(&self, id: Rawcode) -> bool {
        self.sheets.iter().any(|sheet| sheet.has_row(id))
    }

    pub(super) fn had_column(&self, key: &str) -> bool {
        self.sheets.iter().any(|sheet| sheet.column(key).is_some())
    }

    /// Whether the map replaces the Func file that has this object's tech tree and missiles.
    pub(super) fn had_rules(&self, id: Rawcode) -> bool {
        match &self.rules {
            Rules::All => true,
            Rules::Some { hidden, kept } => {
                hidden.describes(&id.bytes()) && !kept.describes(&id.bytes())
            }
            Rules::None => false,
        }
    }
}
