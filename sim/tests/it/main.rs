//! Tests of what a script cannot see: saves, forks, wake-ups, and handlers that undo the very
//! operation that fired them. They run on the built-in rows alone.

mod clock;
mod combat;
mod harvest;
mod magic;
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

/// Rows for the spells, which the built-in ones lack. They cost no mana, so that any unit can cast.
const SPELLS: &str = "\
    [A006]\ncode=Ahea\ntargs1=friend,self\nRng1=250\nCool1=1\nDataA1=25\n\
    [A007]\ncode=AHad\ntargs1=friend,self\nArea1=900\nDataA1=2\n\
    [A004]\ncode=AHtb\ntargs1=enemy\nRng1=600\nDur1=2\nDataA1=100\nMissilespeed=500\n\
    [A005]\ncode=ANsi\ntargs1=enemy\nRng1=900\nArea1=400\nDur1=3\nDataA1=8\n";

fn data() -> Arc<GameData> {
    let mut defaults = jassrun_sim::defaults::for_set(DataSet::default());
    defaults.add(
        Kind::Ability,
        "[A000]\ncode=Ainf\n[A001]\ncode=Aslo\n[A002]\ncode=AIxr\n[A003]\ncode=AHhs\n",
    );
    defaults.add(Kind::Ability, SPELLS);
    defaults.add(Kind::Destructable, "[B000]\nHP=50\noccH=230\n");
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
