//! From a place in compiled code to what its author wrote.
//!
//! Whatever shows a place to the user asks [`Script::resolve`], so a script that was translated from
//! another language needs its source map only here.

use std::fmt;

use jass_parser::Source;
use jass_parser::hir::{FileId, FunctionId};

use super::{Place, Role, Script, Site};

/// Where a quoted line is cut. A protected map's can be of any length.
const MAX_QUOTED: usize = 200;

/// A line as its author knows it. It displays as `file:line`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SourceLine<'a> {
    /// The file.
    pub file: &'a Source,
    /// The number of the line, from 1.
    pub line: u32,
    /// The name of the function that it is in, or `globals`.
    pub function: &'a str,
    /// The trigger that it belongs to, as the World Editor lists it.
    pub trigger: Option<&'a str>,
    /// Whose the file is.
    pub role: Role,
}

impl<'a> SourceLine<'a> {
    /// The text of the line, without its line break.
    pub fn text(&self) -> Option<&'a [u8]> {
        self.file.line(self.line)
    }

    /// The line as a message quotes it: without its indentation, and cut short if it is long.
    pub fn quote(&self) -> String {
        let text = self.text().unwrap_or_default().trim_ascii();
        let start = &text[..text.len().min(4 * MAX_QUOTED)];
        String::from_utf8_lossy(start).chars().take(MAX_QUOTED).collect()
    }
}

impl fmt::Display for SourceLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file.name(), self.line)
    }
}

impl Script {
    /// The author's file, line and function for a place in this script.
    pub fn resolve(&self, place: Place) -> SourceLine<'_> {
        let scope = self.scope();
        let function = place.function.map(|id| &scope.functions()[id.index()]);
        SourceLine {
            file: scope.source(place.file),
            line: place.line,
            function: function.map_or("globals", |function| scope.name(function.name)),
            trigger: self.gui_triggers.at(place),
            role: self.role(place.file),
        }
    }

    /// The innermost line of a stack that is not the library's.
    pub fn own_line(&self, stack: impl IntoIterator<Item = Place>) -> Option<SourceLine<'_>> {
        stack.into_iter().map(|place| self.resolve(place)).find(|line| line.role == Role::Own)
    }

    /// The name of the trigger for which the World Editor has made a global, such as `gg_trg_Spawn`.
    pub fn trigger_of_global(&self, global: &str) -> Option<&str> {
        let stem = global.strip_prefix("gg_trg_")?;
        let mut names = [format!("InitTrig_{stem}"), format!("Trig_{stem}_Actions")].into_iter();
        self.resolve(self.place_of(names.find_map(|name| self.procedure(&name))?)).trigger
    }

    /// The files that are not the library's.
    pub(crate) fn own_files(&self) -> impl Iterator<Item = (FileId, &Source)> {
        let files = (0..).map(FileId).zip(self.scope().sources());
        files.filter(|&(file, _)| self.role(file) == Role::Own)
    }

    /// Where a function is declared.
    pub fn place_of(&self, function: FunctionId) -> Place {
        let declared = &self.scope().functions()[function.index()];
        Place { file: declared.file, line: declared.line, function: Some(function) }
    }

    /// The place of an instruction.
    pub(crate) fn place(&self, site: Site) -> Option<Place> {
        self.program().place(site)
    }
}
