//! Bytecode as text, for people: one instruction a line, with its source line and the names that
//! its numbers stand for.

use std::fmt::Write;

use jass_parser::Scope;

use crate::bytecode::Op;
use crate::program::{Body, Storage};
use crate::{Entry, Program};

impl Program {
    /// Lists the code that starts at `entry`.
    pub fn disassemble(&self, scope: &Scope, entry: Entry) -> String {
        let Some(index) = self.body_at(entry.pc as usize) else { return String::new() };
        let body = &self.bodies[index];
        let name = body_name(scope, body);
        let mut text = format!("{name}: {} registers, {} operations\n", body.frame, entry.cost);
        for (register, local) in body.locals.iter().enumerate() {
            let _ = writeln!(text, "  r{register} is {}", scope.name(local.name));
        }
        for pc in body.code.clone() {
            let op = format!("{:?}", self.code[pc]).replace(" }", "");
            let (name, operands) = op.split_once(" { ").unwrap_or((&op, ""));
            let note = self.note(scope, body, pc).map(|note| format!("  ; {note}"));
            let (at, line) = (pc - body.code.start, self.origins[pc].line);
            let note = note.unwrap_or_default();
            let _ = writeln!(text, "{at:4}  line {line:<4} {name:<16} {operands}{note}");
        }
        text
    }

    fn note(&self, scope: &Scope, body: &Body, pc: usize) -> Option<String> {
        let name = match self.code[pc] {
            Op::LoadString { literal, .. } => {
                return Some(format!("\"{}\"", self.literals[literal as usize].escape_ascii()));
            }
            Op::Call { entry, .. } => {
                return Some(body_name(scope, &self.bodies[self.body_at(entry as usize)?]).into());
            }
            Op::CallNative { native, .. } => scope.natives()[native as usize].name,
            Op::CheckLocal { local, .. } => body.locals[usize::from(local)].name,
            Op::GetGlobal { global, .. }
            | Op::SetGlobal { global, .. }
            | Op::SetHandleGlobal { global, .. }
            | Op::SetRealGlobal { global, .. }
            | Op::CheckGlobal { global }
            | Op::MarkGlobal { global } => self.globals[global as usize].name,
            Op::GetElement { array, .. }
            | Op::SetElement { array, .. }
            | Op::SetElementK { array, .. }
            | Op::SetHandleElement { array, .. } => {
                self.globals.iter().find(|global| global.storage == Storage::Array(array))?.name
            }
            op => return op.target(pc).map(|target| format!("to {}", target - body.code.start)),
        };
        Some(scope.name(name).into())
    }
}

fn body_name<'a>(scope: &'a Scope, body: &Body) -> &'a str {
    body.function.map_or("globals", |id| scope.name(scope.functions()[id.index()].name))
}
