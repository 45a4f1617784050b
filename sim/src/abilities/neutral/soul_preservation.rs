//! Soul Preservation: it takes a unit away.

use crate::abilities::common::trance::entrance;
use crate::spell::tactics::Tactic;
use crate::{Behaviour, BuffNotice, Refusal, Spell, Support, TargetType, UnitEvent};

pub(super) const ALL: &[Behaviour] = &[SOUL_PRESERVATION];

const SOUL_PRESERVATION: Behaviour = Behaviour {
    buff: |sim, cast, _, id, notice| {
        if notice == BuffNotice::Expired {
            // The mission Human06 counts the souls that Mal'Ganis claims by this event.
            sim.fire_unit(cast.caster.unit, UnitEvent::Summoned { summoned: id });
            sim.remove_unit(id);
        }
    },
    ..Behaviour::spell(
        b"ANsl",
        Support::Approximate("the soul is gone for good, and cannot be called back"),
        &SPELL,
    )
}
.orders("soulpreservation")
.guessed_tactics(&[Tactic::ClaimStranger]);

/// A unit of the type `UnitID` is taken off the map after `Dur`.
const SPELL: Spell = Spell {
    target_type: |_| TargetType::Widget,
    check: |world, cast, numbers| {
        let kind = world.aimed_unit(cast)?.1.kind().id;
        if numbers.unit.is_none_or(|it| it == kind) { Ok(()) } else { Err(Refusal::Notthisunit) }
    },
    effect: |sim, cast, numbers| entrance(sim, cast, numbers, b"BNsl"),
    ..Spell::PLAIN
};
