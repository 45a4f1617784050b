//! Values in the words of `inspect`, each with the way to what is inside it.

use jass_parser::hir::Type;
use sim::PlayerId;

use crate::runtime::cx::Cx;
use crate::runtime::engine::{Datum, LuaLook, Str, Typed};
use crate::{Field, Game, Reference};

/// A named value of a [`Scene`](super::Scene).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Variable {
    /// What it is called.
    pub name: String,
    /// Its value on one line. An expression that has none has this empty.
    pub value: String,
    /// Its type, unless it is only a property of an object.
    pub type_name: Option<String>,
    /// Its value without quotes, if it is a string.
    pub string: Option<String>,
    /// Whether it holds, if the language takes it as a condition.
    pub truth: Option<bool>,
    /// How a [`Watch`](super::Watch) names it, if it is a global or a part of one.
    pub path: Option<String>,
    /// What is inside it, for [`Scene::open`](super::Scene::open).
    pub parts: Option<Parts>,
}

/// Leads to what is inside a [`Variable`], in the scene that it is from.
#[derive(Clone, Debug)]
pub struct Parts {
    pub(super) view: Viewpoint,
    pub(super) inside: Inside,
    pub(super) path: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Inside {
    Object(Reference),
    Fields(Vec<Field>),
    /// Those of an array or a table.
    Elements(Datum),
}

/// Where a value lives: in which of a scene's games, and in whose engine.
#[derive(Clone, Copy, Debug)]
pub(super) struct Viewpoint {
    pub(super) copy: usize,
    pub(super) owner: Option<PlayerId>,
}

impl Viewpoint {
    pub(super) fn look<T: Default>(
        self,
        game: &mut Game,
        body: impl FnOnce(&mut Cx<'_>) -> T,
    ) -> T {
        game.enter(|cx| cx.as_script_of(self.owner, body)).unwrap_or_default()
    }

    pub(super) fn variable(
        self,
        cx: &mut Cx<'_>,
        name: String,
        path: Option<String>,
        datum: Datum,
    ) -> Variable {
        let script = cx.script;
        let type_name = |Typed { ty, layout }: &Typed| {
            let layout = layout.as_ref().and_then(|it| script.layout(it));
            layout.map_or_else(|| script.scope().type_name(*ty).into(), |it| it.display)
        };
        let elements =
            || Parts { view: self, inside: Inside::Elements(datum.clone()), path: path.clone() };
        let blank = Variable::default();
        let variable = match &datum {
            &Datum::Unset(ty) => Variable {
                value: "<not set>".into(),
                type_name: Some(type_name(&ty.into())),
                ..blank
            },
            Datum::Cell(typed, cell) => {
                Variable { type_name: Some(type_name(typed)), ..self.cell(cx, typed, *cell) }
            }
            Datum::Array(typed, cells) => {
                let (ty, set) =
                    (type_name(typed) + " array", cells.iter().filter(|&&it| it != 0).count());
                let (value, parts) = (format!("<{ty}, {set} set>"), (set > 0).then(elements));
                Variable { value, type_name: Some(ty), parts, ..blank }
            }
            &Datum::Lua(lua) => Variable {
                truth: Some(lua.is_true()),
                ..match cx.look_at_lua(lua) {
                    LuaLook::Handle(ty, cell) => {
                        self.variable(cx, String::new(), None, Datum::Cell(ty.into(), cell))
                    }
                    LuaLook::Other { text, type_name, string, is_table } => {
                        let (type_name, parts) = (Some(type_name.into()), is_table.then(elements));
                        Variable { value: text, type_name, string, parts, ..blank }
                    }
                }
            },
        };
        Variable { name, path, ..variable }
    }

    fn cell(self, cx: &Cx<'_>, typed: &Typed, cell: u32) -> Variable {
        let field = match &typed.layout {
            Some(layout) => cx.inspector().struct_field("", layout, cell, 0),
            None => cx.inspector().value_field("", typed.ty, cell),
        };
        let string = cx.engine.string(Str(cell)).filter(|_| typed.ty == Type::String);
        Variable {
            string: string.map(|it| String::from_utf8_lossy(it).into_owned()),
            truth: (typed.ty == Type::Boolean).then_some(cell != 0),
            ..self.field(field)
        }
    }

    fn field(self, Field { name, value, parts, reference }: Field) -> Variable {
        let inside = if parts.is_empty() {
            reference.map(Inside::Object)
        } else {
            Some(Inside::Fields(parts))
        };
        let parts = inside.map(|inside| Parts { view: self, inside, path: None });
        Variable { name, value, parts, ..Variable::default() }
    }

    /// Those with no name are numbered.
    pub(super) fn fields(self, fields: Vec<Field>) -> Vec<Variable> {
        let numbered = |(index, field): (usize, Field)| match field.name.is_empty() {
            true => Field { name: format!("[{index}]"), ..field },
            false => field,
        };
        fields.into_iter().enumerate().map(numbered).map(|it| self.field(it)).collect()
    }

    /// The elements of an array that are not 0 or null, or the fields of a table.
    pub(super) fn elements(
        self,
        cx: &mut Cx<'_>,
        datum: &Datum,
        path: Option<&str>,
    ) -> Vec<Variable> {
        let below = |step: &str| path.map(|path| format!("{path}{step}"));
        match datum {
            Datum::Array(typed, cells) => {
                let set = cells.iter().enumerate().filter(|it| *it.1 != 0);
                let element = |(index, &cell)| {
                    let name = format!("[{index}]");
                    self.variable(cx, name.clone(), below(&name), Datum::Cell(typed.clone(), cell))
                };
                set.map(element).collect()
            }
            &Datum::Lua(table) => {
                let fields = cx.fields_of_lua(table).into_iter();
                fields
                    .map(|it| {
                        self.variable(cx, it.name, it.step.as_deref().and_then(below), it.value)
                    })
                    .collect()
            }
            Datum::Unset(_) | Datum::Cell(..) => Vec::new(),
        }
    }

    /// All the values of an expression, as the first.
    pub(super) fn values(self, cx: &mut Cx<'_>, name: &str, values: Vec<Datum>) -> Variable {
        let all =
            Vec::from_iter(values.into_iter().map(|it| self.variable(cx, name.into(), None, it)));
        let value = Vec::from_iter(all.iter().map(|it| it.value.as_str())).join(", ");
        Variable { value, ..all.into_iter().next().unwrap_or_default() }
    }
}
