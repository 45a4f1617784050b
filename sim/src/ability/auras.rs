//! Auras that change a stat. What each column does is as projectx read it.

use formats::Rawcode;

use super::{Behaviour, Support};
use crate::spell::Aura;
use crate::{Effect, Stat};

/// `DataA` armour, or with `DataB` that share of the armour of the unit's type.
pub(super) const DEVOTION: Behaviour = Behaviour::aura(
    b"AHad",
    Support::Simulated,
    &Aura {
        buff: Rawcode::new(b"BHad"),
        negative: false,
        effects: |numbers, unit| {
            let of = if numbers.data[1] == 0.0 { 1.0 } else { unit.kind().armor };
            vec![Effect::Bonus(Stat::Armor, numbers.data[0] * of)]
        },
        ..Aura::PLAIN
    },
);
