use jassrun_sim::{Comparison, Event, Limit, Log, Sim};

use crate::{wait, world};

#[test]
fn a_jump_in_the_time_of_day_fires_as_mirrorimaged_measured() {
    let hours = [20.0, 10.0, 11.0, 12.0, 12.0, 13.0, 12.0, 11.0, 10.0, 14.0, 11.5, 12.5, 11.5];
    for (comparison, expected) in [
        (Comparison::Less, &[2, 7, 11, 13][..]),
        (Comparison::Equal, &[4, 7]),
        (Comparison::Greater, &[1, 4, 6, 10, 12]),
        (Comparison::NotEqual, &[]),
    ] {
        let mut world = world();
        world.watch_time_of_day(Limit { comparison, value: 12.0 });
        let fires = |&(_, hour): &(i32, f32)| {
            let mut log = Log::default();
            Sim::new(&mut world, &mut log).set_time_of_day(hour);
            !log.events.is_empty()
        };
        let fired: Vec<_> = (1..).zip(hours).filter(fires).map(|(set, _)| set).collect();
        assert_eq!(fired, expected, "{comparison:?}");
    }
}

#[test]
fn a_running_day_fires_each_watch_once_and_is_idle_only_unwatched() {
    let (mut world, mut log) = (world(), Log::default());
    assert!(world.is_idle());
    let dawn = Limit { comparison: Comparison::Equal, value: 6.0 };
    let evening = Limit { comparison: Comparison::GreaterOrEqual, value: 18.0 };
    let small_hours = Limit { comparison: Comparison::Less, value: 6.0 };
    for limit in [evening, small_hours, dawn] {
        world.watch_time_of_day(limit);
    }
    assert!(!world.is_idle());
    let mut sim = Sim::new(&mut world, &mut log);
    wait(&mut sim, 130.0);
    assert_eq!((sim.time_of_day(), sim.is_night()), (6.5, false));
    wait(&mut sim, 360.0);
    assert_eq!((sim.time_of_day(), sim.is_night()), (0.5, true));
    assert_eq!(log.events, [dawn, evening, small_hours].map(Event::TimeOfDay));
}

#[test]
fn an_absurdly_fast_day_still_lets_time_pass() {
    for scale in [f32::MAX, -1e9, f32::NAN, 1e-30] {
        let (mut world, mut log) = (world(), Log::default());
        world.set_time_of_day_scale(scale);
        wait(&mut Sim::new(&mut world, &mut log), 1.0);
        assert!((0.0..24.0).contains(&world.time_of_day()));
    }
}
