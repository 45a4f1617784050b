//! Appends one body's instructions, resolves its jumps, and works out its operation counts.

use std::ops::Range;

use crate::Program;
use crate::bytecode::Op;
use crate::program::Origin;

/// A place to jump to.
#[derive(Clone, Copy)]
pub(super) struct Label(usize);

/// Where a jump goes, and the operations that the game spends on the way there.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    label: Label,
    cost: i32,
}

impl Label {
    pub(super) fn after(self, cost: i32) -> Edge {
        Edge { label: self, cost }
    }
}

impl Edge {
    pub(super) fn after(self, cost: i32) -> Self {
        self.label.after(self.cost + cost)
    }
}

/// A position in the code, and the cost of the text up to it.
#[derive(Clone, Copy, Default)]
struct Position {
    pc: usize,
    spent: i32,
}

pub(super) struct Assembler<'a> {
    pub(super) program: &'a mut Program,
    start: usize,
    ops: Vec<Op>,
    spent: i32,
    line: u32,
    starts_statement: bool,
    labels: Vec<Position>,
    jumps: Vec<(Position, Edge)>,
}

impl<'a> Assembler<'a> {
    pub(super) fn new(program: &'a mut Program) -> Self {
        Self {
            start: program.code.len(),
            program,
            ops: Vec::new(),
            spent: 0,
            line: 1,
            starts_statement: false,
            labels: Vec::new(),
            jumps: Vec::new(),
        }
    }

    pub(super) fn pc(&self) -> usize {
        self.start + self.ops.len()
    }

    /// Counts operations that the game runs before our next instruction takes effect.
    pub(super) fn spend(&mut self, operations: i32) {
        self.spent = self.spent.saturating_add(operations);
    }

    pub(super) fn begin_statement(&mut self, line: u32) {
        (self.line, self.starts_statement) = (line, true);
    }

    /// Gives the next instructions a line without counting them as its statement.
    pub(super) fn continue_line(&mut self, line: u32) {
        (self.line, self.starts_statement) = (line, false);
    }

    pub(super) fn emit(&mut self, op: Op) {
        let starts_statement = std::mem::take(&mut self.starts_statement);
        self.ops.push(op);
        self.program.origins.push(Origin {
            line: self.line,
            prepaid: -self.spent,
            starts_statement,
        });
    }

    pub(super) fn label(&mut self) -> Label {
        self.labels.push(Position::default());
        Label(self.labels.len() - 1)
    }

    pub(super) fn bind(&mut self, label: Label) {
        self.starts_statement = false;
        self.labels[label.0] = self.position();
    }

    /// Emits a jump, whose offset and refund are filled in by [`Self::finish`].
    pub(super) fn branch(&mut self, op: Op, edge: Edge) {
        self.jumps.push((self.position(), edge));
        self.emit(op);
    }

    pub(super) fn jump(&mut self, edge: Edge) {
        self.branch(Op::Jump { offset: 0, refund: 0 }, edge);
    }

    /// Returns the program, the body's code, and the cost of its whole text.
    pub(super) fn finish(mut self) -> (&'a mut Program, Range<usize>, i32) {
        let code = self.start..self.pc();
        for (from, edge) in self.jumps {
            let to = self.labels[edge.label.0];
            if let Some((offset, refund)) = self.ops[from.pc - self.start].jump_mut() {
                *offset = to.pc as i32 - from.pc as i32;
                *refund = to.spent - from.spent - edge.cost;
            }
        }
        for pc in code.clone() {
            let prepaid = &mut self.program.origins[pc].prepaid;
            *prepaid += self.spent;
            match &mut self.ops[pc - self.start] {
                Op::Return { refund, .. } | Op::ReturnK { refund, .. } => *refund = *prepaid,
                Op::Call { entry, cost, .. } if *entry as usize == self.start => *cost = self.spent,
                _ => {}
            }
        }
        self.program.code.push_body(&mut self.ops);
        (self.program, code, self.spent)
    }

    /// Where this body starts, for a call to itself.
    pub(super) fn start(&self) -> u32 {
        self.start as u32
    }

    fn position(&self) -> Position {
        Position { pc: self.pc(), spent: self.spent }
    }
}
