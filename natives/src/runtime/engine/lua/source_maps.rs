//! From a line of Lua to the line of another language that it was compiled from.

use std::sync::Arc;

use jass_parser::hir::FileId;
use jass_parser::{Problem, Source, Span};

use crate::runtime::engine::{Place, Script, ScriptError};

/// Where the lines of one file of Lua came from.
pub struct SourceMap {
    /// The author's files.
    pub sources: Vec<Source>,
    /// For each line of Lua from the first, the index of a source and a line of it, from 1.
    pub lines: Vec<Option<(usize, u32)>>,
}

impl Script {
    /// Has its files of Lua from `first` on resolve through the maps that `find` gives for them. An
    /// error of `find` says what is wrong with one.
    pub fn find_source_maps(
        &mut self,
        first: FileId,
        find: impl Fn(&Source) -> Result<Option<SourceMap>, String>,
    ) -> Result<(), ScriptError> {
        let files = self.own_lua().filter(|it| it.0 >= first).map(|(file, it)| (file, it.clone()));
        for (file, source) in Vec::from_iter(files) {
            let map = find(&source).map_err(|message| {
                self.error_in(file, Problem { span: Span::default(), message, remarks: Vec::new() })
            })?;
            if let Some((program, map)) = self.lua.as_mut().zip(map) {
                Arc::make_mut(&mut program.files[file.index()]).source_map = Some(Arc::new(map));
            }
        }
        Ok(())
    }

    /// The author's file and line, if a source map has this place.
    pub(in crate::runtime::engine) fn origin_of_lua(&self, at: Place) -> Option<(&Source, u32)> {
        let map = self.lua.as_ref()?.files.get(at.file.index())?.source_map.as_ref()?;
        let (source, line) = (*map.lines.get((at.line as usize).checked_sub(1)?)?)?;
        Some((map.sources.get(source)?, line))
    }

    /// The files that its source maps lead to.
    pub(in crate::runtime::engine) fn mapped_sources(
        &self,
    ) -> impl DoubleEndedIterator<Item = &Source> {
        let files = self.lua.iter().flat_map(|program| &program.files);
        files.flat_map(|file| &file.source_map).flat_map(|map| &map.sources)
    }
}
