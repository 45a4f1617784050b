//! Tests of what a script cannot see: saves, forks, wake-ups, and handlers that undo the very
//! operation that fired them. They run on the built-in rows alone.

mod clock;
mod combat;
mod mines;
mod movement;
mod orders;
mod saves;
mod units;

use std::sync::Arc;

use formats::{DataSet, Kind, Layers, Rawcode, Tables};
use jassrun_sim::data::Patch;
use jassrun_sim::geometry::{Angle, Point};
use jassrun_sim::{Event, GameData, Gap, Hooks, NewUnit, PlayerId, Sim, Time, UnitId, World};

const RED: PlayerId = PlayerId::new(0).unwrap();
const BLUE: PlayerId = PlayerId::new(1).unwrap();

fn data() -> Arc<GameData> {
    let mut defaults = jassrun_sim::defaults::for_set(DataSet::default());
    defaults.add(Kind::Ability, "[A000]\ncode=Ahea\n[A001]\ncode=Aslo\n[A002]\ncode=AOcr\n");
    let tables = Tables::load(Layers::default(), DataSet::default(), &defaults).unwrap();
    Arc::new(GameData::new(&tables, None, Layers::default(), Patch::Current))
}

fn world() -> World {
    World::new(data(), 0)
}

fn make(sim: &mut Sim<'_>, kind: &[u8; 4], x: f32, y: f32) -> UnitId {
    let (kind, at) = (Rawcode::new(kind), Point::new(x, y));
    sim.create_unit(NewUnit { kind, owner: RED, at, facing: Angle::SOUTH }).unwrap()
}

fn wait(sim: &mut Sim<'_>, seconds: f32) {
    sim.advance_to(sim.now() + Time::from_secs(seconds));
    sim.end_instant();
}

/// Hooks that hand each event to a function, with a [`Sim`] whose own events come back to it.
struct Script<F>(F);

impl<F: Fn(&mut Sim<'_>, Event) + Copy> Hooks for Script<F> {
    fn event(&mut self, world: &mut World, event: Event) {
        (self.0)(&mut Sim::new(world, &mut Script(self.0)), event);
    }

    fn unimplemented(&mut self, _: Gap) {}
}
