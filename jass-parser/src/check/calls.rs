//! Calls and `function f`, with pjass's warnings about the few natives that it knows by name.

use super::expressions::{FAULTY, Operand, Typed};
use super::flags::Flag;
use super::report::Fault;
use super::{Checker, Origin, Section, known};
use crate::counted;
use crate::diagnostic::{Problem, quoted};
use crate::hir::{Call, Callee, Expr, ExprId, Type};
use crate::{Span, string_hash};

/// The game cannot pass more (pjass).
const MAX_ARGUMENTS: usize = 31;

impl Checker<'_> {
    /// Checks a call whose arguments are the operands from `first` on.
    pub(super) fn call(&mut self, name: Span, first: usize, span: Span) -> Typed {
        let Some(callee) = self.resolve_callee(name) else { return FAULTY };
        let signature = self.scope.signature(callee);
        let (wanted, returns) = (signature.params.len(), known(signature.returns));
        let count = self.operands.len() - first;
        if count != wanted {
            let message =
                format!("{} takes {}, not {count}", self.quote(name), counted(wanted, "argument"));
            self.error(Problem::new(span, message).note(self.usage(callee)));
            return FAULTY;
        }
        if count > MAX_ARGUMENTS {
            let message = format!("the game cannot pass more than {MAX_ARGUMENTS} arguments");
            self.report.add(Fault::Hazard, Problem::new(span, message));
        }
        self.check_caller(callee, name);
        if count == 1 {
            self.check_annotated_native(name, self.operands[first]);
        }

        let start = self.unit.args.len() as u32;
        for at in 0..count {
            let argument = self.argument(callee, at, self.operands[first + at]);
            self.unit.args.push(argument);
        }
        (Expr::Call(Call { callee, args: start..self.unit.args.len() as u32 }), returns)
    }

    fn argument(&mut self, callee: Callee, at: usize, value: Operand) -> ExprId {
        let param = self.scope.signature(callee).params[at];
        self.try_convert(value, known(param.ty)).unwrap_or_else(|problem| {
            // The game takes `null` for a parameter of any type (projectx).
            let fault =
                if value.ty == Some(Type::Null) { Fault::Tolerated } else { Fault::Semantic };
            let label = format!("given for {}", quoted(self.scope.name(param.name)));
            self.report.add(fault, problem.label(label).note(self.usage(callee)));
            value.id
        })
    }

    /// A signature in words.
    fn usage(&self, callee: Callee) -> String {
        const SHOWN: usize = 16;
        let signature = self.scope.signature(callee);
        let plain = |text: &str| quoted(text).replace('`', "");
        let mut params: Vec<String> = (signature.params.iter().take(SHOWN))
            .map(|param| {
                format!(
                    "{} {}",
                    plain(self.scope.type_name(param.ty)),
                    plain(self.scope.name(param.name))
                )
            })
            .collect();
        match signature.params.len() {
            0 => params.push("nothing".to_owned()),
            1..=SHOWN => {}
            _ => params.push("...".to_owned()),
        }
        format!("{} takes {}", quoted(self.scope.name(signature.name)), params.join(", "))
    }

    /// Checks that the call may be made from where it is.
    fn check_caller(&mut self, callee: Callee, name: Span) {
        if self.section != Section::Function {
            let outcome = match self.text(name) {
                _ if self.origin == Origin::Prompt => return,
                b"OrderId" | b"OrderId2String" | b"UnitId2String" => "gives no result",
                b"GetObjectName" | b"CreateQuest" | b"CreateMultiboard" | b"CreateLeaderboard" => {
                    "crashes the game"
                }
                b"CreateRegion" => "crashes the game when it is saved",
                _ => return,
            };
            let message = format!("in a `globals` block, {} {outcome}", self.quote(name));
            self.report
                .add(Fault::Hazard, Problem::new(name, message).help("call it from a function"));
        } else if self.body.first_statement.is_none()
            && self.body.id.map(Callee::Function) == Some(callee)
        {
            self.error(Problem::new(
                name,
                "a function cannot call itself in a local's initial value",
            ));
        } else if self.body.constant && !self.scope.signature(callee).constant {
            let message =
                format!("a constant function calls {}, which is not constant", self.quote(name));
            self.report.add(Fault::Tolerated, Problem::new(name, message));
        }
    }

    fn check_annotated_native(&mut self, name: Span, argument: Operand) {
        match (&self.unit[argument.id], self.text(name)) {
            (Expr::Code(id), b"Filter" | b"Condition")
                if self.report.asks_for(Flag::Filter)
                    && self.scope.functions[id.index()].returns != Type::Boolean =>
            {
                self.error(Problem::new(
                    argument.span,
                    "old patches need this to return a boolean",
                ));
            }
            (Expr::String(text), b"StringHash") if self.report.asks_for(Flag::StringHash) => {
                let (first, span) =
                    *self.hashed.entry(string_hash(text)).or_insert((argument.id, argument.span));
                if !matches!(&self.unit[first], Expr::String(other) if other == text) {
                    let problem = Problem::new(argument.span, "two strings have the same hash");
                    self.error(problem.elsewhere(self.unit.file, span, "this is the other"));
                }
            }
            _ => {}
        }
    }

    /// `function f`. The game loads it for any `f` (projectx), but can only run a script function
    /// without parameters. For any other, the value here is `null`.
    pub(super) fn code(&mut self, name: Span) -> Expr {
        let (fault, reason) = match self.resolve_callee(name) {
            None => return Expr::Null,
            Some(Callee::Native(_)) => (Fault::Hazard, "is a native"),
            Some(Callee::Function(id)) if self.scope.functions[id.index()].params.is_empty() => {
                return Expr::Code(id);
            }
            Some(Callee::Function(_)) => (Fault::Tolerated, "takes arguments"),
        };
        let message = format!("{} {reason}, so it cannot be run as `code`", self.quote(name));
        self.report.add(
            fault,
            Problem::new(name, message).help("wrap it in a function that takes nothing"),
        );
        Expr::Null
    }
}
