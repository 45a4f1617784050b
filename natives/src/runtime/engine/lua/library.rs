//! Writes a file of JASS as Lua, as the game does with common.j and Blizzard.j.
//!
//! Each statement stays on its line, so a stack or an error names the line of the JASS. As in the
//! game's own output, `/` on integers floors, a null string is `""`, and a real has the value that Lua
//! reads from its digits. An integer becomes a real only where it is a literal that is assigned.

use std::fmt::Write;

use jass_parser::hir::{
    Arithmetic, BinaryOp, Call, Callee, Comparison, Expr, ExprId, FunctionDef, Local, Stmt,
    StmtKind, Type, UnaryOp, Unit, Variable,
};
use jass_parser::{Name, Scope, Token, tokens};

use super::natives::UNHOOKED;
use crate::api::testing::bot::BOT_FOLDER;

/// The words of Lua that are names in JASS.
const RESERVED: [&str; 10] =
    ["break", "do", "end", "for", "goto", "in", "nil", "repeat", "until", "while"];

pub(super) fn translate(scope: &Scope, unit: &Unit) -> String {
    let mut writer =
        Writer { scope, unit, locals: &[], returns: Type::Nothing, text: String::new(), line: 1 };
    for definition in &unit.globals {
        let global = &scope.globals()[definition.id.index()];
        writer.go_to(definition.line);
        writer.declare(global.name, global.ty, global.array, definition.init);
    }
    unit.functions.iter().for_each(|function| writer.function(function));
    writer.text
}

struct Writer<'a> {
    scope: &'a Scope,
    unit: &'a Unit,
    locals: &'a [Local],
    returns: Type,
    text: String,
    line: u32,
}

impl<'a> Writer<'a> {
    fn put(&mut self, text: &str) {
        self.text += text;
    }

    fn go_to(&mut self, line: u32) {
        while self.line < line {
            self.put("\n");
            self.line += 1;
        }
    }

    fn name(&mut self, name: Name) {
        let name = self.scope.name(name);
        self.put(name);
        self.put(if RESERVED.contains(&name) { "_" } else { "" });
    }

    fn declare(&mut self, name: Name, ty: Type, is_array: bool, value: Option<ExprId>) {
        self.name(name);
        self.put("=");
        match value {
            Some(value) => self.assigned(value, ty),
            None if is_array => self.put(match ty {
                Type::Integer => "__jarray(0)",
                Type::Real => "__jarray(0.0)",
                Type::Boolean => "__jarray(false)",
                Type::String => "__jarray(\"\")",
                _ => "{}",
            }),
            None => self.put("nil"),
        }
        self.put(";");
    }

    fn assigned(&mut self, id: ExprId, ty: Type) {
        match self.unit[id] {
            Expr::ToReal(inner) if let Expr::Integer(whole @ 0..) = self.unit[inner] => {
                _ = write!(self.text, "{whole}.0");
            }
            _ => self.value(id, ty),
        }
    }

    /// An expression where a `ty` is due.
    fn value(&mut self, id: ExprId, ty: Type) {
        match self.unit[id] {
            Expr::Null if ty == Type::String => self.put("\"\""),
            _ => self.expression(id),
        }
    }

    fn type_of(&self, variable: Variable) -> Type {
        match variable {
            Variable::Local(id) => self.locals[id.index()].ty,
            Variable::Global(id) => self.scope.globals()[id.index()].ty,
        }
    }

    fn is_string(&self, id: ExprId) -> bool {
        match &self.unit[id] {
            Expr::String(_) | Expr::Binary(BinaryOp::Concat, ..) => true,
            &Expr::Variable(it) | &Expr::Element(it, _) => self.type_of(it) == Type::String,
            Expr::Call(call) => self.scope.signature(call.callee).returns == Type::String,
            _ => false,
        }
    }

    fn function(&mut self, function: &'a FunctionDef) {
        let signature = &self.scope.functions()[function.id.index()];
        (self.locals, self.returns) = (&function.locals, signature.returns);
        self.go_to(function.line);
        self.put("function ");
        self.name(signature.name);
        self.list(signature.params.iter(), |writer, param| writer.name(param.name));
        self.block(&function.body);
        self.go_to(function.end_line);
        self.put(" end ");
    }

    fn list<T>(&mut self, items: impl Iterator<Item = T>, write: impl Fn(&mut Self, T)) {
        self.put("(");
        for (index, item) in items.enumerate() {
            self.put(if index > 0 { "," } else { "" });
            write(self, item);
        }
        self.put(")");
    }

    fn block(&mut self, body: &[Stmt]) {
        for statement in body {
            self.go_to(statement.line);
            stacker::maybe_grow(64 << 10, 1 << 20, || self.statement(&statement.kind));
        }
    }

    fn statement(&mut self, kind: &StmtKind) {
        match kind {
            &StmtKind::Local(id, value) => {
                let Local { name, ty, array } = self.locals[id.index()];
                self.put("local ");
                self.declare(name, ty, array, value);
            }
            &StmtKind::Set(variable, value) => {
                self.variable(variable);
                self.assign(variable, value);
            }
            &StmtKind::SetElement(array, index, value) => {
                self.variable(array);
                self.between("[", index, "]");
                self.assign(array, value);
            }
            StmtKind::Call(call) => {
                self.call(call);
                self.put(";");
            }
            StmtKind::If(arms, otherwise) => {
                for (index, arm) in arms.iter().enumerate() {
                    self.go_to(arm.line);
                    self.between(
                        if index == 0 { "if " } else { "elseif " },
                        arm.condition,
                        " then ",
                    );
                    self.block(&arm.body);
                }
                if let Some(body) = otherwise {
                    self.put("else ");
                    self.block(body);
                }
                self.put("end ");
            }
            StmtKind::Loop(body) => {
                self.put("while true do ");
                self.block(body);
                self.put("end ");
            }
            &StmtKind::ExitWhen(condition) => self.between("if ", condition, " then break end "),
            // The parentheses prevent a tail call, which would take this function off the stack.
            &StmtKind::Return(Some(value)) => {
                self.put("do return (");
                self.value(value, self.returns);
                self.put(") end ");
            }
            StmtKind::Return(None) => self.put("do return end "),
        }
    }

    fn assign(&mut self, variable: Variable, value: ExprId) {
        self.put("=");
        self.assigned(value, self.type_of(variable));
        self.put(";");
    }

    fn variable(&mut self, variable: Variable) {
        self.name(match variable {
            Variable::Local(id) => self.locals[id.index()].name,
            Variable::Global(id) => self.scope.globals()[id.index()].name,
        });
    }

    fn call(&mut self, call: &Call) {
        let signature = self.scope.signature(call.callee);
        let is_bot = self.scope.source(self.unit.file).name().starts_with(BOT_FOLDER);
        self.put(if is_bot && matches!(call.callee, Callee::Native(_)) { UNHOOKED } else { "" });
        self.name(signature.name);
        let arguments = self.unit.args(call).iter().zip(signature.params.iter());
        self.list(arguments, |writer, (&argument, param)| writer.value(argument, param.ty));
    }

    fn between(&mut self, before: &str, id: ExprId, after: &str) {
        self.put(before);
        self.expression(id);
        self.put(after);
    }

    fn binary(&mut self, left: ExprId, operator: &str, right: ExprId) {
        let has_string = self.is_string(left) || self.is_string(right);
        let ty = if has_string { Type::String } else { Type::Nothing };
        self.put("(");
        self.value(left, ty);
        _ = write!(self.text, " {operator} ");
        self.value(right, ty);
        self.put(")");
    }

    fn expression(&mut self, id: ExprId) {
        let unit = self.unit;
        stacker::maybe_grow(64 << 10, 1 << 20, || match &unit[id] {
            Expr::Integer(value @ 0..) => _ = write!(self.text, "{value}"),
            Expr::Integer(value) => _ = write!(self.text, "{value:#x}"),
            &Expr::Real(value) => self.real(value),
            Expr::Boolean(value) => _ = write!(self.text, "{value}"),
            Expr::String(bytes) => {
                self.put("\"");
                bytes.iter().for_each(|byte| _ = write!(self.text, "\\{byte}"));
                self.put("\"");
            }
            Expr::Null => self.put("nil"),
            Expr::Code(function) => self.name(self.scope.functions()[function.index()].name),
            &Expr::Variable(variable) => self.variable(variable),
            &Expr::Element(array, index) => {
                self.variable(array);
                self.between("[", index, "]");
            }
            Expr::Call(call) => self.call(call),
            &Expr::ToReal(inner) | &Expr::Unary(UnaryOp::Plus, inner) => self.expression(inner),
            &Expr::Unary(UnaryOp::Not, inner) => self.between("(not ", inner, ")"),
            &Expr::Unary(_, inner) => self.between("(-", inner, ")"),
            &Expr::Binary(operator, left, right) => self.binary(left, symbol(operator), right),
            &Expr::And(left, right) => self.binary(left, "and", right),
            &Expr::Or(left, right) => self.binary(left, "or", right),
        });
    }

    /// JASS reads a literal a step or so off, so its digits are found again on the line.
    fn real(&mut self, value: f32) {
        let line = self.scope.source(self.unit.file).line(self.line).unwrap_or_default();
        let reals = tokens(line).filter(|it| it.0 == Token::Real);
        let written = reals.filter_map(|(_, span)| {
            let digits = str::from_utf8(&line[span.range()]).ok()?;
            Some(((digits.parse::<f32>().ok()? - value).abs(), digits))
        });
        match written.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|it| it.0 <= value.abs() / 1024.0) {
            Some((_, digits)) => self.put(digits),
            None => _ = write!(self.text, "({value:?})"),
        }
    }
}

fn symbol(operator: BinaryOp) -> &'static str {
    match operator {
        BinaryOp::Integer(Arithmetic::Divide) => "//",
        BinaryOp::Integer(arithmetic) | BinaryOp::Real(arithmetic) => match arithmetic {
            Arithmetic::Add => "+",
            Arithmetic::Subtract => "-",
            Arithmetic::Multiply => "*",
            Arithmetic::Divide => "/",
        },
        BinaryOp::Remainder => "%",
        BinaryOp::Concat => "..",
        BinaryOp::CompareBits(comparison) | BinaryOp::CompareReal(comparison) => match comparison {
            Comparison::Equal => "==",
            Comparison::NotEqual => "~=",
            Comparison::Less => "<",
            Comparison::LessOrEqual => "<=",
            Comparison::Greater => ">",
            Comparison::GreaterOrEqual => ">=",
        },
    }
}
