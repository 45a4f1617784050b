//! Way Gates (`Awrp`): a destination, which is any point, and a switch.

use serde::{Deserialize, Serialize};

use super::{Behaviour, Notice, State, Support};
use crate::geometry::{Point, Rect};
use crate::{Caster, Sim, Unit, UnitId, World};

pub(super) const WAY_GATE: Behaviour = Behaviour {
    notice: Some(notice),
    ..Behaviour::new(b"Awrp", Support::Approximate("keeps its settings, but carries no unit"))
};

/// The settings of a gate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WayGate {
    /// Where it leads, once a script has said.
    pub destination: Option<Point>,
    /// Whether it is switched on.
    pub active: bool,
}

fn notice(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    if let (Notice::Added, Some(ability)) = (notice, sim.ability_mut(caster)) {
        ability.state = State::WayGate(WayGate::default());
    }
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
    pub fn way_gate_entrance(&self) -> Option<Rect> {
        let data = &self.ability_by_code(WAY_GATE.code)?.numbers().data;
        Some(Rect::around(self.position(), data[0], data[1]))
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
        self.change_gate(id, |gate| gate.active = active);
    }

    fn change_gate(&mut self, id: UnitId, change: impl FnOnce(&mut WayGate)) {
        let state = self.unit_mut(id).and_then(|unit| unit.state_mut(WAY_GATE.code));
        if let Some(State::WayGate(gate)) = state {
            change(gate);
        }
    }
}
