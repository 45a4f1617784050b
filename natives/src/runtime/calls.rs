//! Calls of natives that the host makes, with no script.
//!
//! A [`Call`] is an expression as a test would write it, and goes through the same natives in the
//! same order. So what a host has done to a game can be written down as a test that does it again.

use formats::Rawcode;
use jass_parser::hir::{Callee, Type};
use sim::PlayerId;

use crate::Game;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Real;

/// A native with its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// Its name.
    pub native: &'static str,
    /// Its arguments.
    pub operands: Vec<Operand>,
}

/// An argument of a [`Call`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operand {
    /// For an integer or a real. A script's literal for a fraction would not be exact.
    Whole(i32),
    /// The id of a type.
    Id(Rawcode),
    /// A string.
    Text(Vec<u8>),
    /// A constant of common.j, by its name.
    Constant(String),
    /// The result of another call.
    Call(Call),
}

impl Call {
    /// A call of the native with this name.
    pub fn new(native: &'static str, operands: impl IntoIterator<Item = Operand>) -> Self {
        Self { native, operands: operands.into_iter().collect() }
    }
}

impl From<i32> for Operand {
    fn from(number: i32) -> Self {
        Self::Whole(number)
    }
}

impl From<Rawcode> for Operand {
    fn from(id: Rawcode) -> Self {
        Self::Id(id)
    }
}

impl From<&[u8]> for Operand {
    fn from(text: &[u8]) -> Self {
        Self::Text(text.to_vec())
    }
}

impl From<Call> for Operand {
    fn from(call: Call) -> Self {
        Self::Call(call)
    }
}

impl From<PlayerId> for Operand {
    fn from(player: PlayerId) -> Self {
        Call::new("Player", [Self::Whole(player.index() as i32)]).into()
    }
}

impl Game {
    /// Makes a call, and ends the instant. Returns false if the native does, or would fail a test.
    ///
    /// No other machine learns of it, so the game's screens are
    /// [taken as alike](Self::take_screens_as_alike) from then on.
    pub fn call(&mut self, call: &Call) -> bool {
        self.take_screens_as_alike();
        let mut result = None;
        self.enter(|cx| cx.in_an_instant(|cx| result = cx.evaluate_call(call)));
        // A failure with no stack is the call's own, and none of a script's.
        self.runtime.log.failures.retain(|failure| !failure.stack.is_empty());
        result.is_some_and(|(ty, cell)| ty != Type::Boolean || cell != 0)
    }
}

impl Cx<'_> {
    fn evaluate_call(&mut self, call: &Call) -> Option<(Type, u32)> {
        let script = self.script;
        let Callee::Native(native) = script.scope().find_callee(call.native)? else { return None };
        let declared = script.declaration(native);
        if declared.params.len() != call.operands.len() {
            return None;
        }
        let cell = |(operand, param): (&Operand, &jass_parser::Param)| match operand {
            &Operand::Whole(it) if param.ty == Type::Real => Some(Real::new(it as f32).to_bits()),
            &Operand::Whole(number) => Some(number as u32),
            Operand::Id(id) => Some(id.to_i32() as u32),
            Operand::Text(text) => self.engine.intern(text).ok().map(|string| string.0),
            Operand::Constant(name) => self.engine.global_named(script, name),
            Operand::Call(inner) => self.evaluate_call(inner).map(|(_, cell)| cell),
        };
        let cells: Vec<_> =
            call.operands.iter().zip(&declared.params).map(cell).collect::<Option<_>>()?;
        for (index, cell) in cells.into_iter().enumerate() {
            self.engine.set_argument(index, cell);
        }
        Some((declared.returns, self.run_native(native).ok()?))
    }
}
