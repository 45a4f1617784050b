//! The game's object tables and constants.
//!
//! They come in two steps. [`Tables`] is all that the game's files say for one data set: costly
//! to load, immutable, and shared by every map that uses the set. [`Objects`] and [`Constants`]
//! lay one map's changes over it, and copy nothing of it.

mod changes;
mod constants;
mod corrections;
mod data_set;
mod edited;
mod kind;
mod loader;
mod metadata;
mod objects;
mod replaced;
mod row;
mod stock;
mod value;

use std::sync::{Arc, LazyLock};

pub use self::changes::ChangedField;
pub use self::constants::Constants;
pub use self::corrections::Corrections;
pub use self::data_set::{Balance, DataSet, Edition};
pub use self::kind::Kind;
use self::kind::{CONSTANTS, EDITOR_STRINGS, SCENERY_PROFILES, func_profiles, text_profiles};
use self::loader::Loader;
pub use self::metadata::Field;
pub use self::objects::{Objects, Table};
use self::replaced::Replaced;
pub use self::row::Row;
use self::stock::{EditorStrings, Profiles, Stock};
pub use self::value::Value;
use crate::text::profile::{Profile, Text};
use crate::{Error, Files, Layers};

/// Rows, keys and constants that lie below all of the game's files, as profile text.
///
/// An object that the game's tables lack is made of its default keys alone. One that they have
/// takes a default key only where they cannot have spoken: the key is no column of theirs, and
/// either no Func file describes the object or none uses the key. So a default tech tree completes
/// tables that have none, and adds no requirement to tables that do. Nor does it bring back a row, a
/// column or a key that a map's own tables and Func files leave out.
#[derive(Clone, Debug, Default)]
pub struct Defaults {
    objects: [String; Kind::ALL.len()],
    /// Keys that make no object.
    completions: [String; Kind::ALL.len()],
    constants: String,
    /// What lies above the files instead, where those are melee ones and the set is another.
    pub corrections: Corrections,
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
        let mut loader = Loader::new(layers, set);
        let later = |files: Vec<Text>| lazy(move || Profile::new(files, set));
        let func = later(loader.profiles(func_profiles())?);
        // w3x2lni moves the keys of destructables into a Strings file of the units.
        let (texts, of_map) = loader.profiles_and_the_maps(text_profiles())?;
        let objects = Arc::new(Profiles::new(func, later(texts)));
        let scenery = later([loader.profiles(SCENERY_PROFILES)?, of_map].concat());
        let scenery = Arc::new(Profiles::new(later(Vec::new()), scenery));
        let built_in = |text: &String| Profile::new([text.clone().into_bytes()], set);
        let editor_strings = EDITOR_STRINGS.iter().filter_map(|it| loader.unread(it).transpose());
        let editor_strings =
            Arc::new(EditorStrings::new(editor_strings.collect::<Result<_, _>>()?));

        let mut kinds: Vec<Arc<Stock>> = Vec::new();
        for (kind, replaced) in Kind::ALL.into_iter().zip(Replaced::load(layers, set)?) {
            let metadata = match kind {
                Kind::Item => kinds[Kind::Unit as usize].metadata.clone(),
                _ => Arc::new(loader.metadata(kind)?),
            };
            kinds.push(Arc::new(Stock {
                sheets: loader.sheets(kind)?,
                corrected: defaults.corrections.of(kind, layers, set),
                profiles: Arc::clone(if kind.is_scenery() { &scenery } else { &objects }),
                defaults: built_in(&defaults.objects[kind as usize]),
                completions: built_in(&defaults.completions[kind as usize]),
                editor_strings: editor_strings.clone(),
                metadata,
                replaced,
            }));
        }

        let mut constants =
            Vec::from_iter(defaults.corrections.constants(layers, set).map(Text::from));
        constants.extend(loader.profiles(CONSTANTS)?);
        constants.push(defaults.constants.clone().into_bytes().into());
        Ok(Self { set, kinds, constants: Constants::stock(constants, set) })
    }

    /// Whether a map brings tables of its own, as optimised maps do. If not, it can share the
    /// tables that were loaded without it.
    pub fn are_replaced_by(map: &dyn Files, set: DataSet) -> bool {
        Self::file_names().any(|path| set.finds(map, &path))
    }

    /// The files that tables are made of.
    pub fn file_names() -> impl Iterator<Item = String> {
        let sheets = Kind::ALL
            .into_iter()
            .flat_map(|kind| kind.sheets().iter().copied().chain([kind.metadata()]));
        let fixed = sheets.chain(SCENERY_PROFILES).chain(EDITOR_STRINGS).chain(CONSTANTS);
        fixed.map(String::from).chain(func_profiles()).chain(text_profiles())
    }
}

/// What is parsed when it is first used.
type Lazy<T> = LazyLock<T, Box<dyn FnOnce() -> T + Send>>;

fn lazy<T>(make: impl FnOnce() -> T + Send + 'static) -> Lazy<T> {
    LazyLock::new(Box::new(make))
}
