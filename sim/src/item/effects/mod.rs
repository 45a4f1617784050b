//! What items do beyond a bonus or a potion, a family to a file. What a column means is what the
//! editor calls it. Where no source is named, a rule is read off the item's tooltip or is common lore.
//!
//! Many of these codes are another's class under a new name (projectx), and are built with
//! [`Behaviour::like`].

mod book;
mod charms;
mod conjuring;
mod orbs;
mod portals;
mod shield;
mod souls;
mod wands;

use crate::{Behaviour, Support};

pub(super) use book::SPELL_BOOK;
pub(super) use charms::CHARMS;
pub(super) use conjuring::CONJURING;
pub(super) use orbs::ORBS;
pub(super) use portals::PORTALS;
pub(super) use shield::SHIELDS;
pub(super) use souls::SOULS;
pub(super) use wands::WANDS;

/// The flags of Capture the Flag only hang a banner on their carrier.
pub(super) const FLAGS: &[Behaviour] = &[
    Behaviour::new(b"AIfl", Support::Recorded),
    Behaviour::new(b"AIfe", Support::Recorded),
    Behaviour::new(b"AIfm", Support::Recorded),
    Behaviour::new(b"AIfn", Support::Recorded),
    Behaviour::new(b"AIfo", Support::Recorded),
];
