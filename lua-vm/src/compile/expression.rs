//! The grammar of expressions.

use std::ops::Range;

use super::lexer::Token;
use super::operand::{Expr, Key, Source};
use super::{Access, Compiler, Parsed};
use crate::bytecode::{OPEN, Op, Operand};
use crate::number::Operator;
use crate::value::tag;
use crate::{Kind, Value};

const UNARY_PRIORITY: u8 = 12;
/// How many items of a constructor wait in registers before they are stored.
const BATCH: u8 = 50;

#[derive(Clone, Copy)]
enum Binary {
    /// `or`, or with false `and`.
    Logical(bool),
    /// `==`, or with false `~=`.
    Equal(bool),
    Order {
        swapped: bool,
        or_equal: bool,
    },
    Concat,
    Arithmetic(Operator),
}

/// An operator, and how tightly it binds on its left and on its right.
fn binary(token: Token) -> Option<(Binary, u8, u8)> {
    let arithmetic = |operator, priority| (Binary::Arithmetic(operator), priority, priority);
    let order = |swapped, or_equal| (Binary::Order { swapped, or_equal }, 3, 3);
    Some(match token {
        Token::Or => (Binary::Logical(true), 1, 1),
        Token::And => (Binary::Logical(false), 2, 2),
        Token::Equal => (Binary::Equal(true), 3, 3),
        Token::NotEqual => (Binary::Equal(false), 3, 3),
        Token::Less => order(false, false),
        Token::LessEqual => order(false, true),
        Token::Greater => order(true, false),
        Token::GreaterEqual => order(true, true),
        Token::Bar => arithmetic(Operator::Or, 4),
        Token::Tilde => arithmetic(Operator::Xor, 5),
        Token::Ampersand => arithmetic(Operator::And, 6),
        Token::ShiftLeft => arithmetic(Operator::ShiftLeft, 7),
        Token::ShiftRight => arithmetic(Operator::ShiftRight, 7),
        Token::Concat => (Binary::Concat, 9, 8),
        Token::Plus => arithmetic(Operator::Add, 10),
        Token::Minus => arithmetic(Operator::Sub, 10),
        Token::Star => arithmetic(Operator::Mul, 11),
        Token::Slash => arithmetic(Operator::Div, 11),
        Token::Slashes => arithmetic(Operator::FloorDiv, 11),
        Token::Percent => arithmetic(Operator::Mod, 11),
        Token::Caret => (Binary::Arithmetic(Operator::Pow), 14, 13),
        _ => return None,
    })
}

/// A constructor's size as C Lua's instruction holds it: rounded up to four significant bits.
/// It decides the order of `pairs`, and the length of a list with holes.
fn rounded_size(size: u32) -> u32 {
    size.next_multiple_of(1 << (size.max(1).ilog2().saturating_sub(3)))
}

impl Compiler<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.operation(0)
    }

    /// An expression. If it is a function, `name` is the source that names it.
    pub(super) fn named_expression(&mut self, name: Option<Range<usize>>) -> Parsed<Expr> {
        self.function_name = name.filter(|_| self.token.kind == Token::Function);
        self.expression()
    }

    /// Pushes all but the last of a list, and gives that and the count.
    pub(super) fn list(&mut self, name: Option<Range<usize>>) -> Parsed<(Expr, usize)> {
        let (mut last, mut count) = (self.named_expression(name)?, 1);
        while self.accept(Token::Comma)? {
            self.push(&mut last)?;
            (last, count) = (self.expression()?, count + 1);
        }
        Ok((last, count))
    }

    /// An expression of the operators that bind more tightly than `limit`.
    fn operation(&mut self, limit: u8) -> Parsed<Expr> {
        self.nested(|this| {
            let mut left = match this.token.kind {
                Token::Not | Token::Minus | Token::Tilde | Token::Hash => this.unary()?,
                _ => this.simple()?,
            };
            while let Some((operator, _, priority)) =
                binary(this.token.kind).filter(|it| it.1 > limit)
            {
                let line = this.token.line;
                this.advance()?;
                match operator {
                    Binary::Logical(when) => this.branch(&mut left, when)?,
                    Binary::Concat => _ = this.push(&mut left)?,
                    _ if left.constant().is_some() => {}
                    _ => _ = this.hold(&mut left)?,
                }
                let right = this.operation(priority)?;
                left = this.combine(operator, left, right, line)?;
            }
            Ok(left)
        })
    }

    fn unary(&mut self) -> Parsed<Expr> {
        let (operator, line) = (self.token.kind, self.token.line);
        self.advance()?;
        let mut e = self.operation(UNARY_PRIORITY)?;
        if operator == Token::Not {
            return self.negate(&mut e).map(|()| e);
        }
        if operator == Token::Minus
            && let Some(folded) = e.constant().and_then(|it| Operator::Negate.apply(it, it))
        {
            return Ok(Source::Constant(folded).into());
        }
        let operand = self.hold(&mut e)?;
        self.release(operand);
        let op = match operator {
            Token::Minus => Op::Arithmetic(0, operand, operand, Operator::Negate),
            Token::Tilde => Op::Arithmetic(0, operand, operand, Operator::Not),
            _ => Op::Length(0, operand),
        };
        Ok(Source::Pending(self.emit_on(line, op)).into())
    }

    /// The registers of two operands, which are given back at once.
    fn borrow_both(&mut self, left: &mut Expr, right: &mut Expr) -> Parsed<(u8, u8)> {
        let (right, left) = (self.hold(right)?, self.hold(left)?);
        self.release(left);
        self.release(right);
        Ok((left, right))
    }

    fn borrow(&mut self, e: &mut Expr) -> Parsed<u8> {
        self.hold(e).inspect(|&register| self.release(register))
    }

    fn combine(&mut self, op: Binary, mut left: Expr, mut right: Expr, line: u32) -> Parsed<Expr> {
        let source = match op {
            Binary::Logical(_) => {
                self.read(&mut right);
                right.if_true = self.join(left.if_true, right.if_true);
                right.if_false = self.join(left.if_false, right.if_false);
                return Ok(Expr { global: None, ..right });
            }
            Binary::Concat => Source::Pending(self.concat(left, right, line)?),
            Binary::Arithmetic(operator) => {
                let (left, right) = match right.constant().map(Value::kind) {
                    Some(Kind::Integer(it)) => (self.borrow(&mut left)?, Operand::Integer(it)),
                    Some(Kind::Real(it)) => (self.borrow(&mut left)?, Operand::Real(it)),
                    _ => {
                        let (left, right) = self.borrow_both(&mut left, &mut right)?;
                        (left, Operand::Register(right))
                    }
                };
                Source::Pending(self.emit_on(line, Op::of_operation(operator, 0, left, right)))
            }
            Binary::Equal(when) => {
                let test = self.equality(left, right, when)?;
                Source::Test(self.jump_on(test))
            }
            Binary::Order { swapped, or_equal } => {
                let test = self.order(left, right, swapped, or_equal)?;
                Source::Test(self.jump_on(test))
            }
        };
        Ok(source.into())
    }

    fn concat(&mut self, mut left: Expr, mut right: Expr, line: u32) -> Parsed<u32> {
        let first = self.hold(&mut left)?;
        let pc = match right.source {
            Source::Pending(pc)
                if !right.has_jumps()
                    && let Op::Concat(_, start, _) = self.op(pc) =>
            {
                *start = first;
                pc
            }
            _ => {
                let last = self.push(&mut right)?;
                self.emit_on(line, Op::Concat(0, first, last))
            }
        };
        self.body.free = first;
        Ok(pc)
    }

    fn equality(&mut self, mut left: Expr, mut right: Expr, when: bool) -> Parsed<Op> {
        let immediate = |e: &Expr| e.constant().filter(|it| it.tag() != tag::REAL);
        let (register, constant) = match (immediate(&left), immediate(&right)) {
            (_, Some(constant)) => (self.borrow(&mut left)?, constant),
            (Some(constant), _) => (self.borrow(&mut right)?, constant),
            _ => {
                let (left, right) = self.borrow_both(&mut left, &mut right)?;
                return Ok(Op::Equal(left, right, when));
            }
        };
        Ok(match constant.as_string() {
            Some(string) => Op::EqualString(register, when, string),
            None => Op::EqualConstant(register, constant.tag() as u8, when, constant.payload()),
        })
    }

    fn order(&mut self, mut left: Expr, mut right: Expr, swap: bool, equal: bool) -> Parsed<Op> {
        let immediate = |e: &Expr| e.constant()?.as_integer();
        let (register, is_greater, constant) = match (immediate(&left), immediate(&right)) {
            (_, Some(constant)) => (self.borrow(&mut left)?, swap, constant),
            (Some(constant), _) => (self.borrow(&mut right)?, !swap, constant),
            _ => {
                let (left, right) = self.borrow_both(&mut left, &mut right)?;
                let (low, high) = if swap { (right, left) } else { (left, right) };
                return Ok(if equal { Op::LessEqual } else { Op::Less }(low, high, true));
            }
        };
        Ok(match (is_greater, equal) {
            (false, false) => Op::LessInteger(register, true, constant),
            (false, true) => Op::LessEqualInteger(register, true, constant),
            (true, false) => Op::GreaterInteger(register, true, constant),
            (true, true) => Op::GreaterEqualInteger(register, true, constant),
        })
    }

    fn simple(&mut self) -> Parsed<Expr> {
        let source = match self.token.kind {
            Token::Number | Token::String | Token::Nil => Source::Constant(self.token.value),
            Token::True => Source::Constant(Value::TRUE),
            Token::False => Source::Constant(Value::FALSE),
            Token::Dots if self.body.has_varargs => Source::Varargs(self.emit(Op::Varargs(0, 1))),
            Token::Dots => return self.fail("cannot use '...' outside a vararg function"),
            Token::OpenBrace => return self.constructor(),
            Token::Function => {
                self.advance()?;
                return self.function(false, self.token.line);
            }
            _ => return self.suffixed(),
        };
        self.advance()?;
        Ok(source.into())
    }

    /// A function from its parameters on.
    pub(super) fn function(&mut self, is_method: bool, line: u32) -> Parsed<Expr> {
        self.open_function(line);
        self.expect(Token::OpenParen)?;
        if is_method {
            let name = self.lexer.intern(b"self");
            self.declare(&[name])?;
        }
        let mut has_more = self.token.kind != Token::CloseParen;
        while has_more {
            if self.accept(Token::Dots)? {
                self.body.has_varargs = true;
                break;
            } else if !self.accept(Token::Name)? {
                return self.fail("<name> or '...' expected");
            }
            self.declare(&[self.previous.string()])?;
            has_more = self.accept(Token::Comma)?;
        }
        let (index, parameters) = (self.body.index, self.body.level());
        self.out.functions[index as usize].info.parameters = parameters.into();
        self.reserve(parameters.into())?;
        self.expect(Token::CloseParen)?;
        self.statements()?;
        self.close(Token::End, Token::Function, line)?;
        self.close_function()?;
        let register = self.reserve(1)?;
        self.emit_on(line, Op::Closure(register, index));
        Ok(Source::Register(register).into())
    }

    /// The field of `table` that the name after the current token selects.
    pub(super) fn select(&mut self, mut table: Expr) -> Parsed<Expr> {
        let original = table;
        if !matches!(table.source, Source::Upvalue(_)) {
            self.hold(&mut table)?;
        }
        self.advance()?;
        let name = self.name()?;
        Ok(Expr { global: self.note_field(&original), ..self.field(table, name)? })
    }

    fn bracketed_key(&mut self) -> Parsed<Key> {
        self.advance()?;
        let mut key = self.expression()?;
        let key = self.key(&mut key)?;
        self.expect(Token::CloseBracket)?;
        Ok(key)
    }

    /// A name or an expression in parentheses, with its fields and calls.
    pub(super) fn suffixed(&mut self) -> Parsed<Expr> {
        let line = self.token.line;
        let mut e = if self.accept(Token::Name)? {
            self.variable(self.previous.string())?
        } else if self.accept(Token::OpenParen)? {
            let mut e = self.expression()?;
            self.close(Token::CloseParen, Token::OpenParen, line)?;
            self.read(&mut e);
            e
        } else {
            return self.fail("unexpected symbol");
        };
        loop {
            e = match self.token.kind {
                Token::Dot => self.select(e)?,
                Token::OpenBracket => {
                    Source::Indexed(self.hold(&mut e)?, self.bracketed_key()?).into()
                }
                Token::Colon => {
                    self.advance()?;
                    let name = self.name()?;
                    let object = self.borrow(&mut e)?;
                    let function = self.reserve(2)?;
                    self.emit(Op::Method(function, object, name));
                    self.call(function, None, line)?
                }
                Token::OpenParen | Token::String | Token::OpenBrace => {
                    let global = e.global;
                    let function = self.push(&mut e)?;
                    self.call(function, global, line)?
                }
                _ => return Ok(e),
            };
        }
    }

    /// The arguments for the function in a register, and its call.
    fn call(&mut self, function: u8, global: Option<u32>, line: u32) -> Parsed<Expr> {
        let mut last = match self.token.kind {
            Token::String | Token::OpenBrace => self.simple()?,
            Token::OpenParen => {
                self.advance()?;
                let is_empty = self.token.kind == Token::CloseParen;
                let last = if is_empty { Source::Nothing.into() } else { self.list(None)?.0 };
                self.close(Token::CloseParen, Token::OpenParen, line)?;
                last
            }
            _ => return self.fail("function arguments expected"),
        };
        let open = last.is_open();
        if open {
            self.set_count(&last, OPEN)?;
        } else if last.source != Source::Nothing {
            self.push(&mut last)?;
        }
        let count = self.body.free - function - 1;
        self.note_access(global, Access::Call { arguments: count - u8::from(open), open });
        self.body.free = function + 1;
        let op = Op::Call(function, if open { OPEN } else { count }, 1);
        Ok(Source::Call(self.emit_on(line, op)).into())
    }

    fn constructor(&mut self) -> Parsed<Expr> {
        let (line, table) = (self.token.line, self.reserve(1)?);
        let pc = self.emit_on(line, Op::NewTable(table, 0, 0));
        self.advance()?;
        let (mut fields, mut stored, mut waiting, mut item) = (0, 0, 0, None);
        while self.token.kind != Token::CloseBrace {
            if let Some(mut item) = item.take() {
                self.push(&mut item)?;
                waiting += 1;
            }
            if waiting == BATCH {
                self.emit(Op::SetList(table, BATCH, stored));
                (stored, waiting, self.body.free) = (stored + u32::from(BATCH), 0, table + 1);
            }
            let kind = self.token.kind;
            if kind == Token::OpenBracket || (kind == Token::Name && self.peek()? == Token::Assign)
            {
                self.keyed_field(table)?;
                fields += 1;
            } else {
                item = Some(self.expression()?);
            }
            if !self.accept(Token::Comma)? && !self.accept(Token::Semicolon)? {
                break;
            }
        }
        self.close(Token::CloseBrace, Token::OpenBrace, line)?;
        if let Some(item) = item.take_if(|it| it.is_open()) {
            self.set_count(&item, OPEN)?;
            self.emit(Op::SetList(table, OPEN, stored));
        } else if item.is_some() || waiting > 0 {
            if let Some(mut item) = item {
                self.push(&mut item)?;
                waiting += 1;
            }
            self.emit(Op::SetList(table, waiting, stored));
        }
        self.body.free = table + 1;
        let bits =
            if fields == 0 { 0 } else { rounded_size(fields).next_power_of_two().ilog2() + 1 };
        *self.op(pc) = Op::NewTable(table, bits as u8, rounded_size(stored + u32::from(waiting)));
        Ok(Source::Register(table).into())
    }

    fn keyed_field(&mut self, table: u8) -> Parsed {
        let (free, span) = (self.body.free, self.token.span());
        let (key, name) = match self.token.kind {
            Token::Name => (Key::String(self.name()?), Some(span)),
            _ => (self.bracketed_key()?, None),
        };
        self.expect(Token::Assign)?;
        let value = self.named_expression(name)?;
        self.store(Source::Indexed(table, key), value)?;
        self.body.free = free;
        Ok(())
    }
}
