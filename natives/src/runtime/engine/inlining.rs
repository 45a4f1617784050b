//! The calls that vJASS has put a function's body in the place of.

use jass_parser::hir::{Callee, FileId, FunctionId};
use jass_parser::{Token, tokens};

use super::{Place, Script, SourceLine};

impl Script {
    /// The functions that were inlined at a place, each with the line of its one statement.
    pub fn inlined_at(&self, place: Place) -> impl Iterator<Item = (FunctionId, SourceLine<'_>)> {
        let inlined = self.translation(place.file).map(|it| it.lines.inlined(place.line));
        inlined.into_iter().flatten().filter_map(|(name, statement)| {
            let Callee::Function(function) = self.scope().find_callee(&name)? else { return None };
            let file = self.program_of_vjass()?.sources().get(statement.file.index())?;
            let declared = self.resolve(self.place_of(function));
            // In a map that the editor saved, the lines that count are those of its script.
            let is_written = self.translation(self.place_of(function).file).is_some();
            is_written.then_some((function, SourceLine { file, line: statement.line, ..declared }))
        })
    }

    /// Whether a call of this function is known to have been inlined.
    pub fn is_inlined(&self, function: FunctionId) -> bool {
        let declared = self.place_of(function);
        let name = self.scope().name(self.scope().functions()[function.index()].name);
        let lines_of = |file: FileId| {
            (1..).take_while(move |&line| self.scope().source(file).line(line).is_some())
        };
        self.translations.all.iter().any(|it| {
            lines_of(it.file).any(|line| it.lines.inlined(line).iter().any(|it| it.0 == name))
        }) || self.translation(declared.file).is_none() && self.seems_inlined(declared, name)
    }

    /// JassHelper marks a line into which it has inlined, but does not say what. A function of one
    /// statement that nothing names any more is taken for that.
    fn seems_inlined(&self, declared: Place, name: &str) -> bool {
        let text = self.scope().source(declared.file).bytes();
        if memchr::memmem::find(text, b"INLINED!!").is_none() {
            return false;
        }
        let body = (declared.line + 1..).map_while(|line| self.jass_at(Place { line, ..declared }));
        let starts = body.filter_map(|line| Some(tokens(line).next()?.0));
        let mut starts = starts.filter(|&token| token != Token::Comment);
        starts.nth(1) == Some(Token::EndFunction)
            && tokens(text).filter(|(_, span)| &text[span.range()] == name.as_bytes()).count() == 1
    }
}
