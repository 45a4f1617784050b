//! The authors' names for those of the output, and how structs are laid out in it.

use crate::compiler::Compiler;
use crate::declare::{FunctionId, Key, Meaning, MemberId, MemberKind, StructId, StructKind};
use crate::names::Sym;
use crate::places::{Place, Pos};

/// A function or a global of the output, as its author knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// Such as `Damage.apply`, `Table.[]=`, or `Library.x` for a private `x`.
    pub name: String,
    /// Where it is declared.
    pub place: Place,
    /// Whether it is an allocator, a caller or a trigger's function. Such a function may still hold
    /// a copy of the author's lines.
    pub generated: bool,
    /// For a global of a struct type, that [`Layout::name`].
    pub layout: Option<String>,
}

/// A parameter or a local of the output, as its author knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Local {
    /// Its name.
    pub name: String,
    /// If it is of a struct type, that [`Layout::name`].
    pub layout: Option<String>,
}

/// Where the instances of a struct, an interface or a dynamic array are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Its name in the output, which is unique.
    pub name: String,
    /// Its name for people.
    pub display: String,
    /// The name of what it extends.
    pub parent: Option<String>,
    /// Its `typeid`.
    pub type_id: i32,
    /// The array that holds each instance's type id, if its family has one.
    pub type_array: Option<String>,
    /// The array that holds -1 for each instance in use, unless it `extends array`.
    pub in_use_array: Option<String>,
    /// The variables of an instance, inherited ones first.
    pub members: Vec<Member>,
    /// For a dynamic array, the array of its elements and its size. They start at its own value.
    pub elements: Option<(String, u32)>,
}

/// A variable of each instance of a struct.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Its name.
    pub name: String,
    /// The array that holds it, or the first if the struct has over 8191 indices.
    pub array: String,
    /// Its type, or that of its elements.
    pub ty: String,
    /// If that is a struct, its [`Layout::name`].
    pub layout: Option<String>,
    /// For an array member, the array of its elements and its size. They start at
    /// `array[instance]`.
    pub elements: Option<(String, u32)>,
}

/// The prefix that JassHelper gives a name, and the rest.
pub(crate) fn split_prefix(name: &str) -> Option<(&str, &str)> {
    let (prefix, rest) = name.split_once("__")?;
    matches!(prefix, "s" | "sa" | "sc" | "sg" | "si" | "st" | "sx" | "h" | "l")
        .then_some((prefix, rest))
}

/// The function that the trigger's function `sa___prototype1_F` stands for, given `_prototype1_F`.
fn pointed_at(tail: &str) -> Option<&str> {
    tail.strip_prefix("_prototype")?
        .trim_start_matches(|it: char| it.is_ascii_digit())
        .strip_prefix('_')
}

/// A readable name from the spelling of one of JassHelper's, for a map whose source is not known.
///
/// ```
/// assert_eq!(vjass::demangle("s__Damage_apply").as_deref(), Some("Damage.apply"));
/// assert_eq!(vjass::demangle("s__Shop___Till__set_coins").as_deref(), Some("Shop.Till.coins="));
/// assert_eq!(vjass::demangle("InitTrig_Shop"), None);
/// ```
pub fn demangle(name: &str) -> Option<String> {
    const OPERATORS: [(&str, &str); 6] = [
        ("__getindex", ".[]"),
        ("__staticgetindex", ".[]"),
        ("__setindex", ".[]="),
        ("__staticsetindex", ".[]="),
        ("__lessthan", ".<"),
        ("__equalto", ".=="),
    ];
    let dotted = |text: &str| text.replace("___", ".").replace("__", ".");
    let Some((prefix, tail)) = split_prefix(name) else {
        let (scope, private) = name.split_once("__")?;
        let is_private =
            !matches!(scope, "" | "f" | "jasshelper" | "vjass") && !scope.starts_with("udg_");
        let is_private =
            is_private && !["gg_", "Trig_", "InitTrig_"].iter().any(|it| scope.starts_with(it));
        return (is_private && !private.trim_matches('_').is_empty()).then(|| dotted(name));
    };
    if let Some(function) = pointed_at(tail) {
        return Some(demangle_once(function));
    }
    let operator =
        OPERATORS.iter().find_map(|(word, sign)| Some(dotted(tail.strip_suffix(word)?) + sign));
    let getter =
        || tail.split_once("__get_").map(|(owner, name)| format!("{}.{name}", dotted(owner)));
    let setter =
        || tail.split_once("__set_").map(|(owner, name)| format!("{}.{name}=", dotted(owner)));
    operator.or_else(getter).or_else(setter).or_else(|| {
        let text = dotted(tail.trim_start_matches('_'));
        let is_member = !matches!(prefix, "h" | "l");
        Some(if is_member { text.replacen('_', ".", 1) } else { text })
    })
}

/// A name that may itself be a method's, but cannot be another pointer's.
fn demangle_once(name: &str) -> String {
    let is_pointer = split_prefix(name).is_some_and(|it| pointed_at(it.1).is_some());
    (!is_pointer).then(|| demangle(name)).flatten().unwrap_or_else(|| name.to_owned())
}

/// The best name there is for a word of the output.
pub(crate) fn display_name(cx: &Compiler, name: &str) -> String {
    let local = name.strip_prefix("l__").unwrap_or(name);
    match (cx.symbol(name), cx.names.find(local.as_bytes())) {
        (Some(symbol), _) if local == name => symbol.name,
        (_, Some(local)) => cx.written(local).to_owned(),
        _ => name.to_owned(),
    }
}

impl Compiler {
    /// A name with its library or scope, if it is private to one.
    fn qualified(&self, name: Sym) -> String {
        match self.origins.get(&name) {
            Some(origin) if origin.private => {
                format!("{}.{}", self.names.str(origin.owner), self.written(name))
            }
            _ => self.names.str(name).to_owned(),
        }
    }

    fn member_name(&self, id: MemberId) -> String {
        match self.model[id].key {
            Key::Name(name) | Key::Get(name) => self.written(name).to_owned(),
            Key::Set(name) => format!("{}=", self.written(name)),
            Key::GetIndex { .. } => "[]".to_owned(),
            Key::SetIndex { .. } => "[]=".to_owned(),
            Key::Less => "<".to_owned(),
            Key::Equal => "==".to_owned(),
        }
    }

    /// `Struct.member`, in backticks.
    pub(crate) fn quote_member(&self, id: MemberId) -> String {
        let owner = self.written(self.model[self.model[id].owner].name);
        jass_parser::quoted(format!("{owner}.{}", self.member_name(id)))
    }

    fn layout_name(&self, ty: Sym) -> Option<String> {
        self.layout_id(ty).map(|_| self.names.str(ty).to_owned())
    }

    pub(crate) fn layout_id(&self, ty: Sym) -> Option<StructId> {
        let id = self.model.struct_named(ty)?;
        (!matches!(self.model[id].kind, StructKind::FunctionInterface(_))).then_some(id)
    }

    /// The author's function whose lines a function of the output holds.
    pub(crate) fn function_of_output(&self, name: &str) -> Option<FunctionId> {
        let known = |name: &str| self.names.find(name.as_bytes());
        if let Some(Meaning::Function(id)) = known(name).and_then(|it| self.model.meaning(it)) {
            return Some(id);
        }
        let (_, tail) = split_prefix(name)?;
        match pointed_at(tail) {
            Some(function) => self.function_of_output(function),
            None => self.model.function_of(*self.model.by_tail.get(&known(tail)?)?),
        }
    }

    pub(crate) fn local(&self, function: &str, local: &str) -> Option<Local> {
        let name = self.names.find(local.strip_prefix("l__").unwrap_or(local).as_bytes())?;
        let (ty, ..) =
            self.model[self.function_of_output(function)?].variables().find(|it| it.1 == name)?;
        Some(Local { name: self.written(name).to_owned(), layout: self.layout_name(ty) })
    }

    pub(crate) fn symbol(&self, name: &str) -> Option<Symbol> {
        let symbol = |name, pos: Pos, ty: Option<Sym>, generated| {
            let layout = ty.and_then(|ty| self.layout_name(ty));
            Some(Symbol { name, place: self.places.place(pos), generated, layout })
        };
        let model = &self.model;
        let known = |name: &str| {
            self.names.find(name.as_bytes()).and_then(|it| Some((it, model.meaning(it)?)))
        };
        match known(name) {
            Some((name, Meaning::Function(id))) if model[id].is_written => {
                return symbol(self.qualified(name), model[id].site.pos, None, false);
            }
            Some((name, Meaning::Global { ty, pos, .. })) => {
                return symbol(self.qualified(name), pos, Some(ty), false);
            }
            _ => {}
        }
        let (prefix, tail) = split_prefix(name)?;
        if let Some(function) =
            pointed_at(tail).filter(|it| prefix == "sa" && !it.starts_with("sa__"))
        {
            return Some(Symbol { generated: true, ..self.symbol(function)? });
        }
        if let Some((name, Meaning::Sized(id))) = known(tail) {
            return symbol(self.qualified(name), model[id].site.pos, Some(model[id].ty), false);
        }
        let tail = tail.strip_prefix("s__").unwrap_or(tail);
        let id = *model.by_tail.get(&self.names.find(tail.as_bytes())?)?;
        let member = &model[id];
        let name = format!("{}.{}", self.qualified(model[member.owner].name), self.member_name(id));
        match member.kind {
            MemberKind::Method(_) => symbol(name, member.site.pos, None, prefix != "s"),
            MemberKind::Allocate | MemberKind::Deallocate => {
                symbol(name, member.site.pos, None, true)
            }
            _ => symbol(name, member.site.pos, Some(member.ty), prefix != "s"),
        }
    }

    fn elements(&self, id: StructId) -> Option<(String, u32)> {
        let StructKind::Elements { size, .. } = self.model[id].kind else { return None };
        Some((format!("s__{}", self.names.str(self.model[id].name)), size))
    }

    pub(crate) fn layout(&self, id: StructId) -> Layout {
        let (model, own) = (&self.model, &self.model[id]);
        let root = self.names.str(model[model.root(id)].name);
        let lineage = Vec::from_iter(model.lineage(id));
        let members = lineage.iter().rev().flat_map(|&it| &model[it].members).filter_map(|&id| {
            let MemberKind::Field(elements) = model[id].kind else { return None };
            Some(Member {
                name: self.member_name(id),
                array: format!("s__{}", self.names.str(model[id].tail)),
                ty: self.written(model[id].ty).to_owned(),
                layout: self.layout_name(model[id].ty),
                elements: elements.and_then(|it| self.elements(it)),
            })
        });
        Layout {
            name: self.names.str(own.name).to_owned(),
            display: self.qualified(own.name),
            parent: own.parent.map(|it| self.names.str(model[it].name).to_owned()),
            type_id: own.type_id as i32,
            type_array: model.has_types(id).then(|| format!("si__{root}_type")),
            in_use_array: (own.kind != StructKind::Array).then(|| format!("si__{root}_V")),
            members: members.collect(),
            elements: self.elements(id),
        }
    }
}
