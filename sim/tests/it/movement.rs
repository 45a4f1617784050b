//! Saves taken in the middle of a walk.

use jassrun_sim::{Log, Order, OrderId, Target};

use super::*;
use crate::saves::{load, save};

#[test]
fn a_save_on_the_way_to_a_gate_resumes_the_same_journey() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let (gate, far) = (make(&mut sim, b"nwgt", 0.0, 0.0), Point::new(6000.0, 6000.0));
    make(&mut sim, b"htow", -700.0, 0.0);
    sim.set_gate_destination(gate, far);
    sim.activate_gate(gate, true);
    let clicked = Order { id: OrderId::SMART, target: Target::Unit(gate) };
    let routed = Order { id: OrderId::MOVE, target: Target::Point(far) };
    let walkers = [clicked, routed].repeat(4).into_iter().map(|order| {
        let walker = make(&mut sim, b"hfoo", -1500.0, 0.0);
        sim.issue(walker, order).unwrap();
        walker
    });
    let walkers: Vec<_> = walkers.collect();
    wait(&mut sim, 2.0);

    let mut loaded = load(&save(&sim), data()).unwrap();
    wait(&mut sim, 15.0);
    wait(&mut Sim::new(&mut loaded, &mut Log::default()), 15.0);
    assert!(save(&loaded) == save(&world));
    for walker in walkers {
        let unit = loaded.unit(walker).unwrap();
        assert!(unit.is_idle() && unit.position().is_within(400.0, far), "{:?}", unit.position());
    }
    assert!(loaded.is_idle());
}
