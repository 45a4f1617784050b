//! Assignments to globals, and the variables whose assignments a debugger looks for.

use std::fmt;

use jass_parser::hir::GlobalId;

use super::lua::LuaStore;
use super::{Datum, Engine, Script};

/// An assignment that has been made.
#[derive(Clone, Copy)]
pub(crate) struct Store(pub(super) Language);

#[derive(Clone, Copy)]
pub(super) enum Language {
    Jass(jass_vm::Store),
    Lua(LuaStore),
}

/// A global of one script, or a part of one. To watch an array is to watch each element.
#[derive(Clone, Debug)]
pub struct Watch {
    /// `None` in Lua, where a global is a field like any other.
    global: Option<GlobalId>,
    /// It starts with the global's name.
    path: Vec<Key>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Name(String),
    Index(i32),
}

/// What an assignment to a watched variable has done.
pub(crate) struct Change {
    pub(crate) name: String,
    pub(crate) old: Datum,
    pub(crate) new: Datum,
}

impl Watch {
    /// Reads `name` or `name[3]`, and in Lua `name.field[3]` too. An error says what is wrong.
    pub fn new(script: &Script, text: &str) -> Result<Self, String> {
        let wrong = || format!("expected a global, as in `count` or `heroes[3]`, and not `{text}`");
        let path = keys(text.trim()).ok_or_else(wrong)?;
        if script.is_lua() {
            return Ok(Self { global: None, path });
        }
        // In vJASS the dots are a part of the name.
        let (name, index) = match &path[..] {
            [name @ .., Key::Index(index)] => (spell(name), Some(*index)),
            name => (spell(name), None),
        };
        let global = script.scope().find_global(script.compiled_name(&name));
        let global = global.ok_or_else(|| format!("there is no global `{name}`"))?;
        if index.is_some() && !script.scope().globals()[global.index()].array {
            return Err(format!("`{name}` is not an array"));
        }
        let path = [Key::Name(name)].into_iter().chain(index.map(Key::Index)).collect();
        Ok(Self { global: Some(global), path })
    }
}

fn keys(text: &str) -> Option<Vec<Key>> {
    let mut keys = Vec::new();
    for part in text.split('.') {
        let mut pieces = part.split('[');
        keys.push(Key::Name(pieces.next().filter(|it| is_name(it))?.into()));
        for index in pieces {
            keys.push(Key::Index(index.strip_suffix(']')?.trim().parse().ok()?));
        }
    }
    Some(keys)
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|it: char| !it.is_ascii_digit())
        && text.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}

fn spell(path: &[Key]) -> String {
    String::from_iter(path.iter().map(Key::to_string)).trim_start_matches('.').into()
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, ".{name}"),
            Self::Index(index) => write!(f, "[{index}]"),
        }
    }
}

impl Engine {
    /// What the assignment that it has just made did to a variable, if it was to that.
    pub(crate) fn change(&self, script: &Script, store: Store, watch: &Watch) -> Option<Change> {
        let (within, old, new) = match store.0 {
            Language::Jass(store) => {
                let global = watch.global.filter(|&it| store.is_to(script.program(), it))?;
                let index = store.index().map(|index| Key::Index(index as i32));
                let within = match watch.path.get(1) {
                    Some(wanted) if index.as_ref() != Some(wanted) => return None,
                    Some(_) => None,
                    None => index.map(|it| it.to_string()),
                };
                let datum = |cell| Datum::Cell(script.type_of_global(global), cell);
                (within.unwrap_or_default(), datum(store.old), datum(store.new))
            }
            Language::Lua(store) => self.lua.as_ref()?.change(store, &watch.path)?,
        };
        Some(Change { name: spell(&watch.path) + &within, old, new })
    }
}
