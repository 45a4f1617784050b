//! A worker's load, and its way to a building that takes it.
//!
//! A worker has one load, so gathering the other resource loses it, as dying does.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::{GATHER, nearest};
use crate::data::{AbilityLevel, Data};
use crate::geometry::Point;
use crate::order::activity::{Behave, Next, Task};
use crate::pathing::Progress;
use crate::spell::ability::Role;
use crate::{Caster, Order, Resource, Sim, Stat, Status, Target, Time, Unit, UnitId, World};

/// What a worker keeps from one order to the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Harvesting {
    /// A chop may yield a fraction, which counts toward the load but is not paid.
    pub(super) load: Option<(Resource, f64)>,
    /// Its mine or its tree, and where that stood.
    pub(super) source: Option<(Target, Point)>,
}

impl Unit {
    /// What it carries.
    pub fn load(&self) -> Option<(Resource, i32)> {
        self.harvesting.as_ref()?.load.map(|(resource, amount)| (resource, amount as i32))
    }

    /// How much of a resource it carries.
    pub fn carried(&self, resource: Resource) -> f64 {
        let load = self.harvesting.as_ref().and_then(|harvesting| harvesting.load);
        load.filter(|load| load.0 == resource).map_or(0.0, |load| load.1)
    }
}

impl World {
    pub(crate) fn set_load(&mut self, id: UnitId, load: Option<(Resource, f64)>) {
        let Some(unit) = self.unit_mut(id) else { return };
        let load = load.filter(|load| load.1 > 0.0);
        let old = std::mem::replace(&mut unit.harvesting.get_or_insert_default().load, load);
        if old.map(|load| load.0) == load.map(|load| load.0) {
            return;
        }
        for (load, on) in [(old, false), (load, true)] {
            match load {
                Some((Resource::Gold, _)) => unit.set_animation_property("gold", on),
                Some((Resource::Lumber, _)) => unit.set_animation_property("lumber", on),
                None => {}
            }
        }
    }

    /// Whether `building` would take what `worker` carries.
    pub(crate) fn takes_load(&self, building: UnitId, worker: &Unit) -> bool {
        let (Some(unit), Some((resource, _))) = (self.living(building), worker.load()) else {
            return false;
        };
        unit.owner() == worker.owner()
            && unit.abilities().iter().any(|ability| {
                ability.kind().roles.has(Role::DropOff)
                    && accepts(ability.numbers(), resource)
                    && self.is_usable(unit, ability)
            })
            && !(unit.is_being_removed() || unit.is_hidden() || unit.has(Status::UPROOTED))
    }

    /// How long a worker that has come to `drop_off` holds on to its load.
    ///
    /// A round between two corners of square footprints is shorter than the game's, which
    /// MirrorImaged timed. The worker makes up the time that it would have walked, in and out, if
    /// this building and its mine were round. In the middle of a side that is none.
    fn lingering(&self, worker: UnitId, drop_off: UnitId) -> Option<Time> {
        let unit = self.unit(worker)?;
        let corner = |id| {
            let building = self.unit(id)?;
            let door = building.footprint()?.nearest_point(unit.position()) - building.position();
            Some(door.distance(Point::ZERO) - door.x.abs().max(door.y.abs()))
        };
        let mine = match unit.harvesting.as_ref()?.source {
            Some((Target::Unit(mine), _)) => corner(mine),
            _ => None,
        };
        let speed = Some(unit.stat(Stat::Speed)).filter(|&speed| speed > 0.0)?;
        Some(Time::from_secs(2.0 * (corner(drop_off)? + mine.unwrap_or(0.0)) / speed))
    }

    /// The nearest building, as the crow flies, that would take what `worker` carries.
    pub(crate) fn nearest_drop_off(&self, worker: &Unit) -> Option<UnitId> {
        let own = self.units_of(worker.owner());
        nearest(
            worker.position(),
            own.filter(|&(id, it)| it.abilities.have(Role::DropOff) && self.takes_load(id, worker)),
        )
    }
}

/// Carries a load to a building, and then goes back for more unless other orders wait.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ReturnResources {
    ability: Rawcode,
    to: UnitId,
    /// When it hands the load over, once it is there.
    #[serde(default)]
    ready_at: Option<Time>,
}

impl ReturnResources {
    pub(crate) fn new(ability: Rawcode, to: UnitId) -> ReturnResources {
        ReturnResources { ability, to, ready_at: None }
    }
}

impl Behave for ReturnResources {
    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        let Some(unit) = sim.unit(task.unit) else { return Next::Done };
        if !sim.takes_load(self.to, unit) {
            let Some(other) = sim.nearest_drop_off(unit) else { return Next::Done };
            self.to = other;
        }
        match sim.approach(task, Target::Unit(self.to), 0.0) {
            Progress::Arrived => {}
            Progress::Unreachable => return Next::Done,
            _ => {
                self.ready_at = None;
                return sim.keep_approaching(task);
            }
        }
        let now = sim.now();
        self.ready_at = self.ready_at.or_else(|| Some(now + sim.lingering(task.unit, self.to)?));
        if let Some(due) = self.ready_at.filter(|&due| now < due) {
            return Next::After(due - now);
        }
        // A handler of the last step may have changed either of them.
        let load = sim.unit(task.unit).filter(|unit| sim.takes_load(self.to, unit));
        let Some((owner, (resource, amount))) = load.and_then(|it| Some((it.owner(), it.load()?)))
        else {
            return Next::Step;
        };
        sim.set_load(task.unit, None);
        sim.credit_income(owner, resource, amount);
        if sim.unit(task.unit).is_some_and(|unit| unit.waiting_orders() == 0)
            && let Some(target) = sim.next_source(Caster { unit: task.unit, ability: self.ability })
        {
            sim.follow_with(task, Order { id: GATHER, target });
        }
        Next::Done
    }
}

const ACCEPTS_GOLD: Data = Data::A;
const ACCEPTS_LUMBER: Data = Data::B;

/// Whether a building with these numbers takes a resource.
pub(crate) fn accepts(numbers: &AbilityLevel, resource: Resource) -> bool {
    numbers.flag(match resource {
        Resource::Gold => ACCEPTS_GOLD,
        Resource::Lumber => ACCEPTS_LUMBER,
    })
}
