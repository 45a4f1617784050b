use formats::Rawcode;
use jassrun_sim::geometry::Point;
use jassrun_sim::{
    Caster, Event, Gap, Log, Order, OrderId, Sim, Target, Time, UnitEvent, UnitId, WeaponSlot,
};

use crate::{BLUE, Script, make, wait, world};

fn enemy(sim: &mut Sim<'_>, kind: &[u8; 4], x: f32, y: f32) -> UnitId {
    let id = make(sim, kind, x, y);
    sim.set_owner(id, BLUE);
    id
}

#[test]
fn armies_that_stand_just_out_of_range_book_nothing() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    for file in 0..50 {
        make(&mut sim, b"hfoo", 0.0, file as f32 * 100.0);
        enemy(&mut sim, b"ugho", 570.0, file as f32 * 100.0);
    }
    wait(&mut sim, 1.0);
    assert!(sim.is_idle());
    assert!(sim.next_due() > Some(Time::from_secs(60.0)), "only dawn is due");
}

#[test]
fn a_battle_ends_with_one_side_dead_and_nothing_left_to_do() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    for place in 0..60 {
        let (x, y) = ((place / 10) as f32 * 70.0 + 600.0, (place % 10) as f32 * 70.0);
        for (id, x) in [(make(&mut sim, b"hfoo", -x, y), x), (enemy(&mut sim, b"ugho", x, y), -x)] {
            let target = Target::Point(Point::new(x, y));
            sim.issue(id, Order { id: OrderId::ATTACK, target }).unwrap();
        }
    }
    wait(&mut sim, 400.0);
    let mut owners: Vec<_> = sim.units().map(|(_, unit)| unit.owner()).collect();
    owners.dedup();
    assert_eq!(owners.len(), 1);
    assert!(sim.is_idle());
}

#[test]
fn an_unbuilt_passive_is_reported_only_once_its_owner_fights() {
    let (mut world, mut log) = (world(), Log::default());
    let mut sim = Sim::new(&mut world, &mut log);
    let unit = make(&mut sim, b"hfoo", 0.0, 0.0);
    assert!(sim.add_ability(Caster { unit, ability: Rawcode::new(b"A002") }));
    wait(&mut sim, 5.0);
    assert_eq!(log.gaps, []);

    let mut sim = Sim::new(&mut world, &mut log);
    enemy(&mut sim, b"ewsp", 100.0, 0.0);
    wait(&mut sim, 1.0);
    assert_eq!(log.gaps, [Gap::Ability(Rawcode::new(b"AIxr"))]);
}

#[test]
fn time_passes_however_handlers_restart_a_swing_that_takes_none() {
    let mut world = world();
    let mut script = Script(|sim: &mut Sim<'_>, event| {
        let Event::Unit { unit, kind } = event else { return };
        let attack = |target| Order { id: OrderId::ATTACK, target };
        match kind {
            UnitEvent::Attacked { attacker } => _ = sim.issue(attacker, attack(Target::Unit(unit))),
            UnitEvent::Acquired { .. } => _ = sim.issue(unit, attack(Target::Point(Point::ZERO))),
            UnitEvent::Damaged(hit) => sim.interrupt_attack(hit.source.unwrap(), true),
            _ => {}
        }
    });
    let mut sim = Sim::new(&mut world, &mut script);
    let (unit, farm) = (make(&mut sim, b"hfoo", 0.0, 0.0), enemy(&mut sim, b"hhou", 128.0, 0.0));
    make(&mut sim, b"hfoo", 0.0, 200.0);
    sim.modify(unit, jassrun_sim::Keep::Amount, |unit| {
        let weapon = unit.weapon_mut(WeaponSlot::First);
        (weapon.damage_point, weapon.cooldown) = (0.0, 0.0);
    });
    sim.issue(unit, Order { id: OrderId::ATTACK, target: Target::Unit(farm) }).unwrap();
    wait(&mut sim, 1.0);
    assert!((100.0..450.0).contains(&sim.life(farm)), "{}", sim.life(farm));
}
