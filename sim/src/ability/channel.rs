//! Channel (`ANcl`), the empty spell on which maps build their own.
//!
//! `DataA` is how long it channels, `DataB` what it is aimed at, `DataC` its options, `DataE` whether
//! it keeps the caster from all else meanwhile, and `DataF` its order.

use super::{Behaviour, Support};
use crate::spell::School;
use crate::{Aim, Spell, Then};

/// The bits of `DataC` for a physical and for a universal spell.
const PHYSICAL: u32 = 4;
const UNIVERSAL: u32 = 8;

pub(super) const CHANNEL: Behaviour = Behaviour::spell(b"ANcl", Support::Simulated, &SPELL);

const SPELL: Spell = Spell {
    aim: |numbers| match numbers.data[1] as i32 {
        1 => Aim::Widget,
        2 => Aim::Point,
        3 => Aim::WidgetOrPoint,
        _ => Aim::None,
    },
    school: |numbers| match numbers.data[2] as u32 {
        options if options & UNIVERSAL != 0 => School::Universal,
        options if options & PHYSICAL != 0 => School::Physical,
        _ => School::Magic,
    },
    effect: |_, _, numbers| {
        let span = crate::Time::from_secs(numbers.data[0]);
        if numbers.data[4] == 0.0 { Then::Channel(span) } else { Then::Commit(span) }
    },
    ..Spell::PLAIN
};
