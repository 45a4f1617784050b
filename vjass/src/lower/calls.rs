//! Calls of functions and methods, casts, and `function f`.
//!
//! A method is called directly (`s__`) from below it. From above, or when the instance's type
//! decides which method it is, the call goes to a caller (`sc__`) that evaluates a trigger.

use jass_parser::counted;

use super::{Lowerer, Value};
use crate::declare::{Key, Meaning, MemberId, MemberKind, StructId, StructKind};
use crate::names::Sym;
use crate::syntax::{Expr, ExprId, List, Modifiers, Node, Word};

#[derive(Clone, Copy)]
pub(super) enum Arguments<'a> {
    Written(List),
    Values(&'a [ExprId]),
    /// One that is JASS already.
    Text(&'a [u8]),
}

impl Arguments<'_> {
    fn len(self) -> usize {
        match self {
            Self::Written(list) => list.range().len(),
            Self::Values(values) => values.len(),
            Self::Text(_) => 1,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Route {
    Usual,
    /// In a thread of its own.
    Execute,
    /// To this very method, whatever overrides it.
    Super,
}

impl Lowerer<'_> {
    /// Writes arguments and the closing parenthesis, after a comma if `more` came before them.
    pub(super) fn finish_call(&mut self, arguments: Arguments, more: bool) {
        for nth in 0..arguments.len() {
            self.out.push(if more || nth > 0 { ", " } else { "" });
            match arguments {
                Arguments::Written(list) => {
                    _ = self.value(self.cx.ast.operands[list.range()][nth].1)
                }
                Arguments::Values(values) => _ = self.value(values[nth]),
                Arguments::Text(text) => self.out.push(text),
            }
        }
        self.out.push(")");
    }

    /// Reports a call with the wrong number of arguments, in the author's terms.
    pub(super) fn count(&mut self, wanted: usize, arguments: Arguments, word: Word) {
        if arguments.len() != wanted {
            let (name, takes) = (self.cx.quote(self.name(word)), counted(wanted, "argument"));
            self.fail(word, format!("{name} takes {takes}, but is given {}", arguments.len()));
        }
    }

    pub(super) fn call(&mut self, word: Word, list: List) -> Value {
        self.call_named(self.name(word), word, list)
    }

    fn call_named(&mut self, name: Sym, word: Word, list: List) -> Value {
        let (start, arguments) = (self.here(), Arguments::Written(list));
        let (meaning, hook) = (self.cx.model.meaning(name), self.cx.model.hooked.get(name));
        if name == Sym::INTEGER || matches!(meaning, Some(Meaning::Type(_))) {
            self.count(1, arguments, word);
            self.out.push("(");
            self.finish_call(arguments, false);
            return self.typed(name, false);
        }
        if let Some(member) = self.implicit(&[Key::Name(name)])
            && hook.is_none()
            && self
                .arity(member)
                .is_some_and(|wanted| wanted == 0 || arguments.len() > 0 || meaning.is_none())
        {
            let instance = self.reach_implicit(start, word);
            return self.invoke(member, start, instance, Route::Usual, arguments, word);
        }
        if let (Sym::GET_TYPE, None, Some(owner)) = (name, meaning, self.owner) {
            self.this(owner);
            return self.type_of(owner, start);
        }
        self.put(hook.unwrap_or(name));
        self.out.push("(");
        for (nth, at) in list.range().enumerate() {
            self.out.push(if nth > 0 { ", " } else { "" });
            let (argument, operand) = (self.here(), self.cx.ast.operands[at].1);
            if self.value(operand) == Value::Code && self.takes_boolexpr(name, nth) {
                self.out.insert(argument, &[b"Condition("]);
                self.out.push(")");
            }
        }
        self.out.push(")");
        match meaning {
            Some(Meaning::Function(id)) => self.typed(self.cx.model[id].returns, false),
            _ => Value::Plain,
        }
    }

    /// The game's own functions may be given `function f` for a `boolexpr`.
    fn takes_boolexpr(&self, name: Sym, nth: usize) -> bool {
        let callee = self.scope.find_callee(self.cx.names.str(name));
        let param = callee.and_then(|it| self.scope.signature(it).params.get(nth));
        param.is_some_and(|param| self.scope.type_name(param.ty) == "boolexpr")
    }

    pub(super) fn method_call(&mut self, object: ExprId, word: Word, list: List) -> Value {
        let (name, start, arguments) = (self.name(word), self.here(), Arguments::Written(list));
        if let Some(private) = self.earlier_private(object, name) {
            return self.call_named(private, word, list);
        }
        let Node { expr, word: first, .. } = self.cx.ast[object];
        let is_super = matches!(expr, Expr::Name) && self.name(first) == Sym::SUPER;
        let object = self.object(object, name);
        let model = &self.cx.model;
        match (object, name) {
            (Value::Function(_) | Value::Method { .. }, _) => {
                self.function_method(object, start, word, list)
            }
            (Value::Instance(id), _)
                if let StructKind::FunctionInterface(signature) = model[id].kind =>
            {
                self.call_pointer(signature, start, word, arguments, false)
            }
            (Value::Instance(id), Sym::GET_TYPE) if model.own(id, Key::Name(name)).is_none() => {
                self.count(0, arguments, word);
                self.type_of(id, start)
            }
            _ => match self.reach(object, start, &[Key::Name(name)], word) {
                Some((member, instance)) => {
                    let overrides =
                        self.owner.and_then(|it| self.cx.model.own(it, Key::Name(name)));
                    let route =
                        if is_super && overrides.is_some() { Route::Super } else { Route::Usual };
                    self.invoke(member, start, instance, route, arguments, word)
                }
                None => Value::Broken,
            },
        }
    }

    /// Turns the instance at `start` into its type id.
    pub(super) fn type_of(&mut self, id: StructId, start: usize) -> Value {
        let model = &self.cx.model;
        let root = self.cx.names.bytes(model[model.root(id)].name);
        if !model.is_open(id) {
            self.out.text.truncate(start);
            self.out.push(model[id].type_id.to_string());
        } else if model.is_large(id) {
            self.out.insert(start, &[b"si__", root, b"_getType("]);
            self.out.push(")");
        } else {
            self.out.insert(start, &[b"si__", root, b"_type["]);
            self.out.push("]");
        }
        Value::Plain
    }

    /// How many arguments a member takes, if it can be called.
    fn arity(&self, id: MemberId) -> Option<usize> {
        let (model, member) = (&self.cx.model, &self.cx.model[id]);
        Some(match member.kind {
            MemberKind::Method(function) => {
                model[function].params.len()
                    - usize::from(!member.modifiers.contains(Modifiers::STATIC))
            }
            MemberKind::Allocate if model[member.owner].kind == StructKind::Interface => 1,
            MemberKind::Allocate => {
                model.inherited_create(member.owner).map_or(0, |it| model[it].params.len())
            }
            MemberKind::Deallocate => 0,
            _ => return None,
        })
    }

    /// Whether the code in hand stands above a member.
    fn is_above(&self, id: MemberId) -> bool {
        let member = &self.cx.model[id];
        self.cx.model.is_fresh(member.owner) && member.order > self.order
    }

    /// The prefix and the tail of the function through which the code in hand reaches a method.
    fn callee(&mut self, id: MemberId, route: Route) -> (&'static str, Sym) {
        let member = &self.cx.model[id];
        let dispatches = route != Route::Super && self.cx.model.is_open(member.owner);
        let slot = member.method.slot.filter(|_| dispatches);
        let (id, is_above) = (slot.unwrap_or(id), self.is_above(id));
        let member = &mut self.cx.model[id];
        let prefix = match route {
            Route::Execute => {
                (member.method.triggered, member.method.executed) = (true, true);
                "sx__"
            }
            _ if slot.is_some() => "sc__",
            _ if is_above => {
                (member.method.triggered, member.method.called_early) = (true, true);
                "sc__"
            }
            _ => "s__",
        };
        (prefix, member.tail)
    }

    /// Turns the object at `start` into a call of one of its methods.
    pub(super) fn invoke(
        &mut self,
        id: MemberId,
        start: usize,
        mut instance: bool,
        route: Route,
        mut arguments: Arguments,
        word: Word,
    ) -> Value {
        let Some(wanted) = self.arity(id) else {
            return self.fail(word, format!("{} is not a method", self.cx.quote_member(id)));
        };
        let member = &self.cx.model[id];
        let (owner, kind, ty) = (member.owner, member.kind, member.ty);
        let of_type = member.modifiers.contains(Modifiers::STATIC);
        let is_destructor = matches!(member.key, Key::Name(Sym::DESTROY | Sym::DEALLOCATE));
        if let Arguments::Written(list) = arguments
            && let (&[(_, object)], true) =
                (&self.cx.ast.operands[list.range()], is_destructor && wanted == 0)
        {
            self.out.text.truncate(start);
            self.value(object);
            (instance, arguments) = (true, Arguments::Values(&[]));
        }
        self.count(wanted, arguments, word);
        if of_type {
            self.out.text.truncate(start);
        } else {
            self.require_instance(id, instance, word);
        }
        let (prefix, tail) = match kind {
            MemberKind::Method(_)
                if route == Route::Super && (self.is_above(id) || self.is_abstract(id)) =>
            {
                return self
                    .fail(word, "`super` can call only a method with a body that is above it");
            }
            MemberKind::Method(_) => self.callee(id, route),
            _ if route == Route::Execute => {
                return self.fail(word, "this is built in, and has no `execute`");
            }
            MemberKind::Allocate => self.allocator(owner),
            _ => self.deallocator(owner),
        };
        self.out.insert(start, &[prefix.as_bytes(), self.cx.names.bytes(tail), b"("]);
        self.finish_call(arguments, !of_type);
        if route == Route::Execute { Value::Plain } else { self.typed(ty, false) }
    }

    fn is_abstract(&self, id: MemberId) -> bool {
        self.cx.model[self.cx.model[id].owner].kind == StructKind::Interface
    }

    fn allocator(&mut self, id: StructId) -> (&'static str, Sym) {
        let name = self.cx.model[id].name;
        if self.cx.model[id].kind != StructKind::Interface {
            return ("s__", self.cx.names.join(name, "__", Sym::ALLOCATE));
        }
        let tail = self.cx.names.join(name, "__factory", Sym::EMPTY);
        let tail = self.cx.unused(self.scope, "sc__", tail);
        self.cx.model[id].factory = Some(tail);
        ("sc__", tail)
    }

    /// A child is freed through the nearest `destroy` that an ancestor has.
    fn deallocator(&mut self, id: StructId) -> (&'static str, Sym) {
        let model = &self.cx.model;
        let destroy = model.lineage(id).skip(1).find_map(|it| model.own_method(it, Sym::DESTROY));
        if let Some(destroy) = destroy {
            return self.callee(destroy, Route::Usual);
        }
        let is_early = model.has_types(id)
            || model.own_method(id, Sym::ON_DESTROY).is_some_and(|it| {
                // The direct deallocator follows `onDestroy`, so it needs that to be written.
                model.is_fresh(id)
                    && model.function_of(it).is_some_and(|it| model[it].body.is_none())
            });
        let root = model[model.root(id)].name;
        (if is_early { "sc__" } else { "s__" }, self.cx.names.join(root, "_", Sym::DEALLOCATE))
    }

    pub(super) fn code(&mut self, owner: Option<Word>, word: Word) -> Value {
        let (name, start) = (self.name(word), self.here());
        let Some(owner) = owner else {
            self.out.push("function ");
            self.put(name);
            return Value::Code;
        };
        let Some(id) = self.cx.model.struct_named(self.name(owner)) else {
            return self
                .fail(owner, format!("there is no struct {}", self.cx.quote(self.name(owner))));
        };
        let Some((member, _)) = self.reach(Value::Type(id), start, &[Key::Name(name)], word) else {
            return Value::Broken;
        };
        if self.cx.model.function_of(member).is_none_or(|it| !self.cx.model[it].params.is_empty()) {
            return self.fail(word, "only a static method that takes nothing can be `code`");
        }
        let (prefix, tail) = self.callee(member, Route::Usual);
        self.out.text.truncate(start);
        self.out.push(["function ", prefix].concat());
        self.put(tail);
        Value::Code
    }
}
