//! The fourth pass: learns every declaration, so that code can use those below it.

mod families;
mod members;
mod model;
mod sizes;

use std::ops::Range;

use jass_parser::Scope;

use crate::arrange::{Arranged, Item};
use crate::compiler::{Compiler, Failed, Purpose};
use crate::limits::{MAX_PARAMETERS, MAX_STRUCTS};
use crate::names::Sym;
use crate::places::Site;
use crate::syntax::{Header, HeaderKind, LineKind, Modifiers, Sizes, Variable, Word};
use crate::token::Kind;

pub(crate) use model::*;

/// What the sources in hand hold besides their globals, in order. Numbers count among the code.
#[derive(Default)]
pub(crate) struct Unit {
    pub bodies: Vec<Body>,
    pub natives: Vec<(FunctionId, usize)>,
    /// The types of handle.
    pub types: Vec<usize>,
    pub hooks: Vec<usize>,
    /// What an entry at a prompt has outside any function.
    pub statements: Vec<usize>,
}

pub(crate) struct Body {
    pub function: FunctionId,
    pub member: Option<MemberId>,
    /// From its header up to its last line.
    pub lines: Range<usize>,
}

struct Declarer<'a> {
    cx: &'a mut Compiler,
    scope: &'a Scope,
    code: &'a [Item],
    /// The line in hand, and its position among the code.
    item: Item,
    at: usize,
    owner: Option<StructId>,
    parents: Vec<(StructId, Word)>,
    unit: Unit,
}

pub(crate) fn declare(cx: &mut Compiler, scope: &Scope, all: &Arranged) -> Result<Unit, Failed> {
    let Some(&item) = all.globals.first().or(all.code.first()) else { return Ok(Unit::default()) };
    if cx.purpose != Purpose::Recovery {
        cx.model.last_type_id = cx.model.last_type_id.max(cx.survey.last_type_id());
    }
    let (code, (parents, unit)) = (&all.code[..], Default::default());
    let mut declarer = Declarer { cx, scope, code, item, at: 0, owner: None, parents, unit };
    for &item in &all.globals {
        declarer.item = item;
        match declarer.cx.line(item).kind {
            LineKind::Variable(variable) => declarer.global(variable),
            _ => declarer.misplaced("a `globals` block holds only variables"),
        }
    }
    while let Some(&item) = code.get(declarer.at) {
        declarer.item = item;
        match declarer.owner {
            Some(owner) => declarer.in_struct(owner),
            None => declarer.outside(),
        }
        declarer.at += 1;
    }
    let Declarer { parents, unit, .. } = declarer;
    families::link(cx, &parents);
    cx.verdict().map(|()| unit)
}

impl Declarer<'_> {
    fn site(&self, word: Word) -> Site {
        self.cx.site_of(word, self.item)
    }

    /// The name that a word stands for, which for `thistype` is its struct's.
    fn name(&self, word: Word) -> Sym {
        self.cx.name_in(self.owner, word)
    }

    fn misplaced(&mut self, message: &str) {
        self.cx.error(self.cx.site(self.item), message);
    }

    fn modifiers(&mut self, allowed: Modifiers) -> Modifiers {
        self.cx.modifiers(self.item, allowed)
    }

    fn outside(&mut self) {
        match self.cx.line(self.item).kind {
            LineKind::Struct(head) => self.open_struct(head),
            LineKind::Header(header) => self.header(header),
            LineKind::Type { size: None, .. } => self.unit.types.push(self.at),
            LineKind::Type { name, parent, size: Some(size) } => {
                self.dynamic_array(name, parent, size)
            }
            LineKind::Hook { .. } => self.unit.hooks.push(self.at),
            _ if self.cx.purpose == Purpose::Entry => self.unit.statements.push(self.at),
            LineKind::Variable(_) => {
                self.misplaced("a variable belongs in a `globals` block, a struct or a function");
            }
            LineKind::Lone(word) if word != Sym::LOOP => {
                self.misplaced(&format!("{} has nothing to close", self.cx.quote(word)));
            }
            _ => self.misplaced("a statement belongs in a function"),
        }
    }

    /// Gives a name its meaning. What earlier sources declared may be declared again.
    fn bind(&mut self, word: Word, meaning: Meaning) {
        let (name, model) = (self.name(word), &self.cx.model);
        let first = match model.meaning(name) {
            Some(Meaning::Type(id)) if model.is_fresh(id) => Some(model[id].site),
            Some(Meaning::Function(id)) if id >= model.fresh.1 => Some(model[id].site),
            Some(Meaning::Sized(id)) if id >= model.fresh.2 => Some(model[id].site),
            // Whether two globals may share a name is for the JASS checker to say.
            _ => None,
        };
        if let Some(first) = first {
            let message = format!("{} is declared twice", self.cx.quote(name));
            self.cx.error(self.site(word), message).see(first, "first declared here");
        } else {
            self.cx.model.meanings.set(name, Some(meaning));
        }
    }

    fn global(&mut self, variable: Variable) {
        let modifiers = self.modifiers(Modifiers::CONSTANT);
        let (name, ty) = (self.name(variable.name), self.name(variable.ty));
        self.note_constant(Sym::EMPTY, variable, modifiers);
        let meaning = match self.sized_array(name, variable, variable.size) {
            Some(id) => Meaning::Sized(id),
            None => {
                Meaning::Global { ty, array: variable.array, pos: self.site(variable.name).pos }
            }
        };
        self.bind(variable.name, meaning);
    }

    fn sized_array(&mut self, name: Sym, variable: Variable, size: Sizes) -> Option<ArrayId> {
        let (width, height) = size?;
        let (ty, site) = (self.name(variable.ty), self.site(variable.name));
        let (width, height) = (self.size(width), height.map(|it| self.size(it)));
        let size = self.within_limit(width.saturating_mul(height.unwrap_or(1)), site);
        if height.is_some() {
            self.add_struct(name, StructKind::Row, site);
        }
        self.cx.model.arrays.push(SizedArray { name, ty, size, height, site });
        Some(ArrayId(self.cx.model.arrays.len() as u32 - 1))
    }

    fn add_struct(&mut self, name: Sym, kind: StructKind, site: Site) -> StructId {
        self.cx.model.last_type_id += 1;
        if self.cx.model.last_type_id as usize == MAX_STRUCTS + 1 {
            self.cx.error(site, format!("this is over the limit of {MAX_STRUCTS} structs"));
        }
        let model = &mut self.cx.model;
        model.structs.push(Struct {
            name,
            kind,
            site,
            type_id: model.last_type_id,
            parent: None,
            has_children: false,
            space: ARRAY_SIZE - 1,
            members: Vec::new(),
            delegates: Vec::new(),
            module_inits: Vec::new(),
            plain_create: false,
            factory: None,
        });
        StructId(model.structs.len() as u32 - 1)
    }

    fn add_function(&mut self, name: Sym, header: Header, this: Option<Sym>) -> FunctionId {
        let written = self.cx.ast.params[header.signature.params.range()].iter();
        let written = written.map(|param| (self.name(param.ty), self.name(param.name)));
        let function = Function {
            name,
            params: this.map(|ty| (ty, Sym::THIS)).into_iter().chain(written).collect(),
            returns: header.signature.returns.map_or(Sym::NOTHING, |ty| self.name(ty)),
            site: self.site(header.name),
            native: header.kind == HeaderKind::Native,
            is_written: true,
            pointer: None,
            body: None,
            looks_like_it_calls: false,
            locals: Vec::new(),
            member: None,
        };
        if header.signature.params.range().len() > MAX_PARAMETERS {
            self.cx.error(
                function.site,
                format!("this is over the limit of {MAX_PARAMETERS} parameters"),
            );
        }
        self.cx.model.functions.push(function);
        FunctionId(self.cx.model.functions.len() as u32 - 1)
    }

    fn header(&mut self, header: Header) {
        let name = self.name(header.name);
        self.modifiers(Modifiers::CONSTANT);
        let function = self.add_function(name, header, None);
        match header.kind {
            HeaderKind::Function => {
                self.bind(header.name, Meaning::Function(function));
                self.body(function, None);
            }
            // Several libraries may each declare a native that the game's own scripts lack.
            HeaderKind::Native => {
                let is_known = matches!(self.cx.model.meaning(name), Some(Meaning::Function(id))
                    if self.cx.model[id].native);
                if !is_known && self.scope.find_callee(self.cx.names.str(name)).is_none() {
                    self.bind(header.name, Meaning::Function(function));
                    self.unit.natives.push((function, self.at));
                }
            }
            HeaderKind::FunctionInterface => {
                // JassHelper numbers these after all structs, and nothing can read their ids.
                let kind = StructKind::FunctionInterface(function);
                let id = self.add_struct(name, kind, self.site(header.name));
                self.cx.model.last_type_id -= 1;
                self.bind(header.name, Meaning::Type(id));
            }
            HeaderKind::Method(_) => {
                self.misplaced("a method belongs in a struct");
                self.body(function, None);
            }
        }
    }

    /// Passes over the body of the function whose header is in hand.
    fn body(&mut self, function: FunctionId, member: Option<MemberId>) {
        let (start, header) = (self.at, self.cx.line(self.item));
        let is_method =
            matches!(header.kind, LineKind::Header(it) if it.kind != HeaderKind::Function);
        let end = if is_method { Sym::ENDMETHOD } else { Sym::ENDFUNCTION };
        for (at, &item) in self.code.iter().enumerate().skip(start + 1) {
            let line = self.cx.line(item);
            match line.kind {
                LineKind::Lone(word @ (Sym::ENDFUNCTION | Sym::ENDMETHOD)) => {
                    if word != end {
                        let (end, word) = (self.cx.quote(end), self.cx.quote(word));
                        self.cx.error(self.cx.site(item), format!("expected {end}, found {word}"));
                    }
                    if is_method {
                        let tokens = header.tokens.end as usize..line.tokens.start as usize;
                        self.cx.model[function].looks_like_it_calls = self.looks_like_calls(tokens);
                    }
                    self.at = at;
                    return self.unit.bodies.push(Body { function, member, lines: start..at });
                }
                LineKind::Header(_) | LineKind::Struct(_) | LineKind::Lone(Sym::ENDSTRUCT) => break,
                _ => self.at = at,
            }
        }
        self.misplaced(&format!("this has no {}", self.cx.quote(end)));
    }

    /// Whether a body has what JassHelper mistakes for a call: an empty line, which a `static if`
    /// also leaves, or a comment with a parenthesis.
    fn looks_like_calls(&self, tokens: Range<usize>) -> bool {
        let in_zinc = self.cx.line(self.item).modifiers.contains(Modifiers::ZINC);
        self.cx.ast.tokens.get(tokens).unwrap_or_default().iter().skip(1).any(|token| {
            token.kind == Kind::RemarkLine
                || token.kind == Kind::BlankLine && !in_zinc
                || token.sym == Sym::STATIC && !self.cx.options.debug
        })
    }
}

impl Compiler {
    /// The name that a word stands for in a struct, or outside any.
    pub(crate) fn name_in(&self, owner: Option<StructId>, word: Word) -> Sym {
        match (self.ast.sym(word), owner) {
            (Sym::THISTYPE, Some(owner)) => self.model[owner].name,
            (name, _) => name,
        }
    }

    /// The modifiers of a line. Any that is not allowed is an error.
    pub(crate) fn modifiers(&mut self, item: Item, allowed: Modifiers) -> Modifiers {
        let modifiers = self.line(item).modifiers;
        if let Some((word, _)) = (modifiers - allowed - Modifiers::ZINC).iter_names().next() {
            self.error(self.site(item), format!("`{}` is not allowed here", word.to_lowercase()));
        }
        modifiers & allowed
    }
}
