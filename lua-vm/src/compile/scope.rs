//! Functions, blocks, variables and labels.

use super::emit::Jumps;
use super::lexer::Token;
use super::operand::{Expr, Source};
use super::{Compiler, Parsed};
use crate::bytecode::{OPEN, Op};
use crate::chunk::{Capture, Function, Local};
use crate::heap::Str;

const MAX_LOCALS: usize = 200;
const MAX_UPVALUES: usize = 255;
/// In scope or unresolved at one time. Each is compared with each.
const MAX_LABELS: usize = 32_767;

/// A function that is being compiled.
#[derive(Default)]
pub(super) struct Body {
    pub(super) index: u32,
    pub(super) code: Vec<Op>,
    pub(super) lines: Vec<u32>,
    /// The first register not in use, and how many have been.
    pub(super) free: u8,
    pub(super) registers: u8,
    pub(super) has_varargs: bool,
    captures: Vec<Capture>,
    locals: Vec<Local>,
    /// By register, the name and the index in `locals` of the variables in scope.
    active: Vec<(Str, usize)>,
    blocks: Vec<Block>,
    labels: Vec<Label>,
    gotos: Vec<Goto>,
}

impl Body {
    /// How many variables are in scope.
    pub(super) fn level(&self) -> u8 {
        self.active.len() as u8
    }

    pub(super) fn local(&self, name: Str) -> Option<u8> {
        self.active.iter().rposition(|it| it.0 == name).map(|it| it as u8)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Block {
    pub(super) level: u8,
    /// Whether a closure has one of its variables.
    pub(super) is_captured: bool,
    is_loop: bool,
    first_label: usize,
    first_goto: usize,
}

#[derive(Clone, Copy)]
struct Label {
    /// `None` for the end of a loop.
    name: Option<Str>,
    line: u32,
    level: u8,
    pc: u32,
}

#[derive(Clone, Copy)]
struct Goto {
    name: Option<Str>,
    line: u32,
    level: u8,
    jumps: Jumps,
}

impl Compiler<'_> {
    pub(super) fn root(&mut self) -> Parsed {
        self.open_function(0);
        self.body.has_varargs = true;
        self.body.captures.push(Capture { name: self.environment, is_local: true, index: 0 });
        self.advance()?;
        self.statements()?;
        if self.token.kind != Token::Eof {
            return self.fail("<eof> expected");
        }
        self.close_function()
    }

    pub(super) fn open_function(&mut self, line: u32) {
        let mut function = Function::default();
        function.info.line = line;
        function.info.name = self.function_name.take().map(|span| {
            let text = String::from_utf8_lossy(&self.lexer.source[span]);
            text.split_whitespace().collect()
        });
        let body = Body { index: self.out.functions.len() as u32, ..Body::default() };
        self.out.functions.push(function);
        self.enclosing.push(std::mem::replace(&mut self.body, body));
        self.enter_block(false);
    }

    /// Moves the function's code to the end of the chunk's.
    pub(super) fn close_function(&mut self) -> Parsed {
        self.emit(Op::Return(0, 0));
        self.leave_block()?;
        let body = std::mem::replace(&mut self.body, self.enclosing.pop().unwrap_or_default());
        let start = self.out.code.len();
        self.out.code.extend((0..).zip(body.code).map(|(pc, mut op)| {
            if let Op::Leave(OPEN, target) = op
                && target > pc
            {
                op = Op::Jump(target);
            }
            if let Some(target) = op.target_mut() {
                *target += start as u32;
            }
            op
        }));
        self.out.lines.extend(body.lines);
        let function = &mut self.out.functions[body.index as usize];
        function.info.last_line = self.previous.line;
        function.code = start..self.out.code.len();
        function.registers = body.registers;
        function.has_varargs = body.has_varargs;
        function.captures = body.captures;
        function.locals = body.locals;
        Ok(())
    }

    pub(super) fn block(&self) -> Block {
        self.body.blocks.last().copied().unwrap_or_default()
    }

    pub(super) fn enter_block(&mut self, is_loop: bool) {
        let body = &mut self.body;
        let (first_label, first_goto) = (body.labels.len(), body.gotos.len());
        let level = body.level();
        body.blocks.push(Block { level, is_captured: false, is_loop, first_label, first_goto });
    }

    pub(super) fn leave_block(&mut self) -> Parsed {
        let block = self.block();
        let is_outermost = self.body.blocks.len() == 1;
        if block.is_captured && !is_outermost {
            self.emit(Op::Leave(block.level, self.here() + 1));
        }
        if block.is_loop {
            self.label(None, 0, self.here(), false)?;
        }
        let (here, body) = (self.here(), &mut self.body);
        body.blocks.pop();
        for (_, index) in body.active.drain(usize::from(block.level)..) {
            body.locals[index].scope.end = here;
        }
        body.free = block.level;
        body.labels.truncate(block.first_label);
        for mut goto in body.gotos.split_off(block.first_goto) {
            if is_outermost {
                let line = goto.line;
                return self.refuse(match goto.name.map(|it| self.lexer.text(it)) {
                    Some(name) => format!("no visible label '{name}' for <goto> at line {line}"),
                    None => format!("<break> at line {line} not inside a loop"),
                });
            }
            if goto.level > block.level {
                if block.is_captured {
                    self.close_on(goto.jumps, block.level);
                }
                goto.level = block.level;
            }
            self.resolve(goto)?;
        }
        Ok(())
    }

    /// Has `jumps` go to a label, or with `None` out of the loop.
    pub(super) fn goto(&mut self, name: Option<Str>, line: u32, jumps: Jumps) -> Parsed {
        self.resolve(Goto { name, line, level: self.body.level(), jumps })
    }

    fn label_in_block(&self, name: Option<Str>) -> Option<Label> {
        self.body.labels[self.block().first_label..].iter().find(|it| it.name == name).copied()
    }

    /// Aims a goto at an earlier label of this block, or keeps it for later.
    fn resolve(&mut self, goto: Goto) -> Parsed {
        if let Some(label) = self.label_in_block(goto.name) {
            if goto.level > label.level {
                self.close_on(goto.jumps, label.level);
            }
            self.patch(goto.jumps, label.pc);
        } else if self.body.gotos.len() < MAX_LABELS {
            self.body.gotos.push(goto);
        } else {
            return self.too_many("labels/gotos", MAX_LABELS, self.body.index);
        }
        Ok(())
    }

    /// Defines a label. One that ends its block is outside the scope of the block's variables.
    pub(super) fn label(&mut self, name: Option<Str>, line: u32, pc: u32, is_last: bool) -> Parsed {
        let text =
            |it: &Self| name.map(|name| it.lexer.text(name).into_owned()).unwrap_or_default();
        if let Some(other) = self.label_in_block(name) {
            let line = other.line.min(line);
            return self.refuse(format!("label '{}' already defined on line {line}", text(self)));
        }
        if self.body.labels.len() >= MAX_LABELS {
            return self.too_many("labels/gotos", MAX_LABELS, self.body.index);
        }
        let block = self.block();
        let level = if is_last { block.level } else { self.body.level() };
        self.body.labels.push(Label { name, line, level, pc });
        let gotos = self.body.gotos.extract_if(block.first_goto.., |it| it.name == name);
        for goto in Vec::from_iter(gotos) {
            if goto.level < level {
                let local = self.lexer.text(self.body.active[usize::from(goto.level)].0);
                let (name, line) = (text(self), goto.line);
                return self.refuse(format!(
                    "<goto {name}> at line {line} jumps into the scope of local '{local}'"
                ));
            }
            self.patch(goto.jumps, pc);
        }
        Ok(())
    }

    /// Fails unless there is room for `count` more variables.
    pub(super) fn check_locals(&self, count: usize) -> Parsed {
        if self.body.active.len() + count > MAX_LOCALS {
            return self.too_many("local variables", MAX_LOCALS, self.body.index);
        }
        Ok(())
    }

    /// Brings variables into scope, in the next registers.
    pub(super) fn declare(&mut self, names: &[Str]) -> Parsed {
        self.check_locals(names.len())?;
        for &name in names {
            self.body.active.push((name, self.body.locals.len()));
            self.body.locals.push(Local { name, scope: self.here()..u32::MAX });
        }
        Ok(())
    }

    /// The variable that the name just read stands for.
    pub(super) fn variable(&mut self, name: Str) -> Parsed<Expr> {
        if let Some(source) = self.find(self.enclosing.len(), name)? {
            return Ok(source.into());
        }
        let environment = self.find(self.enclosing.len(), self.environment)?;
        let field = self.field(environment.unwrap_or(Source::Nothing).into(), name)?;
        Ok(Expr { global: self.note_free_name(), ..field })
    }

    fn body_at(&mut self, depth: usize) -> &mut Body {
        self.enclosing.get_mut(depth).unwrap_or(&mut self.body)
    }

    /// A local or an upvalue of the function at `depth`, which captures it if need be.
    fn find(&mut self, depth: usize, name: Str) -> Parsed<Option<Source>> {
        let body = self.body_at(depth);
        if let Some(register) = body.local(name) {
            return Ok(Some(Source::Local(register)));
        }
        if let Some(index) = body.captures.iter().position(|it| it.name == name) {
            return Ok(Some(Source::Upvalue(index as u8)));
        }
        let Some(outer) = depth.checked_sub(1) else { return Ok(None) };
        let (is_local, index) = match self.find(outer, name)? {
            Some(Source::Local(register)) => {
                let blocks = &mut self.body_at(outer).blocks;
                if let Some(block) = blocks.iter_mut().rfind(|it| it.level <= register) {
                    block.is_captured = true;
                }
                (true, register)
            }
            Some(Source::Upvalue(index)) => (false, index),
            _ => return Ok(None),
        };
        let body = self.body_at(depth);
        let (count, function) = (body.captures.len(), body.index);
        body.captures.push(Capture { name, is_local, index });
        if count >= MAX_UPVALUES {
            return self.too_many("upvalues", MAX_UPVALUES, function);
        }
        Ok(Some(Source::Upvalue(count as u8)))
    }
}
