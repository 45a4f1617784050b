//! Judges the `return` statements of a function, all together, when it ends.
//!
//! pjass checks each on its own. The game is laxer (projectx). Before patch 1.24 it looked only at
//! the last, and there took any handle for any other, which maps used for casts. It still lets
//! integers, reals and `null` stand in for each other, and does not ask that every path returns.
//! A value is never converted on the way out.

use super::Checker;
use super::expressions::Operand;
use super::flags::Flag;
use super::report::Fault;
use crate::Span;
use crate::diagnostic::Problem;
use crate::hir::{Stmt, StmtKind, Type};

/// A `return` statement.
#[derive(Clone, Copy)]
pub(super) struct Return {
    /// The span of its value or, if it has none, of the keyword.
    span: Span,
    line: u32,
    has_value: bool,
    ty: Option<Type>,
}

impl Checker<'_> {
    pub(super) fn note_return(&mut self, value: Option<Operand>) {
        let (span, ty) =
            value.map_or((self.span, Some(Type::Nothing)), |value| (value.span, value.ty));
        let statement = Return { span, line: self.line, has_value: value.is_some(), ty };
        self.body.return_statements.push(statement);
    }

    pub(super) fn check_returns(&mut self) {
        let Some(declared) = self.body.returns else { return };
        let statements = std::mem::take(&mut self.body.return_statements);
        let last_passing =
            statements.iter().rposition(|statement| self.game_takes(statement, declared));
        for (at, statement) in statements.iter().enumerate() {
            if self.pjass_takes(statement, declared) {
                continue;
            }
            let is_final = final_return(&self.body.block.statements) == Some(statement.line);
            let is_cast = statement.has_value && declared != Type::Nothing && !is_final;
            if is_cast && self.report.flags.has(Flag::ReturnBug) {
                continue;
            }
            let loads = match (declared, statement.ty) {
                (Type::Nothing, _) => !is_final,
                (_, Some(Type::Null)) => last_passing.is_some(),
                _ => last_passing.is_some_and(|last| last >= at),
            };
            let problem = self.wrong_return(statement, declared, loads);
            self.report.add(if loads { Fault::Tolerated } else { Fault::Semantic }, problem);
        }

        if declared != Type::Nothing && !self.body.block.returns && !self.body.damaged {
            let message =
                format!("this function can end without returning {}", self.quote_type(declared));
            let problem = Problem::new(self.span, message).elsewhere(
                self.unit.file,
                self.body.header,
                "it starts here",
            );
            let loads = statements.iter().any(|statement| statement.has_value);
            self.report.add(if loads { Fault::Tolerated } else { Fault::Semantic }, problem);
        }
    }

    fn pjass_takes(&self, statement: &Return, declared: Type) -> bool {
        match (statement.ty, declared) {
            (None, _) => true,
            (_, Type::Nothing) => !statement.has_value,
            (Some(Type::Null), _) => matches!(declared, Type::String | Type::Handle(_)),
            (Some(ty), _) => self.scope.extends(ty, declared),
        }
    }

    /// Whether some patch would take it as the only `return` of the function.
    fn game_takes(&self, statement: &Return, declared: Type) -> bool {
        self.pjass_takes(statement, declared)
            || matches!(
                (statement.ty, declared),
                (Some(Type::Integer), Type::Real)
                    | (Some(Type::Real), Type::Integer)
                    | (Some(Type::Null), Type::Code)
                    | (Some(Type::Handle(_)), Type::Handle(_))
            )
    }

    fn wrong_return(&self, statement: &Return, declared: Type, loads: bool) -> Problem {
        let wanted = self.quote_type(declared);
        let problem = |message: String| Problem::new(statement.span, message);
        let found = match statement.ty {
            _ if declared == Type::Nothing => {
                return problem("this function returns nothing, but here returns a value".into());
            }
            Some(found) if statement.has_value => found,
            _ => {
                return problem(format!(
                    "this function returns {wanted}, so `return` needs a value"
                ));
            }
        };
        let problem = problem(format!(
            "this function returns {wanted}, but this is {}",
            self.quote_type(found)
        ));
        match (found, declared) {
            (Type::Integer, Type::Real) => problem
                .note("`return` does not convert: the bits of the integer are read as a real")
                .help("write a real, such as `1.0`, or use `I2R`"),
            (Type::Null, _) => problem,
            _ if loads => problem.note("the bits of the value are passed on as they are"),
            _ => problem,
        }
    }
}

/// The line of the `return` that is the last statement of a body, or of a loop that ends it.
fn final_return(mut body: &[Stmt]) -> Option<u32> {
    loop {
        let last = body.last()?;
        match &last.kind {
            StmtKind::Return(_) => return Some(last.line),
            StmtKind::Loop(inner) => body = inner,
            _ => return None,
        }
    }
}
