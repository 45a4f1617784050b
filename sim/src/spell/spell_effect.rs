//! What a spell leaves in the world once it is cast: a wave, a chain, a fire, a falling rock.
//!
//! A [`SpellEffect`] is a small record that wakes its spell's `effect_tick` hook when that asks. It
//! needs neither the caster nor the ability any more, since maps remove their dummy casters at
//! once.

use serde::{Deserialize, Serialize};

use super::{Cast, TargetFilter};
use crate::data::Targets;
use crate::geometry::{Angle, Point};
use crate::world::schedule::Wake;
use crate::{Caster, Id, PlayerId, Sim, Time, UnitId, World};

/// A target nearer than this gives no direction, so the caster's facing does (projectx).
const UNDERFOOT: f32 = 20.0;

/// A spell that goes on by itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SpellEffect {
    pub(crate) cast: Cast,
    /// Whose the caster was.
    pub(crate) owner: PlayerId,
    /// Where it is; at first, at the cast's target or else the caster.
    pub(crate) at: Point,
    /// The direction of that place from the caster.
    pub(crate) heading: Angle,
    pub(crate) since: Time,
    /// How many beats it has had.
    pub(crate) ticks: u32,
    /// A number of its own, such as the damage that it has left to deal.
    pub(crate) amount: f32,
    /// The units that it has had.
    pub(crate) struck: Vec<UnitId>,
}

impl SpellEffect {
    /// Whom it may touch.
    pub(crate) fn reach(&self, allowed: Targets) -> TargetFilter {
        TargetFilter { cast: self.cast, owner: self.owner, allowed }
    }
}

impl World {
    /// A record for a cast, to adjust and then give to [`World::keep_spell_effect`].
    pub(crate) fn spell_effect(&self, cast: Cast) -> Option<SpellEffect> {
        let unit = self.unit(cast.caster.unit)?;
        let (from, at) = (unit.position(), self.center_of(cast)?);
        let heading =
            if from.is_within(UNDERFOOT, at) { unit.facing(self.now) } else { from.angle_to(at) };
        let (owner, since) = (unit.owner(), self.now);
        Some(SpellEffect {
            cast,
            owner,
            at,
            heading,
            since,
            ticks: 0,
            amount: 0.0,
            struck: Vec::new(),
        })
    }

    /// Books a record's next tick.
    pub(crate) fn keep_spell_effect(&mut self, spell_effect: SpellEffect, after: Time) {
        let id = self.spells.effects.insert(spell_effect);
        self.schedule.push(self.now + after, Wake::SpellEffect(id));
    }

    /// The newest of the records that an ability has left in the world.
    pub(crate) fn last_spell_effect(&mut self, caster: Caster) -> Option<&mut SpellEffect> {
        let all = self.spells.effects.iter_mut().map(|(_, it)| it);
        all.filter(|it| it.cast.caster == caster).max_by_key(|it| it.since)
    }

    /// Makes the spell's `effect_tick` run after a while, at the cast's target.
    pub(crate) fn tick_later(&mut self, cast: Cast, after: Time) {
        if let Some(spell_effect) = self.spell_effect(cast) {
            self.keep_spell_effect(spell_effect, after);
        }
    }
}

impl Sim<'_> {
    /// Gives a record a tick now, and books the next if its spell asks for one.
    pub(crate) fn effect_tick(&mut self, mut spell_effect: SpellEffect) {
        let cast = spell_effect.cast;
        let next =
            self.with_spell(cast, |sim, spell, it| (spell.effect_tick)(sim, &mut spell_effect, it));
        if let Some(after) = next.flatten() {
            self.keep_spell_effect(
                SpellEffect { ticks: spell_effect.ticks.saturating_add(1), ..spell_effect },
                after,
            );
        }
    }

    pub(crate) fn wake_spell_effect(&mut self, id: Id<SpellEffect>) {
        if let Some(spell_effect) = self.spells.effects.remove(id) {
            self.effect_tick(spell_effect);
        }
    }
}
