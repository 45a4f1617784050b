//! The names that vJASS gave to functions and globals: `Damage.apply` for `s__Damage_apply`.
//!
//! The compiler knows them if it has seen the source. Otherwise they are read off the spelling.

use std::sync::{Arc, OnceLock};

use jass_parser::hir::{Callee, FileId, FunctionId};
use jass_parser::{Name, Source};
use rustc_hash::FxHashMap;

use super::{Layout, Reason, Script};

/// One of these is in any script that JassHelper has given names to.
const SIGNS: [&str; 4] =
    ["//JASSHelper struct", "constant boolean LIBRARY_", "jasshelper__", "function s__"];

/// In order, the files that have such names, each with a table that is made when it is first needed.
#[derive(Clone, Default)]
pub(super) struct MangledFiles(Vec<(FileId, Arc<OnceLock<Names>>)>);

/// By the name in the JASS.
type Names = FxHashMap<Box<str>, Named>;

pub(super) struct Named {
    pub(super) name: String,
    /// Where it is declared, among the files of the vJASS.
    pub(super) place: Option<vjass::Place>,
    pub(super) is_generated: bool,
}

impl Script {
    /// Takes note of a file that is not the library's.
    pub(super) fn note_names(&mut self, file: FileId) {
        let text = self.scope.source(file).bytes();
        let is_in = |sign: &&str| memchr::memmem::find(text, sign.as_bytes()).is_some();
        if self.translation(file).is_some() || SIGNS.iter().any(is_in) {
            self.mangled.0.push((file, Arc::default()));
        }
    }

    pub(super) fn is_mangled(&self, file: FileId) -> bool {
        self.mangled.0.binary_search_by_key(&file, |it| it.0).is_ok()
    }

    /// What is known of a name that `file` declares.
    pub(super) fn named(&self, file: FileId, name: &str) -> Option<&Named> {
        let index = self.mangled.0.binary_search_by_key(&file, |it| it.0).ok()?;
        self.mangled.0[index].1.get_or_init(|| self.read_names(file)).get(name)
    }

    fn read_names(&self, file: FileId) -> Names {
        let is_translated = self.translation(file).is_some();
        let has_source = is_translated || self.editor_source.iter().any(|it| it.file == file);
        let program = has_source.then(|| self.program_of_vjass()).flatten();
        let named = |name: &str| match program.and_then(|program| program.symbol(name)) {
            Some(it) => {
                Some(Named { name: it.name, place: Some(it.place), is_generated: it.generated })
            }
            None if is_translated => None,
            None => Some(Named { name: vjass::demangle(name)?, place: None, is_generated: false }),
        };
        let own = self.declared().filter(|it| it.0 == file);
        own.filter_map(|(_, name)| Some((name.into(), named(name)?))).collect()
    }

    /// Each function and then each global, with its file.
    fn declared(&self) -> impl Iterator<Item = (FileId, &str)> {
        let functions = self.scope.functions().iter().map(|it| (it.file, it.name));
        let globals = self.scope.globals().iter().map(|it| (it.file, it.name));
        functions.chain(globals).map(|(file, name)| (file, self.scope.name(name)))
    }

    /// What the author calls the function or variable that has this name in the JASS.
    pub fn authors_name<'a>(&'a self, name: &'a str) -> &'a str {
        let scope = &self.scope;
        let file = match scope.find_callee(name) {
            Some(function @ Callee::Function(_)) => Some(scope.signature(function).file),
            _ => scope.find_global(name).map(|id| scope.globals()[id.index()].file),
        };
        file.and_then(|file| self.named(file, name)).map_or(name, |it| &it.name)
    }

    /// Whether a global is one that the vJASS compiler keeps for itself.
    pub(super) fn is_machinery(&self, file: FileId, name: &str) -> bool {
        let is_spelled_so =
            ["f__", "si__", "st__", "LIBRARY_"].iter().any(|it| name.starts_with(it));
        self.is_mangled(file) && is_spelled_so
    }

    /// Why a thread was aborted, in words. The parts are those of a [`Fault`](super::Fault).
    pub fn why_aborted(
        &self,
        reason: Reason,
        variable: Option<Name>,
        message: Option<&str>,
    ) -> String {
        match variable.map(|name| self.authors_name(self.scope.name(name))) {
            Some(name) => format!("`{name}` was read before it was set"),
            None => message.map_or_else(|| reason.to_string(), String::from),
        }
    }

    /// The functions and globals that the author wrote under another name than they have in the
    /// JASS: the author's name, and then that one.
    pub fn renamed(&self) -> impl Iterator<Item = (&str, &str)> {
        self.declared().filter_map(|(file, name)| {
            let named = self.named(file, name).filter(|it| !it.is_generated && it.name != name)?;
            Some((&*named.name, name))
        })
    }

    /// The name in the JASS of what the author calls `name`.
    pub fn compiled_name<'a>(&'a self, name: &'a str) -> &'a str {
        let is_free =
            self.scope.find_callee(name).is_none() && self.scope.find_global(name).is_none();
        let found = is_free.then(|| self.renamed().find(|it| it.0 == name)).flatten();
        found.map_or(name, |it| it.1)
    }

    /// The file and line of the declaration of a function, if the source of a map has it.
    pub fn in_editor_source(&self, function: FunctionId) -> Option<(&Source, u32)> {
        let declared = &self.scope.functions()[function.index()];
        self.editor_source.as_ref().filter(|it| it.file == declared.file)?;
        let place = self.named(declared.file, self.scope.name(declared.name))?.place?;
        Some((self.editor_program()?.sources().get(place.file.index())?, place.line))
    }

    /// How the instances of a struct are kept, by the name that [`Added::layout`] gives.
    ///
    /// [`Added::layout`]: super::Added::layout
    pub fn layout(&self, name: &str) -> Option<Layout> {
        self.program_of_vjass()?.layout(name)
    }

    /// The same, by the struct's `typeid`.
    pub(crate) fn layout_of_type_id(&self, id: i32) -> Option<Layout> {
        self.program_of_vjass()?.layout_of_type_id(id)
    }
}
