//! Way Gates (`Awrp`): a destination, which is any point, and a switch.
//!
//! A gate carries a unit in two ways. A right click sends the unit through that gate. And each
//! working gate is a portal on the pathing grid, which any route takes when that is shorter.

use serde::{Deserialize, Serialize};

use super::{Behaviour, Notice, State, Support};
use crate::activity::EnterGate;
use crate::geometry::{Point, Rect};
use crate::order::{Answer, Plan};
use crate::pathing::Portal;
use crate::{Caster, Order, OrderId, Sim, Unit, UnitId, World};

pub(super) const WAY_GATE: Behaviour =
    Behaviour { notice: Some(notice), visit, ..Behaviour::new(b"Awrp", Support::Simulated) };

/// The animation property of a gate that is switched on.
const LIT: &str = "alternate";

/// The settings of a gate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WayGate {
    /// Where it leads, once a script has said.
    pub destination: Option<Point>,
    /// Whether it is switched on.
    pub active: bool,
}

fn notice(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    match (notice, sim.ability_mut(caster)) {
        (Notice::Added, Some(ability)) => ability.state = State::WayGate(WayGate::default()),
        (Notice::Removed, _) => sim.activate_gate(caster.unit, false),
        (Notice::LevelChanged, _) => sim.sync_portals(),
        _ => {}
    }
}

/// A gate that does not work leaves a right click to mean what it usually does.
fn visit(world: &World, gate: Caster, visitor: UnitId, order: Order) -> Answer {
    let enters = order.id == OrderId::SMART
        && visitor != gate.unit
        && world.unit(visitor)?.is_mobile()
        && world.unit(gate.unit)?.portal().is_some();
    enters.then(|| Ok(Plan::begin(EnterGate { gate: gate.unit })))
}

impl Unit {
    /// Its settings, if it is a gate.
    pub fn way_gate(&self) -> Option<WayGate> {
        match self.ability_by_code(WAY_GATE.code)?.state {
            State::WayGate(gate) => Some(gate),
            _ => None,
        }
    }

    /// The rectangle by which units enter, `DataA` wide and `DataB` high, if it is a gate.
    pub(crate) fn way_gate_entrance(&self) -> Option<Rect> {
        let data = &self.ability_by_code(WAY_GATE.code)?.numbers().data;
        Some(Rect::around(self.position(), data[0], data[1]))
    }

    /// Where it takes units from and to, if it is a living gate that is on and has a destination.
    pub fn portal(&self) -> Option<Portal> {
        let gate =
            self.way_gate().filter(|gate| gate.active && self.is_alive() && !self.is_doomed())?;
        let exit = gate.destination.filter(|exit| exit.x.is_finite() && exit.y.is_finite())?;
        Some(Portal { entry: self.way_gate_entrance()?, exit })
    }
}

impl World {
    /// Points a gate at the middle of the 64-unit square that holds `to` (jassdoc).
    pub fn set_gate_destination(&mut self, id: UnitId, to: Point) {
        let snap = |place: f32| (place / 64.0).floor() * 64.0 + 32.0;
        self.change_gate(id, |gate| gate.destination = Some(Point::new(snap(to.x), snap(to.y))));
    }

    /// Switches a gate on or off.
    pub fn activate_gate(&mut self, id: UnitId, active: bool) {
        let Some(unit) = self.unit_mut(id).filter(|unit| unit.way_gate().is_some()) else { return };
        let properties = &mut unit.notes.animation_properties;
        properties.retain(|property| property != LIT);
        properties.extend(active.then(|| LIT.to_owned()));
        if !active {
            self.gates.retain(|&gate| gate != id);
        } else if !self.gates.contains(&id) {
            self.gates.push(id);
        }
        self.change_gate(id, |gate| gate.active = active);
    }

    fn change_gate(&mut self, id: UnitId, change: impl FnOnce(&mut WayGate)) {
        let state = self.unit_mut(id).and_then(|unit| unit.state_mut(WAY_GATE.code));
        if let Some(State::WayGate(gate)) = state {
            change(gate);
            self.sync_portals();
        }
    }

    /// Makes the grid's portals those of the gates as they are now.
    pub(crate) fn sync_portals(&mut self) {
        let portals: Vec<_> = self.gates.iter().filter_map(|&id| self.unit(id)?.portal()).collect();
        self.grid.set_portals(&portals);
    }
}
