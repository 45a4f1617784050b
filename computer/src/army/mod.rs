//! The military half of a computer player.

use serde::{Deserialize, Serialize};
use sim::{Sim, UnitId, World};

use crate::{Home, News};

/// The captains, their units and the guard posts.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Army {}

impl Army {
    /// Takes stock, just before a script starts.
    pub(crate) fn start(&mut self, _: &World, _: Home<'_>) {}

    pub(crate) fn think(&mut self, _: &mut Sim<'_>, _: Home<'_>) {}

    pub(crate) fn hear(&mut self, _: &World, _: Home<'_>, _: News) {}

    /// Whether the army has this unit, or the map has taken it away, so that it must be given no
    /// work. The army may take any unit: a ghoul that cuts wood is simply counted no more.
    pub fn holds(&self, _: UnitId) -> bool {
        false
    }
}
