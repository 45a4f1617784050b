//! What the VM needs from whoever embeds it.

use serde::{Deserialize, Serialize};

use crate::{Halt, Real, Site, Step, Value, Vm};

/// Owns a [`Vm`], and gives meaning to its host functions and userdata.
pub trait Host {
    /// The VM. It must be the same one for as long as a thread runs.
    fn vm(&mut self) -> &mut Vm;

    /// Runs a host function, which reads [`Vm::arguments`] and returns one value or none.
    ///
    /// Only this method may start or resume threads.
    fn call(&mut self, function: u32) -> Result<Option<Value>, Interrupt>;

    /// `==` of two different userdata. An error is raised in the script.
    fn equal(&mut self, left: Handle, right: Handle) -> Result<bool, String> {
        Ok(left.id == right.id)
    }

    /// The name of a type of userdata, for `tostring` and for errors.
    fn type_name(&mut self, _ty: u32) -> String {
        "userdata".into()
    }

    /// A collection has freed these userdata. Their order is repeatable.
    fn freed(&mut self, _handles: &[Handle]) {}

    /// A function that the game shares with its natives. Only `Atan2` and `Pow` use `y`.
    fn math(&mut self, function: Math, x: Real, y: Real) -> Real {
        function.ieee(x, y)
    }

    /// `os.clock`.
    fn clock(&mut self) -> Real {
        Real::ZERO
    }

    /// `os.time`, in seconds since 1970. Dates are in UTC.
    fn time(&mut self) -> i32 {
        0
    }

    /// Whether the user wants running threads to end. It is asked every few milliseconds.
    fn interrupted(&self) -> bool {
        false
    }

    /// With [`Vm::set_line_hook`]: a line is about to run, or to go on after a call or a turn of a
    /// loop. `instructions` have run since the last report.
    fn line(&mut self, _site: Site, _instructions: u32) {}

    /// With [`Vm::set_line_hook`]: a script's function has been called, and is the innermost of
    /// [`Vm::sites`]. Its first line is reported next.
    fn entered(&mut self) {}

    /// With [`Vm::set_observed`]: what a thread does. False means that the host is now
    /// [interrupted](Self::interrupted).
    fn observe(&mut self, _step: Step<'_>) -> bool {
        true
    }
}

/// What a userdata carries. There is one userdata for each, while a script can reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Handle {
    /// The host's number for the object.
    pub id: u32,
    /// The host's number for its type.
    pub ty: u32,
}

/// How a host function stops, other than by returning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Interrupt {
    /// Raises an error, with the place of the call in front.
    Error(String),
    /// Raises `bad argument` for the argument with this index, counted from 0.
    BadArgument(usize, String),
    /// Suspends the thread, also through `pcall` and metamethods. Inside a script's coroutine it
    /// ends the thread instead, and in a callback of the library it raises an error.
    Sleep,
    /// Ends the thread.
    Halt(Halt),
}

impl From<Halt> for Interrupt {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// The functions of [`Host::math`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Math {
    /// The square root.
    Sqrt,
    /// The sine.
    Sin,
    /// The cosine.
    Cos,
    /// The tangent.
    Tan,
    /// The arc sine.
    Asin,
    /// The arc cosine.
    Acos,
    /// The arc tangent of `x / y`.
    Atan2,
    /// `e ^ x`.
    Exp,
    /// The natural logarithm.
    Log,
    /// `x ^ y`.
    Pow,
}

impl Math {
    /// The result by IEEE 754, which is the same on every platform.
    pub fn ieee(self, x: Real, y: Real) -> Real {
        let (x, y) = (x.get(), y.get());
        let result = match self {
            Self::Sqrt => x.sqrt(),
            Self::Sin => libm::sinf(x),
            Self::Cos => libm::cosf(x),
            Self::Tan => libm::tanf(x),
            Self::Asin => libm::asinf(x),
            Self::Acos => libm::acosf(x),
            Self::Atan2 => libm::atan2f(x, y),
            Self::Exp => libm::expf(x),
            Self::Log => libm::logf(x),
            Self::Pow => libm::powf(x, y),
        };
        Real::new(if result.is_nan() { f32::NAN } else { result })
    }
}
