//! Gives private and public names their prefixes, and sorts lines into libraries and globals.
//!
//! A name is renamed wherever it stands from its declaration to the end of its scope, even after a
//! dot or as a local. That is all the privacy there is.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::libraries::Library;
use super::{Arranged, Initializer, Item};
use crate::compiler::{Compiler, Origin, Purpose};

use crate::names::{Sym, Table};
use crate::places::Pos;
use crate::syntax::{Header, HeaderKind, Line, LineKind, List, Modifiers, Operator, Word};
use crate::token::Kind;

struct Scope {
    /// Its name after those of the scopes around it, and its own.
    full: Sym,
    own: Sym,
    pos: Pos,
    is_library: bool,

    /// The renames that end with it, each with the one that it hid.
    undo: Vec<(Sym, Option<Sym>)>,
    initializer: Option<(Sym, Pos)>,
    /// The function that the initializer turned out to be.
    found: Option<Sym>,
}

/// What is kept of a scope, for an entry that is read as a part of one of its functions.
#[derive(Clone)]
pub(super) struct Closed {
    outer: Option<Sym>,
    renames: Vec<(Sym, Option<Sym>)>,
}

struct Walk<'a> {
    cx: &'a mut Compiler,
    renames: Table<Sym>,
    open: Vec<Scope>,
    /// Where each scope and library of these sources starts.
    seen: FxHashMap<Sym, Pos>,
    libraries: Vec<Library>,
    rest: Arranged,
    /// The open struct, interface or module, and the word that ends it.
    container: Option<(Pos, Sym)>,
    globals: Option<Pos>,
    injecting: Option<(Pos, Sym, Vec<Item>)>,
    injected: Vec<(Pos, Sym, Vec<Item>)>,
    /// Whether a limit was passed, after which blocks cannot be matched.
    is_abandoned: bool,
}

/// The libraries among `lines`, and all that is outside them.
pub(super) fn resolve(cx: &mut Compiler, mut lines: Range<usize>) -> (Vec<Library>, Arranged) {
    let mut walk = Walk {
        renames: earlier_private_names(cx),
        cx,
        open: Vec::new(),
        seen: FxHashMap::default(),
        libraries: Vec::new(),
        rest: Arranged::default(),
        container: None,
        globals: None,
        injecting: None,
        injected: Vec::new(),
        is_abandoned: false,
    };
    while let Some(at) = lines.next() {
        if walk.repeats_library(walk.cx.ast.lines[at]) {
            lines.find(|&at| matches!(walk.cx.ast.lines[at].kind, LineKind::Lone(Sym::ENDLIBRARY)));
        } else {
            walk.line(at);
        }
        if walk.is_abandoned {
            return Default::default();
        }
    }
    walk.close_all();
    for (pos, name, body) in std::mem::take(&mut walk.injected) {
        walk.inject(pos, name, body);
    }
    (walk.libraries, walk.rest)
}

/// Tests and the prompt reach the private `x` of an earlier library `L` as `L_x`. An entry within a
/// function also has the names of the scopes around that.
fn earlier_private_names(cx: &mut Compiler) -> Table<Sym> {
    let mut renames = Table::default();
    for name in &cx.outline.private {
        let Origin { owner, written, .. } = cx.origins[name];
        cx.outline.earlier_scopes.set(owner, Some(()));
        let alias = [cx.names.bytes(owner), b"_", cx.names.bytes(written)].concat();
        if let Some(alias) = cx.names.find(&alias).filter(|&it| cx.model.meaning(it).is_none()) {
            renames.set(alias, Some(*name));
        }
    }
    let outline = &cx.outline;
    let innermost = cx.within.and_then(|it| outline.scope_at.get(&cx.model[it].site.pos));
    let closed = |scope: &Sym| outline.closed_scopes.get(scope);
    let around = std::iter::successors(innermost.and_then(closed), |it| closed(&it.outer?));
    for &(written, name) in Vec::from_iter(around).iter().rev().flat_map(|it| &it.renames) {
        renames.set(written, name);
    }
    renames
}

impl Walk<'_> {
    fn repeats_library(&self, line: Line) -> bool {
        let LineKind::Library { once: true, name, .. } = line.kind else { return false };
        self.cx.outline.libraries.contains(&self.cx.ast.sym(name))
    }

    fn line(&mut self, at: usize) {
        let Line { kind, modifiers, tokens } = self.cx.ast.lines[at];
        let pos = self.cx.ast.pos(Word(tokens.start));
        match kind {
            LineKind::Library { name, initializer, requirements, .. } => {
                return self.library(name, initializer, requirements);
            }
            LineKind::Scope { name, initializer } => return self.enter(name, initializer, false),
            LineKind::Lone(Sym::ENDLIBRARY) => return self.leave(pos, true),
            LineKind::Lone(Sym::ENDSCOPE) => return self.leave(pos, false),
            LineKind::Lone(Sym::ENDGLOBALS) => {
                if self.globals.take().is_none() {
                    self.cx.error(pos, "`endglobals` has nothing to close");
                }
                return;
            }
            LineKind::Directive(word) if word != Sym::DOVJASSINIT => {
                return self.injection(pos, word);
            }
            _ => {}
        }
        if self.container.is_none() && modifiers.intersects(Modifiers::ACCESS) {
            self.declare(kind, pos, modifiers.contains(Modifiers::PRIVATE));
            self.cx.ast.lines[at].modifiers -= Modifiers::ACCESS;
        }
        self.note_function(kind);
        self.rename(tokens);
        let mut is_global = self.globals.is_some();
        match kind {
            LineKind::Keyword(_) if self.container.is_none() => return,
            LineKind::Struct(head) if head.interface => self.contain(pos, Sym::ENDINTERFACE),
            LineKind::Struct(_) => self.contain(pos, Sym::ENDSTRUCT),
            LineKind::Module(_) => self.contain(pos, Sym::ENDMODULE),
            LineKind::Lone(word @ (Sym::ENDSTRUCT | Sym::ENDINTERFACE | Sym::ENDMODULE)) => {
                self.end_container(pos, word);
            }
            // The line stays among the code, for `static_if` to see.
            LineKind::Lone(Sym::GLOBALS) => {
                self.close_blocks();
                (self.globals, is_global) = (Some(pos), false);
            }
            LineKind::Variable(_) if self.cx.purpose == Purpose::Entry => {
                is_global |= self.container.is_none() && !modifiers.contains(Modifiers::LOCAL);
            }
            _ => {}
        }
        let in_library = self.open.first().is_some_and(|scope| scope.is_library);
        let part = match self.libraries.last_mut() {
            Some(library) if in_library => &mut library.contents,
            _ => &mut self.rest,
        };
        match &mut self.injecting {
            _ if is_global => part.globals.push(Item::of(at)),
            Some((_, _, body)) => body.push(Item::of(at)),
            None => part.code.push(Item::of(at)),
        }
    }

    fn rename(&mut self, tokens: List) {
        for at in tokens.range() {
            let token = self.cx.ast.tokens[at];
            self.cx.ast.tokens[at].sym = match (self.renames.get(token.sym), token.sym) {
                _ if token.kind != Kind::Name => continue,
                (Some(new), _) => new,
                (_, Sym::DEBUG_MODE) if self.cx.options.debug => Sym::TRUE,
                (_, Sym::DEBUG_MODE) => Sym::FALSE,
                (_, Sym::SCOPE_PREFIX | Sym::SCOPE_PRIVATE) => {
                    let Some(scope) = self.open.last() else {
                        let message = format!("{} is outside any scope", self.cx.quote(token.sym));
                        self.cx.error(token.pos, message);
                        continue;
                    };
                    let prefix = match token.sym {
                        Sym::SCOPE_PREFIX => self.cx.names.join(scope.full, "_", Sym::EMPTY),
                        _ => self.cx.private_name(scope.full, Sym::EMPTY),
                    };
                    let text = format!("\"{}\"", self.cx.names.str(prefix));
                    self.cx.names.intern(text.as_bytes())
                }
                _ => continue,
            };
        }
    }

    fn declare(&mut self, kind: LineKind, pos: Pos, private: bool) {
        let Some(word) = kind.declared() else {
            if !matches!(kind, LineKind::Broken(..)) {
                self.cx.error(pos, "only a declaration can be `private` or `public`");
            }
            return;
        };
        let Some(&Scope { full, .. }) = self.open.last() else {
            self.cx.error(pos, "only what is in a library or a scope can be `private` or `public`");
            return;
        };
        let written = self.cx.ast.sym(word);
        let name = match written {
            _ if private => self.cx.private_name(full, written),
            Sym::INIT_TRIG => self.cx.names.join(written, "_", full),
            _ => self.cx.names.join(full, "_", written),
        };

        if private {
            self.cx.outline.private.push(name);
        } else {
            self.cx.origins.insert(name, Origin { owner: full, written, private });
        }
        // Each scope further out knows a public name with one more prefix.
        let mut known_as = written;
        for scope in self.open.iter_mut().rev() {
            scope.undo.push((known_as, self.renames.set(known_as, Some(name))));
            if private {
                break;
            }
            known_as = self.cx.names.join(scope.own, "_", known_as);
        }
    }

    /// Notices a function that an open scope has as its initializer, and a renamed `onInit`.
    fn note_function(&mut self, kind: LineKind) {
        let LineKind::Header(Header { kind, name, signature, .. }) = kind else { return };
        let (written, pos) = (self.cx.ast.sym(name), self.cx.ast.pos(name));
        self.cx.outline.scope_at.extend(self.open.last().map(|scope| (pos, scope.full)));
        let renamed = self.renames.get(written);
        if kind == HeaderKind::Method(Operator::None)
            && matches!(written, Sym::ON_INIT | Sym::ON_DESTROY)
            && renamed.is_some()
        {
            self.cx
                .warn(pos, format!("this {} is not called by itself", self.cx.quote(written)))
                .note("JassHelper renames it, because the scope has declared that name above");
        }
        let depth = self.open.len();
        if let Some(scope) = self.open.first_mut()
            && kind == HeaderKind::Function
            && signature.params.range().is_empty()
            && scope.initializer.is_some_and(|it| it.0 == written)
            && (depth == 1 || renamed.is_none())
        {
            scope.found.get_or_insert(renamed.unwrap_or(written));
        }
    }

    fn library(&mut self, word: Word, initializer: Option<Word>, requirements: List) {
        self.close_all();
        self.enter(word, initializer, true);
        let name = self.cx.ast.sym(word);
        self.cx.outline.libraries.insert(name);
        let flag = self.cx.names.prefixed("LIBRARY_", name);
        let globals = vec![Item::of(self.cx.ast.invent_flag(flag, word))];
        let contents = Arranged { globals, ..Arranged::default() };
        self.libraries.push(Library { name, requirements, contents });
    }

    fn enter(&mut self, word: Word, mut initializer: Option<Word>, is_library: bool) {
        self.close_blocks();
        let (own, pos) = (self.cx.ast.sym(word), self.cx.ast.pos(word));
        if self.cx.names.bytes(own).contains(&b'_') {
            self.cx.error(pos, "the name of a library or a scope cannot hold `_`");
        }
        let mut full = own;
        if let Some(outer) = self.open.last().map(|outer| outer.full) {
            full = self.cx.names.join(outer, "_", own);
            if let Some(word) = initializer.take() {
                self.cx.error(self.cx.ast.pos(word), "a nested scope cannot have an initializer");
            }
        }
        if !self.cx.may_prefix(full, pos.into()) {
            self.is_abandoned = true;
            return;
        }
        if let Some(first) = self.seen.insert(full, pos) {
            let message = format!("there is already a library or a scope {}", self.cx.quote(own));
            self.cx.error(pos, message).see(first, "it is here");
        }
        let initializer = initializer.map(|word| (self.cx.ast.sym(word), self.cx.ast.pos(word)));

        let undo = Vec::new();
        self.open.push(Scope { full, own, pos, is_library, undo, initializer, found: None });
    }

    fn leave(&mut self, pos: Pos, is_library: bool) {
        self.close_blocks();
        let Some(depth) = self.open.iter().rposition(|scope| scope.is_library == is_library) else {
            let word = if is_library { "endlibrary" } else { "endscope" };
            self.cx.error(pos, format!("`{word}` has nothing to close"));
            return;
        };
        self.close_from(depth + 1);
        self.pop();
    }

    fn pop(&mut self) {
        let Some(scope) = self.open.pop() else { return };
        let renames = scope.undo.iter().map(|&(name, _)| (name, self.renames.get(name))).collect();
        let outer = self.open.last().map(|outer| outer.full);
        self.cx.outline.closed_scopes.insert(scope.full, Closed { outer, renames });
        for &(name, hidden) in scope.undo.iter().rev() {
            self.renames.set(name, hidden);
        }
        match (scope.initializer, scope.found) {
            (Some((_, pos)), Some(function)) => {
                let part = match self.libraries.last_mut() {
                    Some(library) if scope.is_library => &mut library.contents,
                    _ => &mut self.rest,
                };
                let own_thread = scope.is_library;
                part.initializers.push(Initializer { function, site: pos.into(), own_thread });
            }
            (Some((name, pos)), None) if name != Sym::ON_INIT => {
                let (scope, name) = (self.cx.quote(scope.own), self.cx.quote(name));
                self.cx.error(pos, format!("{scope} has no function {name} that takes nothing"));
            }
            _ => {}
        }
    }

    fn unclosed(&mut self, pos: Pos, end: Sym) {
        self.cx.error(pos, format!("this has no {}", self.cx.quote(end)));
    }

    fn close_from(&mut self, depth: usize) {
        while let Some(scope) = self.open[depth..].last() {
            self.unclosed(
                scope.pos,
                if scope.is_library { Sym::ENDLIBRARY } else { Sym::ENDSCOPE },
            );
            self.pop();
        }
    }

    fn close_all(&mut self) {
        self.close_blocks();
        self.close_from(0);
        if let Some((pos, ..)) = self.injecting.take() {
            self.cx.error(pos, "this has no `//! endinject`");
        }
    }

    fn close_blocks(&mut self) {
        if let Some((pos, end)) = self.container.take() {
            self.unclosed(pos, end);
        }
        if let Some(pos) = self.globals.take() {
            self.unclosed(pos, Sym::ENDGLOBALS);
        }
    }

    fn contain(&mut self, pos: Pos, end: Sym) {
        self.close_blocks();
        self.container = Some((pos, end));
    }

    fn end_container(&mut self, pos: Pos, word: Sym) {
        let found = self.cx.quote(word);
        match self.container.take() {
            Some((_, end)) if end == word => {}
            Some((start, end)) => {
                let message = format!("expected {}, found {found}", self.cx.quote(end));
                self.cx.error(pos, message).see(start, "to close this");
            }
            None => _ = self.cx.error(pos, format!("{found} has nothing to close")),
        }
    }

    fn injection(&mut self, pos: Pos, word: Sym) {
        match (self.injecting.take(), word) {
            (Some(whole), Sym::ENDINJECT) => self.injected.push(whole),
            (None, Sym::ENDINJECT) => _ = self.cx.error(pos, "this has nothing to close"),
            (Some((open, ..)), _) => _ = self.cx.error(open, "this has no `//! endinject`"),
            (None, _) => self.injecting = Some((pos, word, Vec::new())),
        }
    }

    /// Makes `body` that of the function `name`.
    fn inject(&mut self, pos: Pos, name: Sym, body: Vec<Item>) {
        let (cx, code) = (&mut *self.cx, &mut self.rest.code);
        let is_header = |item: &Item| match cx.line(*item).kind {
            LineKind::Header(header) => cx.ast.sym(header.name) == name,
            _ => false,
        };
        let is_end = |item: &Item| matches!(cx.line(*item).kind, LineKind::Lone(Sym::ENDFUNCTION));
        if let Some(start) = code.iter().position(is_header)
            && let Some(length) = code[start..].iter().position(is_end)
        {
            code.splice(start + 1..start + length, body);
        } else {
            cx.warn(pos, format!("there is no function {} to inject this into", cx.quote(name)));
        }
    }
}
