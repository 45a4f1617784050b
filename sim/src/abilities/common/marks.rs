//! The abilities by which the game marks what a unit type does. No table has them, but a script
//! finds them in a unit's list.

use crate::{Behaviour, Support};

pub(super) const ALL: &[Behaviour] =
    &[QUEUE, UPGRADE, MAKE_ITEMS, SELL_LISTED_ITEMS, SELL_LISTED_UNITS, BLIGHT_REGEN, SELECT_USER];

pub(in crate::abilities) const QUEUE: Behaviour = Behaviour::new(b"Aque", BY_TYPE);

pub(in crate::abilities) const UPGRADE: Behaviour = Behaviour::new(b"Aupg", BY_TYPE);

pub(in crate::abilities) const MAKE_ITEMS: Behaviour = Behaviour::new(b"Amai", BY_TYPE);

pub(in crate::abilities) const SELL_LISTED_ITEMS: Behaviour = Behaviour::new(b"Asei", BY_TYPE);

pub(in crate::abilities) const SELL_LISTED_UNITS: Behaviour = Behaviour::new(b"Asel", BY_TYPE);

pub(in crate::abilities) const BLIGHT_REGEN: Behaviour = Behaviour::new(b"Ablr", BY_TYPE);

/// A shop's button for choosing who buys.
pub(in crate::abilities) const SELECT_USER: Behaviour = Behaviour::new(b"Anei", Support::Recorded);

const BY_TYPE: Support = Support::Approximate("a unit does this by its type, whatever it has");
