//! Keeps the branches that `static if` chooses.
//!
//! A condition knows every global, but only the members declared above it, and takes whatever it
//! does not know as false. It is then that the syntax errors of the lines kept are reported.

use rustc_hash::FxHashMap;

use super::Item;
use crate::compiler::Compiler;
use crate::names::Sym;
use crate::places::Site;
use crate::syntax::{
    Expr, ExprId, Header, HeaderKind, Line, LineKind, Modifiers, Node, Operator, Sign, Variable,
};

/// Constant booleans, and `exists` for each method.
#[derive(Clone, Default)]
pub(super) struct Flags(FxHashMap<Path, Flag>);

/// A struct or [`Sym::EMPTY`], a name, and whether `.exists` follows.
type Path = (Sym, Sym, bool);

#[derive(Clone, Copy)]
struct Flag {
    /// `None` if it is anything but `true`, `false` or another such constant.
    value: Option<bool>,
    private: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    /// An ordinary `if`.
    Plain,
    Chosen,
    /// None has been chosen yet.
    Searching,
    Passed,
}

struct Chooser<'a> {
    cx: &'a mut Compiler,
    /// The open `if`s, each with whether the code around it is kept.
    open: Vec<(Branch, bool, Site)>,
    keeping: bool,
    owner: Sym,
    /// What conditions asked for in vain, in case it is declared below.
    missed: FxHashMap<Path, Site>,
}

pub(super) fn choose(cx: &mut Compiler, items: &mut Vec<Item>) {
    let (open, missed) = Default::default();
    let mut chooser = Chooser { cx, open, keeping: true, owner: Sym::EMPTY, missed };
    items.retain(|&item| chooser.keeps(item));
    for (_, _, site) in chooser.open.into_iter().filter(|it| it.0 != Branch::Plain) {
        cx.error(site, "this has no `endif`");
    }
}

impl Chooser<'_> {
    fn keeps(&mut self, item: Item) -> bool {
        let line = self.cx.line(item);
        let (word, condition) = match line.kind {
            LineKind::If(condition) => (Sym::IF, Some(condition)),
            LineKind::ElseIf(condition) => (Sym::ELSEIF, Some(condition)),
            LineKind::Lone(word) => (word, None),
            LineKind::Broken(word, fault) => {
                let fault = self.cx.ast.faults[fault as usize].clone();
                let open = self.open.last().filter(|it| it.0 != Branch::Plain);
                match (word, open) {
                    (Sym::ELSE | Sym::ENDIF, Some(_)) => {
                        self.cx.warn(fault.pos, "the rest of this line is ignored");
                    }
                    (Sym::ELSEIF, Some(&(_, true, _))) => fault.report(self.cx, item.via),
                    _ if self.keeping => fault.report(self.cx, item.via),
                    _ => {}
                }
                (word, None)
            }
            _ => {
                self.learn(line, item);
                return self.keeping;
            }
        };
        let branch = self.open.last().map_or(Branch::Plain, |it| it.0);
        match word {
            Sym::IF if line.modifiers.contains(Modifiers::STATIC) => {
                let branch = if self.keeping { Branch::Searching } else { Branch::Passed };
                self.open.push((branch, self.keeping, self.cx.site(item)));
                self.next_branch(condition, item);
                return false;
            }
            Sym::IF => self.open.push((Branch::Plain, self.keeping, Site::default())),
            Sym::ELSEIF | Sym::ELSE if branch != Branch::Plain => {
                self.next_branch(condition, item);
                return false;
            }
            Sym::ENDIF => {
                self.keeping = self.open.pop().map_or(self.keeping, |it| it.1);
                return self.keeping && branch == Branch::Plain;
            }
            // An `if` left open in a function must not take the `endif` of one around it.
            Sym::ENDFUNCTION | Sym::ENDMETHOD => {
                while self.open.pop_if(|it| it.0 == Branch::Plain).is_some() {}
            }
            Sym::ENDSTRUCT | Sym::ENDINTERFACE => self.owner = Sym::EMPTY,
            Sym::GLOBALS => {
                if !self.keeping && !line.modifiers.contains(Modifiers::ZINC) {
                    self.cx
                        .warn(
                            self.cx.site(item),
                            "these globals are kept although the branch is not",
                        )
                        .note("JassHelper moves every `globals` block before it reads `static if`");
                }
                return false;
            }
            _ => {}
        }
        self.keeping && !matches!(line.kind, LineKind::Broken(..))
    }

    fn next_branch(&mut self, condition: Option<ExprId>, item: Item) {
        let Some(top) = self.open.len().checked_sub(1) else { return };
        let branch = self.open[top].0;
        self.open[top].0 = match branch {
            Branch::Searching if condition.is_none_or(|it| self.holds(it, item)) => Branch::Chosen,
            Branch::Searching => Branch::Searching,
            _ => Branch::Passed,
        };
        self.keeping = self.open[top].0 == Branch::Chosen;
    }

    /// Notes what a line declares. As in JassHelper, a member counts even in a branch that is
    /// dropped.
    fn learn(&mut self, line: Line, item: Item) {
        let cx = &mut *self.cx;
        let (word, exists, value) = match line.kind {
            LineKind::Struct(head) => return self.owner = cx.ast.sym(head.name),
            LineKind::Variable(Variable { ty, name, value: Some(value), .. })
                if line.modifiers.contains(Modifiers::CONSTANT)
                    && cx.ast.sym(ty) == Sym::BOOLEAN
                    && (self.keeping || self.owner != Sym::EMPTY) =>
            {
                let value = match cx.ast.path(value).as_deref() {
                    Some(&[name]) => flag(cx, (Sym::EMPTY, name, false)).and_then(|it| it.value),
                    _ => None,
                };
                (name, false, value)
            }
            LineKind::Header(Header { kind: HeaderKind::Method(Operator::None), name, .. })
                if !line.modifiers.contains(Modifiers::STUB) =>
            {
                (name, true, Some(true))
            }
            _ => return,
        };
        let path = (self.owner, cx.ast.sym(word), exists);
        let private = line.modifiers.contains(Modifiers::PRIVATE);
        let known = cx.outline.flags.0.entry(path).or_insert(Flag { value, private });
        *known = Flag { value: value.or(known.value), private };
        // A default that is declared only if it does not exist yet is no mistake.
        let is_unconditional = self.open.is_empty();
        if let Some(asked) =
            self.missed.remove(&path).filter(|_| value == Some(true) && is_unconditional)
        {
            let declared = cx.site_of(word, item);
            cx.warn(asked, format!("{} is declared below, so this is false", cx.quote(path.1)))
                .see(declared, "it is declared here");
        }
    }

    fn holds(&mut self, id: ExprId, item: Item) -> bool {
        let Node { expr, word, .. } = self.cx.ast[id];
        let site = self.cx.site_of(word, item);
        match expr {
            Expr::Group(inner) => self.holds(inner, item),
            Expr::Unary(Sign::Not, inner) => {
                let mut operands = self.operands(inner, site);
                if operands.len() > 1 {
                    self.cx
                        .warn(site, "this `not` applies only to the first name")
                        .note("JassHelper ignores parentheses in a `static if`");
                }
                !self.holds(operands.remove(0), item)
                    && operands.iter().all(|&it| self.holds(it, item))
            }
            Expr::Chain(_) => self.operands(id, site).iter().all(|&it| self.holds(it, item)),
            _ => self.value(id, site),
        }
    }

    /// What `and` joins in an expression, or else the expression alone.
    fn operands(&mut self, id: ExprId, site: Site) -> Vec<ExprId> {
        match self.cx.ast[id].expr {
            Expr::Group(inner) => self.operands(inner, site),
            Expr::Chain(list) => {
                let operands = self.cx.ast.operands[list.range()].to_vec();
                if operands[1..].iter().any(|it| it.0 != Sign::And) {
                    self.cx.error(site, "a `static if` has no operators but `and` and `not`");
                    return vec![operands[0].1];
                }
                operands.iter().map(|it| it.1).collect()
            }
            _ => vec![id],
        }
    }

    fn value(&mut self, id: ExprId, site: Site) -> bool {
        let own = |name| if name == Sym::THISTYPE { self.owner } else { name };
        let path = match self.cx.ast.path(id).as_deref() {
            Some(&[name]) => (Sym::EMPTY, name, false),
            Some(&[owner, name]) => (own(owner), name, false),
            Some(&[owner, name, Sym::EXISTS]) => (own(owner), name, true),
            _ => {
                self.cx.error(site, "expected a constant boolean, or a method and `.exists`");
                return false;
            }
        };
        let name = self.cx.quote(path.1);
        match flag(self.cx, path).filter(|it| !it.private || path.0 == self.owner) {
            Some(Flag { value: Some(value), .. }) => return value,
            Some(_) => {
                self.cx
                    .warn(site, format!("{name} counts as false here, whatever its value"))
                    .note("JassHelper reads only constants set to `true`, `false` or another such");
            }
            None if path.0 == Sym::EMPTY
                && flag(self.cx, (self.owner, path.1, false))
                    .is_some_and(|it| it.value == Some(true)) =>
            {
                self.cx
                    .warn(site, format!("{name} is not a global, so this is false"))
                    .help("write `thistype.` before it");
            }
            None if path.0 == self.owner => _ = self.missed.insert(path, site),
            None => {}
        }
        false
    }
}

fn flag(cx: &Compiler, path: Path) -> Option<Flag> {
    match path {
        (Sym::EMPTY, word @ (Sym::TRUE | Sym::FALSE), false) => {
            Some(Flag { value: Some(word == Sym::TRUE), private: false })
        }
        _ => cx.outline.flags.0.get(&path).copied(),
    }
}
