//! The game's object tables and constants.
//!
//! They come in two steps. [`Tables`] is all that the game's files say for one data set: costly
//! to load, immutable, and shared by every map that uses the set. [`Objects`] and [`Constants`]
//! lay one map's changes over it, and copy nothing of it.

mod constants;
mod data_set;
mod kind;
mod metadata;
mod objects;
mod row;
mod stock;
mod value;

use std::sync::Arc;

pub use self::constants::Constants;
pub use self::data_set::{Balance, DataSet, Edition};
pub use self::kind::Kind;
use self::kind::{CONSTANTS, EDITOR_STRINGS, SCENERY_PROFILES, func_profiles, text_profiles};
pub use self::metadata::Field;
use self::metadata::Metadata;
pub use self::objects::{Objects, Table};
pub use self::row::Row;
use self::stock::{EditorStrings, Profiles, Stock};
pub use self::value::Value;
use crate::text::profile::Profile;
use crate::text::slk::Sheet;
use crate::{Error, Files, Layers};

/// Rows, keys and constants that lie below all of the game's files, as profile text.
///
/// An object that the game's tables lack is made of its default keys alone. One that they have
/// takes a default key only where they cannot have spoken: the key is no column of theirs, and
/// either no Func file describes the object or none uses the key. So a default tech tree completes
/// tables that have none, and adds no requirement to tables that do.
#[derive(Clone, Debug, Default)]
pub struct Defaults {
    objects: [String; Kind::ALL.len()],
    /// Keys that make no object.
    completions: [String; Kind::ALL.len()],
    constants: String,
}

impl Defaults {
    /// Adds sections such as `[hfoo]`, whose keys are named as columns are: `HP=420`, `DataA1=5`.
    /// Sections may repeat; the first value of a key wins.
    pub fn add(&mut self, kind: Kind, profile: &str) {
        self.objects[kind as usize].extend([profile, "\n"]);
    }

    /// Like [`Defaults::add`], but only for objects that exist without these keys.
    pub fn complete(&mut self, kind: Kind, profile: &str) {
        self.completions[kind as usize].extend([profile, "\n"]);
    }

    /// Adds `key=value` lines, which are in `[Misc]` until they name another section.
    pub fn add_constants(&mut self, profile: &str) {
        self.constants.extend(["[Misc]\n", profile, "\n"]);
    }
}

/// The game's tables for one data set, before a map's changes. A clone shares them.
#[derive(Clone)]
pub struct Tables {
    set: DataSet,
    kinds: Vec<Arc<Stock>>,
    constants: Constants,
}

impl Tables {
    /// Reads each file from the first layer that has it. No file is required.
    pub fn load(layers: Layers<'_>, set: DataSet, defaults: &Defaults) -> Result<Self, Error> {
        // A game with tables of its own takes no profile from the pack: those that it lacks are
        // another patch's, and would add to its objects what it does not say.
        let in_game =
            |kind: Kind| layers.game.iter().any(|game| set.finds(&**game, kind.sheets()[0]));
        let complete = in_game(Kind::Unit) && in_game(Kind::Ability);
        let coherent = Layers { pack: layers.pack.filter(|_| !complete), ..layers };

        let objects = Arc::new(Profiles::new(
            profile(read_all(coherent, set, func_profiles())?, set),
            profile(read_all(coherent, set, text_profiles())?, set),
        ));
        let scenery = profile(read_all(coherent, set, SCENERY_PROFILES)?, set);
        let scenery = Arc::new(Profiles::new(Profile::default(), scenery));
        let editor_strings = Arc::new(EditorStrings::new(read_all(layers, set, EDITOR_STRINGS)?));

        let mut kinds: Vec<Arc<Stock>> = Vec::new();
        for kind in Kind::ALL {
            let metadata = match kind {
                Kind::Item => kinds[Kind::Unit as usize].metadata.clone(),
                _ => Arc::new(metadata(layers, set, kind)?),
            };
            let is_scenery = matches!(kind, Kind::Destructable | Kind::Doodad);
            kinds.push(Arc::new(Stock {
                sheets: sheets(layers, set, kind)?,
                profiles: Arc::clone(if is_scenery { &scenery } else { &objects }),
                defaults: profile(vec![defaults.objects[kind as usize].clone().into()], set),
                completions: profile(vec![defaults.completions[kind as usize].clone().into()], set),
                editor_strings: editor_strings.clone(),
                metadata,
            }));
        }

        let mut constants = read_all(coherent, set, CONSTANTS)?;
        constants.push(defaults.constants.clone().into());
        Ok(Self { set, kinds, constants: Constants::stock(constants, set) })
    }

    /// Whether a map brings tables of its own, as optimised maps do. If not, it can share the
    /// tables that were loaded without it.
    pub fn are_replaced_by(map: &dyn Files, set: DataSet) -> bool {
        let sheets = Kind::ALL
            .into_iter()
            .flat_map(|kind| kind.sheets().iter().copied().chain([kind.metadata()]));
        let fixed = sheets.chain(SCENERY_PROFILES).chain(EDITOR_STRINGS).chain(CONSTANTS);
        fixed
            .map(String::from)
            .chain(func_profiles())
            .chain(text_profiles())
            .any(|path| set.finds(map, &path))
    }
}

fn read_all(
    layers: Layers<'_>,
    set: DataSet,
    paths: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Vec<Vec<u8>>, Error> {
    paths.into_iter().filter_map(|path| set.read(layers, path.as_ref()).transpose()).collect()
}

fn profile(files: Vec<Vec<u8>>, set: DataSet) -> Profile {
    let mut profile = Profile::default();
    files.into_iter().for_each(|file| profile.add(file, set));
    profile
}

fn sheets(layers: Layers<'_>, set: DataSet, kind: Kind) -> Result<Vec<Sheet>, Error> {
    let mut sheets = Vec::new();
    for path in kind.sheets() {
        if let Some(bytes) = set.read(layers, path)? {
            sheets.push(Sheet::parse(path, bytes, |name| kind.column_name(name))?);
        }
    }
    Ok(sheets)
}

/// Every layer's metadata counts, so that old tables still know the fields of a new editor.
fn metadata(layers: Layers<'_>, set: DataSet, kind: Kind) -> Result<Metadata, Error> {
    let mut metadata = Metadata::default();
    for files in layers.iter() {
        if let Some(bytes) = set.read_from(files, kind.metadata())? {
            metadata.add(&Sheet::parse(kind.metadata(), bytes, |name| name)?);
        }
    }
    Ok(metadata)
}
