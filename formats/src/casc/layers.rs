//! The modules that the game plays with, in the order in which they win.
//!
//! A build lists every language, but Battle.net downloads only those that the user has chosen. The
//! names of the modules are those that Retera's Model Studio and HiveWE use.

use std::sync::Arc;

use super::root::{Listing, Root};
use super::store::Store;
use crate::reader::Result;
use crate::{DataSet, Error};

/// Tried after those that `.build.info` names.
const LOCALES: [&str; 12] = [
    "enUS", "deDE", "esES", "esMX", "frFR", "itIT", "koKR", "plPL", "ptBR", "ruRU", "zhCN", "zhTW",
];

struct Layout {
    base: &'static str,
    deprecated: &'static str,
    /// What stands before and after a language's code.
    locale: [&'static str; 2],
}

/// From patch 1.31, and then patch 1.30, whose modules have the names of its former archives.
const LAYOUTS: [Layout; 2] = [
    Layout {
        base: "war3.w3mod",
        deprecated: "war3.w3mod:_deprecated.w3mod",
        locale: ["war3.w3mod:_locales/", ".w3mod"],
    },
    Layout { base: "war3.mpq", deprecated: "deprecated.mpq", locale: ["", "-war3local.mpq"] },
];

pub(super) struct Layer {
    /// What comes before the names of its files, if they are those of a data set.
    pub(super) folder: String,
    pub(super) files: Arc<Listing>,
}

/// The layers, and their language. `asked_for` are the languages that the install should have.
pub(super) fn choose(
    root: &mut Root,
    store: &Store,
    asked_for: &[String],
) -> Result<(Vec<Layer>, Option<String>)> {
    for layout in &LAYOUTS {
        if root.module(store, layout.base)?.is_none() {
            continue;
        }
        let locale = layout.locale(root, store, asked_for)?;
        let texts = locale.map(|code| layout.module_of(code));
        let mut layers = Vec::new();
        for module in texts.as_deref().into_iter().chain([layout.base, layout.deprecated]) {
            let Some(files) = root.module(store, module)? else { continue };
            layers.push(Layer { folder: String::new(), files });
            for set in DataSet::ALL {
                let own = format!("_balance/{}.w3mod", set.name().to_ascii_lowercase());
                let files = root.module(store, &format!("{module}:{own}"))?;
                layers.extend(files.map(|files| Layer { folder: own + "/", files }));
            }
        }
        return Ok((layers, locale.map(str::to_owned)));
    }
    let cause = "it has no war3.w3mod or War3.mpq, so it is not Warcraft III as jassrun knows it";
    Err(Error::Unreadable { file: "the install".into(), cause: cause.into() })
}

impl Layout {
    fn module_of(&self, locale: &str) -> String {
        [self.locale[0], &locale.to_ascii_lowercase(), self.locale[1]].concat()
    }

    /// The first language that the user has chosen, with English before the others. If the install
    /// does not say, it is the first whose texts are all there.
    fn locale<'a>(
        &self,
        root: &mut Root,
        store: &Store,
        asked_for: &'a [String],
    ) -> Result<Option<&'a str>> {
        let mut chosen = Vec::from_iter(asked_for.iter().map(String::as_str));
        chosen.sort_by_key(|&code| code != LOCALES[0]);
        for code in chosen {
            if root.module(store, &self.module_of(code))?.is_some() {
                return Ok(Some(code));
            }
        }
        let mut is_listed = false;
        for code in LOCALES {
            let Some(files) = root.module(store, &self.module_of(code)).transpose() else {
                continue;
            };
            is_listed = true;
            let Ok(files) = files else { continue };
            let texts =
                files.iter().filter(|it| it.0.starts_with("units/") && it.0.ends_with(".txt"));
            let stored = texts.map(|(_, entry)| root.is_stored(store, entry));
            if !stored.collect::<Result<Vec<_>>>()?.contains(&false) {
                return Ok(Some(code));
            }
        }
        match is_listed {
            true => Err(Error::malformed("its texts", "no language has been downloaded")),
            false => Ok(None),
        }
    }
}
