use formats::Rawcode;
use jassrun_sim::geometry::{Angle, Point};
use jassrun_sim::pathing::{Cell, Flags};
use jassrun_sim::{
    Area, Comparison, Effect, Event, Limit, Log, PlayerEvent, PlayerState, Sim, Source, Stat,
    Status, Time, UnitEvent, Vital, World,
};

use crate::{BLUE, RED, Script, make, wait, world};

#[test]
fn a_healing_unit_wakes_only_for_a_watched_limit() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let unit = make(&mut sim, b"hfoo", 0.0, 0.0);
    sim.set_life(unit, 100.0);
    // Those who watch for enemies first learn that it is there.
    wait(&mut sim, 0.25);
    assert!(sim.is_idle());
    let limit = Limit { comparison: Comparison::Greater, value: 110.0 };
    sim.watch_vital(unit, Vital::Life, limit);
    assert_eq!(sim.next_due(), Some(Time::from_millis(40_020)));
    wait(&mut sim, 59.75);
    assert!(sim.is_idle());
    assert_eq!(sim.life(unit), 115.0);
    let kind = UnitEvent::Threshold(Vital::Life, limit);
    assert_eq!(log.events.last(), Some(&Event::Unit { unit, kind }));
}

#[test]
fn regeneration_follows_blight_and_night_and_can_kill() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let [ghoul, wisp] = [b"ugho", b"ewsp"].map(|kind| make(&mut sim, kind, 0.0, 0.0));
    let gains = |sim: &mut Sim<'_>| {
        [ghoul, wisp].into_iter().for_each(|unit| sim.set_life(unit, 50.0));
        wait(sim, 2.0);
        [ghoul, wisp].map(|unit| sim.life(unit) - 50.0)
    };
    assert_eq!(gains(&mut sim), [0.0, 1.0]);
    sim.set_blight(Area::Circle(Point::ZERO, 300.0), true);
    sim.set_time_of_day(12.0);
    assert_eq!(gains(&mut sim), [4.0, 0.0]);
    sim.move_unit(ghoul, Point::new(1000.0, 0.0));
    assert_eq!(gains(&mut sim), [0.0, 0.0]);
    sim.set_effects(wisp, Source::Buff(Rawcode::NONE), &[Effect::Bonus(Stat::LifeRegen, -25.0)]);
    wait(&mut sim, 2.1);
    assert!(sim.living(wisp).is_none());
}

#[test]
fn a_status_holds_while_any_source_grants_it() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let unit = make(&mut sim, b"hpea", 0.0, 0.0);
    jassrun_sim::set_invulnerable(&mut sim, unit, true);
    sim.set_status(unit, Source::Host, Status::INSIDE, true);
    assert_eq!(sim.units_in_range(Point::ZERO, 10.0).count(), 0);
    sim.set_status(unit, Source::Host, Status::INSIDE, false);
    assert!(sim.unit(unit).is_some_and(|unit| unit.is_invulnerable() && !unit.is_hidden()));
    jassrun_sim::set_invulnerable(&mut sim, unit, false);
    assert!(!sim.unit(unit).unwrap().is_invulnerable());
}

#[test]
fn timed_life_stands_still_while_paused() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let unit = make(&mut sim, b"hfoo", 0.0, 0.0);
    for seconds in [3.0, 2.0, 5.0, 0.0] {
        sim.apply_timed_life(unit, Time::from_secs(seconds));
    }
    for paused in [true, false] {
        wait(&mut sim, if paused { 1.0 } else { 10.0 });
        sim.set_status(unit, Source::Script, Status::PAUSED, paused);
    }
    wait(&mut sim, 0.99);
    assert!(sim.living(unit).is_some());
    wait(&mut sim, 0.01);
    assert!(sim.living(unit).is_none());
}

#[test]
fn searches_by_place_go_by_squares_and_then_by_latest_arrival() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let places = [(100.0, 400.0), (400.0, 100.0), (100.0, 100.0), (276.0, 100.0), (100.0, -100.0)];
    let [north, east, first, edge, south] = places.map(|(x, y)| make(&mut sim, b"hfoo", x, y));
    let found = |world: &World| -> Vec<_> {
        world.units_in_range(Point::ZERO, 1000.0).map(|(id, _)| id).collect()
    };
    assert_eq!(found(&sim), [south, edge, first, east, north]);
    sim.move_unit(first, Point::new(120.0, 100.0));
    sim.move_unit(north, Point::new(100.0, 200.0));
    assert_eq!(found(&sim), [south, north, edge, first, east]);
}

#[test]
fn buildings_and_trees_block_the_ground_only_while_they_stand() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let blocked = |world: &World| world.grid.flags(Cell::new(0, 0)).contains(Flags::UNWALKABLE);
    let farm = make(&mut sim, b"hhou", 0.0, 0.0);
    let tree = sim.create_destructable(Rawcode::new(b"LTlt"), Point::ZERO, Angle::SOUTH, true);
    sim.kill(farm, None);
    assert!(blocked(&sim));
    sim.set_destructable_life(tree.unwrap(), 0.0);
    assert!(!blocked(&sim));
    sim.restore_destructable(tree.unwrap(), 0.0);
    assert!(blocked(&sim));
    sim.remove_destructable(tree.unwrap());
    assert!(!blocked(&sim));
}

#[test]
fn a_handler_that_answers_each_removal_with_another_cannot_stop_time() {
    let mut world = world();
    let mut script = Script(|sim: &mut Sim<'_>, event| {
        if let Event::Player { kind: PlayerEvent::State(PlayerState::FoodUsed, 0), .. } = event {
            let unit = make(sim, b"hfoo", 0.0, 0.0);
            sim.remove_unit(unit);
        }
    });
    let mut sim = Sim::new(&mut world, &mut script);
    let unit = make(&mut sim, b"hfoo", 0.0, 0.0);
    sim.remove_unit(unit);
    wait(&mut sim, 1.0);
    assert_eq!(sim.units().count(), 0);
}

#[test]
fn a_building_is_shifted_off_another_but_not_off_one_just_removed() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let distance = |sim: &mut Sim<'_>| {
        let farm = make(sim, b"hhou", 0.0, 0.0);
        (farm, sim.unit(farm).unwrap().position().distance(Point::ZERO))
    };
    let (first, _) = distance(&mut sim);
    // The spiral's first free site is one farm to the side, and half a farm along.
    assert_eq!(distance(&mut sim).1, Point::new(128.0, 64.0).distance(Point::ZERO));
    sim.remove_unit(first);
    assert_eq!(distance(&mut sim).1, 0.0);
}

#[test]
fn food_stays_right_when_its_own_event_gives_the_unit_away() {
    let mut world = world();
    let mut script = Script(|sim: &mut Sim<'_>, event| {
        if let Event::Player { player: RED, kind: PlayerEvent::State(..) } = event {
            sim.unit_ids().into_iter().for_each(|unit| sim.set_owner(unit, BLUE));
        }
    });
    make(&mut Sim::new(&mut world, &mut script), b"hfoo", 0.0, 0.0);
    assert_eq!([RED, BLUE].map(|id| world.player(id).state(PlayerState::FoodUsed)), [0, 2]);
}
