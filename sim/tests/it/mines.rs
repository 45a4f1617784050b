use jassrun_sim::geometry::{Angle, Point};
use jassrun_sim::{Log, Order, OrderId, Refusal, Sim, Target, UnitId};

use crate::{RED, make, wait, world};

fn entangle(sim: &mut Sim<'_>, tree: UnitId, mine: UnitId) -> Result<(), Refusal> {
    sim.issue(tree, Order { id: OrderId::named("entangleinstant"), target: Target::Unit(mine) })
}

#[test]
fn entangling_says_why_it_is_refused_and_ends_with_the_tree() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let mine = make(&mut sim, b"ngol", 0.0, 0.0);
    let [tree, second, far] = [704.0, -704.0, 2000.0].map(|x| make(&mut sim, b"etol", x, 0.0));
    assert_eq!(entangle(&mut sim, tree, second), Err(Refusal::Targetgoldmine));
    assert_eq!(entangle(&mut sim, far, mine), Err(Refusal::Mustbeclosertomine));
    assert_eq!(entangle(&mut sim, tree, mine), Ok(()));
    assert_eq!(entangle(&mut sim, second, mine), Err(Refusal::Alreadyentangled));
    let overlay = sim.overlay_on(mine).unwrap();
    sim.set_mine_gold(overlay, 700);
    sim.remove_unit(tree);
    sim.end_instant();
    assert!(sim.living(overlay).is_none() && !sim.unit(mine).unwrap().is_hidden());
    sim.issue(second, Order::immediate(OrderId::named("autoentangleinstant"))).unwrap();
    assert_eq!(sim.mine_gold(sim.overlay_on(mine).unwrap()), 700);
}

#[test]
fn a_haunted_mine_that_replaces_another_takes_over_its_parent() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let old = sim.create_haunted_mine(RED, Point::ZERO, Angle::SOUTH).unwrap();
    let parent = sim.unit(old).unwrap().covered_mine().unwrap();
    sim.remove_unit(old);
    let new = sim.create_haunted_mine(RED, Point::ZERO, Angle::SOUTH).unwrap();
    wait(&mut sim, 0.0);
    assert_eq!((sim.overlay_on(parent), sim.units().count()), (Some(new), 2));
    assert!(sim.unit(parent).unwrap().is_hidden());
}

#[test]
fn blight_grows_from_a_building_and_outlasts_it() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let hall = make(&mut sim, b"unpl", 0.0, 0.0);
    let reach = |sim: &Sim<'_>| {
        (0..20).take_while(|&n| sim.grid.is_blighted(Point::new(n as f32 * 128.0, 0.0))).count()
    };
    wait(&mut sim, 0.32);
    assert_eq!(reach(&sim), 3);
    wait(&mut sim, 2.0);
    assert!(sim.is_idle());
    sim.kill(hall, None);
    wait(&mut sim, 60.0);
    assert_eq!((reach(&sim), sim.units().count()), (8, 0));
}
