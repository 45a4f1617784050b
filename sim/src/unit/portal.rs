//! Units that are portals, as Way Gates are: their settings, and their place on the pathing grid.

use serde::{Deserialize, Serialize};

use crate::data::Data;
use crate::geometry::{Point, Rect};
use crate::pathing::Portal;
use crate::spell::ability::{Role, State};
use crate::{Unit, UnitId, World};

const TELEPORT_AREA_WIDTH: Data = Data::A;
const TELEPORT_AREA_HEIGHT: Data = Data::B;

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

impl Unit {
    /// Its settings, if it is a gate.
    pub fn way_gate(&self) -> Option<WayGate> {
        match self.ability_as(Role::Portal)?.state {
            State::WayGate(gate) => Some(gate),
            _ => None,
        }
    }

    /// Where it takes units from and to, if it is a living gate that is on and has a destination.
    pub fn portal(&self) -> Option<Portal> {
        let gate = self
            .way_gate()
            .filter(|gate| gate.active && self.is_alive() && !self.is_being_removed())?;
        let exit = gate.destination.filter(|exit| exit.x.is_finite() && exit.y.is_finite())?;
        Some(Portal { entry: entrance(self)?, exit })
    }
}

impl World {
    /// Points a gate at the middle of the 64-unit square that holds `to` (jassdoc).
    pub fn set_gate_destination(&mut self, id: UnitId, to: Point) {
        let snap = |place: f32| (place / 64.0).floor() * 64.0 + 32.0;
        change_gate(self, id, |gate| gate.destination = Some(Point::new(snap(to.x), snap(to.y))));
    }

    /// Switches a gate on or off.
    pub fn activate_gate(&mut self, id: UnitId, active: bool) {
        let Some(unit) = self.unit_mut(id).filter(|unit| unit.way_gate().is_some()) else { return };
        let properties = &mut unit.script_data.animation_properties;
        properties.retain(|property| property != LIT);
        properties.extend(active.then(|| LIT.to_owned()));
        if !active {
            self.gates.retain(|&gate| gate != id);
        } else if !self.gates.contains(&id) {
            self.gates.push(id);
            self.review_walk(id);
        }
        change_gate(self, id, |gate| gate.active = active);
    }
}

/// The rectangle by which units enter, if this is a gate.
fn entrance(unit: &Unit) -> Option<Rect> {
    let numbers = unit.ability_as(Role::Portal)?.numbers();
    Some(Rect::around(unit.position(), numbers[TELEPORT_AREA_WIDTH], numbers[TELEPORT_AREA_HEIGHT]))
}

fn change_gate(world: &mut World, id: UnitId, change: impl FnOnce(&mut WayGate)) {
    let state = world.unit_mut(id).and_then(|unit| unit.state_mut(Role::Portal));
    if let Some(State::WayGate(gate)) = state {
        change(gate);
        sync_portals(world);
    }
}

/// Makes the grid's portals those of the gates as they are now.
pub(crate) fn sync_portals(world: &mut World) {
    let portals: Vec<_> = world.gates.iter().filter_map(|&id| world.unit(id)?.portal()).collect();
    world.grid.set_portals(&portals);
}
