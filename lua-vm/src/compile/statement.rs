//! The grammar of statements.

use super::emit::Jumps;
use super::lexer::Token;
use super::operand::{Expr, Key, Source};
use super::{Access, Compiler, Parsed};
use crate::Value;
use crate::bytecode::{OPEN, Op};
use crate::heap::Str;

impl Compiler<'_> {
    fn ends_block(&self) -> bool {
        use Token::{Else, ElseIf, End, Eof, Until};
        matches!(self.token.kind, Else | ElseIf | End | Eof | Until)
    }

    pub(super) fn statements(&mut self) -> Parsed {
        while !self.ends_block() {
            let is_last = self.token.kind == Token::Return;
            self.nested(Self::statement)?;
            if is_last {
                break;
            }
        }
        Ok(())
    }

    fn scoped_statements(&mut self) -> Parsed {
        self.enter_block(false);
        self.statements()?;
        self.leave_block()
    }

    fn statement(&mut self) -> Parsed {
        let line = self.token.line;
        let parse: fn(&mut Self, u32) -> Parsed = match self.token.kind {
            Token::Semicolon => |_, _| Ok(()),
            Token::If => Self::if_statement,
            Token::While => Self::while_loop,
            Token::Do => Self::do_block,
            Token::For => Self::for_loop,
            Token::Repeat => Self::repeat_loop,
            Token::Function => Self::function_statement,
            Token::Local => Self::local_statement,
            Token::Colons => Self::label_statement,
            Token::Return => Self::return_statement,
            Token::Break | Token::Goto => Self::goto_statement,
            _ => {
                self.call_or_assignment()?;
                self.body.free = self.body.level();
                return Ok(());
            }
        };
        self.advance()?;
        parse(self, line)?;
        self.body.free = self.body.level();
        Ok(())
    }

    /// An expression, and the jumps that are taken if it is false.
    fn condition(&mut self) -> Parsed<Jumps> {
        let mut e = self.expression()?;
        self.branch(&mut e, false)?;
        Ok(e.if_false)
    }

    fn do_block(&mut self, line: u32) -> Parsed {
        self.scoped_statements()?;
        self.close(Token::End, Token::Do, line)
    }

    fn if_statement(&mut self, line: u32) -> Parsed {
        let mut exits = Jumps::NONE;
        loop {
            let mut e = self.expression()?;
            self.expect(Token::Then)?;
            // The test of `if … then break end` leaves the loop by itself.
            let is_exit = self.token.kind == Token::Break && self.peek()? == Token::End;
            self.branch(&mut e, is_exit)?;
            if is_exit {
                self.goto(None, self.token.line, e.if_true)?;
                self.advance()?;
            } else {
                self.scoped_statements()?;
            }
            if matches!(self.token.kind, Token::Else | Token::ElseIf) {
                let exit = self.jump();
                exits = self.join(exits, exit);
            }
            self.patch_here(e.if_false);
            if !self.accept(Token::ElseIf)? {
                break;
            }
        }
        if self.accept(Token::Else)? {
            self.scoped_statements()?;
        }
        self.patch_here(exits);
        self.close(Token::End, Token::If, line)
    }

    fn while_loop(&mut self, line: u32) -> Parsed {
        let start = self.here();
        let exits = self.condition()?;
        self.enter_block(true);
        self.expect(Token::Do)?;
        self.scoped_statements()?;
        self.emit(Op::Leave(OPEN, start));
        self.close(Token::End, Token::While, line)?;
        self.leave_block()?;
        self.patch_here(exits);
        Ok(())
    }

    fn repeat_loop(&mut self, line: u32) -> Parsed {
        let start = self.here();
        self.enter_block(true);
        self.enter_block(false);
        self.statements()?;
        self.close(Token::Until, Token::Repeat, line)?;
        let (again, block) = (self.condition()?, self.block());
        if block.is_captured {
            self.close_on(again, block.level);
        }
        self.leave_block()?;
        self.patch(again, start);
        self.leave_block()
    }

    fn for_loop(&mut self, line: u32) -> Parsed {
        self.enter_block(true);
        let base = self.body.free;
        let names = self.names(3)?;
        let is_numeric = names.len() == 1 && self.accept(Token::Assign)?;
        let mut call_line = line;
        if is_numeric {
            self.push_expression()?;
            self.expect(Token::Comma)?;
            self.push_expression()?;
            if self.accept(Token::Comma)? {
                self.push_expression()?;
            } else {
                self.push(&mut Source::Constant(Value::integer(1)).into())?;
            }
        } else if names.len() == 1 && self.token.kind != Token::In {
            return self.fail("'=' or 'in' expected");
        } else {
            self.expect(Token::In)?;
            call_line = self.token.line;
            let (last, count) = self.list(None)?;
            self.adjust(3, count, last)?;
            self.need(3)?;
        }
        let hidden = self.lexer.intern(b"(for state)");
        self.declare(&[hidden; 3])?;
        self.expect(Token::Do)?;
        let entry = self.emit(if is_numeric { Op::ForPrepare(base, 0) } else { Op::Jump(0) });
        self.enter_block(false);
        self.declare(&names)?;
        self.reserve(names.len())?;
        self.scoped_statements()?;
        self.leave_block()?;
        self.aim(entry, self.here());
        if is_numeric {
            self.emit_on(line, Op::ForLoop(base, entry + 1));
        } else {
            self.emit_on(call_line, Op::IteratorCall(base, names.len() as u8));
            self.emit_on(call_line, Op::IteratorLoop(base, entry + 1));
        }
        self.close(Token::End, Token::For, line)?;
        self.leave_block()
    }

    fn push_expression(&mut self) -> Parsed {
        let mut e = self.expression()?;
        self.push(&mut e).map(drop)
    }

    /// The names of new variables, which come after `hidden` others.
    fn names(&mut self, hidden: usize) -> Parsed<Vec<Str>> {
        let mut names = Vec::new();
        while names.is_empty() || self.accept(Token::Comma)? {
            names.push(self.name()?);
            self.check_locals(hidden + names.len())?;
        }
        Ok(names)
    }

    /// Makes `wanted` values in registers of a list of `count`, whose last is not yet pushed.
    fn adjust(&mut self, wanted: usize, count: usize, mut last: Expr) -> Parsed {
        let missing = wanted.saturating_sub(count);
        if last.is_open() {
            self.set_count(&last, (wanted + 1).saturating_sub(count) as u8)?;
            self.reserve(missing)?;
        } else {
            if last.source != Source::Nothing {
                self.push(&mut last)?;
            }
            if missing > 0 {
                let first = self.reserve(missing)?;
                self.emit(Op::LoadNils(first, missing as u8));
            }
        }
        self.body.free -= count.saturating_sub(wanted) as u8;
        Ok(())
    }

    fn function_statement(&mut self, line: u32) -> Parsed {
        let (start, name) = (self.token.start, self.name()?);
        let mut variable = self.variable(name)?;
        while self.token.kind == Token::Dot {
            variable = self.select(variable)?;
        }
        let is_method = self.token.kind == Token::Colon;
        if is_method {
            variable = self.select(variable)?;
        }
        self.note_access(variable.global, Access::Set);
        self.function_name = Some(start..self.previous.end);
        let function = self.function(is_method, line)?;
        let first = self.body.lines.len();
        self.store(variable.source, function)?;
        self.body.lines[first..].fill(line);
        Ok(())
    }

    fn local_statement(&mut self, _: u32) -> Parsed {
        if self.accept(Token::Function)? {
            let name = self.name()?;
            self.declare(&[name])?;
            self.function_name = Some(self.previous.span());
            return self.function(false, self.token.line).map(drop);
        }
        let first = self.token.span();
        let names = self.names(0)?;
        let has_values = self.accept(Token::Assign)?;
        let (last, count) =
            if has_values { self.list(Some(first))? } else { (Source::Nothing.into(), 0) };
        self.adjust(names.len(), count, last)?;
        self.declare(&names)
    }

    fn label_statement(&mut self, line: u32) -> Parsed {
        let (name, pc) = (self.name()?, self.here());
        self.expect(Token::Colons)?;
        while matches!(self.token.kind, Token::Semicolon | Token::Colons) {
            self.nested(Self::statement)?;
        }
        self.label(Some(name), line, pc, self.ends_block() && self.token.kind != Token::Until)
    }

    fn goto_statement(&mut self, line: u32) -> Parsed {
        let name = if self.previous.kind == Token::Goto { Some(self.name()?) } else { None };
        let jump = self.jump();
        self.goto(name, line, jump)
    }

    fn return_statement(&mut self, _: u32) -> Parsed {
        let mut op = Op::Return(0, 0);
        if !self.ends_block() && self.token.kind != Token::Semicolon {
            let (mut last, count) = self.list(None)?;
            op = if last.is_open() {
                self.set_count(&last, OPEN)?;
                if let (1, Source::Call(pc)) = (count, last.source)
                    && let Op::Call(function, arguments, _) = *self.op(pc)
                {
                    *self.op(pc) = Op::TailCall(function, arguments);
                    // A tail call of a script's function never gets to the return, whose line
                    // would then count as code that has not run.
                    self.previous.line = self.body.lines[pc as usize];
                }
                Op::Return(self.body.level(), OPEN)
            } else if count == 1 {
                Op::Return(self.hold(&mut last)?, 1)
            } else {
                self.push(&mut last)?;
                Op::Return(self.body.level(), count as u8)
            };
        }
        self.emit(op);
        self.accept(Token::Semicolon).map(drop)
    }

    fn call_or_assignment(&mut self) -> Parsed {
        let start = self.token.start;
        let mut variable = self.suffixed()?;
        if !matches!(self.token.kind, Token::Assign | Token::Comma) {
            let is_call = matches!(variable.source, Source::Call(_));
            return if is_call { self.set_count(&variable, 0) } else { self.fail("syntax error") };
        }
        let (name, mut earlier) = (start..self.previous.end, Vec::new());
        loop {
            use Source::{Indexed, Local, Upvalue, UpvalueField};
            if !matches!(variable.source, Local(_) | Upvalue(_) | UpvalueField(..) | Indexed(..)) {
                return self.fail("syntax error");
            }
            self.note_access(variable.global, Access::Set);
            self.protect(&mut earlier, variable.source)?;
            if !self.accept(Token::Comma)? {
                break;
            }
            earlier.push(variable.source);
            variable = self.suffixed()?;
            self.check_depth(earlier.len())?;
        }
        self.expect(Token::Assign)?;
        let (last, count) = self.list(Some(name))?;
        if count == earlier.len() + 1 {
            self.store(variable.source, last)?;
        } else {
            self.adjust(earlier.len() + 1, count, last)?;
            earlier.push(variable.source);
        }
        let values = (0..self.body.free).rev();
        for (variable, value) in earlier.into_iter().rev().zip(values) {
            self.store(variable, Source::Register(value).into())?;
        }
        Ok(())
    }

    /// Where the earlier targets of an assignment use a variable that it sets, has them use a copy.
    fn protect(&mut self, earlier: &mut [Source], variable: Source) -> Parsed {
        let (copy, mut is_used) = (self.body.free, false);
        let mut replace = |register: u8| {
            is_used |= variable == Source::Local(register);
            if variable == Source::Local(register) { copy } else { register }
        };
        let mut is_upvalue_used = false;
        for target in earlier {
            *target = match *target {
                Source::Indexed(table, Key::Register(key)) => {
                    Source::Indexed(replace(table), Key::Register(replace(key)))
                }
                Source::Indexed(table, key) => Source::Indexed(replace(table), key),
                Source::UpvalueField(index, key) if variable == Source::Upvalue(index) => {
                    is_upvalue_used = true;
                    Source::Indexed(copy, Key::String(key))
                }
                other => other,
            };
        }
        if is_used || is_upvalue_used {
            self.push(&mut variable.into())?;
        }
        Ok(())
    }
}
