//! Spells that travel: a wave along a line or a cone, and a chain from unit to unit. Each is a
//! [`Lasting`], and each has a unit once. The rules are projectx's.

use super::{Cast, Lasting, Reach};
use crate::geometry::Point;
use crate::{Sim, Target, Time, Unit, UnitId, World};

/// How often a wave looks for units, in seconds.
const LOOK: f32 = 0.1;
/// However thin a wave is, it moves this far between looks, and however long, no further than the
/// largest map is wide. So the number of its beats is bounded.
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
    /// Moves a wave that set out from `lasting.at`. Gives where it is, the units that it has newly
    /// met, and the time until its next beat unless it has arrived.
    pub(crate) fn roll(
        self,
        world: &World,
        lasting: &mut Lasting,
        reach: Reach,
    ) -> (Point, Vec<UnitId>, Option<Time>) {
        let ((first, last), length) = (self.radii, self.length.max(0.0).min(STRIDES.1));
        // A fast one looks more often, so as to skip nobody.
        let widest = first.min(last).max(STRIDES.0);
        let speed = if self.speed > 0.0 { self.speed.max(1.0) } else { f32::INFINITY };
        let stride = (speed * LOOK).min(widest);
        let gone = (stride * lasting.beats as f32).min(length);
        let at = lasting.at.polar(gone, lasting.heading);
        let radius = if length > 0.0 { first + (last - first) * gone / length } else { last };
        let mut met = reach.around(world, at, radius);
        met.retain(|id| !lasting.struck.contains(id));
        lasting.struck.extend(&met);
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
        lasting: &mut Lasting,
        reach: Reach,
    ) -> Option<(UnitId, Option<Time>)> {
        let next = match (lasting.struck.last(), lasting.cast.target) {
            (None, Target::Unit(id)) => id,
            (None, _) => return None,
            (Some(&last), _) => {
                let from = world.unit(last).map_or(lasting.at, Unit::position);
                let fresh = (reach.around(world, from, self.range).into_iter())
                    .filter(|id| !lasting.struck.contains(id))
                    .filter(|&id| world.is_visible_to(id, lasting.owner))
                    .filter_map(|id| Some((id, (self.merit)(world, from, world.unit(id)?)?)));
                fresh.reduce(|best, it| if it.1 > best.1 { it } else { best })?.0
            }
        };
        lasting.at = world.unit(next)?.position();
        lasting.struck.push(next);
        Some((next, (lasting.struck.len() < self.links as usize).then_some(HOP)))
    }
}

impl Sim<'_> {
    /// Starts a wave `ahead` of the caster, toward the cast's target. It has its first beat now.
    pub(crate) fn launch_wave(&mut self, cast: Cast, ahead: f32, amount: f32) {
        if let (Some(lasting), Some(unit)) = (self.lasting(cast), self.unit(cast.caster.unit)) {
            let at = unit.position().polar(ahead, lasting.heading);
            self.beat(Lasting { at, amount, ..lasting });
        }
    }

    /// Starts a chain on the cast's target. It has its first beat now.
    pub(crate) fn launch_chain(&mut self, cast: Cast, amount: f32) {
        if let Some(lasting) = self.lasting(cast) {
            self.beat(Lasting { amount, ..lasting });
        }
    }
}
