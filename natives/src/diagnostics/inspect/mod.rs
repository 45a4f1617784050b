//! A game's values in words, for a prompt, a trace or a debugger.
//!
//! Cells are untagged, so each is read as the type that the script gives it. Looking changes
//! nothing: it makes no handle and no string. What JASS can write is shown as JASS, with any remark
//! as a comment, and an object is shown between angle brackets.

mod contents;
mod events;
mod field;
mod mentions;
mod objects;
mod regions;
mod screen;
mod stores;
mod structs;
mod triggers;
mod units;

use std::fmt::Write;

use formats::Rawcode;
use jass_parser::hir::{GlobalId, Type};
use sim::{OrderId, UnitId, World};

pub use self::contents::Reference;
pub use self::field::Field;
use super::names::{literal, name_of, quoted, row_of};
use crate::api::strings::real_text;
use crate::binding::Code;
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::engine::{Place, Real, Str};
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;
use crate::{Game, Role, Script};

/// The most elements of an array, or members of a group, that are shown.
const MAX_LISTED: usize = 100;

/// Looks at a game, whether it stands still or is in the middle of a native.
#[derive(Clone, Copy)]
pub(crate) struct Inspector<'a> {
    pub(super) world: &'a World,
    pub(super) runtime: &'a Runtime,
    /// The script whose engine is in place.
    pub(super) script: &'a Script,
}

impl Game {
    pub(crate) fn inspector(&self) -> Inspector<'_> {
        Inspector { world: &self.world, runtime: &self.runtime, script: self.script() }
    }

    /// A value of the script.
    pub fn describe(&self, ty: Type, cell: u32) -> String {
        self.inspector().describe(ty, cell)
    }

    /// The elements of a global array that are not 0 or null, one a line. `None` for a scalar.
    pub fn describe_array(&self, global: GlobalId) -> Option<String> {
        self.inspector().describe_array(global)
    }

    /// A unit's name, owner, life, place and order.
    pub fn describe_unit(&self, id: UnitId) -> String {
        self.inspector().describe_unit(id)
    }

    /// Every living object of a type such as `trigger`, after the global that holds it if one does.
    pub fn describe_all(&self, type_name: &str) -> Vec<String> {
        self.inspector().describe_all(type_name)
    }
}

impl Cx<'_> {
    pub(crate) fn inspector(&self) -> Inspector<'_> {
        Inspector { world: self.world, runtime: self, script: self.script }
    }
}

impl<'a> Inspector<'a> {
    pub(crate) fn describe(&self, ty: Type, cell: u32) -> String {
        match ty {
            Type::Nothing => String::new(),
            Type::Null => "null".into(),
            Type::Boolean => (cell != 0).to_string(),
            Type::Integer => self.describe_integer(cell as i32),
            Type::Real => describe_real(Real::from_bits(cell)),
            Type::String => self.describe_string(Str(cell)),
            Type::Code => match self.code_name(Code::from_cell(cell, None)) {
                Some(name) => format!("function {name}"),
                None => "null".into(),
            },
            Type::Handle(_) => self.describe_handle(ty, Handle::from_id(cell)),
        }
    }

    /// A value on one line and with no remark, as a trace shows it.
    pub(super) fn brief(&self, ty: Type, cell: u32) -> String {
        let object = self.runtime.state.handles.get(Handle::<Object>::from_id(cell));
        match (ty, object) {
            (Type::Integer, _) => literal(self.world.data(), cell as i32),
            (Type::Real, _) => real_text(Real::from_bits(cell), 0, 3),
            (Type::String, _) => {
                self.runtime.engine.string(Str(cell)).map_or("null".into(), quoted)
            }
            (Type::Handle(_), Some(object)) if self.script.is_instance(object, ty) => {
                self.brief_object(Handle::from_id(cell), object)
            }
            _ => self.describe(ty, cell),
        }
    }

    fn describe_array(&self, global: GlobalId) -> Option<String> {
        let ((head, set), ty) =
            (self.elements(global)?, self.script.scope().globals()[global.index()].ty);
        Some(with_list(head, &set, |&(index, cell)| {
            format!("[{index}] = {}", self.describe(ty, cell))
        }))
    }

    /// A global array in words, and its cells that are not 0 with their indices.
    fn elements(&self, global: GlobalId) -> Option<(String, Vec<(usize, u32)>)> {
        let (scope, cells) = (self.script.scope(), self.runtime.engine.array(self.script, global)?);
        let set = Vec::from_iter(cells.iter().copied().enumerate().filter(|&(_, cell)| cell != 0));
        let name = scope.type_name(scope.globals()[global.index()].ty);
        Some((format!("<{name} array, {} set>", set.len()), set))
    }

    fn describe_integer(&self, value: i32) -> String {
        if let Some(row) = row_of(self.world.data(), Rawcode::from(value)) {
            format!("{value}  // '{}' {}", row.id(), name_of(row)).trim_end().into()
        } else if let Some(order) = OrderId(value as u32).name() {
            format!("{value}  // order \"{order}\"")
        } else {
            value.to_string()
        }
    }

    fn describe_string(&self, string: Str) -> String {
        let Some(text) = self.runtime.engine.string(string) else { return "null".into() };
        match self.script.trigger_strings().resolve(text) {
            meant if meant != text => format!("{}  // {}", quoted(text), quoted(meant)),
            _ => quoted(text),
        }
    }

    fn describe_handle(&self, ty: Type, handle: Handle) -> String {
        let (script, handles) = (self.script, &self.runtime.state.handles);
        let (name, id) = (script.scope().type_name(ty), handle.id() as i32);
        if let Some(constant) = self.constant_name(ty, handle.id()) {
            return constant.into();
        }
        match handles.get(handle) {
            Some(object) if script.is_instance(object, ty) => self.describe_object(handle, object),
            _ if handle.is_null() => "null".into(),
            _ if handles.has_ended(handle) => format!("<destroyed {name} #{id}>"),
            _ => format!("<{name} #{id}>"),
        }
    }

    /// The library's name for a handle that a `Convert` native made.
    pub(crate) fn constant_name(&self, ty: Type, cell: u32) -> Option<&'a str> {
        let script = self.script;
        let scope = script.scope();
        // A bare `handle` could be a constant of any type.
        scope.parent(ty)?;
        let globals = (0..).map(GlobalId).zip(scope.globals());
        let (_, constant) = globals.into_iter().find(|&(id, global)| {
            global.constant
                && script.role(global.file) == Role::Library
                && scope.extends(global.ty, ty)
                && self.runtime.engine.global(script, id) == Some(cell)
        })?;
        Some(scope.name(constant.name))
    }

    pub(super) fn code_name(&self, code: Code) -> Option<&'a str> {
        let ai = code.owner().and_then(|player| self.runtime.instances.script(player));
        ai.unwrap_or(&self.runtime.script)
            .name_of(self.runtime.engine.definition(self.script, code))
    }

    /// Where a function of the map's script is declared.
    pub(super) fn place_of_code(&self, code: Code) -> Option<Place> {
        self.runtime.script.place_of_code(self.runtime.engine.definition(self.script, code))
    }
}

/// As `R2S` writes it, and the rest of its digits if that drops more than a rounding error.
fn describe_real(real: Real) -> String {
    let (text, value) = (real_text(real, 0, 3), real.get());
    match text.parse::<f32>() {
        Ok(shown) if (shown - value).abs() <= value.abs() * 1e-6 => text,
        _ => format!("{text}  // {value:?}"),
    }
}

/// `head`, and under it a line for each of the first items.
fn with_list<T>(mut head: String, items: &[T], line: impl Fn(&T) -> String) -> String {
    for item in items.iter().take(MAX_LISTED) {
        head += &format!("\n{}", line(item)).replace('\n', "\n  ");
    }
    if items.len() > MAX_LISTED {
        let _ = write!(head, "\n  ... and {} more", items.len() - MAX_LISTED);
    }
    head
}
