//! An instance of a vJASS struct, by its members. Each member is a global array, and the instance
//! is an index into them.

use jass_parser::hir::Type;

use super::contents::Referent;
use super::{Field, Inspector, MAX_LISTED, Reference};
use crate::Game;
use crate::runtime::engine::Member;

/// What stands for an instance that is in use, in the list of those that are free.
const IN_USE: u32 = -1_i32 as u32;

impl Game {
    /// An instance of the struct that [`Script::layout`](crate::Script::layout) knows by this name.
    /// `depth` is how many levels of members are shown.
    pub fn inspect_struct(&self, layout: &str, instance: u32, depth: u32) -> Field {
        self.inspector().struct_field("", layout, instance, depth)
    }
}

impl Inspector<'_> {
    pub(crate) fn struct_field(
        &self,
        name: &str,
        layout: &str,
        instance: u32,
        depth: u32,
    ) -> Field {
        let Some(declared) = self.script.layout(layout) else {
            return self.value_field(name, Type::Integer, instance);
        };
        let read = |array: &Option<String>| Some(self.element(array.as_deref()?, instance)?.1);
        let (display, number) = (&declared.display, instance as i32);
        match read(&declared.in_use_array) {
            None | Some(IN_USE) => {}
            Some(_) if instance == 0 => return Field::new(name, format!("<null {display}>")),
            Some(_) => return Field::new(name, format!("<{display} #{number}, not in use>")),
        }
        let actual =
            read(&declared.type_array).and_then(|id| self.script.layout_of_type_id(id as i32));
        let layout = actual.unwrap_or(declared);
        let head = Field::new(name, format!("<{} #{number}>", layout.display));
        let Some(depth) = depth.checked_sub(1) else {
            let reference = Some(Reference(Referent::Instance(layout.type_id, instance)));
            return Field { reference, ..head };
        };
        let elements = layout.elements.iter().flat_map(|it| self.set_elements(it, instance));
        let elements = elements.map(|(name, ty, cell)| self.value_field(&name, ty, cell));
        let members = layout.members.iter().filter_map(|it| self.member_field(it, instance, depth));
        head.with(members.chain(elements.take(MAX_LISTED)))
    }

    fn member_field(&self, member: &Member, instance: u32, depth: u32) -> Option<Field> {
        let value = |name: &str, ty, cell| match &member.layout {
            Some(layout) => {
                self.struct_field(name, layout, cell, if cell == 0 { 0 } else { depth })
            }
            None => self.value_field(name, ty, cell),
        };
        let (ty, cell) = self.element(&member.array, instance)?;
        let Some(elements) = &member.elements else { return Some(value(&member.name, ty, cell)) };
        let set = Vec::from_iter(self.set_elements(elements, cell));
        let head = format!("<{} array[{}], {} set>", member.ty, elements.1, set.len());
        let parts = set.into_iter().map(|(name, ty, cell)| value(&name, ty, cell));
        Some(Field::new(&member.name, head).with(parts.take(MAX_LISTED)))
    }

    /// Those of `size` elements of a global array, from `start` on, that are not 0 or null.
    fn set_elements(
        &self,
        (array, size): &(String, u32),
        start: u32,
    ) -> impl Iterator<Item = (String, Type, u32)> {
        (0..*size).filter_map(move |index| {
            let (ty, cell) = self.element(array, start.wrapping_add(index))?;
            (cell != 0).then(|| (format!("[{index}]"), ty, cell))
        })
    }

    /// The type and the cell at an index of the global array with this name.
    fn element(&self, array: &str, index: u32) -> Option<(Type, u32)> {
        let scope = self.script.scope();
        let global = scope.find_global(array)?;
        let cells = self.runtime.engine.array(self.script, global)?;
        Some((scope.globals()[global.index()].ty, cells.get(index as usize).copied().unwrap_or(0)))
    }
}
