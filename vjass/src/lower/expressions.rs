//! Names, literals and operators.

use jass_parser::limits::MAX_SOURCE_BYTES;

use super::calls::{Arguments, Route};
use super::{Lowerer, Value};
use crate::declare::{Key, Meaning, StructId};
use crate::names::{Sym, replace_words};
use crate::syntax::{Expr, ExprId, List, Node, Sign, Word};

impl Lowerer<'_> {
    /// Writes an expression that must be a value.
    pub(super) fn value(&mut self, id: ExprId) -> Value {
        let (start, word) = (self.here(), self.cx.ast[id].word);
        match self.expression(id) {
            Value::Function(function) => self.put_pointer(function, word),
            Value::Method { member, .. } => {
                self.out.text.truncate(start);
                self.put_method_pointer(member, word)
            }
            Value::Type(id) => {
                let name = self.cx.quote(self.cx.model[id].name);
                self.fail(word, format!("{name} is a type, and not a value"))
            }
            Value::Sized(_) | Value::Row(_) => self.fail(word, "this array needs an index"),
            value => value,
        }
    }

    pub(super) fn expression(&mut self, id: ExprId) -> Value {
        let Node { expr, word, .. } = self.cx.ast[id];
        match expr {
            // The script is refused for its size when it is whole.
            _ if self.here() > MAX_SOURCE_BYTES => Value::Broken,
            Expr::Name => self.identifier(word),
            Expr::Literal | Expr::Anonymous => self.literal(word),
            Expr::This => match self.owner {
                Some(owner) => self.this(owner),
                None => self.fail(word, "outside a struct, a `.` needs an object before it"),
            },
            Expr::Member(object) => self.member(object, word),
            Expr::Index(array, index) => self.element(array, index, None, word),
            Expr::Call(arguments) => self.call(word, arguments),
            Expr::Method(object, arguments) => self.method_call(object, word, arguments),
            Expr::Code(owner) => self.code(owner, word),
            Expr::Group(inner) => {
                self.out.push("(");
                let value = self.value(inner);
                self.out.push(")");
                value
            }
            Expr::Unary(sign, inner) => {
                self.out.push(if sign == Sign::Not { sign.text() } else { sign.text().trim() });
                self.value(inner);
                Value::Plain
            }
            Expr::Chain(list) => self.chain(list),
        }
    }

    pub(super) fn this(&mut self, ty: StructId) -> Value {
        self.put(Sym::THIS);
        Value::Instance(ty)
    }

    fn identifier(&mut self, word: Word) -> Value {
        let (name, start) = (self.name(word), self.here());
        if let Some(local) = self.locals.get(name) {
            self.cx.write_local(&mut self.out.text, name);
            return self.typed(local.ty, local.array);
        }
        if self.cx.ast.sym(word) != Sym::THISTYPE
            && let Some(member) = self.implicit(&[Key::Name(name), Key::Get(name)])
        {
            let instance = self.reach_implicit(start, word);
            return self.read(member, start, instance, word);
        }
        self.global_name(name, word)
    }

    pub(super) fn global_name(&mut self, name: Sym, word: Word) -> Value {
        match (self.cx.model.meaning(name), name, self.owner) {
            (Some(Meaning::Type(id)), ..) => Value::Type(id),
            (Some(Meaning::Sized(id)), ..) => Value::Sized(id),
            (Some(Meaning::Function(id)), ..) if !self.cx.model[id].native => Value::Function(id),
            (Some(Meaning::Global { ty, array, .. }), ..) => {
                self.put(name);
                self.typed(ty, array)
            }
            (_, Sym::THISTYPE, _) => self.fail(word, "`thistype` is outside any struct"),
            // A default value is worked out where the new instance is `this`.
            (_, Sym::THIS, Some(owner)) => self.this(owner),
            (_, Sym::SUPER, Some(owner)) => match self.cx.model[owner].parent {
                Some(parent) => self.this(parent),
                None => self.fail(word, "this struct extends nothing, so it has no `super`"),
            },
            _ => match self.compiled_function(name, word) {
                Some(function) => Value::Function(function),
                None => {
                    self.put(name);
                    Value::Plain
                }
            },
        }
    }

    fn literal(&mut self, word: Word) -> Value {
        let (names, text) = (&self.cx.names, self.cx.names.bytes(self.cx.ast.sym(word)));
        match self.owner {
            Some(owner) if text.len() > 9 && memchr::memmem::find(text, b"thistype").is_some() => {
                let name = names.bytes(self.cx.model[owner].name);
                self.out.push(replace_words(text, |word| (word == b"thistype").then_some(name)));
            }
            _ => self.out.push(text),
        }
        Value::Plain
    }

    fn chain(&mut self, list: List) -> Value {
        let mut result = Value::Plain;
        let mut left = (Value::Plain, self.here());
        for at in list.range() {
            let (sign, operand) = self.cx.ast.operands[at];
            if self.joins_strings(list, at) {
                self.out.text.pop();
                let quote = self.here();
                self.value(operand);
                self.out.text.remove(quote);
                continue;
            }
            let middle = self.here();
            self.out.push(sign.text());
            let right = self.here();
            let value = self.value(operand);
            if at == list.start as usize {
                result = value;
            } else if sign.precedence() < Sign::Plus.precedence() || sign == Sign::Plus {
                result = Value::Plain;
            }
            if let Value::Instance(id) = value
                && left.0 == value
                && self.compares_neighbours(list, at)
                && self.overloaded(id, sign, [left.1, middle, right], self.cx.ast[operand].word)
            {
                left.0 = Value::Plain;
            } else {
                left = (value, right);
            }
        }
        result
    }

    /// JassHelper makes one literal of two, when the sum that they are in ends in a literal.
    fn joins_strings(&self, list: List, at: usize) -> bool {
        let (ast, names) = (&self.cx.ast, &self.cx.names);
        let is_string = |&(_, id): &(Sign, ExprId)| {
            matches!(ast[id].expr, Expr::Literal | Expr::Name)
                && names.bytes(ast.sym(ast[id].word)).starts_with(b"\"")
        };
        let rest = &ast.operands[at..list.end as usize];
        rest[0].0 == Sign::Plus
            && is_string(&rest[0])
            && is_string(&ast.operands[at - 1])
            && rest
                .iter()
                .take(64)
                .take_while(|it| it.0 == Sign::Plus)
                .last()
                .is_some_and(is_string)
    }

    /// Whether the sign at `at` is a comparison of just the two operands beside it. As in
    /// JassHelper, one in parentheses is a plain integer.
    fn compares_neighbours(&self, list: List, at: usize) -> bool {
        let ast = &self.cx.ast;
        let (before, (sign, operand)) = (ast.operands[at - 1], ast.operands[at]);
        let after = ast.operands[at + 1..list.end as usize].first().map_or(Sign::None, |it| it.0);
        matches!(sign, Sign::Less | Sign::Greater | Sign::Equal | Sign::NotEqual)
            && before.0.precedence().max(after.precedence()) < sign.precedence()
            && [before.1, operand].iter().all(|&it| !matches!(ast[it].expr, Expr::Group(_)))
    }

    /// Turns the comparison just written into a call, if the struct has the operator. `offsets` are
    /// those of its left side, its sign and its right side.
    fn overloaded(&mut self, id: StructId, sign: Sign, offsets: [usize; 3], word: Word) -> bool {
        let found = match sign {
            Sign::Less | Sign::Greater => self.find(id, &[Key::Less]).ok(),
            _ => self.cx.model.own(id, Key::Equal).and_then(|_| self.find(id, &[Key::Equal]).ok()),
        };
        let Some(member) = found else { return false };
        let [start, middle, right] = offsets;
        let mut sides = [self.out.text[start..middle].to_vec(), self.out.text[right..].to_vec()];
        if sign == Sign::Greater {
            sides.reverse();
        }
        self.out.text.truncate(start);
        self.out.push(&sides[0]);
        let instance = self.follow_delegates(start, true, word);
        self.invoke(member, start, instance, Route::Usual, Arguments::Text(&sides[1]), word);
        if sign == Sign::NotEqual {
            self.out.insert(start, &[b"not ("]);
            self.out.push(")");
        }
        true
    }
}
