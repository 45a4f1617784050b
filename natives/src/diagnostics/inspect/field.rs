//! What is inside a thing, as a tree of plain text.

use std::fmt;

use super::Reference;

/// A named value with its parts. It displays as an indented list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// What it is called. The root of a tree may have no name.
    pub name: String,
    /// Its value on one line, which a heading lacks.
    pub value: String,
    /// What comes under it.
    pub parts: Vec<Field>,
    /// The object that it is, if there may be more inside that.
    pub reference: Option<Reference>,
}

impl Field {
    pub(crate) fn new(name: impl Into<String>, value: impl ToString) -> Self {
        Self { name: name.into(), value: value.to_string(), ..Self::default() }
    }

    /// A heading over some fields, unless there are none.
    pub(crate) fn list(name: &str, parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        Some(Self::new(name, "").with(parts)).filter(|list| !list.parts.is_empty())
    }

    pub(crate) fn with(mut self, parts: impl IntoIterator<Item = Self>) -> Self {
        self.parts.extend(parts);
        self
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        let Self { name, value, parts, .. } = self;
        let colon = match (name.is_empty(), value.is_empty()) {
            (false, false) => ": ",
            (false, true) if !parts.is_empty() => ":",
            _ => "",
        };
        write!(f, "{:indent$}{name}{colon}{value}", "")?;
        parts.iter().try_for_each(|part| writeln!(f).and_then(|()| part.write(f, indent + 2)))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}
