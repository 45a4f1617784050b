//! The uses of globals, for checks that need no run.

use serde::{Deserialize, Serialize};

use super::Compiler;
use super::operand::Expr;
use super::scope::Body;
use crate::Chunk;

/// A free name outside any local `_ENV`, or a name after `_G.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GlobalUse<Name> {
    /// The global.
    pub name: Name,
    /// Counted from 1.
    pub line: u32,
    /// The first byte of the name.
    pub start: u32,
    /// What is done with it.
    pub access: Access,
}

/// What is done with a global.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Access {
    /// It is read, other than to be called at once.
    Read,
    /// It is assigned, or defined as a function.
    Set,
    /// It is called.
    Call {
        /// The arguments that have exactly one value.
        arguments: u8,
        /// Whether a call or `...` comes after those.
        open: bool,
    },
}

impl Chunk {
    /// Every use of a global in its source, in order.
    pub fn global_uses(&self) -> impl DoubleEndedIterator<Item = GlobalUse<&str>> {
        self.0.global_uses.iter().map(|&GlobalUse { name, line, start, access }| {
            let name = str::from_utf8(&self.0.strings[name.0 as usize]).expect("names are ASCII");
            GlobalUse { name, line, start, access }
        })
    }
}

impl Compiler<'_> {
    /// Notes the name just read, which is no variable in scope.
    pub(super) fn note_free_name(&mut self) -> Option<u32> {
        let has_own = |it: &Body| it.local(self.environment).is_some();
        let is_global = !has_own(&self.body) && !self.enclosing.iter().any(has_own);
        is_global.then(|| self.note_global())
    }

    /// Notes the name just read, which is a field of `table`.
    pub(super) fn note_field(&mut self, table: &Expr) -> Option<u32> {
        let name = self.out.global_uses[table.global? as usize].name;
        (self.lexer.text(name) == "_G").then(|| self.note_global())
    }

    fn note_global(&mut self) -> u32 {
        let (uses, token) = (&mut self.out.global_uses, self.previous);
        let (name, start) = (token.string(), token.start as u32);
        uses.push(GlobalUse { name, line: token.line, start, access: Access::Read });
        uses.len() as u32 - 1
    }

    pub(super) fn note_access(&mut self, global: Option<u32>, access: Access) {
        if let Some(index) = global {
            self.out.global_uses[index as usize].access = access;
        }
    }
}
