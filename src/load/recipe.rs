//! What a target's own script is compiled from.
//!
//! A save that was made with other scripts needs the target without those that now run with it. That
//! is rare, so it is compiled again, and no run pays for a second copy.

use std::sync::Arc;

use formats::Files;
use jass_parser::Source;
use natives::{Script, is_disguised_vjass, is_lua};

use super::{LoadError, Loader, ScriptFailure};
use crate::campaign::MAP_SCRIPT;
use crate::{Library, Target};

pub(super) struct Recipe {
    loader: Loader,
    pub(super) library: Library,
    sources: Vec<Source>,
    is_of_map: bool,
    /// The files of the map, if it came with a script.
    scripted_map: Option<Arc<dyn Files>>,
}

impl Recipe {
    pub(super) fn new(
        loader: &Loader,
        target: &Target,
        sources: Vec<Source>,
    ) -> Result<Self, LoadError> {
        let (library, map) = (Library::find(&loader.files, target)?, target.map());
        let scripted_map =
            map.filter(|map| !map.script.is_empty()).map(|map| Arc::clone(&map.files));
        Ok(Self {
            loader: loader.clone(),
            library,
            sources,
            is_of_map: map.is_some(),
            scripted_map,
        })
    }

    pub(super) fn compile(&self) -> Result<Script, Box<ScriptFailure>> {
        let Self { loader, library, sources, is_of_map, .. } = self;
        let in_any_language = || loader.compile_scripts(library, sources, *is_of_map);
        match (&self.scripted_map, &sources[..]) {
            _ if sources.iter().any(is_lua) => in_any_language(),
            (Some(files), [own]) if own.name().ends_with(MAP_SCRIPT) => {
                let mut script = loader.compile_map(library, own)?;
                if !script.is_translated() {
                    script.set_editor_source(files);
                }
                Ok(script)
            }
            (_, [only]) if *is_of_map && !loader.translates_jass() && !is_disguised_vjass(only) => {
                loader.compile_jass(library, only).or_else(|_| in_any_language())
            }
            _ => in_any_language(),
        }
    }
}
