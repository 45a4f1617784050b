//! Walks over seeded random ground, checked against a plain flood of the grid.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::tests::field;
use super::*;
use crate::core::geometry::{Angle, Point, Rect};

/// One mover and its errand.
#[derive(Clone)]
struct Errand {
    walker: Walker,
    claim: Option<Claim>,
    route: Route,
    goal: Point,
    outcome: Progress,
    steps: u32,
}

impl Errand {
    fn new(grid: &mut Grid, body: Body, near: Point, goal: Point) -> Self {
        let position = grid.nearest_free(body, near, None);
        let walker = Walker {
            body,
            position,
            facing: Angle::default(),
            stride: 9.0,
            turn: 0.6,
            window: 1.0,
        };
        let mut claim = None;
        grid.reclaim(&mut claim, Claim::new(body, position, Stance::Moving));
        Self { walker, claim, route: Route::default(), goal, outcome: Progress::Underway, steps: 0 }
    }

    fn step(&mut self, grid: &mut Grid) {
        match self.route.step_straight(grid, self.walker.body, self.walker.position) {
            Some(to) => self.walker.position = to,
            None => self.outcome = self.route.step(grid, &mut self.walker, Goal::at(self.goal)),
        }
        self.steps += 1;
        let Walker { body, position, .. } = self.walker;
        assert!(grid.is_passable(body, Cell::at(position)), "in a blocked cell at {position:?}");
        let stance = if self.is_over() { Stance::Standing } else { Stance::Moving };
        grid.move_claim(&mut self.claim, Cell::at(position));
        grid.reclaim(&mut self.claim, Claim::new(body, position, stance));
        assert!(grid.fits(body, position, self.claim), "on another unit at {position:?}");
    }

    fn is_over(&self) -> bool {
        self.outcome != Progress::Underway
    }
}

fn run(grid: &mut Grid, errands: &mut [Errand]) {
    for _ in 0..20_000 {
        errands.iter_mut().filter(|errand| !errand.is_over()).for_each(|errand| errand.step(grid));
    }
    for errand in errands {
        assert!(errand.is_over(), "still at {:?}: {:?}", errand.walker.position, errand.route);
    }
}

fn block(grid: &mut Grid, x: i32, y: i32, width: u16, height: u16, blocked: bool) {
    for cell in (CellRect { min: Cell::new(x, y), width, height }).cells() {
        grid.set_terrain(cell, Flags::UNWALKABLE, blocked);
    }
}

fn walker(collision: f32) -> Body {
    Body::new(MoveType::Foot, collision)
}

fn reachable(grid: &Grid, body: Body, from: Point) -> BTreeSet<Cell> {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![Cell::at(from)]);
    while let Some(cell) = pending.pop() {
        if grid.is_passable(body, cell) && seen.insert(cell) {
            pending.extend([(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| cell.offset(dx, dy)));
        }
    }
    seen
}

fn ground() -> impl Strategy<Value = Grid> {
    let wall = (-64..64, -64..64, 1..60u16, 1..4u16, any::<bool>());
    prop::collection::vec(wall, 0..70).prop_map(|walls| {
        let mut grid = field();
        for (x, y, length, thickness, upright) in walls {
            let (width, height) = if upright { (thickness, length) } else { (length, thickness) };
            block(&mut grid, x, y, width, height, true);
        }
        grid
    })
}

fn place() -> impl Strategy<Value = Point> {
    (-2040.0..2040f32, -2040.0..2040f32).prop_map(|(x, y)| Point::new(x, y))
}

fn body() -> impl Strategy<Value = Body> {
    prop::sample::select([8.0, 16.0, 32.0, 48.0].map(walker).to_vec())
}

fn seeded() -> ProptestConfig {
    let defaults = ProptestConfig::default();
    ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..defaults
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_walk_ends_at_its_goal_or_the_nearest_ground(
        mut grid in ground(), body in body(), from in place(), goal in place(),
    ) {
        let mut errands = [Errand::new(&mut grid, body, from, goal)];
        let cells = reachable(&grid, body, errands[0].walker.position);
        run(&mut grid, &mut errands);
        let [Errand { outcome, walker, .. }] = errands;
        if cells.contains(&Cell::at(goal)) {
            prop_assert_eq!((outcome, walker.position), (Progress::Arrived, goal));
        } else {
            let nearest = cells.iter().map(|cell| cell.center().distance(goal)).fold(f32::MAX, f32::min);
            prop_assert_eq!(outcome, Progress::Unreachable);
            let excess = walker.position.distance(goal) - nearest;
            prop_assert!(excess <= 1.5 * CELL, "{excess} too far, at {:?}", walker.position);
        }
    }

    #[test]
    fn a_saved_walk_has_the_same_future(
        mut grid in ground(), body in body(), from in place(), goal in place(), pause in 0..200,
    ) {
        let mut errand = Errand::new(&mut grid, body, from, goal);
        (0..pause).for_each(|_| errand.step(&mut grid));
        let ahead = Cell::at(errand.walker.position.toward(goal, 400.0));
        if !errand.walker.position.is_within(300.0, goal) {
            block(&mut grid, ahead.x, ahead.y, 2, 2, true);
        }
        let mut bytes = Vec::new();
        ciborium::into_writer(&(&grid, &errand.route), &mut bytes).unwrap();
        let (mut loaded, route): (Grid, Route) = ciborium::from_reader(&bytes[..]).unwrap();
        loaded.restore_terrain(&field());
        loaded.reclaim(&mut None, errand.claim);
        let mut resumed = Errand { route, ..errand.clone() };
        for _ in 0..400 {
            errand.step(&mut grid);
            resumed.step(&mut loaded);
            prop_assert_eq!(errand.walker.position, resumed.walker.position);
        }
    }

    #[test]
    fn mended_ground_gives_the_ways_that_fresh_ground_does(
        mut grid in ground(), body in body(), from in place(), to in place(),
        changes in prop::collection::vec((-64..64, -64..64, 1..20u16, 1..20u16, any::<bool>()), 8),
    ) {
        for (x, y, width, height, blocked) in changes {
            grid.way(body, from, to);
            block(&mut grid, x, y, width, height, blocked);
        }
        let mut fresh = grid.clone();
        (fresh.obstacles, fresh.survey) = Default::default();
        prop_assert_eq!(grid.way(body, from, to), fresh.way(body, from, to));
        let ground = ground::Ground::new(&grid, body);
        let graphs = [ground.graph(), ground::Ground::new(&fresh, body).graph()];
        for (a, b) in (0..graphs[0].len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let [kept, due] = graphs.each_ref().map(|it| it.islands.holding(a) == it.islands.holding(b));
            prop_assert_eq!(kept, due);
        }
        for cell in CellRect::between(Cell::new(-80, -80), Cell::new(80, 80)).cells() {
            prop_assert_eq!(ground.is_open(cell), grid.is_passable(body, cell));
        }
    }

    #[test]
    fn a_crowd_gets_through_a_choke_unless_it_meets_another(
        is_met: bool,
        bodies in prop::collection::vec(body(), 2..40), gap in 4..8u16, length in 1..20u16, y in -30..30,
    ) {
        let mut grid = field();
        block(&mut grid, -10, -64, length, 128, true);
        block(&mut grid, -10, y, length, gap, false);
        let errand = |(index, body)| {
            let side = if is_met && index % 3 == 0 { 1.0 } else { -1.0 };
            Errand::new(&mut grid, body, Point::new(side * 900.0, 0.0), Point::new(side * -1500.0, 0.0))
        };
        let mut errands: Vec<Errand> = bodies.into_iter().enumerate().map(errand).collect();
        run(&mut grid, &mut errands);
        for Errand { walker, goal, steps, .. } in errands.into_iter().filter(|_| !is_met) {
            prop_assert!(walker.position.is_within(600.0, goal), "stopped at {:?}", walker.position);
            prop_assert!(steps < 3000, "took {} steps", steps);
        }
    }
}

#[test]
fn a_detour_is_nearly_as_short_as_can_be() {
    let mut grid = field();
    block(&mut grid, 0, -64, 1, 104, true);
    let (from, goal) = (Point::new(-1800.0, -1000.0), Point::new(1800.0, -500.0));
    let mut errands = [Errand::new(&mut grid, walker(16.0), from, goal)];
    run(&mut grid, &mut errands);
    let corner = Point::new(16.0, 1312.0);
    let shortest = from.distance(corner) + corner.distance(goal);
    let walked = errands[0].steps as f32 * 9.0;
    assert!(walked < 1.12 * shortest, "{walked} against {shortest}");
}

#[test]
fn a_standing_unit_is_walked_around_and_a_ring_of_them_holds() {
    let mut grid = field();
    let stand = |grid: &mut Grid, cell: Cell| {
        grid.reclaim(&mut None, Claim::new(walker(16.0), cell.center(), Stance::Standing));
    };
    stand(&mut grid, Cell::new(0, 0));
    let mut errands =
        [Errand::new(&mut grid, walker(16.0), Point::new(-500.0, 0.0), Point::new(500.0, 0.0))];
    while !errands[0].is_over() {
        errands[0].step(&mut grid);
        assert!(!errands[0].walker.position.is_within(45.0, Cell::new(0, 0).center()));
    }
    assert_eq!(errands[0].outcome, Progress::Arrived);

    Cell::new(0, 30).ring(4).for_each(|cell| stand(&mut grid, cell));
    let mut errands =
        [Errand::new(&mut grid, walker(16.0), Cell::new(0, 30).center(), Point::new(1900.0, 0.0))];
    run(&mut grid, &mut errands);
    assert_eq!(errands[0].outcome, Progress::Unreachable);
    assert!(errands[0].walker.position.is_within(130.0, Cell::new(0, 30).center()));
}

#[test]
fn portals_join_islands_one_way() {
    let mut grid = field();
    block(&mut grid, -20, -64, 2, 128, true);
    block(&mut grid, 20, -64, 2, 128, true);
    let portal = |x, y, exit| Portal { entry: Rect::around(Point::new(x, y), 10.0, 10.0), exit };
    grid.set_portals(&[
        portal(-1500.0, 1500.0, Point::new(0.0, -1500.0)),
        portal(10.0, 1500.0, Point::new(1500.0, 1500.0)),
    ]);
    let [west, east] = [-1500.0, 1500.0].map(|x| Point::new(x, 0.0));
    let mut errands = [(west, east), (east + Point::new(0.0, -900.0), west)]
        .map(|(from, goal)| Errand::new(&mut grid, walker(32.0), from, goal));
    run(&mut grid, &mut errands);
    assert_eq!(errands.map(|errand| errand.outcome), [Progress::Arrived, Progress::Unreachable]);
}

#[test]
fn a_maze_is_walked_in_stages_and_a_new_wall_is_noticed() {
    let mut grid = Grid::flat(Rect::around(Point::ZERO, 16384.0, 16384.0));
    for lane in 0..30 {
        block(&mut grid, -256 + lane % 2 * 8, -200 + lane * 12, 504, 4, true);
    }
    let (from, goal) = (Point::new(0.0, -7000.0), Point::new(0.0, 7000.0));
    let mut errand = Errand::new(&mut grid, walker(16.0), from, goal);
    errand.walker.stride = 30.0;
    (0..100).for_each(|_| errand.step(&mut grid));
    // The second wall is now open at its other end.
    block(&mut grid, -256, -188, 8, 4, true);
    block(&mut grid, 100, -188, 8, 4, false);
    run(&mut grid, std::slice::from_mut(&mut errand));
    assert_eq!(errand.outcome, Progress::Arrived);
    assert!(errand.steps < 31 * 16384 / 30 * 11 / 10, "{} steps", errand.steps);
}
