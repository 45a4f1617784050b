//! Channel, the empty spell on which maps build their own.
//!
//! Its order is the one that its row names as Base Order ID, which `ability::orders` reads.

use crate::data::Data;
use crate::spell::School;
use crate::{AfterEffect, Behaviour, Spell, Support, TargetType};

pub(super) const ALL: &[Behaviour] = &[CHANNEL];

pub(in crate::abilities) const CHANNEL: Behaviour =
    Behaviour::spell(b"ANcl", Support::Simulated, &SPELL)
        .orders("channel")
        .order_from(BASE_ORDER_ID);

/// How long it channels.
const FOLLOW_THROUGH_TIME: Data = Data::A;
const TARGET_TYPE: Data = Data::B;
const OPTIONS: Data = Data::C;
/// Whether it keeps the caster from all else meanwhile.
const DISABLE_OTHER_ABILITIES: Data = Data::E;
const BASE_ORDER_ID: Data = Data::F;

/// The bits of `OPTIONS` for a visible, a physical and a universal spell.
const VISIBLE: u32 = 1;
const PHYSICAL: u32 = 4;
const UNIVERSAL: u32 = 8;

const SPELL: Spell = Spell {
    target_type: |numbers| match numbers[TARGET_TYPE] as i32 {
        1 => TargetType::Widget,
        2 => TargetType::Point,
        3 => TargetType::WidgetOrPoint,
        _ => TargetType::None,
    },
    has_button: |numbers| numbers[OPTIONS] as u32 & VISIBLE != 0,
    school: |numbers| match numbers[OPTIONS] as u32 {
        options if options & UNIVERSAL != 0 => School::Universal,
        options if options & PHYSICAL != 0 => School::Physical,
        _ => School::Magic,
    },
    effect: |_, _, numbers| {
        let span = numbers.time(FOLLOW_THROUGH_TIME);
        if numbers.flag(DISABLE_OTHER_ABILITIES) {
            AfterEffect::Commit(span)
        } else {
            AfterEffect::Channel(span)
        }
    },
    ..Spell::PLAIN
};
