//! The uses of globals, for checks that need no run.

use std::ops::Range;

use super::operand::Expr;
use super::scope::Body;
use super::{Compiler, SyntaxError};

/// A free name outside any local `_ENV`, or a name after `_G.`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GlobalUse {
    /// The global.
    pub name: String,
    /// Counted from 1.
    pub line: u32,
    /// In bytes, counted from 1.
    pub column: u32,
    /// The bytes of the name.
    pub span: Range<usize>,
    /// What is done with it.
    pub access: Access,
}

/// What is done with a global.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It is read, other than to be called at once.
    Read,
    /// It is assigned, or defined as a function.
    Set,
    /// It is called.
    Call {
        /// The arguments that have exactly one value.
        arguments: u32,
        /// Whether a call or `...` comes after those.
        open: bool,
    },
}

/// Every use of a global in a source, in order.
pub fn global_uses(source: &[u8]) -> Result<Vec<GlobalUse>, SyntaxError> {
    Ok(Compiler::run(source, true)?.uses.unwrap_or_default())
}

impl Compiler<'_> {
    /// Notes the name just read, which is no variable in scope.
    pub(super) fn note_free_name(&mut self) -> Option<u32> {
        self.uses.as_ref()?;
        let has_own = |it: &Body| it.local(self.environment).is_some();
        if has_own(&self.body) || self.enclosing.iter().any(has_own) {
            None
        } else {
            self.note_global()
        }
    }

    /// Notes the name just read, which is a field of `table`.
    pub(super) fn note_field(&mut self, table: &Expr) -> Option<u32> {
        (self.uses.as_ref()?[table.global? as usize].name == "_G").then(|| self.note_global())?
    }

    fn note_global(&mut self) -> Option<u32> {
        let (uses, token) = (self.uses.as_mut()?, self.previous);
        // Going by the last use keeps a source of one line from taking quadratic time.
        let column = match uses.last() {
            Some(last) if last.line == token.line => {
                last.column + (token.start - last.span.start) as u32
            }
            _ => self.lexer.column(token.start),
        };
        let name = self.lexer.text(token.string()).into_owned();
        let access = Access::Read;
        uses.push(GlobalUse { name, line: token.line, column, span: token.span(), access });
        Some(uses.len() as u32 - 1)
    }

    pub(super) fn note_access(&mut self, global: Option<u32>, access: Access) {
        if let (Some(uses), Some(index)) = (&mut self.uses, global) {
            uses[index as usize].access = access;
        }
    }
}
