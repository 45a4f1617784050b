//! What the grammar's actions add to the tree.

use super::ast::{Expr, ExprId, Line, LineKind, List, Modifiers, Param, Requirement, Sign, Word};
use super::zinc::Zinc;
use crate::compiler::Compiler;
use crate::limits::MAX_NESTING;
use crate::names::Sym;

pub(super) struct Builder<'a> {
    pub cx: &'a mut Compiler,
    pub zinc: Zinc,
    pub in_zinc: bool,
    /// The operands and arguments of the lists that are still open.
    pub waiting: Vec<(Sign, ExprId)>,
    /// Whether the line in hand has been reported as too deep.
    pub too_deep: bool,
}

impl Builder<'_> {
    pub(super) fn sym(&self, word: Word) -> Sym {
        self.cx.ast.sym(word)
    }

    pub(super) fn is_once(&self, word: Word) -> bool {
        self.sym(word) == Sym::LIBRARY_ONCE
    }

    pub(super) fn line(&mut self, kind: LineKind, modifiers: Modifiers, start: u32, end: u32) {
        self.too_deep = false;
        self.cx.ast.lines.push(Line { kind, modifiers, tokens: List { start, end } });
    }

    pub(super) fn expr(&mut self, expr: Expr, word: Word) -> ExprId {
        self.cx.ast.add(expr, word).unwrap_or_else(|leaf| {
            self.report_depth(word);
            leaf
        })
    }

    pub(super) fn report_depth(&mut self, word: Word) {
        if !std::mem::replace(&mut self.too_deep, true) {
            let message = format!("this is nested over the limit of {MAX_NESTING}");
            self.cx.error(self.cx.ast.pos(word), message);
        }
    }

    /// Passes over a sign that JassHelper takes for blank space.
    pub(super) fn ignore(&mut self, sign: Word) {
        self.cx.warn(self.cx.ast.pos(sign), "this sign is ignored");
    }

    pub(super) fn not(&mut self, inner: ExprId, word: Word) -> ExprId {
        if self.in_zinc {
            self.negate(inner)
        } else {
            self.expr(Expr::Unary(Sign::Not, inner), word)
        }
    }

    /// Holds an item until its list is whole. Gives its place among those that wait.
    pub(super) fn wait(&mut self, sign: Sign, item: ExprId) -> u32 {
        self.waiting.push((sign, item));
        self.waiting.len() as u32 - 1
    }

    /// Makes a list of the items that wait from `base` on.
    pub(super) fn list(&mut self, base: u32) -> List {
        let operands = &mut self.cx.ast.operands;
        let start = operands.len() as u32;
        operands.extend(self.waiting.drain(base as usize..));
        List { start, end: operands.len() as u32 }
    }

    pub(super) fn chain(&mut self, base: u32, first: u32) -> ExprId {
        let list = self.list(base);
        if self.in_zinc {
            self.warn_of_precedence(list);
        }
        self.expr(Expr::Chain(list), Word(first))
    }

    pub(super) fn param(&mut self, list: Option<List>, param: Param) -> List {
        append(&mut self.cx.ast.params, list, param)
    }

    pub(super) fn requirement(&mut self, list: Option<List>, requirement: Requirement) -> List {
        append(&mut self.cx.ast.requirements, list, requirement)
    }
}

fn append<T>(arena: &mut Vec<T>, list: Option<List>, item: T) -> List {
    let start = list.map_or(arena.len() as u32, |list| list.start);
    arena.push(item);
    List { start, end: arena.len() as u32 }
}
