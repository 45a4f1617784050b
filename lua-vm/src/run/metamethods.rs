//! The operations that a metatable can take over.
//!
//! Each finds either its result or the metamethod that gives it. An instruction then pushes a frame,
//! so that the thread can be suspended in it; the library calls it at once.

use super::names::Holder;
use super::{Machine, Ran};
use crate::heap::Word;
use crate::limits::MAX_CHAIN;
use crate::number::{self, Operator};
use crate::{Math, Value};

pub(super) enum Answer {
    Value(Value),
    Call(Call),
}

pub(super) struct Call {
    pub(super) function: Value,
    values: [Value; 3],
    count: usize,
    /// Whether the result is the opposite of the function's.
    pub(super) is_negated: bool,
}

impl Call {
    fn of(function: Value, [left, right]: [Value; 2]) -> Self {
        Self { function, values: [left, right, Value::NIL], count: 2, is_negated: false }
    }

    pub(super) fn arguments(&self) -> &[Value] {
        &self.values[..self.count]
    }
}

impl Machine<'_> {
    /// The metamethod of the first operand, or else of the second.
    pub(super) fn handler(&self, [left, right]: [Value; 2], event: Word) -> Option<Value> {
        self.metamethod(left, event).or_else(|| self.metamethod(right, event))
    }

    pub(super) fn index(
        &mut self,
        mut object: Value,
        key: Value,
        mut holder: Holder,
    ) -> Ran<Answer> {
        for _ in 0..MAX_CHAIN {
            let value = object.as_table().map(|table| self.heap.get(table, key));
            match (value, self.metamethod(object, Word::Index)) {
                (Some(value), handler) if !value.is_nil() || handler.is_none() => {
                    return Ok(Answer::Value(value));
                }
                (_, Some(it)) if it.is_function() => {
                    return Ok(Answer::Call(Call::of(it, [object, key])));
                }
                (_, Some(next)) => (object, holder) = (next, Holder::None),
                (_, None) => return Err(self.type_error("index", object, holder)),
            }
            self.charge(1)?;
        }
        Err(self.runtime_error("'__index' chain too long; possible loop"))
    }

    pub(super) fn assign(
        &mut self,
        mut object: Value,
        key: Value,
        value: Value,
        mut holder: Holder,
    ) -> Ran<Answer> {
        for _ in 0..MAX_CHAIN {
            match (object.as_table(), self.metamethod(object, Word::NewIndex)) {
                (Some(table), handler)
                    if handler.is_none() || !self.heap.get(table, key).is_nil() =>
                {
                    self.heap.set(table, key, value).map_err(|it| self.runtime_error(it))?;
                    return Ok(Answer::Value(Value::NIL));
                }
                (_, Some(function)) if function.is_function() => {
                    let values = [object, key, value];
                    return Ok(Answer::Call(Call {
                        function,
                        values,
                        count: 3,
                        is_negated: false,
                    }));
                }
                (_, Some(next)) => (object, holder) = (next, Holder::None),
                (_, None) => return Err(self.type_error("index", object, holder)),
            }
            self.charge(1)?;
        }
        Err(self.runtime_error("'__newindex' chain too long; possible loop"))
    }

    pub(super) fn length(&mut self, value: Value, holder: Holder) -> Ran<Answer> {
        let length =
            match (value.as_string(), self.metamethod(value, Word::Length), value.as_table()) {
                (Some(string), ..) => self.heap.strings.bytes(string).len() as i32,
                (_, Some(handler), _) => return Ok(Answer::Call(Call::of(handler, [value; 2]))),
                (.., Some(table)) => self.heap.tables[table].border(),
                _ => return Err(self.type_error("get length of", value, holder)),
            };
        Ok(Answer::Value(Value::integer(length)))
    }

    /// `==` of two different tables or userdata.
    pub(super) fn equal(&mut self, left: Value, right: Value) -> Ran<Answer> {
        if let (Some(left), Some(right)) = (self.heap.handle(left), self.heap.handle(right)) {
            let equal = self.with_host(|host| host.equal(left, right));
            return Ok(Answer::Value(Value::boolean(equal.map_err(|it| self.runtime_error(&it))?)));
        }
        Ok(match self.handler([left, right], Word::Equal) {
            Some(handler) => Answer::Call(Call::of(handler, [left, right])),
            None => Answer::Value(Value::FALSE),
        })
    }

    pub(super) fn order(&mut self, left: Value, right: Value, or_equal: bool) -> Ran<Answer> {
        if let Some(is_less) = number::less(left, right, or_equal) {
            return Ok(Answer::Value(Value::boolean(is_less)));
        }
        if let (Some(left), Some(right)) = (left.as_string(), right.as_string()) {
            let [left, right] = [left, right].map(|it| &**self.heap.strings.bytes(it));
            let is_less = if or_equal { left <= right } else { left < right };
            self.charge_bytes(left.len().min(right.len()) / 8)?;
            return Ok(Answer::Value(Value::boolean(is_less)));
        }
        if let Some(it) =
            self.handler([left, right], if or_equal { Word::LessEqual } else { Word::Less })
        {
            return Ok(Answer::Call(Call::of(it, [left, right])));
        }
        if let Some(it) = self.handler([right, left], Word::Less) {
            return Ok(Answer::Call(Call { is_negated: true, ..Call::of(it, [right, left]) }));
        }
        let message = match (self.type_of(left), self.type_of(right)) {
            (left, right) if left == right => format!("attempt to compare two {left} values"),
            (left, right) => format!("attempt to compare {left} with {right}"),
        };
        Err(self.runtime_error(&message))
    }

    pub(super) fn arithmetic(
        &mut self,
        operator: Operator,
        left: (Value, Holder),
        right: (Value, Holder),
    ) -> Ran<Answer> {
        let pair = [left.0, right.0];
        let lengths =
            pair.map(|it| it.as_string().map_or(0, |it| self.heap.strings.bytes(it).len()));
        self.charge_bytes(lengths[0] + lengths[1])?;
        let (integers, reals) =
            (pair.map(|it| self.heap.integer(it)), pair.map(|it| self.heap.real(it)));
        let result = match (operator, integers, reals) {
            (_, [Some(x), Some(y)], _) if operator.is_bitwise() => {
                operator.on_integers(x, y).map(Value::integer)
            }
            (Operator::Pow, _, [Some(x), Some(y)]) => {
                Some(Value::real(self.with_host(|host| host.math(Math::Pow, x, y))))
            }
            // Any other operation on two integers has been done, unless it divides by zero.
            (Operator::Mod | Operator::FloorDiv, ..)
                if pair.iter().all(|it| it.as_integer().is_some()) =>
            {
                let what =
                    if operator == Operator::Mod { "perform 'n%0'" } else { "divide by zero" };
                return Err(self.runtime_error(&format!("attempt to {what}")));
            }
            (.., [Some(x), Some(y)]) => operator.on_reals(x, y).map(Value::real),
            _ => None,
        };
        if let Some(result) = result {
            return Ok(Answer::Value(result));
        }
        if let Some(handler) = self.handler(pair, operator.event()) {
            return Ok(Answer::Call(Call::of(handler, pair)));
        }
        if let [Some(_), Some(_)] = reals {
            let variable = self.variable_note(if integers[0].is_none() { left.1 } else { right.1 });
            return Err(
                self.runtime_error(&format!("number{variable} has no integer representation"))
            );
        }
        let (value, holder) = if reals[0].is_none() { left } else { right };
        let what = if operator.is_bitwise() { "bitwise operation" } else { "arithmetic" };
        Err(self.type_error(&format!("perform {what} on"), value, holder))
    }

    fn settle(&mut self, answer: Answer) -> Ran<Value> {
        match answer {
            Answer::Value(value) => Ok(value),
            Answer::Call(call) => self.call(call.function, call.arguments()),
        }
    }

    /// `object[key]`.
    pub(crate) fn get(&mut self, object: Value, key: Value) -> Ran<Value> {
        self.index(object, key, Holder::None).and_then(|it| self.settle(it))
    }

    /// `object[key] = value`.
    pub(crate) fn set(&mut self, object: Value, key: Value, value: Value) -> Ran {
        self.assign(object, key, value, Holder::None).and_then(|it| self.settle(it)).map(drop)
    }

    /// `#value`.
    pub(crate) fn length_of(&mut self, value: Value) -> Ran<Value> {
        self.length(value, Holder::None).and_then(|it| self.settle(it))
    }

    /// `left < right`.
    #[inline]
    pub(crate) fn is_less(&mut self, left: Value, right: Value) -> Ran<bool> {
        match number::less(left, right, false) {
            Some(is_less) => Ok(is_less),
            None => {
                self.order(left, right, false).and_then(|it| self.settle(it)).map(Value::is_true)
            }
        }
    }
}
