//! Which types of handle a script can make from a number.
//!
//! An integer keeps an object within reach only if the script has a way back from it. There are
//! two: a function that returns a number as a handle, which patches before 1.24 allow, and saving
//! a `fogstate` in a hashtable to load it as something else.

use jass_parser::Scope;
use jass_parser::hir::{
    Callee, Expr, ExprId, FunctionDef, HandleTypeId, Stmt, StmtKind, Type, Unit, Variable,
};
use serde::{Deserialize, Serialize};

/// The types that numbers are cast to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Casts(Vec<Type>);

impl Casts {
    /// Adds the casts of one of the map's files.
    pub(crate) fn add(&mut self, scope: &Scope, unit: &Unit) {
        let through_table = scope.find_callee("SaveFogStateHandle");
        let through_wrapper = scope.find_callee("SaveFogStateHandleBJ");
        let is_trick = |callee: Callee| [through_table, through_wrapper].contains(&Some(callee));
        let mut tricked =
            unit.exprs.iter().any(|expr| matches!(expr, Expr::Call(call) if is_trick(call.callee)));
        for function in &unit.functions {
            let returns = scope.functions()[function.id.index()].returns;
            let mut blocks = vec![&function.body[..]];
            while let Some(block) = blocks.pop() {
                for Stmt { kind, .. } in block {
                    match kind {
                        StmtKind::If(arms, otherwise) => {
                            blocks.extend(arms.iter().map(|arm| &arm.body[..]));
                            blocks.extend(otherwise.as_deref());
                        }
                        StmtKind::Loop(body) => blocks.push(body),
                        StmtKind::Call(call) => tricked |= is_trick(call.callee),
                        &StmtKind::Return(Some(value))
                            if matches!(returns, Type::Handle(_))
                                && !is_handle(scope, unit, function, value) =>
                        {
                            self.0.push(returns);
                        }
                        _ => {}
                    }
                }
            }
        }
        self.0.extend(tricked.then_some(Type::Handle(HandleTypeId(0))));
    }

    /// Whether a number can become a handle of type `ty`.
    pub(super) fn reach(&self, scope: &Scope, ty: Type) -> bool {
        self.0.iter().any(|&cast| scope.extends(ty, cast) || scope.extends(cast, ty))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn is_handle(scope: &Scope, unit: &Unit, function: &FunctionDef, value: ExprId) -> bool {
    let ty = match &unit[value] {
        // Some maps write 0 for null.
        Expr::Null | Expr::Integer(0) => return true,
        Expr::Call(call) => scope.signature(call.callee).returns,
        Expr::Variable(variable) | Expr::Element(variable, _) => match variable {
            Variable::Local(local) => function.locals[local.index()].ty,
            Variable::Global(global) => scope.globals()[global.index()].ty,
        },
        _ => return false,
    };
    matches!(ty, Type::Handle(_))
}
