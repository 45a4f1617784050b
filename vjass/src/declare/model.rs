//! What a program declares: its structs with their members, and its functions and globals.
//!
//! A type is held as its name, and looked up when it is used, so that it may be declared later.

use std::ops::{Index, IndexMut, Range};

use rustc_hash::FxHashMap;

use crate::names::{Sym, Table};
use crate::places::{Pos, Site};
use crate::syntax::{ExprId, Modifiers, Operator, Variable};

/// The elements of an array of the game, as JassHelper counts them.
pub(crate) const ARRAY_SIZE: u32 = 8191;

macro_rules! arenas {
    ($($id:ident => $field:ident: $item:ty),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $id(pub u32);

        impl Index<$id> for Model {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$field[id.0 as usize]
            }
        }

        impl IndexMut<$id> for Model {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$field[id.0 as usize]
            }
        }
    )*};
}

arenas! {
    StructId => structs: Struct,
    MemberId => members: Member,
    FunctionId => functions: Function,
    ArrayId => arrays: SizedArray,
    PrototypeId => prototypes: Prototype
}

#[derive(Clone, Default)]
pub(crate) struct Model {
    pub structs: Vec<Struct>,
    pub members: Vec<Member>,
    pub functions: Vec<Function>,
    pub arrays: Vec<SizedArray>,
    pub prototypes: Vec<Prototype>,
    pub meanings: Table<Meaning>,
    pub by_key: FxHashMap<(StructId, Key), MemberId>,
    pub by_tail: FxHashMap<Sym, MemberId>,
    /// Constant integers, by their struct or [`Sym::EMPTY`] and their name.
    pub integers: FxHashMap<(Sym, Sym), Integer>,
    /// The function that stands in for each hooked one.
    pub hooked: Table<Sym>,
    pub last_type_id: u32,
    pub last_key: u32,
    /// The first of each kind that the sources in hand declare.
    pub fresh: (StructId, FunctionId, ArrayId),
}

#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    Type(StructId),
    Function(FunctionId),
    Global { ty: Sym, array: bool, pos: Pos },
    Sized(ArrayId),
}

#[derive(Clone, Copy)]
pub(crate) struct Integer {
    pub value: u32,
    /// Whether that is all of its value. JassHelper reads only the first word.
    pub whole: bool,
}

#[derive(Clone)]
pub(crate) struct Struct {
    pub name: Sym,
    pub kind: StructKind,
    pub site: Site,
    pub type_id: u32,
    pub parent: Option<StructId>,
    pub has_children: bool,
    /// The highest index that its family has room for.
    pub space: u32,
    pub members: Vec<MemberId>,
    pub delegates: Vec<MemberId>,
    pub module_inits: Vec<Sym>,
    /// Whether, as an interface, it asks for a `create` that takes nothing.
    pub plain_create: bool,
    /// The name of the function behind an interface's `create`, if the sources in hand call it.
    pub factory: Option<Sym>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StructKind {
    Struct,
    Interface,
    /// `extends array`: any integer is an instance.
    Array,
    /// A dynamic array or, with the struct that it is in, an array member.
    Elements {
        ty: Sym,
        size: u32,
        within: Option<StructId>,
    },
    FunctionInterface(FunctionId),
    /// A row of a 2D array. It is a type only in that it uses up a type id.
    Row,
}

/// What a member is looked up by. An operator on indices is static or not, and one on a name
/// either.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Name(Sym),
    Get(Sym),
    Set(Sym),
    GetIndex { of_type: bool },
    SetIndex { of_type: bool },
    Less,
    Equal,
}

impl Key {
    pub(crate) fn of(operator: Operator, name: Sym, of_type: bool) -> Self {
        match operator {
            Operator::None => Self::Name(name),
            Operator::Get => Self::Get(name),
            Operator::Set => Self::Set(name),
            Operator::GetIndex => Self::GetIndex { of_type },
            Operator::SetIndex => Self::SetIndex { of_type },
            Operator::Less => Self::Less,
            Operator::Equal => Self::Equal,
        }
    }

    /// The two parts of its name in the output.
    pub(crate) fn suffix(self) -> (&'static str, Sym) {
        match self {
            Self::Name(name) => ("", name),
            Self::Get(name) => ("_get_", name),
            Self::Set(name) => ("_set_", name),
            Self::GetIndex { of_type: false } => ("_getindex", Sym::EMPTY),
            Self::GetIndex { of_type: true } => ("_staticgetindex", Sym::EMPTY),
            Self::SetIndex { of_type: false } => ("_setindex", Sym::EMPTY),
            Self::SetIndex { of_type: true } => ("_staticsetindex", Sym::EMPTY),
            Self::Less => ("_lessthan", Sym::EMPTY),
            Self::Equal => ("_equalto", Sym::EMPTY),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Member {
    pub owner: StructId,
    pub key: Key,
    /// Its name in the output, after a prefix such as `s__`.
    pub tail: Sym,
    pub modifiers: Modifiers,
    pub site: Site,
    /// Its position among the code, which decides whether a call comes from above.
    pub order: usize,
    /// Its type, or that of its result.
    pub ty: Sym,
    pub kind: MemberKind,
    /// A field's first value, or an interface method's result for a struct that lacks it.
    pub default: Option<ExprId>,
    /// That value as JASS.
    pub default_text: Vec<u8>,
    pub method: Method,
}

#[derive(Clone, Copy)]
pub(crate) enum MemberKind {
    /// With its type of array, if it is an array member.
    Field(Option<StructId>),
    /// A field declared again, to give a field of the interface another first value.
    Redeclared(MemberId),
    Static(Variable),
    Sized(ArrayId),
    Method(FunctionId),
    /// The built-in `allocate` and `create`.
    Allocate,
    /// The built-in `deallocate` and `destroy`.
    Deallocate,
    /// The `[]` and the `size` of a dynamic array.
    Element,
    Size,
}

/// How a method is reached.
#[derive(Clone, Copy, Default)]
pub(crate) struct Method {
    /// The method of an interface, or the first stub, whose table of triggers holds this one.
    pub slot: Option<MemberId>,
    /// Whether it has a trigger.
    pub triggered: bool,
    /// Whether it needs a caller that stands above all code.
    pub called_early: bool,
    pub executed: bool,
}

/// A function, a method, a native, or the signature of a function interface.
#[derive(Clone)]
pub(crate) struct Function {
    pub name: Sym,
    /// The type and the name of each. An instance method's first is `this`.
    pub params: Vec<(Sym, Sym)>,
    pub returns: Sym,
    pub site: Site,
    pub native: bool,
    /// Whether it is known from its source, and not only from a script that is loaded.
    pub is_written: bool,
    /// Its value as a function pointer, once it has been used as one.
    pub pointer: Option<(PrototypeId, u32)>,
    /// The rows of its statements, while its sources are in hand.
    pub body: Option<Range<usize>>,
    /// Whether a call from above cannot use a copy, whatever the statements are.
    pub looks_like_it_calls: bool,
    /// The type and the name of each local, and whether it is an array.
    pub locals: Vec<(Sym, Sym, bool)>,
    /// The method that it is.
    pub member: Option<MemberId>,
}

impl Function {
    /// Its parameters and then its [`Self::locals`].
    pub(crate) fn variables(&self) -> impl Iterator<Item = (Sym, Sym, bool)> {
        self.params.iter().map(|&(ty, name)| (ty, name, false)).chain(self.locals.iter().copied())
    }
}

/// A signature with `integer` for every struct type. Its functions share a table of triggers.
#[derive(Clone)]
pub(crate) struct Prototype {
    pub number: u32,
    pub params: Vec<Sym>,
    pub returns: Sym,
    pub last_pointer: u32,
    /// Where the sources in hand first need it.
    pub used: Option<Site>,
}

#[derive(Clone)]
pub(crate) struct SizedArray {
    pub name: Sym,
    pub ty: Sym,
    pub size: u32,
    /// The length of a row, if it has two dimensions.
    pub height: Option<u32>,
    pub site: Site,
}

impl Model {
    /// Makes everything so far the work of earlier sources.
    pub(crate) fn seal(&mut self) {
        self.fresh = (
            StructId(self.structs.len() as u32),
            FunctionId(self.functions.len() as u32),
            ArrayId(self.arrays.len() as u32),
        );
        self.structs.iter_mut().for_each(|it| it.factory = None);
        self.functions.iter_mut().for_each(|it| it.body = None);
        self.prototypes.iter_mut().for_each(|it| it.used = None);
        for member in &mut self.members {
            member.method = Method { slot: member.method.slot, ..Method::default() };
        }
    }

    pub(crate) fn is_fresh(&self, id: StructId) -> bool {
        id >= self.fresh.0
    }

    pub(crate) fn fresh_structs(&self) -> impl Iterator<Item = StructId> + use<> {
        (self.fresh.0.0..self.structs.len() as u32).map(StructId)
    }

    pub(crate) fn meaning(&self, name: Sym) -> Option<Meaning> {
        self.meanings.get(name)
    }

    pub(crate) fn struct_named(&self, name: Sym) -> Option<StructId> {
        match self.meaning(name)? {
            Meaning::Type(id) => Some(id),
            _ => None,
        }
    }

    /// A type as JASS has it.
    pub(crate) fn erased(&self, ty: Sym) -> Sym {
        if self.struct_named(ty).is_some() { Sym::INTEGER } else { ty }
    }

    pub(crate) fn own(&self, id: StructId, key: Key) -> Option<MemberId> {
        self.by_key.get(&(id, key)).copied()
    }

    /// The method of this name that a struct's author wrote.
    pub(crate) fn own_method(&self, id: StructId, name: Sym) -> Option<MemberId> {
        self.own(id, Key::Name(name)).filter(|&member| self.function_of(member).is_some())
    }

    pub(crate) fn function_of(&self, member: MemberId) -> Option<FunctionId> {
        match self[member].kind {
            MemberKind::Method(function) => Some(function),
            _ => None,
        }
    }

    /// A struct, its parent, and so on.
    pub(crate) fn lineage(&self, id: StructId) -> impl Iterator<Item = StructId> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    pub(crate) fn root(&self, id: StructId) -> StructId {
        self.lineage(id).last().unwrap_or(id)
    }

    /// The nearest `create` above a struct, whose arguments its `allocate` takes.
    pub(crate) fn inherited_create(&self, id: StructId) -> Option<FunctionId> {
        let create = self.lineage(id).skip(1).find_map(|it| self.own_method(it, Sym::CREATE))?;
        self.function_of(create)
    }

    /// Whether a value of this type may be an instance of another.
    pub(crate) fn is_open(&self, id: StructId) -> bool {
        self[id].has_children || self[id].kind == StructKind::Interface
    }

    /// Whether the instances of a struct's family have their types recorded.
    pub(crate) fn has_types(&self, id: StructId) -> bool {
        self.is_open(self.root(id))
    }

    /// Whether a struct's fields are each spread over several arrays.
    pub(crate) fn is_large(&self, id: StructId) -> bool {
        self[id].space >= ARRAY_SIZE
    }

    /// The sizes of a struct's own array members.
    pub(crate) fn array_members(&self, id: StructId) -> impl Iterator<Item = (MemberId, u32)> {
        self[id].members.iter().filter_map(|&member| {
            let MemberKind::Field(Some(elements)) = self[member].kind else { return None };
            let StructKind::Elements { size, .. } = self[elements].kind else { return None };
            Some((member, size))
        })
    }
}
