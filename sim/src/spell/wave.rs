//! Spells that travel: a wave along a line or a cone, and a chain from unit to unit. Each is a
//! [`SpellEffect`], and each has a unit once. The rules are projectx's.

use super::{Cast, SpellEffect, TargetFilter};
use crate::geometry::Point;
use crate::{Sim, Target, Time, Unit, UnitId, World};

/// How often a wave looks for units, in seconds.
const LOOK: f32 = 0.1;
/// The most units that it meets in one look.
const MOST_IN_A_LOOK: usize = 64;
/// However thin a wave is, it moves this far between looks, and however long, no further than the
/// largest map is wide. So the number of its ticks is bounded.
const STRIDES: (f32, f32) = (32.0, 65_536.0);
/// The time between the hops of a chain.
const HOP: Time = Time::from_millis(250);

/// The shape of a wave.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wave {
    pub(crate) length: f32,
    /// With none it covers its length in one instant.
    pub(crate) speed: f32,
    /// At the start and at the end.
    pub(crate) radii: (f32, f32),
}

impl Wave {
    /// Moves a wave that set out from `spell_effect.at`. Gives where it is, the units that it has
    /// newly met, and the time until its next tick unless it has arrived.
    pub(crate) fn roll(
        self,
        world: &World,
        spell_effect: &mut SpellEffect,
        reach: TargetFilter,
    ) -> (Point, Vec<UnitId>, Option<Time>) {
        let ((first, last), length) = (self.radii, self.length.max(0.0).min(STRIDES.1));
        // A fast one looks more often, so as to skip nobody.
        let widest = first.min(last).max(STRIDES.0);
        let speed = if self.speed > 0.0 { self.speed.max(1.0) } else { f32::INFINITY };
        let stride = (speed * LOOK).min(widest);
        let gone = (stride * spell_effect.ticks as f32).min(length);
        let at = spell_effect.at.polar(gone, spell_effect.heading);
        let radius = if length > 0.0 { first + (last - first) * gone / length } else { last };
        let mut met = reach.around(world, at, radius);
        met.retain(|id| !spell_effect.struck.contains(id));
        met.truncate(MOST_IN_A_LOOK);
        spell_effect.struck.extend(&met);
        let seconds = stride.min(length - gone) / speed;
        (at, met, (gone < length).then(|| Time::from_secs(seconds)))
    }
}

/// How a chain goes on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chain {
    /// How many units it has in all.
    pub(crate) links: u32,
    /// How far it hops.
    pub(crate) range: f32,
    /// How much it wants a unit, given where it is. The greatest wins, and `None` never does.
    pub(crate) merit: fn(&World, Point, &Unit) -> Option<f32>,
}

impl Chain {
    /// Takes a chain to its next unit, which at first is the cast's target. Gives that unit, and the
    /// time until the next hop unless it is the last.
    pub(crate) fn hop(
        self,
        world: &World,
        spell_effect: &mut SpellEffect,
        reach: TargetFilter,
    ) -> Option<(UnitId, Option<Time>)> {
        let next = match (spell_effect.struck.last(), spell_effect.cast.target) {
            (None, Target::Unit(id)) => id,
            (None, _) => return None,
            (Some(&last), _) => {
                let from = world.unit(last).map_or(spell_effect.at, Unit::position);
                let (owner, caster) = (spell_effect.owner, spell_effect.cast.caster.unit);
                let fresh = (reach.around(world, from, self.range).into_iter())
                    .filter(|id| !spell_effect.struck.contains(id))
                    .filter(|&id| world.is_visible_to_caster(id, owner, caster))
                    .filter_map(|id| Some((id, (self.merit)(world, from, world.unit(id)?)?)));
                fresh.reduce(|best, it| if it.1 > best.1 { it } else { best })?.0
            }
        };
        spell_effect.at = world.unit(next)?.position();
        spell_effect.struck.push(next);
        Some((next, (spell_effect.struck.len() < self.links as usize).then_some(HOP)))
    }
}

impl Sim<'_> {
    /// Starts a wave `ahead` of the caster, toward the cast's target. It has its first tick now.
    pub(crate) fn launch_wave(&mut self, cast: Cast, ahead: f32, amount: f32) {
        if let (Some(spell_effect), Some(unit)) =
            (self.spell_effect(cast), self.unit(cast.caster.unit))
        {
            let at = unit.position().polar(ahead, spell_effect.heading);
            self.effect_tick(SpellEffect { at, amount, ..spell_effect });
        }
    }

    /// Starts a chain on the cast's target. It has its first tick now.
    pub(crate) fn launch_chain(&mut self, cast: Cast, amount: f32) {
        if let Some(spell_effect) = self.spell_effect(cast) {
            self.effect_tick(SpellEffect { amount, ..spell_effect });
        }
    }
}
