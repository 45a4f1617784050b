//! The fifth pass: writes the author's globals and functions as JASS.
//!
//! It knows only which values are instances of which struct, since that is all that decides what to
//! write. Every other type, and every name that it does not know, is left to the JASS checker.
//!
//! Text goes straight into the output. What a member needs in front of its object is inserted once
//! the object's type is known.

mod calls;
mod expressions;
mod lookup;
mod members;
mod pointers;
mod statements;

use jass_parser::Scope;

use crate::arrange::{Arranged, Item};
use crate::compiler::{Compiler, Purpose};
use crate::declare::{ArrayId, Body, FunctionId, Meaning, MemberId, MemberKind, StructId, Unit};
use crate::listing::Listing;
use crate::names::{Sym, Table};
use crate::places::{Site, UseId};
use crate::syntax::{LineKind, Modifiers, Variable, Word};

pub(crate) use pointers::Hook;

/// The parts of the output that the author wrote, and what they ask of the generator.
#[derive(Default)]
pub(crate) struct Lowered {
    pub types: Listing,
    pub globals: Listing,
    pub statics: Listing,
    pub natives: Listing,
    pub code: Listing,
    /// What an entry at a prompt runs.
    pub statements: Listing,
    pub result: Option<StructId>,
    /// The row of `code` before which `main` calls the initializers.
    pub initialize_at: Option<usize>,
    /// The row after the `onDestroy` of each struct that is freed without a trigger.
    pub deallocators: Vec<(usize, StructId)>,
    /// The functions that have become pointers.
    pub pointers: Vec<FunctionId>,
    pub hooks: Vec<Hook>,
}

/// What an expression is. Those that are not values yet have written no text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Value {
    /// Anything of JASS's own.
    Plain,
    Code,
    Instance(StructId),
    /// The name of an array, with the struct of its elements.
    Array(Option<StructId>),
    /// The offset of a row of a 2D array.
    Row(ArrayId),
    /// A method, with the text of its instance if it has one.
    Method {
        member: MemberId,
        instance: bool,
    },
    Type(StructId),
    Sized(ArrayId),
    Function(FunctionId),
    /// Something whose fault has been reported.
    Broken,
}

#[derive(Clone, Copy)]
struct Local {
    ty: Sym,
    array: bool,
}

struct Lowerer<'a> {
    cx: &'a mut Compiler,
    scope: &'a Scope,
    out: Listing,
    done: Lowered,
    /// The struct and the module that the line in hand is in, and its position among the code.
    owner: Option<StructId>,
    via: Option<UseId>,
    order: usize,
    indent: usize,
    locals: Table<Local>,
    declared: Vec<Sym>,
    search: lookup::Search,
}

pub(crate) fn lower(cx: &mut Compiler, scope: &Scope, all: &Arranged, unit: &Unit) -> Lowered {
    let (out, done, locals, declared, search) = Default::default();
    let (owner, via, order, indent) = Default::default();
    let mut lowerer =
        Lowerer { cx, scope, out, done, owner, via, order, indent, locals, declared, search };
    lowerer.hooks(&all.code, &unit.hooks);
    lowerer.defaults();
    unit.bodies.iter().for_each(|body| lowerer.note_locals(&all.code, body));
    if lowerer.cx.purpose != Purpose::Recovery {
        lowerer.declarations(all, unit);
        lowerer.out.text.reserve(all.code.len() * 48);
        lowerer.out.rows.reserve(all.code.len());
        unit.bodies.iter().for_each(|body| lowerer.function(&all.code, body));
        lowerer.done.code = lowerer.take();
        (lowerer.out, lowerer.owner) = (std::mem::take(&mut lowerer.done.statements), None);
        lowerer.cx.within.into_iter().for_each(|function| lowerer.enter_function(function));
        unit.statements.iter().for_each(|&at| lowerer.statement(all.code[at], usize::MAX));
        lowerer.done.statements = lowerer.take();
        lowerer.point_at_hooks();
    }
    lowerer.done
}

impl Lowerer<'_> {
    fn take(&mut self) -> Listing {
        std::mem::take(&mut self.out)
    }

    fn site(&self, word: Word) -> Site {
        Site { pos: self.cx.ast.pos(word), via: self.via }
    }

    fn name(&self, word: Word) -> Sym {
        self.cx.name_in(self.owner, word)
    }

    fn fail(&mut self, word: Word, message: impl Into<String>) -> Value {
        self.cx.error(self.site(word), message);
        Value::Broken
    }

    fn put(&mut self, name: Sym) {
        self.out.push(self.cx.names.bytes(name));
    }

    fn put_type(&mut self, ty: Sym) {
        self.put(self.cx.model.erased(ty));
    }

    /// Where the next text will start.
    fn here(&self) -> usize {
        self.out.text.len()
    }

    fn typed(&self, ty: Sym, array: bool) -> Value {
        match self.cx.model.struct_named(ty) {
            of if array => Value::Array(of),
            of => of.map_or(Value::Plain, Value::Instance),
        }
    }

    fn fresh_members(&self) -> Vec<MemberId> {
        let model = &self.cx.model;
        model.fresh_structs().flat_map(|id| model[id].members.iter().copied()).collect()
    }

    fn enter_member(&mut self, member: MemberId, order: usize) {
        let member = &self.cx.model[member];
        (self.owner, self.via, self.order) = (Some(member.owner), member.site.via, order);
    }

    /// Works out the text of each default value.
    fn defaults(&mut self) {
        for id in self.fresh_members() {
            let member = &self.cx.model[id];
            if let Some(default) = member.default.filter(|_| member.ty != Sym::NOTHING) {
                self.enter_member(id, member.order);
                self.value(default);
                self.cx.model[id].default_text = self.take().text;
            }
        }
    }

    fn declarations(&mut self, all: &Arranged, unit: &Unit) {
        (self.owner, self.via, self.order) = (None, None, 0);
        for &at in &unit.types {
            if let LineKind::Type { name, parent, .. } = self.cx.line(all.code[at]).kind {
                let [name, parent] = [name, parent].map(|it| self.cx.names.str(self.name(it)));
                self.out.push(format!("type {name} extends {parent}"));
                self.out.end(self.cx.site(all.code[at]));
            }
        }
        self.done.types = self.take();
        let has_code = !unit.bodies.is_empty() || self.cx.model.fresh_structs().next().is_some();
        for &item in &all.globals {
            let line = self.cx.line(item);
            if let LineKind::Variable(variable @ Variable { size: None, .. }) = line.kind {
                let value = self.global(variable, "", self.name(variable.name), line.modifiers);
                self.defer_in_entry(value, variable, line.modifiers, has_code);
                self.out.end(self.cx.site(item));
            }
        }
        self.done.globals = self.take();
        for id in self.fresh_members() {
            let member = &self.cx.model[id];
            let (tail, modifiers, site) = (member.tail, member.modifiers, member.site);
            if let MemberKind::Static(variable) = member.kind {
                self.enter_member(id, 0);
                self.global(variable, "s__", tail, modifiers);
                self.out.end(site);
            }
        }
        (self.done.statics, self.owner) = (self.take(), None);
        for &(function, at) in &unit.natives {
            self.header(function, all.code[at]);
        }
        self.done.natives = self.take();
    }

    /// Writes a global's line. Gives the offset of its ` = `, or else of its end.
    fn global(
        &mut self,
        variable: Variable,
        prefix: &str,
        name: Sym,
        modifiers: Modifiers,
    ) -> usize {
        let ty = self.name(variable.ty);
        let is_key = ty == Sym::KEY && self.cx.model.meaning(ty).is_none();
        self.out.push(if is_key || modifiers.contains(Modifiers::CONSTANT) {
            "    constant "
        } else {
            "    "
        });
        self.put_type(if is_key { Sym::INTEGER } else { ty });
        self.out.push(if variable.array { " array " } else { " " });
        self.out.push(prefix);
        self.put(name);
        let end = self.here();
        if is_key {
            if variable.array || variable.value.is_some() {
                self.fail(variable.name, "a `key` is one constant, whose value is chosen for it");
            }
            self.cx.model.last_key = self.cx.model.last_key.max(self.cx.survey.last_key()) + 1;
            self.out.push(format!(" = {}", self.cx.model.last_key));
        } else if let Some(value) = variable.value {
            self.out.push(" = ");
            self.value(value);
        }
        end
    }

    /// At a prompt a variable's value may need the entry's own functions and triggers, so it is set
    /// by a statement.
    fn defer_in_entry(
        &mut self,
        at: usize,
        variable: Variable,
        modifiers: Modifiers,
        has_code: bool,
    ) {
        if self.cx.purpose == Purpose::Entry
            && variable.value.is_some()
            && !modifiers.contains(Modifiers::CONSTANT)
            && (has_code || memchr::memmem::find(&self.out.text[at..], b"sc__").is_some())
        {
            let (name, site) =
                (self.cx.names.bytes(self.name(variable.name)), self.site(variable.name));
            self.done.statements.push([b"set ", name, &self.out.text[at..]].concat());
            self.done.statements.end(site);
            self.out.text.truncate(at);
        }
    }

    fn header(&mut self, id: FunctionId, item: Item) {
        if self.cx.line(item).modifiers.contains(Modifiers::CONSTANT) {
            self.out.push("constant ");
        }
        let function = &self.cx.model[id];
        self.out.push(if function.native { "native " } else { "function " });
        self.out.push(self.cx.names.bytes(function.name));
        self.cx.write_signature(&mut self.out.text, &function.params, function.returns);
        self.out.end(self.cx.site(item));
    }

    /// Keeps what a debugger needs to know of a function.
    fn note_locals(&mut self, code: &[Item], body: &Body) {
        self.owner = body.member.map(|member| self.cx.model[member].owner);
        let locals =
            code[body.lines.clone()].iter().filter_map(|&item| match self.cx.line(item).kind {
                LineKind::Variable(it) => Some((self.name(it.ty), self.name(it.name), it.array)),
                _ => None,
            });
        let locals = locals.collect();
        let function = &mut self.cx.model[body.function];
        (function.locals, function.member) = (locals, body.member);
    }

    /// Has what follows see the struct and the locals of a function of earlier sources.
    fn enter_function(&mut self, id: FunctionId) {
        let function = self.cx.model[id].clone();
        self.owner = function.member.map(|member| self.cx.model[member].owner);
        for (ty, name, array) in function.variables() {
            self.declare_local(ty, name, array);
        }
    }

    fn function(&mut self, code: &[Item], body: &Body) {
        let Body { function, member, ref lines } = *body;
        self.owner = member.map(|member| self.cx.model[member].owner);
        self.header(function, code[lines.start]);
        for nth in 0..self.cx.model[function].params.len() {
            let (ty, name) = self.cx.model[function].params[nth];
            self.declare_local(ty, name, false);
        }
        let start = self.out.rows.len();
        let initialize_after = (self.cx.model[function].name == Sym::MAIN)
            .then(|| lines.start + self.place_of_initializers(&code[lines.clone()]));
        self.indent = 1;
        for at in lines.clone() {
            if at != lines.start {
                self.statement(code[at], at);
            }
            if initialize_after == Some(at) {
                self.done.initialize_at = Some(self.out.rows.len());
            }
        }
        self.cx.model[function].body = Some(start..self.out.rows.len());
        self.out.push("endfunction");
        self.out.end(self.cx.site(code[lines.end]));
        self.indent = 0;
        while let Some(name) = self.declared.pop() {
            self.locals.set(name, None);
        }
        if let Some(owner) = self.owner.filter(|&it| !self.cx.model.has_types(it))
            && self.cx.model.own_method(owner, Sym::ON_DESTROY) == member
        {
            self.done.deallocators.push((self.out.rows.len(), owner));
        }
    }

    /// The line of `main` that the initializers follow.
    fn place_of_initializers(&self, main: &[Item]) -> usize {
        let find = |wanted: Sym| {
            main.iter().position(|&item| match self.cx.line(item).kind {
                LineKind::Directive(word) => word == wanted,
                LineKind::Call(call) => self.cx.ast.sym(self.cx.ast[call].word) == wanted,
                _ => false,
            })
        };
        find(Sym::DOVJASSINIT).or_else(|| find(Sym::INIT_BLIZZARD)).unwrap_or(main.len() - 1)
    }

    fn declare_local(&mut self, ty: Sym, name: Sym, array: bool) {
        self.locals.set(name, Some(Local { ty, array }));
        self.declared.push(name);
    }
}

impl Compiler {
    /// Writes a local's name. One that hides a global gets a prefix, since the game mishandles that
    /// and an inlined function may need the global.
    pub(crate) fn write_local(&self, text: &mut Vec<u8>, name: Sym) {
        if let Some(Meaning::Global { .. }) = self.model.meaning(name) {
            text.extend_from_slice(b"l__");
        }
        text.extend_from_slice(self.names.bytes(name));
    }

    /// Writes ` takes ... returns ...`.
    pub(crate) fn write_signature(&self, text: &mut Vec<u8>, params: &[(Sym, Sym)], returns: Sym) {
        text.extend_from_slice(if params.is_empty() { b" takes nothing" } else { b" takes " });
        for (nth, &(ty, name)) in params.iter().enumerate() {
            text.extend_from_slice(if nth == 0 { b"" } else { b", " });
            text.extend_from_slice(self.names.bytes(self.model.erased(ty)));
            text.push(b' ');
            self.write_local(text, name);
        }
        text.extend_from_slice(b" returns ");
        text.extend_from_slice(self.names.bytes(self.model.erased(returns)));
    }
}
