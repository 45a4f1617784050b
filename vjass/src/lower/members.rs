//! Reading and setting members and elements.

use jass_parser::integer_literal;

use super::calls::{Arguments, Route};
use super::{Lowerer, Value};
use crate::declare::{ARRAY_SIZE, ArrayId, Key, Meaning, MemberId, MemberKind, StructKind};
use crate::names::Sym;
use crate::syntax::{Expr, ExprId, Modifiers, Node, Word};

impl Lowerer<'_> {
    /// Writes what stands before a `.`. A struct's or a function's name wins over a member's, if it
    /// can go on with the name that follows.
    pub(super) fn object(&mut self, id: ExprId, next: Sym) -> Value {
        let Node { expr, word, .. } = self.cx.ast[id];
        if let Expr::Name = expr
            && self.locals.get(self.name(word)).is_none()
        {
            match self.cx.model.meaning(self.name(word)) {
                Some(Meaning::Function(id))
                    if matches!(next, Sym::EVALUATE | Sym::EXECUTE | Sym::NAME) =>
                {
                    return Value::Function(id);
                }
                Some(Meaning::Type(id)) => {
                    let found = self.find(id, &[Key::Name(next), Key::Get(next), Key::Set(next)]);
                    if found.is_ok_and(|it| self.cx.model[it].modifiers.contains(Modifiers::STATIC))
                    {
                        return Value::Type(id);
                    }
                }
                _ => {}
            }
        }
        self.expression(id)
    }

    pub(super) fn member(&mut self, object: ExprId, word: Word) -> Value {
        let (name, start) = (self.name(word), self.here());
        if let Some(private) = self.earlier_private(object, name) {
            return self.global_name(private, word);
        }
        let object = self.object(object, name);
        let model = &self.cx.model;
        match (object, name) {
            (Value::Function(_) | Value::Method { .. }, _) => {
                self.function_member(object, start, word)
            }
            (Value::Sized(id), _) => self.dimension(id, word),
            (Value::Type(id), _) if let StructKind::FunctionInterface(wanted) = model[id].kind => {
                self.checked_pointer(id, wanted, word)
            }
            (Value::Type(id) | Value::Instance(id), Sym::TYPEID) => {
                self.out.text.truncate(start);
                self.out.push("si__");
                self.put(model[id].name);
                Value::Plain
            }
            _ => match self.reach(object, start, &[Key::Name(name), Key::Get(name)], word) {
                Some((member, instance)) => self.read(member, start, instance, word),
                None => Value::Broken,
            },
        }
    }

    /// What `L.x` stands for in later sources, where `x` is private to the library `L`. It is how
    /// stacks show that name.
    pub(super) fn earlier_private(&mut self, object: ExprId, name: Sym) -> Option<Sym> {
        let Node { expr: Expr::Name, word, .. } = self.cx.ast[object] else { return None };
        let scope = Some(self.name(word)).filter(|&it| self.cx.outline.is_earlier_scope(it))?;
        let keys = [Key::Name(name), Key::Get(name), Key::Set(name)];
        let is_taken = match self.cx.model.meaning(scope) {
            Some(Meaning::Type(id)) => self.find(id, &keys).is_ok(),
            other => other.is_some() || self.locals.get(scope).is_some(),
        };
        let (names, model) = (&self.cx.names, &self.cx.model);
        let spelt =
            |joint: &str| [names.bytes(scope), joint.as_bytes(), names.bytes(name)].concat();
        let mut known =
            ["__", "___", "_"].into_iter().filter_map(|joint| names.find(&spelt(joint)));
        known.find(|&it| !is_taken && model.meaning(it).is_some())
    }

    fn dimension(&mut self, id: ArrayId, word: Word) -> Value {
        let array = &self.cx.model[id];
        let value = match (self.name(word), array.height) {
            (Sym::SIZE, _) => array.size,
            (Sym::WIDTH, Some(height)) => array.size / height,
            (Sym::HEIGHT, Some(height)) => height,
            _ => {
                return self.fail(word, "an array has only `size` or, if 2D, `width` and `height`");
            }
        };
        self.out.push(value.to_string());
        Value::Plain
    }

    pub(super) fn require_instance(&mut self, member: MemberId, instance: bool, word: Word) {
        if !instance {
            self.fail(word, format!("{} is not static", self.cx.quote_member(member)));
        }
    }

    /// Turns the object at `start` into one of its members.
    pub(super) fn read(&mut self, id: MemberId, start: usize, instance: bool, word: Word) -> Value {
        let member = &self.cx.model[id];
        let (ty, tail) = (member.ty, member.tail);
        match member.kind {
            MemberKind::Field(elements) => {
                self.require_instance(id, instance, word);
                let close = self.open_field(id, start, "_get_");
                self.out.push(close);
                elements.map_or(self.typed(ty, false), Value::Instance)
            }
            kind @ (MemberKind::Static(_) | MemberKind::Size) => {
                self.out.text.truncate(start);
                self.out.push("s__");
                self.put(tail);
                self.typed(ty, matches!(kind, MemberKind::Static(it) if it.array))
            }
            MemberKind::Sized(array) => {
                self.out.text.truncate(start);
                Value::Sized(array)
            }
            MemberKind::Method(_) if matches!(member.key, Key::Get(_)) => {
                self.invoke(id, start, instance, Route::Usual, Arguments::Values(&[]), word)
            }
            _ => Value::Method { member: id, instance },
        }
    }

    /// Puts a field's array, or its accessor, before the instance. Gives the bracket to close.
    fn open_field(&mut self, id: MemberId, start: usize, verb: &str) -> &'static str {
        let (member, names) = (&self.cx.model[id], &self.cx.names);
        if self.cx.model.is_large(member.owner) {
            let (owner, name) = (self.cx.model[member.owner].name, member.key.suffix().1);
            self.out.insert(
                start,
                &[b"sg__", names.bytes(owner), verb.as_bytes(), names.bytes(name), b"("],
            );
            ")"
        } else {
            self.out.insert(start, &[b"s__", names.bytes(member.tail), b"["]);
            "]"
        }
    }

    /// Writes a whole `set` or `call` statement.
    pub(super) fn assign(&mut self, target: ExprId, value: ExprId) {
        let (Node { expr, word, .. }, start) = (self.cx.ast[target], self.here());
        let name = self.name(word);
        let keys = [Key::Name(name), Key::Set(name)];
        let found = match expr {
            Expr::Index(array, index) => {
                self.element(array, index, Some(value), word);
                return;
            }
            Expr::Name if self.locals.get(name).is_some() => {
                self.cx.write_local(&mut self.out.text, name);
                return self.finish_set(start, value);
            }
            Expr::Name => match self.implicit(&keys).filter(|&it| self.may_set(it)) {
                Some(member) => Some((member, self.reach_implicit(start, word))),
                None => {
                    self.put(name);
                    return self.finish_set(start, value);
                }
            },
            Expr::Member(object) => match self.earlier_private(object, name) {
                Some(private) => {
                    self.put(private);
                    return self.finish_set(start, value);
                }
                None => {
                    let object = self.object(object, name);
                    self.reach(object, start, &keys, word)
                }
            },
            _ => {
                self.fail(word, "only a variable, a member or an element can be set");
                None
            }
        };
        if let Some((member, instance)) = found {
            self.write_member(member, start, instance, value, word);
        }
    }

    fn may_set(&self, id: MemberId) -> bool {
        let member = &self.cx.model[id];
        !member.modifiers.contains(Modifiers::READONLY) || self.is_inside(member.owner)
    }

    fn finish_set(&mut self, start: usize, value: ExprId) {
        self.out.insert(start, &[b"set "]);
        self.out.push(" = ");
        self.value(value);
    }

    /// Ends a store whose array or accessor is open, and needs `close`.
    fn finish_store(&mut self, start: usize, close: &str, value: ExprId) {
        if close == "]" {
            self.out.push(close);
            return self.finish_set(start, value);
        }
        self.out.insert(start, &[b"call "]);
        self.out.push(", ");
        self.value(value);
        self.out.push(close);
    }

    fn write_member(
        &mut self,
        id: MemberId,
        start: usize,
        instance: bool,
        value: ExprId,
        word: Word,
    ) {
        let member = &self.cx.model[id];
        match member.kind {
            _ if !self.may_set(id) => {
                let (message, site) = (self.cx.quote_member(id) + " is read-only", member.site);
                self.cx.error(self.site(word), message).see(site, "it is declared here");
            }
            MemberKind::Field(None) => {
                self.require_instance(id, instance, word);
                let close = self.open_field(id, start, "_set_");
                self.finish_store(start, close, value);
            }
            MemberKind::Static(variable) if !variable.array => {
                self.read(id, start, instance, word);
                self.finish_set(start, value);
            }
            MemberKind::Method(_) if matches!(member.key, Key::Set(_)) => {
                self.call_setter(id, start, instance, &[value], word);
            }
            _ => _ = self.fail(word, format!("{} cannot be set", self.cx.quote_member(id))),
        }
    }

    /// A setter that returns its own struct has the result stored in the object.
    fn call_setter(
        &mut self,
        id: MemberId,
        start: usize,
        instance: bool,
        values: &[ExprId],
        word: Word,
    ) {
        let member = &self.cx.model[id];
        let stores = member.ty == self.cx.model[member.owner].name
            && !member.modifiers.contains(Modifiers::STATIC)
            && !self.out.text.ends_with(b")");
        let lead = if stores {
            [b"set ", &self.out.text[start..], b" = "].concat()
        } else {
            b"call ".to_vec()
        };
        self.invoke(id, start, instance, Route::Usual, Arguments::Values(values), word);
        self.out.insert(start, &[&lead]);
    }

    /// Writes `array[index]` or, given a value, the statement that sets it.
    pub(super) fn element(
        &mut self,
        array: ExprId,
        index: ExprId,
        value: Option<ExprId>,
        word: Word,
    ) -> Value {
        let start = self.here();
        let object = self.hidden_array(array).unwrap_or_else(|| self.expression(array));
        let model = &self.cx.model;
        let (name, ty, is_large) = match object {
            Value::Broken => return Value::Broken,
            Value::Plain | Value::Array(_) => {
                self.out.push("[");
                self.value(index);
                self.close_element(start, "]", value);
                return if let Value::Array(Some(of)) = object {
                    Value::Instance(of)
                } else {
                    Value::Plain
                };
            }
            Value::Sized(id) if let Some(height) = model[id].height => {
                self.out.push("(");
                self.value(index);
                self.out.push(format!(") * ({height})"));
                return match value {
                    Some(_) => self.fail(word, "this array needs two indices"),
                    None => Value::Row(id),
                };
            }
            Value::Sized(id) | Value::Row(id) => {
                let array = (model[id].name, model[id].ty, model[id].size > ARRAY_SIZE);
                self.out.push(if object == Value::Row(id) { " + " } else { "" });
                self.value(index);
                array
            }
            Value::Type(id)
                if model[id].kind == StructKind::Array
                    && value.is_none()
                    && model.own(id, Key::GetIndex { of_type: true }).is_none() =>
            {
                self.out.push("(");
                self.value(index);
                self.out.push(")");
                return Value::Instance(id);
            }
            Value::Type(_) | Value::Instance(_) => {
                let of_type = matches!(object, Value::Type(_));
                let key = if value.is_some() {
                    Key::SetIndex { of_type }
                } else {
                    Key::GetIndex { of_type }
                };
                let Some((id, instance)) = self.reach(object, start, &[key], word) else {
                    return Value::Broken;
                };
                let owner = self.cx.model[id].owner;
                let StructKind::Elements { ty, size, .. } = self.cx.model[owner].kind else {
                    let Some(value) = value else {
                        return self.invoke(
                            id,
                            start,
                            instance,
                            Route::Usual,
                            Arguments::Values(&[index]),
                            word,
                        );
                    };
                    self.call_setter(id, start, instance, &[index, value], word);
                    return Value::Plain;
                };
                self.offset(index, size);
                (self.cx.model[owner].name, ty, self.cx.model.is_large(owner))
            }
            _ => return self.fail(word, "this is not an array"),
        };
        let name = self.cx.names.bytes(name);
        match value {
            _ if !is_large => self.out.insert(start, &[b"s__", name, b"["]),
            Some(_) => self.out.insert(start, &[b"sg__", name, b"_set("]),
            None => self.out.insert(start, &[b"sg__", name, b"_get("]),
        }
        self.close_element(start, if is_large { ")" } else { "]" }, value);
        self.typed(ty, false)
    }

    /// Before an index, a sized global wins over a local of the same name.
    fn hidden_array(&mut self, id: ExprId) -> Option<Value> {
        let Node { expr: Expr::Name, word, .. } = self.cx.ast[id] else { return None };
        let (name, local) = (self.name(word), self.locals.get(self.name(word))?);
        let Meaning::Sized(array) = self.cx.model.meaning(name)? else { return None };
        if self.typed(local.ty, local.array) != Value::Plain {
            let message = format!("this is the global {}, and not the local", self.cx.quote(name));
            self.cx.warn(self.site(word), message).note("JassHelper looks for a sized array first");
        }
        Some(Value::Sized(array))
    }

    fn close_element(&mut self, start: usize, close: &str, value: Option<ExprId>) {
        match value {
            Some(value) => self.finish_store(start, close, value),
            None => self.out.push(close),
        }
    }

    /// Adds an index to a dynamic array, which is the position of its first element.
    fn offset(&mut self, index: ExprId, size: u32) {
        let Node { expr, word, .. } = self.cx.ast[index];
        let text = self.cx.names.bytes(self.cx.ast.sym(word));
        match integer_literal(text).filter(|_| matches!(expr, Expr::Literal)) {
            Some(0) => {}
            Some(constant) if constant as u32 >= size => {
                self.fail(word, format!("this array's last index is {}", size - 1));
            }
            _ => {
                self.out.push(" + ");
                self.value(index);
            }
        }
    }
}
