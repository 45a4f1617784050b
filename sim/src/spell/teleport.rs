//! Taking a unit somewhere together with those around it. The choice of who goes is projectx's.

use std::cmp::Reverse;

use crate::data::{Classes, Targets};
use crate::geometry::Point;
use crate::{Sim, Target, UnitId, World};

/// Who goes with a unit, and how they land.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Party {
    pub(crate) radius: f32,
    /// How many go, the leader included; 0 is no limit.
    pub(crate) most: usize,
    /// Whether all land as near to the place as they can, or else keep their formation.
    pub(crate) clusters: bool,
}

const FOLLOWERS: Targets = Targets::PLAYER
    .union(Targets::GROUND)
    .union(Targets::AIR)
    .union(Targets::NONANCIENT)
    .union(Targets::VULNERABLE)
    .union(Targets::INVULNERABLE);

impl World {
    /// The leader, then its owner's units around it: heroes, the higher in level and the nearer
    /// first. Each comes with its offset from the leader.
    fn party(&self, id: UnitId, party: Party) -> Vec<(UnitId, Point)> {
        let Some(center) = self.living(id).map(|it| it.position()) else { return Vec::new() };
        let mut near: Vec<_> = (self.units_touching(center, party.radius))
            .filter(|&(other, unit)| {
                self.may_target(id, FOLLOWERS, Target::Unit(other))
                    && !unit.is_structure()
                    && !unit.classes.contains(Classes::WARD)
            })
            .collect();
        near.sort_by_key(|(_, unit)| {
            let distance = center.distance_squared(unit.position()) as u64;
            (unit.hero().is_none(), Reverse(unit.level()), distance)
        });
        let followers = near.into_iter().map(|(id, unit)| (id, unit.position() - center));
        let most = if party.most == 0 { usize::MAX } else { party.most };
        [(id, Point::ZERO)].into_iter().chain(followers).take(most).collect()
    }
}

impl Sim<'_> {
    /// Teleports a unit and its party. The others stop what they were doing, and the leader does not,
    /// since it is casting.
    pub(crate) fn teleport_party(&mut self, leader: UnitId, to: Point, party: Party) {
        for (id, offset) in self.party(leader, party) {
            if self.living(id).is_none_or(|unit| unit.is_hidden()) {
                continue;
            }
            self.teleport(id, if party.clusters { to } else { to + offset });
            if id != leader {
                self.skip_order(id);
            }
        }
    }
}
