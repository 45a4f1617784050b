//! From a place in compiled code to what its author wrote.
//!
//! Whatever shows a place to the user asks [`Script::resolve`], so the source maps of vJASS and of
//! TypeScript are needed only here. A map that the editor saved keeps the lines of its script, which is what runs, and
//! takes only names from its source.

use std::fmt;

use jass_parser::Source;
use jass_parser::hir::{FileId, FunctionId};

use super::names::Named;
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
    /// The name of the function that it is in, or `globals`, which in Lua is `main chunk`.
    pub function: &'a str,
    /// The same as the JASS has it, which for vJASS may be another name.
    pub compiled_function: &'a str,
    /// The trigger that it belongs to, as the World Editor lists it.
    pub trigger: Option<&'a str>,
    /// Whose the file is.
    pub role: Role,
    /// Whether the code is the vJASS compiler's own, and the line only the declaration that it serves.
    pub is_generated: bool,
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
        let (function, named) = self.function_at(place);
        let trigger = named.and_then(|it| it.place).and_then(|it| self.editor_trigger(it.file));
        let compiled = SourceLine {
            file: self.scope().source(place.file),
            line: place.line,
            function: named.map_or(function, |it| &it.name),
            compiled_function: function,
            trigger: trigger.or_else(|| self.gui_triggers.at(place)),
            role: self.role(place.file),
            is_generated: false,
        };
        if let Some((file, line)) = self.origin_of_lua(place) {
            return SourceLine { file, line, ..compiled };
        }
        let Some(translation) = self.translation(place.file) else { return compiled };
        let origin = translation.lines.origin(place.line);
        let written = origin.map(|it| it.place).or(named.and_then(|it| it.place));
        let is_generated = origin.is_none_or(|it| it.generated);
        match written.zip(self.program_of_vjass()) {
            Some((vjass::Place { file, line }, program)) => SourceLine {
                file: &program.sources()[file.index()],
                line,
                trigger: translation.triggers.at(Place { file, line, ..place }),
                is_generated,
                ..compiled
            },
            None => {
                let file = translation.bundle.sources.last().unwrap_or(compiled.file);
                SourceLine { file, line: 1, is_generated, ..compiled }
            }
        }
    }

    /// The lines of a stack, without the wrappers through which vJASS makes some of its calls.
    pub fn resolve_stack(&self, stack: &[Place]) -> impl Iterator<Item = SourceLine<'_>> {
        stack.iter().enumerate().filter_map(|(depth, &place)| {
            let at = self.resolve(place);
            let is_written = self.translation(place.file).is_some() && !at.is_generated;
            let is_wrapper = self.function_at(place).1.is_some_and(|it| it.is_generated);
            (depth == 0 || is_written || !is_wrapper).then_some(at)
        })
    }

    /// Whether the code at a place is the vJASS compiler's own, that of JassHelper included.
    pub fn is_generated(&self, place: Place) -> bool {
        let at = self.resolve(place);
        at.is_generated || at.compiled_function.starts_with("jasshelper__init")
    }

    fn function_at(&self, place: Place) -> (&str, Option<&Named>) {
        let Some(id) = place.function else {
            return (if self.is_lua() { "main chunk" } else { "globals" }, None);
        };
        let declared = &self.scope().functions()[id.index()];
        let name = self.scope().name(declared.name);
        (name, self.named(declared.file, name))
    }

    /// The line of JASS at a place, which for vJASS is not what the author wrote.
    pub fn jass_at(&self, place: Place) -> Option<&[u8]> {
        self.scope().source(place.file).line(place.line)
    }

    /// The last line of a function of Lua, which has no word of its own for that.
    pub fn last_line_of_lua(&self, function: Place) -> Option<u32> {
        self.lua.as_ref()?.last_line(function)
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
    pub fn place(&self, site: Site) -> Option<Place> {
        match &self.lua {
            Some(lua) => lua.place(site),
            None => self.program().place(site),
        }
    }
}
