//! What a debugger sees of a game.
//!
//! An [`Observer`] is told of each [`Event`] while a game plays. It cannot pause the game, since
//! natives and the simulation are in the middle of Rust calls. It takes a [`Scene`], which is a copy
//! with the calls of every thread as plain data, and abandons the game. To go on, the host plays an
//! earlier copy again: the same events come in the same order, so their count names a moment.

mod moment;
mod probe;
mod responses;
mod scene;
mod variables;

pub use self::moment::Moment;
pub(super) use self::probe::Slot;
pub use self::probe::{Attached, Event, Observer};
pub use self::scene::{FrameId, Scene, ScriptThread};
pub use self::variables::{Parts, Variable};
pub use crate::runtime::engine::{Evaluator, Watch};
pub use crate::runtime::threads::ThreadId;
