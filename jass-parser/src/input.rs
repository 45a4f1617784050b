//! Entries typed at a prompt.
//!
//! An entry is checked like a file, with less ceremony: a variable needs no `globals` block, an
//! assignment no `set`, a call no `call`, and statements no function around them.

use crate::check::{self, Origin};
use crate::hir::{FunctionId, Local, Type, Unit};
use crate::syntax::{LineKind, Statement, Syntax};
use crate::{Diagnostic, Mode, Scope, Source, Token, dialect, tokens};

/// What came of an entry.
#[derive(Clone, Debug)]
pub enum Input {
    /// It has errors. As with [`Scope::add`], what it declares stays: to undo, clone the scope first.
    Failed(Vec<Diagnostic>),
    /// It is sound, and its declarations are in the scope.
    Ready(Entry),
}

/// A sound entry. Load its unit, initialise its globals, then call its function.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What it declares, the function below included.
    pub unit: Unit,
    /// A nameless function that runs its statements, if it has any.
    pub function: Option<FunctionId>,
    /// What that function returns: the type of the entry's expression, or [`Type::Nothing`].
    pub result: Type,
    /// What is doubtful in it.
    pub warnings: Vec<Diagnostic>,
}

impl Scope {
    /// Adds one entry: declarations, then statements, of which the last may be an expression.
    pub fn add_input(&mut self, source: Source) -> Input {
        self.add_input_with(source, &[])
    }

    /// Adds an entry whose function takes `locals`, arrays too, as a debugger's expression does.
    pub fn add_input_with(&mut self, source: Source, locals: &[Local]) -> Input {
        let (checked, function) =
            check::add(self, source, Mode::Interactive, Origin::Prompt, None, locals);
        let Some(unit) = checked.unit else { return Input::Failed(checked.diagnostics) };
        let result = function.map_or(Type::Nothing, |id| self.functions[id.index()].returns);
        Input::Ready(Entry { unit, function, result, warnings: checked.diagnostics })
    }
}

/// Whether a block or a string is still open at the end of an entry, so that more lines should
/// follow.
pub fn is_incomplete(bytes: &[u8]) -> bool {
    if dialect::unreadable(bytes).is_some() {
        return false;
    }
    if tokens(bytes).any(|(token, _)| token == Token::UnclosedString) {
        return true;
    }
    let mut open = 0_u32;
    for line in Syntax::parse(bytes, true).lines {
        match line.kind {
            LineKind::Globals
            | LineKind::Function(_)
            | LineKind::Statement { statement: Statement::If | Statement::Loop, .. } => open += 1,
            // These close whatever was left open inside them, so that the error can be shown.
            LineKind::EndFunction | LineKind::EndGlobals => open = 0,
            LineKind::EndIf | LineKind::EndLoop => open = open.saturating_sub(1),
            // A typo inside a block waits for the block to end, lest its other lines run alone.
            LineKind::Broken(broken) if open > 0 => {
                for token in broken.structure {
                    match token {
                        Token::If | Token::Loop => open += 1,
                        Token::EndFunction | Token::EndGlobals => open = 0,
                        Token::EndIf | Token::EndLoop => open = open.saturating_sub(1),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
    open > 0
}
