//! The game as a whole: its setup and states, cheats, pauses, and how it ends.

mod automation;
mod cheats;
mod ending;
mod map_setup;
mod pause;
mod state;

use serde::{Deserialize, Serialize};

pub(crate) use self::ending::Luggage;
pub use self::ending::{Destination, Inheritance, LoadedBy};
pub(crate) use self::pause::Pause;
use crate::binding::Table;

pub(super) static ALL: Table = Table::Folder(&[
    automation::UNOBSERVABLE,
    cheats::NATIVES,
    ending::NATIVES,
    map_setup::NATIVES,
    map_setup::UNOBSERVABLE,
    pause::NATIVES,
    state::NATIVES,
]);

/// This module's share of the synchronised state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Flow {
    pub(crate) ending: ending::Ending,
    cheats: cheats::Cheats,
    #[serde(skip_serializing_if = "Pause::is_unused")]
    pub(crate) pause: Pause,
}
