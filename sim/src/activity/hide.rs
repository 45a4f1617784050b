//! Shadow Meld's `ambush` order: standing still without fighting, so as to stay unseen.

use serde::{Deserialize, Serialize};

use super::{Behave, Next, Task};
use crate::Sim;

/// Lasts until another order.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hide;

impl Behave for Hide {
    fn step(&mut self, _: &mut Sim<'_>, _: Task) -> Next {
        Next::Wait
    }
}
