//! A captain: a place on the map, and the soldiers who keep to it.
//!
//! As in the game, a captain is no unit. It moves ahead along the way one leg at a time, and waits
//! at the end of each for most of its escort. So fast units never get far ahead, each order needs
//! only a short search, and one who joins late follows without holding the others up.

use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::pathing::{Body, MoveType};
use sim::{Stat, Time, Unit, UnitId, Vital, World};

use super::strength::is_armed;
use super::tactics;
use super::turn::{Gait, Soldier, Turn};
use crate::Options;

/// The least length of a leg.
const LEG: f32 = 900.0;
/// Soldiers within this range of the captain are its escort.
pub(super) const ESCORT: f32 = 2200.0;
/// How long the captain waits at the end of a leg for those who are stuck.
const LEG_TIME: Time = Time::from_millis(12_000);
/// How long after the last blow a fight counts as going on.
const AFTERMATH: Time = Time::from_millis(2500);
/// A way that ends this near to its goal gets there: the goal may be inside a building.
pub(super) const NEAR_ENOUGH: f32 = 450.0;
/// The size of the body for which ways are planned: that of the larger soldiers.
const GIRTH: f32 = 32.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Captain {
    pub(super) soldiers: Vec<Soldier>,
    /// The home that the script chose, in place of the town.
    pub(super) home: Option<Point>,
    /// Where its soldiers gather now.
    pub(super) at: Point,
    /// Where it is bound.
    pub(super) bound: Option<Point>,
    /// The rest of the way, the last place first.
    pub(super) way: Vec<Point>,
    /// When it stops waiting at `at`.
    leg_ends: Time,
    /// The enemy that its escort was last seen to fight, and until when that counts.
    fight: Option<(UnitId, Time)>,
}

/// The body of an ordinary walker, or of one that swims too.
pub(crate) fn walker(swims: bool) -> Body {
    Body::new(if swims { MoveType::Amphibious } else { MoveType::Foot }, GIRTH)
}

/// Whether a way, the last place first, gets to `goal`.
pub(crate) fn arrives(way: &[Point], goal: Point) -> bool {
    way.first().is_some_and(|end| end.is_within(NEAR_ENOUGH, goal))
}

impl Captain {
    pub(super) fn has(&self, id: UnitId) -> bool {
        self.soldiers.iter().any(|soldier| soldier.id == id)
    }

    pub(super) fn dismiss(&mut self, id: UnitId) {
        self.soldiers.retain(|soldier| soldier.id != id);
    }

    pub(super) fn units<'a>(&self, world: &'a World) -> impl Iterator<Item = (UnitId, &'a Unit)> {
        self.soldiers.iter().filter_map(|soldier| Some((soldier.id, world.living(soldier.id)?)))
    }

    pub(super) fn escort<'a>(&self, world: &'a World) -> impl Iterator<Item = (UnitId, &'a Unit)> {
        self.units(world).filter(|(_, unit)| world.whereabouts(unit).is_within(ESCORT, self.at))
    }

    /// Where the main body is: the soldier nearest to the middle of them all.
    pub(super) fn middle(&self, world: &World) -> Point {
        let places = || self.units(world).map(|(_, unit)| world.whereabouts(unit));
        let sum = places().fold(Point::default(), |sum, place| sum + place);
        let mean = sum * (1.0 / places().count().max(1) as f32);
        places().min_by(|a, b| a.distance(mean).total_cmp(&b.distance(mean))).unwrap_or(self.at)
    }

    /// How much room its soldiers need around it.
    pub(super) fn spread(&self) -> f32 {
        200.0 + 60.0 * (self.soldiers.len() as f32).sqrt()
    }

    /// The body that can go only where all its soldiers can.
    pub(super) fn body(&self, world: &World, options: &Options) -> Body {
        let all = |ways: &[MoveType]| {
            let mut units = self.units(world).peekable();
            units.peek().is_some() && units.all(|(_, unit)| ways.contains(&unit.kind().move_type))
        };
        match () {
            () if all(&[MoveType::Fly]) => Body::new(MoveType::Fly, GIRTH),
            () if all(&[MoveType::Fly, MoveType::Float]) => Body::new(MoveType::Float, GIRTH),
            () => walker(options.amphibious && all(&[MoveType::Fly, MoveType::Amphibious])),
        }
    }

    /// The lower percentage of a vital: that of its heroes, or that of the others (projectx).
    pub(super) fn readiness(&self, world: &World, vital: Vital) -> i32 {
        let most = if vital == Vital::Life { Stat::MaxLife } else { Stat::MaxMana };
        let mut sums = [(0.0, 0.0); 2];
        for (_, unit) in self.units(world) {
            let sum = &mut sums[usize::from(unit.hero().is_some())];
            *sum = (sum.0 + unit.vital(vital, world.now()), sum.1 + unit.stat(most));
        }
        let shares = sums.iter().filter(|sum| sum.1 > 0.0).map(|sum| sum.0 / sum.1);
        let full = if self.units(world).next().is_some() { 1.0 } else { 0.0 };
        (100.0 * shares.fold(full, f32::min)) as i32
    }

    /// The enemy that its escort is fighting.
    pub(super) fn foe(&self, world: &World) -> Option<UnitId> {
        self.fight.filter(|&(_, until)| world.now() < until).map(|(foe, _)| foe)
    }

    pub(super) fn note_fight(&mut self, world: &World, foe: UnitId) {
        self.fight = Some((foe, world.now() + AFTERMATH));
    }

    /// Drops the soldiers that are lost, and sees whether the others fight.
    pub(super) fn muster(&mut self, turn: &Turn<'_>) {
        let world = turn.world;
        self.soldiers.retain(|soldier| turn.own(soldier.id).is_some());
        let foes = self.escort(world).filter_map(|(_, unit)| unit.enemy());
        let foes = foes.filter_map(|id| Some((id, world.living(id)?)));
        // Those who have nothing to do should help against a fighter before a farm.
        if let Some((foe, _)) = foes.min_by_key(|(_, foe)| !is_armed(foe)) {
            self.note_fight(world, foe);
        }
    }

    /// Puts the captain somewhere, with nowhere to go.
    pub(super) fn place(&mut self, at: Point) {
        (self.at, self.bound, self.fight) = (at, None, None);
        self.way.clear();
    }

    /// Sets out from `from` along a way to `goal`.
    pub(super) fn set_out(&mut self, from: Point, goal: Point, way: Vec<Point>) {
        (self.at, self.bound, self.way, self.leg_ends) = (from, Some(goal), way, Time::ZERO);
    }

    /// Whether it has come to the end of its way, and its escort has caught up or never will.
    pub(super) fn has_halted(&self, world: &World) -> bool {
        self.way.is_empty() && self.is_gathered(world)
    }

    fn is_gathered(&self, world: &World) -> bool {
        let (mut near, mut all) = (0, 0);
        for (_, unit) in self.escort(world).filter(|(_, unit)| unit.is_mobile()) {
            near += usize::from(unit.position().is_within(self.spread() + 250.0, self.at));
            all += 1;
        }
        all > 0 && 4 * near >= 3 * all || world.now() >= self.leg_ends
    }

    /// Takes the next leg when it is time, and keeps every soldier with the captain or in its fight.
    /// At rest it lets a soldier finish a walk that a trigger has ordered: UndeadX08 counts on that
    /// to take Illidan out of his group.
    pub(super) fn lead(&mut self, turn: &mut Turn<'_>, gait: Gait) {
        let world = turn.world;
        let foe = self.foe(world).filter(|_| gait == Gait::Fight);
        if foe.is_some() {
            self.leg_ends = self.leg_ends.max(world.now() + LEG_TIME);
        } else if !self.way.is_empty() && self.is_gathered(world) {
            let from = self.at;
            while let Some(next) = self.way.pop() {
                self.at = next;
                if !from.is_within(LEG, next) {
                    break;
                }
            }
            let legs = (from.distance(self.at) / LEG).max(1.0);
            self.leg_ends = world.now() + Time::from_secs(LEG_TIME.as_secs() * legs);
        }
        let front = foe.and_then(|foe| world.living(foe)).map(Unit::position);
        if let Some(front) = front {
            tactics::pick_targets(turn, &self.soldiers, front);
        }
        let (at, spread) = (self.at, self.spread());
        let rests = foe.is_none() && self.way.is_empty();
        let errands = self.soldiers.iter().filter(|_| rests).filter_map(|it| turn.errand(it));
        let errands: Vec<_> = errands.collect();
        for soldier in self.soldiers.iter_mut().filter(|soldier| !soldier.fleeing) {
            match front {
                None if !errands.is_empty() && turn.makes_way(soldier, &errands) => {}
                Some(front) if turn.own(soldier.id).is_some_and(is_armed) => {
                    turn.send(soldier, front, 0.0, gait);
                }
                None if foe.is_some() => {}
                _ => turn.send(soldier, at, spread, gait),
            }
        }
    }
}
