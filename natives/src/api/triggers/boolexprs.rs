//! Conditions and filters.

use std::collections::BTreeMap;

use natives_macros::natives;
use serde::{Deserialize, Serialize};

use crate::binding::Code;
use crate::runtime::cx::{Cx, State};
use crate::runtime::handles::Handle;

/// The most operators in one expression. Sharing operands could otherwise make one that takes for
/// ever to evaluate.
const MAX_OPERATORS: u32 = 1 << 16;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum BoolExpr {
    Function(Code),
    Operator { op: Operator, left: Handle<BoolExpr>, right: Handle<BoolExpr>, size: u32 },
}

impl BoolExpr {
    /// Its function, unless it is an operator.
    pub(crate) fn function(&self) -> Option<Code> {
        if let Self::Function(code) = *self { Some(code) } else { None }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Operator {
    And,
    Or,
    Not,
}

/// The one handle that `Condition` and `Filter` give for each function of JASS (jassdoc). Lua gets
/// a new one each time (MirrorImaged).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Conditions(BTreeMap<Code, Handle<BoolExpr>>);

/// Each `And`, `Or` and `Not` that is destroyed but still held. A trigger goes on evaluating it
/// (MirrorImaged), so it keeps its operands until its id is free.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct DestroyedOperators(BTreeMap<Handle<BoolExpr>, BoolExpr>);

impl DestroyedOperators {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[simulated]
    #[also(Filter)]
    fn Condition(&mut self, function: Code) -> Handle<BoolExpr> {
        if let Some(&known) = self.state.conditions.0.get(&function) {
            return known;
        }
        let new = self.create(BoolExpr::Function(function));
        if !self.script.is_lua() {
            self.state.conditions.0.insert(function, new);
        }
        new
    }

    #[simulated]
    fn And(&mut self, left: Handle<BoolExpr>, right: Handle<BoolExpr>) -> Option<Handle<BoolExpr>> {
        self.combine(Operator::And, left, right)
    }

    #[simulated]
    fn Or(&mut self, left: Handle<BoolExpr>, right: Handle<BoolExpr>) -> Option<Handle<BoolExpr>> {
        self.combine(Operator::Or, left, right)
    }

    #[simulated]
    fn Not(&mut self, operand: Handle<BoolExpr>) -> Option<Handle<BoolExpr>> {
        self.combine(Operator::Not, operand, Handle::NULL)
    }

    #[simulated]
    #[also(DestroyCondition, DestroyFilter)]
    fn DestroyBoolExpr(&mut self, expression: Handle<BoolExpr>) -> Option<()> {
        match self.state.handles.destroy(expression)? {
            BoolExpr::Function(function) => _ = self.state.conditions.0.remove(&function),
            operator => _ = self.state.destroyed_operators.0.insert(expression, operator),
        }
        Some(())
    }

    /// Frees the ids that died in this instant, and those that only destroyed operators held.
    #[inline]
    pub(crate) fn recycle_handles(&mut self) {
        let State { handles, destroyed_operators: destroyed, .. } = &mut self.state;
        loop {
            let freed = handles.recycle();
            if destroyed.is_empty() || freed.is_empty() {
                return;
            }
            let gone = freed.iter().filter_map(|id| destroyed.0.remove(&id.cast()));
            for operator in gone.collect::<Vec<_>>() {
                if let BoolExpr::Operator { left, right, .. } = operator {
                    handles.release(left);
                    handles.release(right);
                }
            }
        }
    }

    /// What a handle evaluates, which for an operator outlasts its destruction.
    #[inline]
    fn expression(&self, handle: Handle<BoolExpr>) -> Option<&BoolExpr> {
        self.get(handle).or_else(|| self.state.destroyed_operators.0.get(&handle))
    }

    fn combine(
        &mut self,
        op: Operator,
        left: Handle<BoolExpr>,
        right: Handle<BoolExpr>,
    ) -> Option<Handle<BoolExpr>> {
        let size_of = |operand| match self.expression(operand) {
            Some(&BoolExpr::Operator { size, .. }) => size,
            _ => 0,
        };
        let size = size_of(left).checked_add(size_of(right)).filter(|&n| n < MAX_OPERATORS)? + 1;
        self.state.handles.retain(left);
        self.state.handles.retain(right);
        Some(self.create(BoolExpr::Operator { op, left, right, size }))
    }

    /// Whether a filter lets the present candidate through. No filter lets all through.
    pub(crate) fn passes(&mut self, filter: Handle<BoolExpr>) -> bool {
        self.get(filter).is_none() || self.holds(filter)
    }

    /// Evaluates a condition. Null and a destroyed function are false, and any result but 0 is true
    /// (MirrorImaged).
    #[inline]
    pub(crate) fn holds(&mut self, condition: Handle<BoolExpr>) -> bool {
        match self.expression(condition) {
            None => false,
            Some(&BoolExpr::Function(code)) => code.is_null() || self.call(code) != 0,
            Some(&BoolExpr::Operator { op, left, right, size }) => {
                self.apply(op, left, right, size)
            }
        }
    }

    fn has_no_function(&self, condition: Handle<BoolExpr>) -> bool {
        matches!(self.get(condition), Some(BoolExpr::Function(code)) if code.is_null())
    }

    fn apply(
        &mut self,
        op: Operator,
        left: Handle<BoolExpr>,
        right: Handle<BoolExpr>,
        size: u32,
    ) -> bool {
        // An operand is always the smaller, unless a cast id has tied a knot.
        let operand = |cx: &mut Self, operand, stale| match cx.expression(operand) {
            Some(&BoolExpr::Operator { size: inner, .. }) if inner >= size => false,
            // `Condition(null)` sets no result, so the game reads an old one: mostly false, but true
            // right after a function has passed (MirrorImaged).
            Some(&BoolExpr::Function(code)) if code.is_null() => stale,
            // It reads true, too, in a `Not` that is an operand of `And`.
            Some(&BoolExpr::Operator { op: Operator::Not, left, .. })
                if matches!(op, Operator::And) && cx.has_no_function(left) =>
            {
                false
            }
            _ => cx.holds(operand),
        };
        stacker::maybe_grow(256 << 10, 4 << 20, || match op {
            Operator::And => {
                let is_function = matches!(self.get(left), Some(BoolExpr::Function(_)));
                operand(self, left, false) && operand(self, right, is_function)
            }
            Operator::Or => operand(self, left, false) || operand(self, right, false),
            Operator::Not => !left.is_null() && !operand(self, left, false),
        })
    }
}
