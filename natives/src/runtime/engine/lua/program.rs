//! The compiled files of a Lua script, and the way from a place in them to a [`Place`].

use std::ops::Range;
use std::sync::Arc;

use jass_parser::Source;
use jass_parser::hir::{FileId, FunctionId, HandleTypeId, Type};
use lua_vm::Chunk;
use serde::{Deserialize, Serialize};

use super::SourceMap;
use crate::runtime::engine::{Place, Site};

/// One chunk for each file of the script's scope. An engine loads them in order, so the number of a
/// chunk is that of its file.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::runtime::engine) struct LuaProgram {
    pub(super) files: Vec<Arc<LuaFile>>,
    /// The types whose handles are only numbers, by their ids. 0 is no null among those.
    constant_types: Vec<bool>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct LuaFile {
    pub(super) chunk: Chunk,
    pub(super) kind: FileKind,
    /// The natives that it declares.
    pub(super) natives: Range<u32>,
    /// The globals that its functions `mock_NAME` take the place of.
    pub(super) mocked: Vec<String>,
    /// Its function `scenario`. A later file may set that global again.
    pub(super) scenario: Option<FunctionId>,
    #[serde(skip)]
    pub(super) source_map: Option<Arc<SourceMap>>,
    /// In the chunk's order, which starts with the root.
    functions: Vec<Function>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum FileKind {
    Script,
    /// It is given the function that fires a variable's event.
    Helpers,
    /// An expression at a prompt. It is given the function that takes its values.
    Expression,
}

/// Each line of a function has a site, which is what the runtime keeps of a place.
#[derive(Clone, Serialize, Deserialize)]
struct Function {
    /// `None` for the root.
    id: Option<FunctionId>,
    first_line: u32,
    sites: Range<u32>,
}

impl LuaProgram {
    /// Adds the next file. `identify` gives the id in the scope of each function but the root.
    pub(super) fn push(
        &mut self,
        source: &Source,
        chunk: Chunk,
        kind: FileKind,
        mut identify: impl FnMut(&lua_vm::FunctionInfo) -> Option<FunctionId>,
    ) -> &mut LuaFile {
        let mut end = self.end().0;
        let breaks = memchr::memchr2_iter(b'\n', b'\r', source.bytes()).count() as u32;
        let functions = chunk.functions().into_iter().enumerate().map(|(index, info)| {
            let (id, first_line, last_line) = match index {
                0 => (None, 1, breaks + 1),
                _ => (identify(&info), info.line, info.last_line),
            };
            let start = end;
            end = end.saturating_add(last_line.saturating_sub(first_line) + 1);
            Function { id, first_line, sites: start..end }
        });
        let (functions, mocked) = (functions.collect(), Vec::new());
        let file = LuaFile {
            chunk,
            kind,
            natives: 0..0,
            mocked,
            scenario: None,
            source_map: None,
            functions,
        };
        Arc::make_mut(self.files.push_mut(Arc::new(file)))
    }

    /// A site after all the code so far.
    pub(in crate::runtime::engine) fn end(&self) -> Site {
        Site(self.files.last().map_or(0, |file| file.end()))
    }

    /// The site of each line with code, in order.
    pub(in crate::runtime::engine) fn statements(&self) -> Vec<Site> {
        let lines = (0..).zip(&self.files).flat_map(|(chunk, file)| {
            let lines = file.chunk.lines_by_function().into_iter();
            lines.filter_map(move |(function, line)| {
                self.site(lua_vm::Site { chunk, function, line })
            })
        });
        lines.collect()
    }

    /// `None` in code that the script has made with `load`.
    pub(super) fn site(&self, at: lua_vm::Site) -> Option<Site> {
        let Function { first_line, sites, .. } = self.function(at)?;
        let site = sites.start.saturating_add(at.line.saturating_sub(*first_line));
        Some(Site(site.min(sites.end - 1)))
    }

    pub(in crate::runtime::engine) fn place(&self, Site(site): Site) -> Option<Place> {
        let file = self.files.partition_point(|file| file.end() <= site);
        let functions = &self.files.get(file)?.functions;
        let function = functions.get(functions.partition_point(|it| it.sites.end <= site))?;
        let line = function.first_line + (site - function.sites.start);
        Some(Place { file: FileId(file as u32), line, function: function.id })
    }

    /// The line of a function's `end`.
    pub(in crate::runtime::engine) fn last_line(&self, first: Place) -> Option<u32> {
        let functions = self.files.get(first.file.index())?.functions.get(1..)?;
        let at = functions.binary_search_by_key(&first.function, |it| it.id).ok()?;
        Some(functions[at].first_line + functions[at].sites.len().saturating_sub(1) as u32)
    }

    pub(super) fn place_at(&self, at: lua_vm::Site) -> Option<Place> {
        Some(Place { file: FileId(at.chunk), line: at.line, function: self.function(at)?.id })
    }

    pub(super) fn places(&self, stack: &[lua_vm::Site]) -> Vec<Place> {
        stack.iter().filter_map(|&at| self.place_at(at)).collect()
    }

    fn function(&self, at: lua_vm::Site) -> Option<&Function> {
        self.files.get(at.chunk as usize)?.functions.get(at.function as usize)
    }

    pub(super) fn note_constant_type(&mut self, ty: Type) {
        if let Type::Handle(id) = ty {
            self.constant_types.resize(self.constant_types.len().max(id.index() + 1), false);
            self.constant_types[id.index()] = true;
        }
    }

    pub(super) fn is_constant_type(&self, ty: HandleTypeId) -> bool {
        self.constant_types.get(ty.index()) == Some(&true)
    }
}

impl LuaFile {
    fn end(&self) -> u32 {
        self.functions.last().map_or(0, |function| function.sites.end)
    }
}
