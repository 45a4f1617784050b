//! A VM as it is saved, and as it is hashed.
//!
//! Globals are kept by name, so that a save does not depend on their slots, and still opens when a
//! later release declares more constants in its built-in library.

use std::collections::BTreeMap;

use jass_parser::Scope;
use jass_parser::hir::{FileId, GlobalId};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::program::Storage;
use crate::thread::Value;
use crate::vm::{Array, Marks};
use crate::{Program, Str, Strings, Vm};

/// The state of a [`Vm`] between events.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Image {
    /// A name can be declared again and hide its first global, so each has a list of values.
    globals: BTreeMap<String, Vec<Value>>,
    strings: Strings,
}

/// The same for hashing, with nothing copied or sorted. It leaves out common.j's constants.
#[derive(Serialize)]
pub struct Hashed<'a> {
    globals: Globals<'a>,
    strings: &'a Strings,
}

struct Globals<'a>(&'a Vm, &'a Program, &'a Scope);

impl Serialize for Globals<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Globals(vm, program, scope) = *self;
        let mut map = serializer.serialize_map(None)?;
        for (id, global) in (0..program.globals.len() as u32).map(GlobalId).zip(scope.globals()) {
            let name = scope.name(global.name);
            match vm.array(program, id) {
                Some(elements) => map.serialize_entry(name, elements)?,
                None if global.constant && global.file == FileId(0) => {}
                None => map.serialize_entry(name, &vm.global(program, id))?,
            }
        }
        map.end()
    }
}

/// An [`Image`] that is of another script.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved global `{0}` is not in the script")]
pub struct Mismatch(String);

impl Vm {
    /// What must be hashed of this VM.
    pub fn hashed<'a>(&'a self, program: &'a Program, scope: &'a Scope) -> Hashed<'a> {
        Hashed { globals: Globals(self, program, scope), strings: &self.strings }
    }

    /// What must be saved of this VM, apart from which globals are watched.
    pub fn image(&self, program: &Program, scope: &Scope) -> Image {
        let mut globals = BTreeMap::<_, Vec<_>>::new();
        for (id, global) in (0..).map(GlobalId).zip(&program.globals) {
            let value = match (self.array(program, id), self.global(program, id)) {
                (Some(elements), _) => Value::Array(elements.to_vec()),
                (_, Some(cell)) => Value::Cell(cell),
                _ => Value::Unset,
            };
            globals.entry(scope.name(global.name).to_owned()).or_default().push(value);
        }
        Image { globals, strings: self.strings.clone() }
    }

    /// Takes on the state in `image`. A global that the image lacks keeps its value.
    pub fn restore(
        &mut self,
        program: &Program,
        scope: &Scope,
        mut image: Image,
    ) -> Result<(), Mismatch> {
        self.make_room(program);
        for (index, global) in program.globals.iter().enumerate() {
            let name = scope.name(global.name);
            let saved = image.globals.get_mut(name).filter(|values| !values.is_empty());
            match (global.storage, saved.map(|values| values.remove(0))) {
                (_, None) => {}
                (Storage::Array(array), Some(Value::Array(elements))) => {
                    self.arrays[array as usize] = Array(elements);
                }
                (Storage::Array(_), _) | (_, Some(Value::Array(_))) => {
                    return Err(Mismatch(name.to_owned()));
                }
                (_, Some(value)) => {
                    self.marks[index] = Marks { set: value != Value::Unset, watched: false };
                    self.globals[index] = if let Value::Cell(cell) = value { cell } else { 0 };
                }
            }
        }
        self.strings = image.strings;
        self.literals.fill(Str::NULL);
        match image.globals.into_iter().find(|(_, values)| !values.is_empty()) {
            Some((name, _)) => Err(Mismatch(name)),
            None => Ok(()),
        }
    }
}
