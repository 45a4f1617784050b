//! The third pass: which lines there are, in what order, and under what names.
//!
//! Its steps come in JassHelper's order, which shows: `static if` is last, so it can remove neither
//! a library nor a `globals` block, and a module in a dead branch still counts as implemented.

mod libraries;
mod modules;
mod scopes;
mod static_if;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::compiler::{Compiler, Failed};
use crate::names::{Sym, Table};
use crate::places::{Pos, Site, UseId};
use crate::syntax::{Line, Word};

/// What later sources need of this pass.
#[derive(Clone, Default)]
pub(crate) struct Outline {
    libraries: FxHashSet<Sym>,
    modules: FxHashMap<Sym, modules::Module>,
    flags: static_if::Flags,
    /// The private names of libraries and scopes, as renamed.
    private: Vec<Sym>,
    /// The libraries and scopes of earlier sources that have such names.
    earlier_scopes: Table<()>,
    /// The innermost scope around each function, by the position of its name.
    scope_at: FxHashMap<Pos, Sym>,
    closed_scopes: FxHashMap<Sym, scopes::Closed>,
}

impl Outline {
    pub(crate) fn is_earlier_scope(&self, name: Sym) -> bool {
        self.earlier_scopes.get(name).is_some()
    }
}

/// A line of the tree at one place in the output. A module's lines have several.
#[derive(Clone, Copy)]
pub(crate) struct Item {
    line: u32,
    pub via: Option<UseId>,
}

impl Item {
    fn of(line: usize) -> Self {
        Self { line: line as u32, via: None }
    }
}

#[derive(Default)]
pub(crate) struct Arranged {
    pub globals: Vec<Item>,
    pub code: Vec<Item>,
    pub initializers: Vec<Initializer>,
}

pub(crate) struct Initializer {
    pub function: Sym,
    pub site: Site,
    /// A library's has a thread of its own, and a scope's has not.
    pub own_thread: bool,
}

pub(crate) fn arrange(cx: &mut Compiler, lines: Range<usize>) -> Result<Arranged, Failed> {
    let (libraries, rest) = scopes::resolve(cx, lines);
    let mut arranged = libraries::sort(cx, libraries, rest);
    cx.verdict()?;
    arranged.code = modules::implement(cx, arranged.code);
    static_if::choose(cx, &mut arranged.globals);
    static_if::choose(cx, &mut arranged.code);
    cx.verdict().map(|()| arranged)
}

impl Compiler {
    pub(crate) fn line(&self, item: Item) -> Line {
        self.ast.lines[item.line as usize]
    }

    /// Where an item starts.
    pub(crate) fn site(&self, item: Item) -> Site {
        self.site_of(Word(self.line(item).tokens.start), item)
    }

    pub(crate) fn site_of(&self, word: Word, item: Item) -> Site {
        Site { pos: self.ast.pos(word), via: item.via }
    }
}
