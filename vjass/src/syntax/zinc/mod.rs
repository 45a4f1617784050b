//! Zinc's tree, and its declarations written out as lines of vJASS.
//!
//! A library's members are private unless they are public, and public ones keep their bare names.
//! Private names may be used above their declarations, so each gets a `private keyword`.

mod statements;

use super::ast::{
    Expr, ExprId, Header, HeaderKind, Line, LineKind, List, Modifiers, Operator, Sign, Signature,
    Variable, Word,
};
use super::builder::Builder;

use crate::limits::MAX_NESTING;
use crate::names::Sym;

#[derive(Default)]
pub(crate) struct Zinc {
    pub libraries: Vec<PhraseId>,
    phrases: Vec<Placed>,
    /// Inner ones come before those around them, and otherwise they are in the order written.
    anonymous: Vec<Anonymous>,
    /// Where each starts, in order, which numbers them.
    starts: Vec<Word>,
    /// How many of them have been written out.
    hoisted: usize,
    /// The private names of the library in hand.
    private: Vec<Word>,
    depth: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct PhraseId(u32);

struct Placed {
    phrase: Phrase,
    modifiers: Modifiers,
    tokens: List,
}

/// A declaration or a statement.
pub(crate) enum Phrase {
    Library {
        name: Word,
        requirements: List,
        body: Vec<PhraseId>,
    },
    /// A struct, an interface or a module, by its first line.
    Container(LineKind, Vec<PhraseId>),
    /// Whatever is in braces.
    Group(Vec<PhraseId>),
    Function(Header, Option<PhraseId>),
    Variables(Vec<Variable>),
    Assignments(Vec<Assignment>),
    If(Modifiers, ExprId, PhraseId, Option<PhraseId>),
    Loop(Loop, PhraseId),
    Break,
    /// What vJASS says in one line too.
    Line(LineKind),
}

pub(crate) enum Loop {
    While(ExprId),
    Do(ExprId),
    /// `for (0 <= i < n)`.
    Range(ExprId),
    /// `for (i = 0; i < n; i += 1)`.
    Steps(Vec<Assignment>, ExprId, Vec<Assignment>),
    /// `debug`, which governs a statement as a loop does.
    Debug,
}

#[derive(Clone, Copy)]
pub(crate) struct Assignment {
    pub target: ExprId,
    /// The sign before `=`, and where it is.
    pub sign: Sign,
    pub at: Word,
    pub value: ExprId,
    pub tokens: List,
}

#[derive(Clone, Copy)]
struct Anonymous {
    expr: ExprId,
    word: Word,
    instance: bool,
    signature: Signature,
    body: PhraseId,
}

/// What a declaration stands in.
#[derive(Clone, Copy)]
enum Within {
    Library(Sym),
    Struct,
    Module(Sym),
}

impl Builder<'_> {
    pub(in crate::syntax) fn phrase(&mut self, phrase: Phrase, start: u32, end: u32) -> PhraseId {
        let tokens = List { start, end };
        self.zinc.phrases.push(Placed { phrase, modifiers: Modifiers::empty(), tokens });
        PhraseId(self.zinc.phrases.len() as u32 - 1)
    }

    pub(in crate::syntax) fn modify(
        &mut self,
        id: PhraseId,
        with: Modifiers,
        start: u32,
    ) -> PhraseId {
        let placed = &mut self.zinc.phrases[id.0 as usize];
        (placed.modifiers, placed.tokens.start) = (with, start);
        id
    }

    pub(in crate::syntax) fn anonymous(
        &mut self,
        instance: bool,
        signature: Signature,
        body: PhraseId,
        word: Word,
    ) -> ExprId {
        let expr = self.expr(Expr::Anonymous, word);
        if self.in_zinc {
            self.zinc.anonymous.push(Anonymous { expr, word, instance, signature, body });
        } else {
            self.fail(word, "only Zinc has anonymous functions");
        }
        expr
    }

    pub(in crate::syntax) fn write_zinc(&mut self) {
        self.zinc.starts = self.zinc.anonymous.iter().map(|it| it.word).collect();
        self.zinc.starts.sort_unstable();
        for id in std::mem::take(&mut self.zinc.libraries) {
            let Placed { phrase: Phrase::Library { name, requirements, body }, tokens, .. } =
                self.take(id)
            else {
                continue;
            };
            let initializer = Some(self.cx.ast.invent(Sym::ON_INIT, name));
            let head = LineKind::Library { once: false, name, initializer, requirements };
            self.write(head, Modifiers::empty(), first(tokens));
            let start = self.cx.ast.lines.len();
            self.members(body, Modifiers::PRIVATE, Within::Library(self.sym(name)));
            let members = self.cx.ast.lines.len() - start;
            for name in std::mem::take(&mut self.zinc.private) {
                if self.sym(name) != Sym::ON_INIT {
                    let tokens = List { start: name.0, end: name.0 };
                    self.write(LineKind::Keyword(name), Modifiers::PRIVATE, tokens);
                }
            }
            self.cx.ast.lines[start..].rotate_left(members);
            self.lone(Sym::ENDLIBRARY, last(tokens));
        }
    }

    fn take(&mut self, id: PhraseId) -> Placed {
        let placed = &mut self.zinc.phrases[id.0 as usize];
        Placed { phrase: std::mem::replace(&mut placed.phrase, Phrase::Break), ..*placed }
    }

    fn tokens(&self, id: PhraseId) -> List {
        self.zinc.phrases[id.0 as usize].tokens
    }

    fn write(&mut self, kind: LineKind, modifiers: Modifiers, tokens: List) {
        self.cx.ast.lines.push(Line { kind, modifiers: modifiers | Modifiers::ZINC, tokens });
    }

    fn lone(&mut self, word: Sym, tokens: List) {
        self.write(LineKind::Lone(word), Modifiers::empty(), tokens);
    }

    fn fail(&mut self, word: Word, message: &str) {
        self.cx.error(self.cx.ast.pos(word), message);
    }

    /// Runs `write` one level deeper, if the limit allows.
    fn nested(&mut self, tokens: List, write: impl FnOnce(&mut Self)) {
        if self.zinc.depth == MAX_NESTING {
            return self.report_depth(Word(tokens.start));
        }
        self.zinc.depth += 1;
        write(self);
        self.zinc.depth -= 1;
    }

    fn members(&mut self, members: Vec<PhraseId>, access: Modifiers, within: Within) {
        for id in members {
            self.nested(self.tokens(id), |this| this.member(id, access, within));
        }
    }

    fn member(&mut self, id: PhraseId, default: Modifiers, within: Within) {
        let Placed { phrase, mut modifiers, tokens } = self.take(id);
        if !modifiers.intersects(Modifiers::ACCESS) {
            if matches!(phrase, Phrase::Group(_)) {
                self.fail(Word(tokens.start), "expected `public` or `private` before this block");
            }
            modifiers |= default;
        }
        let access = modifiers & Modifiers::ACCESS;
        let modifiers = modifiers - Modifiers::PUBLIC;
        let in_library = matches!(within, Within::Library(_));
        let declare = |this: &mut Self, kind: LineKind, tokens| {
            if let Some(name) =
                kind.declared().filter(|_| in_library && access == Modifiers::PRIVATE)
            {
                this.zinc.private.push(name);
            }
            this.write(kind, modifiers, tokens);
        };
        match phrase {
            Phrase::Group(body) => self.members(body, access, within),
            Phrase::Container(head, body) => {
                declare(self, head, before(tokens, body.first().map(|&id| self.tokens(id))));
                let (within, end) = match head {
                    LineKind::Module(name) => (Within::Module(self.sym(name)), Sym::ENDMODULE),
                    LineKind::Struct(head) if head.interface => (Within::Struct, Sym::ENDINTERFACE),
                    _ => (Within::Struct, Sym::ENDSTRUCT),
                };
                self.members(body, Modifiers::PUBLIC, within);
                self.lone(end, last(tokens));
            }
            Phrase::Function(header, body) => {
                self.hoist(tokens, within);
                declare(
                    self,
                    LineKind::Header(header),
                    before(tokens, body.map(|id| self.tokens(id))),
                );
                if let Some(body) = body {
                    self.body(header.kind, body);
                }
            }
            Phrase::Variables(variables) => {
                self.hoist(tokens, within);
                in_library.then(|| self.lone(Sym::GLOBALS, first(tokens)));
                for (variable, tokens) in split(variables, tokens) {
                    declare(self, LineKind::Variable(variable), tokens);
                }
                in_library.then(|| self.lone(Sym::ENDGLOBALS, last(tokens)));
            }
            Phrase::Line(kind @ LineKind::Implement { .. }) => {
                self.write(kind, Modifiers::empty(), tokens);
            }
            Phrase::Line(kind) => declare(self, kind, tokens),
            _ => {}
        }
    }

    fn body(&mut self, kind: HeaderKind, body: PhraseId) {
        let end = if kind == HeaderKind::Function { Sym::ENDFUNCTION } else { Sym::ENDMETHOD };
        self.statement(body);
        self.lone(end, last(self.tokens(body)));
    }

    /// Names the anonymous functions among `tokens`, and writes them out ahead of their user.
    fn hoist(&mut self, tokens: List, within: Within) {
        while let Some(&function) = self.zinc.anonymous.get(self.zinc.hoisted)
            && function.word.0 < tokens.end
        {
            let Anonymous { expr, word, instance, signature, body } = function;
            let number = self.zinc.starts.partition_point(|&start| start < word);
            let own = self.cx.names.intern(format!("anon__{number}").as_bytes());
            self.zinc.hoisted += 1;
            let name = match within {
                Within::Library(owner) | Within::Module(owner) => self.cx.private_name(owner, own),
                Within::Struct => own,
            };
            let name = self.cx.ast.invent(name, word);
            let is_code = !instance && signature.params.range().is_empty();
            let (kind, modifiers, value) = if let Within::Library(_) = within {
                if instance {
                    self.fail(word, "an anonymous method must be in a struct");
                }
                let value = if is_code { Expr::Code(None) } else { Expr::Name };
                (HeaderKind::Function, Modifiers::empty(), value)
            } else {
                let owner = self.cx.ast.invent(Sym::THISTYPE, word);
                let object = self.expr(Expr::Name, owner);
                let value = if is_code { Expr::Code(Some(owner)) } else { Expr::Member(object) };
                let modifiers = if instance { Modifiers::empty() } else { Modifiers::STATIC };
                (HeaderKind::Method(Operator::None), modifiers, value)
            };
            self.cx.ast.replace(expr, value, name);
            let header = Header { kind, name, signature, default: None };
            let head = List { start: word.0, end: self.tokens(body).start };
            self.write(LineKind::Header(header), modifiers, head);
            self.body(kind, body);
        }
    }
}

fn first(tokens: List) -> List {
    List { end: tokens.start + 1, ..tokens }
}

fn last(tokens: List) -> List {
    List { start: tokens.end - 1, ..tokens }
}

/// The tokens of a phrase that come before a part of it.
fn before(whole: List, part: Option<List>) -> List {
    List { end: part.map_or(whole.end, |part| part.start), ..whole }
}

/// Gives each variable of a declaration its own tokens.
fn split(variables: Vec<Variable>, whole: List) -> Vec<(Variable, List)> {
    let bound = |nth: usize| match variables.get(nth) {
        _ if nth == 0 => whole.start,
        Some(variable) => variable.name.0,
        None => whole.end,
    };
    let tokens = |nth| List { start: bound(nth), end: bound(nth + 1) };
    variables.iter().enumerate().map(|(nth, &variable)| (variable, tokens(nth))).collect()
}
