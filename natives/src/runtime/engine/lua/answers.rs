//! The values of an expression that was typed at a prompt, in words.

use jass_parser::hir::Type;
use lua_vm::{Kind, Value};

use super::values::type_of;
use crate::Game;
use crate::runtime::cx::Cx;

/// The most entries of a table that are shown.
const MAX_ENTRIES: usize = 50;

/// What an expression of Lua came to.
#[derive(Clone, Debug)]
pub struct Answer {
    /// All of its values.
    pub text: String,
    /// The first as a type and a cell, if that is a handle.
    pub handle: Option<(Type, u32)>,
}

impl Game {
    /// The values of the last entry of Lua, if it had any and they have not been taken.
    pub fn take_answer(&mut self) -> Option<Answer> {
        self.runtime.engine.lua.as_mut()?.answer.take()
    }
}

impl Cx<'_> {
    /// Keeps the arguments of the running host function as the answer.
    pub(super) fn note_answer(&mut self) {
        let values = self.lua().vm.arguments().to_vec();
        let Some(&first) = values.first() else { return };
        let handle = self.lua().vm.handle(first).map(|it| (type_of(it), it.id));
        let text = Vec::from_iter(values.into_iter().map(|value| self.opened(value))).join(", ");
        self.lua().answer = Some(Answer { text, handle });
    }

    /// A value, with the entries of a table. No code of the script runs.
    pub(super) fn opened(&mut self, value: Value) -> String {
        if !matches!(value.kind(), Kind::Table) {
            return self.spelled(value);
        }
        let entries = self.lua().vm.entries(value);
        let shown = (1..).zip(entries.iter().take(MAX_ENTRIES)).map(|(place, &(key, value))| {
            let name = self.lua().vm.bytes(key).map(|it| String::from_utf8_lossy(it).into_owned());
            match name {
                _ if key == Value::integer(place) => self.spelled(value),
                Some(name) => format!("{name} = {}", self.spelled(value)),
                None => format!("[{}] = {}", self.spelled(key), self.spelled(value)),
            }
        });
        let mut shown = Vec::from_iter(shown);
        let rest = entries.len() - shown.len();
        shown.extend((rest > 0).then(|| format!("and {rest} more")));
        format!("{{{}}}", shown.join(", "))
    }

    pub(super) fn spelled(&mut self, value: Value) -> String {
        let vm = &mut self.lua().vm;
        if let Some(handle) = vm.handle(value) {
            return self.inspector().describe(type_of(handle), handle.id);
        }
        let text = vm.to_text(value).and_then(|text| vm.bytes(text)).map(String::from_utf8_lossy);
        match (value.kind(), text) {
            (Kind::Boolean(truth), _) => truth.to_string(),
            (Kind::String, Some(text)) => format!("{text:?}"),
            (_, Some(number)) => number.into(),
            (_, None) => value.type_name().into(),
        }
    }
}
