//! Everything that the files added so far declare.
//!
//! Types, globals, functions and natives share one namespace. Interned names are small consecutive
//! numbers, so that namespace is a vector: resolving a name hashes it once, to intern it.

use serde::{Deserialize, Serialize};
use string_interner::Symbol;

use crate::hir::{Callee, FileId, FunctionId, GlobalId, HandleTypeId, Type};
use crate::name::Interner;
use crate::{Name, Source, Span};

/// The types that need no declaration, apart from `handle`.
const PRIMITIVES: [(&str, Type); 5] = [
    ("integer", Type::Integer),
    ("real", Type::Real),
    ("boolean", Type::Boolean),
    ("string", Type::String),
    ("code", Type::Code),
];

const HANDLE: Type = Type::Handle(HandleTypeId(0));

/// The sources, names, types, globals, functions and natives of a program.
///
/// Where a declaration names a type that does not exist, its type is recorded as [`Type::Null`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scope {
    #[serde(skip)]
    pub(crate) sources: Vec<Source>,
    #[serde(with = "crate::name")]
    names: Interner,
    bindings: Vec<Option<Binding>>,
    handle_types: Vec<HandleType>,
    pub(crate) globals: Vec<Global>,
    pub(crate) functions: Vec<Signature>,
    pub(crate) natives: Vec<Signature>,
    /// The first source that was added interactively.
    pub(crate) first_interactive: Option<FileId>,
}

/// What each name of a [`Scope`] stood for at some moment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Names(Vec<Option<Binding>>);

/// A global variable.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Global {
    /// Its name.
    pub name: Name,
    /// Its type, or that of its elements.
    pub ty: Type,
    /// Whether it is an array.
    pub array: bool,
    /// Whether it is `constant`.
    pub constant: bool,
    /// Whether its declaration gives it a value.
    pub initialised: bool,
    /// The file that declares it.
    pub file: FileId,
    /// The line, from 1.
    pub line: u32,
}

/// What a function or a native takes and returns.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Signature {
    /// Its name.
    pub name: Name,
    /// Its parameters.
    pub params: Vec<Param>,
    /// The type of its result.
    pub returns: Type,
    /// Whether it is `constant`.
    pub constant: bool,
    /// The file that declares it.
    pub file: FileId,
    /// The line, from 1.
    pub line: u32,
}

/// A parameter.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Param {
    /// Its name.
    pub name: Name,
    /// Its type.
    pub ty: Type,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct HandleType {
    name: Name,
    parent: Option<HandleTypeId>,
}

/// What a name stands for, and where that was said.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Binding {
    pub meaning: Meaning,
    /// `None` for a built-in type.
    pub place: Option<(FileId, Span)>,
    /// Whether a later declaration may take the name over without a word.
    pub weak: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Meaning {
    Type(Type),
    Global(GlobalId),
    Callee(Callee),
    /// The name is on a line that did not parse, so its uses cannot be judged.
    Excused,
}

impl Meaning {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Type(_) => "type",
            Self::Global(_) => "global",
            Self::Callee(Callee::Function(_)) => "function",
            Self::Callee(Callee::Native(_)) => "native",
            Self::Excused => "name",
        }
    }
}

impl Default for Scope {
    fn default() -> Self {
        let mut scope = Self {
            sources: Vec::new(),
            names: Interner::new(),
            bindings: Vec::new(),
            handle_types: Vec::new(),
            globals: Vec::new(),
            functions: Vec::new(),
            natives: Vec::new(),
            first_interactive: None,
        };
        for (text, ty) in PRIMITIVES.into_iter().chain([("handle", HANDLE)]) {
            let name = scope.intern(text);
            scope.bind(name, Binding { meaning: Meaning::Type(ty), place: None, weak: false });
            if ty == HANDLE {
                scope.handle_types.push(HandleType { name, parent: None });
            }
        }
        scope
    }
}

impl Scope {
    /// The text of a name.
    ///
    /// # Panics
    /// If the name comes from another scope.
    pub fn name(&self, name: Name) -> &str {
        self.names.resolve(name).expect("the name belongs to this scope")
    }

    /// One of the files added.
    pub fn source(&self, file: FileId) -> &Source {
        &self.sources[file.index()]
    }

    /// The files added, indexed by [`FileId`].
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// Gives a deserialised scope its files, which its serialised form leaves out.
    pub fn restore_sources(&mut self, sources: Vec<Source>) {
        self.sources = sources;
    }

    /// Gives back the room that was kept for more declarations.
    pub fn shrink_to_fit(&mut self) {
        self.bindings.shrink_to_fit();
        self.globals.shrink_to_fit();
        self.functions.shrink_to_fit();
        self.natives.shrink_to_fit();
    }

    /// Adds a file of another language, which is not read.
    pub fn add_foreign(&mut self, source: Source) -> FileId {
        self.sources.push(source);
        FileId(self.sources.len() as u32 - 1)
    }

    /// Declares a function of such a file, as one that takes and returns nothing. If `is_found`, the
    /// name stands for it from now on, unless that is a native's, a global's or a type's.
    pub fn declare_foreign(
        &mut self,
        name: &str,
        file: FileId,
        line: u32,
        is_found: bool,
    ) -> FunctionId {
        let is_free = matches!(self.find(name), None | Some(Meaning::Callee(Callee::Function(_))));
        let (id, name) = (FunctionId(self.functions.len() as u32), self.intern(name));
        let (params, returns) = (Vec::new(), Type::Nothing);
        self.functions.push(Signature { name, params, returns, constant: false, file, line });
        if is_found && is_free {
            let meaning = Meaning::Callee(Callee::Function(id));
            self.bind(name, Binding { meaning, place: Some((file, Span::default())), weak: true });
        }
        id
    }

    /// The globals, indexed by [`GlobalId`].
    pub fn globals(&self) -> &[Global] {
        &self.globals
    }

    /// The script functions, indexed by [`FunctionId`].
    pub fn functions(&self) -> &[Signature] {
        &self.functions
    }

    /// The natives, indexed by [`NativeId`](crate::hir::NativeId).
    pub fn natives(&self) -> &[Signature] {
        &self.natives
    }

    /// The signature of a function or a native.
    pub fn signature(&self, callee: Callee) -> &Signature {
        match callee {
            Callee::Function(id) => &self.functions[id.index()],
            Callee::Native(id) => &self.natives[id.index()],
        }
    }

    /// The global with this name.
    pub fn find_global(&self, name: &str) -> Option<GlobalId> {
        match self.find(name)? {
            Meaning::Global(id) => Some(id),
            _ => None,
        }
    }

    /// The function or native with this name.
    pub fn find_callee(&self, name: &str) -> Option<Callee> {
        match self.find(name)? {
            Meaning::Callee(callee) => Some(callee),
            _ => None,
        }
    }

    /// The function or native that a misspelt name was meant to be, if one is near.
    pub fn nearest_callee(&self, name: &str) -> Option<&str> {
        let callees = self.meanings().filter(|(_, meaning)| matches!(meaning, Meaning::Callee(_)));
        crate::suggest::closest(name, callees.map(|(name, _)| name))
    }

    /// Lets a later file declare a function of this name again. Until one does, it keeps its
    /// meaning.
    pub fn release_function_name(&mut self, name: &str) {
        if let Some(name) = self.names.get(name)
            && let Some(binding) = self.binding(name)
            && matches!(binding.meaning, Meaning::Callee(Callee::Function(_)))
        {
            self.bind(name, Binding { weak: true, ..binding });
        }
    }

    /// What each name stands for now.
    pub fn names(&self) -> Names {
        Names(self.bindings.clone())
    }

    /// Lets the next files see only what was declared at an earlier moment. Returns the present
    /// names, for [`Self::restore_names`].
    pub fn rewind_names(&mut self, earlier: Names) -> Names {
        Names(std::mem::replace(&mut self.bindings, earlier.0))
    }

    /// Gives these names their meanings back. Any other keeps the one that it has.
    pub fn restore_names(&mut self, names: Names) {
        self.bindings.resize(self.bindings.len().max(names.0.len()), None);
        for (now, then) in self.bindings.iter_mut().zip(names.0) {
            *now = then.or(*now);
        }
    }

    /// The type with this name, built in or declared.
    pub fn find_type(&self, name: &str) -> Option<Type> {
        match self.find(name)? {
            Meaning::Type(ty) => Some(ty),
            _ => None,
        }
    }

    /// A type as a script writes it.
    pub fn type_name(&self, ty: Type) -> &str {
        match ty {
            Type::Nothing => "nothing",
            Type::Handle(id) => self.name(self.handle_types[id.index()].name),
            _ => PRIMITIVES.iter().find(|primitive| primitive.1 == ty).map_or("null", |p| p.0),
        }
    }

    /// The names of all types: the primitive ones, then `handle` and the rest as declared.
    pub fn type_names(&self) -> impl Iterator<Item = &str> {
        let handles = self.handle_types.iter().map(|ty| self.name(ty.name));
        PRIMITIVES.iter().map(|primitive| primitive.0).chain(handles)
    }

    /// The type that `ty` directly extends.
    pub fn parent(&self, ty: Type) -> Option<Type> {
        let Type::Handle(id) = ty else { return None };
        self.handle_types[id.index()].parent.map(Type::Handle)
    }

    /// Whether `sub` is `sup`, or extends it directly or not.
    pub fn extends(&self, sub: Type, sup: Type) -> bool {
        self.lineage(sub).any(|ancestor| ancestor == sup)
    }

    /// `ty`, its parent, and so on.
    pub fn lineage(&self, ty: Type) -> impl Iterator<Item = Type> {
        std::iter::successors(Some(ty), |&ty| self.parent(ty))
    }

    fn find(&self, name: &str) -> Option<Meaning> {
        Some(self.binding(self.names.get(name)?)?.meaning)
    }

    pub(crate) fn intern(&mut self, text: &str) -> Name {
        self.names.get_or_intern(text)
    }

    pub(crate) fn binding(&self, name: Name) -> Option<Binding> {
        *self.bindings.get(name.to_usize())?
    }

    pub(crate) fn bind(&mut self, name: Name, binding: Binding) {
        *slot(&mut self.bindings, name) = Some(binding);
    }

    /// Every name that stands for something, oldest first.
    pub(crate) fn meanings(&self) -> impl Iterator<Item = (&str, Meaning)> {
        self.names.iter().filter_map(|(name, text)| Some((text, self.binding(name)?.meaning)))
    }

    pub(crate) fn new_handle_type(&mut self, name: Name, parent: HandleTypeId) -> Type {
        self.handle_types.push(HandleType { name, parent: Some(parent) });
        Type::Handle(HandleTypeId(self.handle_types.len() as u32 - 1))
    }
}

/// The entry for `name` in a table that is indexed by names, which grows to hold it.
pub(crate) fn slot<T: Clone>(table: &mut Vec<Option<T>>, name: Name) -> &mut Option<T> {
    let index = name.to_usize();
    if table.len() <= index {
        table.resize(index + 1, None);
    }
    &mut table[index]
}
