//! The part of the game that all players share but that is not the world's: their input, the
//! requests to computer players, cheats, and how the game ends.

mod cheats;
mod computers;
mod ending;
mod input;
mod network;
mod selection;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sim::PlayerId;

pub(crate) use self::input::{Act, ESCAPE, Held, Trackable};
pub(crate) use self::network::Message;
pub(crate) use self::selection::Selection;
use crate::binding::Native;

pub(crate) static ALL: &[&[Native]] = &[
    cheats::NATIVES,
    computers::NATIVES,
    ending::NATIVES,
    input::NATIVES,
    network::NATIVES,
    selection::NATIVES,
];

/// This module's share of the synchronised state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Flow {
    pub(crate) ending: ending::Ending,
    computers: BTreeMap<PlayerId, computers::Requests>,
    cheats: cheats::Cheats,
}
