//! Natives for what a player sees and hears.
//!
//! Scripts may call most of these for one player only, so what they set is kept in [`Local`],
//! which is saved but not hashed.

mod messages;

use serde::{Deserialize, Serialize};
use sim::PlayerId;

use crate::binding::Native;

pub(crate) static ALL: &[&[Native]] = &[messages::NATIVES, UNOBSERVABLE];

static UNOBSERVABLE: &[Native] = &[Native::unobservable(&["ClearTextMessages"])];

/// The state that only the local player has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Local {
    pub(crate) player: PlayerId,
}

impl Local {
    pub(crate) fn new(player: PlayerId) -> Self {
        Self { player }
    }
}
