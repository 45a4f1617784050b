//! What abilities remember between their hooks. It is one enum so that a unit clones and saves.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::{common, night_elf, orc, undead};
use crate::{UnitId, WayGate};

/// What an ability remembers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) enum State {
    #[default]
    None,
    Blight(common::blight::Spread),
    /// It keeps its unit in the gem of this one.
    Captive(UnitId),
    Entangle(night_elf::entangle_gold_mine::Grip),
    /// How often in a row its chance has failed.
    Failures(u32),
    /// The same against units, heroes and summons.
    FailuresByVictim([u32; 3]),
    /// Its chance has succeeded for the swing that its unit is making.
    Critical,
    /// It is at work for this player.
    Hired(crate::PlayerId),
    Loot(orc::pillage::Loot),
    /// It is switched on.
    On,
    Mine(crate::economy::harvest::Mine),
    /// The abilities that a Spell Book has given.
    Pages(Vec<Rawcode>),
    Ring(undead::blighted_gold_mine::Ring),
    Seats(night_elf::entangled_gold_mine::Seats),
    ShopStock(crate::world::shop_stock::ShopStock),
    /// How often it has been used.
    Uses(u32),
    WayGate(WayGate),
}
