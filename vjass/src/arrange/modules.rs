//! Puts each module's lines in the structs that implement it.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Item;
use crate::ExpansionKind;
use crate::compiler::Compiler;
use crate::limits::MAX_EXPANSION_DEPTH;
use crate::names::{Sym, replace_words};
use crate::syntax::{HeaderKind, LineKind, Modifiers, Operator, Word};
use crate::token::Kind;

/// What a token is taken to add to the output.
const BYTES_A_TOKEN: usize = 4;

#[derive(Clone)]
pub(super) struct Module {
    items: Arc<[Item]>,
    tokens: usize,
}

pub(super) fn implement(cx: &mut Compiler, code: Vec<Item>) -> Vec<Item> {
    let mut outside = Vec::with_capacity(code.len());
    let mut defined = FxHashMap::default();
    let mut items = code.into_iter();
    while let Some(item) = items.next() {
        let LineKind::Module(word) = cx.line(item).kind else {
            outside.push(item);
            continue;
        };
        let is_inside = |it: &Item| !matches!(cx.line(*it).kind, LineKind::Lone(Sym::ENDMODULE));
        let body = Vec::from_iter(items.by_ref().take_while(is_inside));
        let (name, pos) = (cx.ast.sym(word), cx.ast.pos(word));
        // Libraries often carry their own copy of a common module.
        if let Some(first) = defined.insert(name, pos) {
            cx.warn(pos, format!("this replaces another module {}", cx.quote(name)))
                .see(first, "the other is here");
        }
        if cx.may_prefix(name, pos.into()) {
            define(cx, word, body);
        }
    }

    let mut expander = Expander { out: Vec::with_capacity(outside.len()), cx, done: None };
    for item in outside {
        match expander.cx.line(item).kind {
            LineKind::Struct(_) => expander.done = Some(FxHashSet::default()),
            LineKind::Lone(Sym::ENDSTRUCT | Sym::ENDINTERFACE) => expander.done = None,
            _ => {}
        }
        expander.add(item, 0);
    }
    expander.out
}

/// Gives a module's private members its prefix, and keeps it.
fn define(cx: &mut Compiler, word: Word, mut body: Vec<Item>) {
    let owner = cx.ast.sym(word);

    let mut renames = FxHashMap::default();
    for &item in &body {
        let line = cx.line(item);
        let written = match line.kind {
            _ if !line.modifiers.contains(Modifiers::PRIVATE) => continue,
            LineKind::Variable(variable) => cx.ast.sym(variable.name),
            LineKind::Header(header) if header.kind == HeaderKind::Method(Operator::None) => {
                cx.ast.sym(header.name)
            }
            _ => continue,
        };
        if !matches!(written, Sym::CREATE | Sym::DESTROY | Sym::ON_DESTROY) {
            renames.insert(written, cx.private_name(owner, written));
        }
    }
    let mut tokens = 0;
    for &item in &body {
        let range = cx.line(item).tokens.range();
        tokens += range.len();
        range.for_each(|at| rename(cx, at, &renames));
    }
    if let Some(&name) = renames.get(&Sym::ON_INIT) {
        body.push(Item::of(cx.ast.invent_line(
            LineKind::ModuleInit(name),
            Modifiers::empty(),
            word,
        )));
    }
    cx.outline.modules.insert(owner, Module { items: body.into(), tokens });
}

fn rename(cx: &mut Compiler, at: usize, renames: &FxHashMap<Sym, Sym>) {
    let token = cx.ast.tokens[at];
    let text = cx.names.bytes(token.sym);
    if let Some(&name) = renames.get(&token.sym).filter(|_| token.kind == Kind::Name) {
        cx.ast.tokens[at].sym = name;
    } else if text.starts_with(b"\"") {
        let mut found = None;
        let new = replace_words(text, |word| {
            let name = *renames.get(&cx.names.find(word)?)?;
            found = Some(name);
            Some(cx.names.bytes(name))
        });
        if let Some(name) = found {
            cx.ast.tokens[at].sym = cx.names.intern(&new);
            let (written, name) = (cx.quote(name), cx.names.str(name));
            let message = format!("{written} becomes `{name}` in this string");
            cx.warn(token.pos, message)
                .note("JassHelper renames a module's private members even in strings");
        }
    }
}

struct Expander<'a> {
    cx: &'a mut Compiler,
    out: Vec<Item>,
    /// The modules that the open struct has so far.
    done: Option<FxHashSet<Sym>>,
}

impl Expander<'_> {
    fn add(&mut self, item: Item, depth: usize) {
        let cx = &mut *self.cx;
        let LineKind::Implement { optional, name: word } = cx.line(item).kind else {
            return self.out.push(item);
        };
        let (name, site) = (cx.ast.sym(word), cx.site_of(word, item));
        let Some(done) = &mut self.done else {
            cx.error(site, "only a struct or a module can implement a module");
            return;
        };
        let Some(module) = cx.outline.modules.get(&name).cloned() else {
            if !optional {
                let known = Vec::from_iter(cx.outline.modules.keys().copied());
                cx.unknown(site, format!("there is no module {}", cx.quote(name)), name, &known);
            }
            return;
        };
        if !done.insert(name) || !cx.may_expand(module.tokens * BYTES_A_TOKEN, site) {
            return;
        }
        if depth == MAX_EXPANSION_DEPTH {
            cx.error(site, format!("modules nest over the limit of {MAX_EXPANSION_DEPTH}"));
            return;
        }
        let via = Some(cx.places.add_use(ExpansionKind::Module, name, site));
        for &inner in module.items.iter() {
            self.add(Item { via, ..inner }, depth + 1);
        }
    }
}
