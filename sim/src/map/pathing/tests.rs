//! The grid, against what MirrorImaged's probes measured in the game.

use super::*;
use crate::core::geometry::{Angle, Point, Rect};

pub(super) fn field() -> Grid {
    Grid::flat(Rect::around(Point::ZERO, 4096.0, 4096.0))
}

fn texture(name: &str) -> Footprint {
    Footprint::built_in(name).expect("a stock texture")
}

fn walker(collision: f32) -> Body {
    Body::new(MoveType::Foot, collision)
}

fn saved(grid: &Grid) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(grid, &mut bytes).unwrap();
    bytes
}

/// The first and last x on the x axis, in steps of 4, at which `body` has no room.
fn taken(grid: &Grid, body: Body) -> (i32, i32) {
    let full = |x: &i32| !grid.fits(body, Point::new(*x as f32, 0.0), None);
    let xs: Vec<i32> = (-300..300).step_by(4).filter(full).collect();
    (xs[0], xs[xs.len() - 1])
}

#[test]
fn a_hall_keeps_each_size_as_far_off_as_in_the_game() {
    let mut grid = field();
    grid.stamp(texture("PathTextures\\16x16Simple.tga").at(Point::ZERO, Angle::SOUTH));
    assert_eq!(taken(&grid, walker(16.0)), (-192, 220));
    assert_eq!(taken(&grid, walker(32.0)), (-224, 220));
    assert_eq!(taken(&grid, walker(48.0)), (-224, 252));
    assert!(grid.fits(Body::new(MoveType::Fly, 48.0), Point::ZERO, None));
    assert!(!grid.terrain(Cell::new(0, 0)).contains(Flags::UNWALKABLE));
}

#[test]
fn units_keep_whole_cells_apart() {
    for (standing, guest, first_free) in [(31.0, 16.0, 64), (32.0, 32.0, 96), (48.0, 31.0, 96)] {
        let (mut grid, mut claim) = (field(), None);
        grid.reclaim(&mut claim, Claim::new(walker(standing), Point::ZERO, Stance::Standing));
        assert_eq!(taken(&grid, walker(guest)).1 + 4, first_free);
        assert!(grid.fits(walker(standing), Point::ZERO, claim));
        let aside = grid.nearest_free(walker(guest), Point::ZERO, None);
        assert!((50.0..160.0).contains(&aside.distance(Point::ZERO)), "{aside:?}");
    }
}

#[test]
fn overlapping_footprints_are_counted_and_leave_no_trace() {
    let (mut grid, tree) = (field(), texture("4x4Default"));
    let [a, b] = [0.0, 64.0].map(|x| tree.at(Point::new(x, 0.0), Angle::SOUTH));
    grid.stamp(a);
    grid.stamp(b);
    grid.unstamp(a);
    assert!(grid.flags(Cell::new(1, 0)).contains(Flags::UNWALKABLE));
    assert!(!grid.flags(Cell::new(-1, 0)).contains(Flags::UNWALKABLE));
    grid.unstamp(b);
    (grid.revision, grid.changes) = (field().revision, None);
    assert_eq!(saved(&grid), saved(&field()));
}

#[test]
fn footprints_turn_and_snap() {
    let gate = texture("Gate1Path");
    let north = Point::new(0.0, 400.0);
    assert_eq!(gate.at(Point::ZERO, Angle::SOUTH).distance(north), 336.0);
    assert_eq!(gate.at(Point::ZERO, Angle::from_degrees(0.0)).distance(north), 80.0);
    assert_eq!(gate.at(Point::ZERO, Angle::from_degrees(0.5)).distance(north), 336.0);
    let at = Point::new(-50.0, 70.0);
    assert_eq!(texture("12x12Simple").snap(at, Angle::SOUTH), Point::new(0.0, 64.0));
    assert_eq!(texture("6x6SimpleSolid").snap(at, Angle::SOUTH), Point::new(-32.0, 96.0));
    assert_eq!(Footprint::built_in("8x8SimpleSolid.blp"), Some(texture("8x8SimpleSolid")));
    assert_eq!(Footprint::built_in("war3mapImported\\moat.tga"), None);
}

#[test]
fn a_turned_footprint_knows_the_cells_that_it_marks() {
    let odd = Footprint::from_fn(5, 3, |x, y| if x > y { Flags::SOLID } else { Flags::empty() });
    for degrees in [0.0, 90.0, 180.0, 270.0] {
        let placed = odd.at(Point::ZERO, Angle::from_degrees(degrees));
        for cell in (CellRect { min: Cell::new(-4, -4), width: 8, height: 8 }).cells() {
            assert_eq!(placed.marks(cell), placed.cells().any(|(marked, _)| marked == cell));
        }
    }
}

#[test]
fn amphibians_are_stopped_only_where_walkers_and_ships_both_are() {
    let mut grid = Grid::new(Point::ZERO, 3, 1, &[0x40, 0x0a, 0x4a]);
    let open = |grid: &Grid, move_type| {
        [0, 1, 2].map(|x| grid.is_passable(Body::new(move_type, 8.0), Cell::new(x, 0)))
    };
    assert_eq!(open(&grid, MoveType::Hover), [true, false, false]);
    assert_eq!(open(&grid, MoveType::Float), [false, true, false]);
    assert_eq!(open(&grid, MoveType::Amphibious), [true, true, false]);
    grid.set_terrain(Cell::new(0, 0), Flags::UNWALKABLE, true);
    assert_eq!(open(&grid, MoveType::Amphibious), [false, true, false]);
}

#[test]
fn a_save_holds_only_the_changes_and_a_clone_is_its_own() {
    let fresh = Grid::new(Point::ZERO, 256, 256, &[0x48; 256 * 256]);
    let mut grid = fresh.clone();
    grid.set_blight_circle(Point::new(1024.0, 1024.0), 300.0, true);
    assert!(!fresh.is_blighted(Point::new(1024.0, 1024.0)));
    let bytes = saved(&grid);
    assert!(bytes.len() < 400, "{} bytes", bytes.len());
    let mut restored: Grid = ciborium::from_reader(&bytes[..]).unwrap();
    restored.restore_terrain(&fresh);
    assert!(grid.area().cells().all(|cell| restored.flags(cell) == grid.flags(cell)));
    assert!(restored.is_blighted(Point::new(1264.0, 1024.0)));
    assert!(!restored.is_blighted(Point::new(1350.0, 1024.0)));
}

#[test]
fn wild_numbers_do_no_harm() {
    let mut grid = field();
    for wild in [f32::NAN, f32::INFINITY, f32::MIN, -1.0] {
        let point = Point::new(wild, wild);
        grid.set_blight_circle(point, wild, true);
        grid.stamp(texture("4x4Default").at(point, Angle::from_degrees(wild)));
        assert!(grid.fits(walker(48.0), grid.nearest_free(walker(48.0), point, None), None));
    }
}

#[test]
fn reading_many_cells_at_once_agrees_with_reading_each() {
    // The sides are no multiples of a chunk, and the map's flags stop short of the last rows.
    let map = Vec::from_iter((0..40 * 30_u32).map(|n| (n * n / 7) as u8));
    let mut grid = Grid::new(Point::new(-640.0, -640.0), 40, 37, &map);
    grid.stamp(texture("4x4Default").at(Point::new(-128.0, -128.0), Angle::SOUTH));
    grid.set_terrain(Cell::new(-4, 12), Flags::BLIGHT, true);
    for (x, y) in [(-128.0, -128.0), (620.0, 520.0), (-640.0, 0.0), (200.0, 370.0)] {
        grid.reclaim(&mut None, Claim::new(walker(32.0), Point::new(x, y), Stance::Standing));
    }
    let crowded = |size, cell| grid.is_crowded(walker(size), cell, Stance::Standing, None);
    let around = CellRect { min: Cell::new(-24, -24), width: 50, height: 50 };
    assert_eq!(around.cells().filter(|&cell| crowded(8.0, cell)).count(), 9 + 4 + 6 + 9);
    for min in around.cells() {
        let mut row = [Flags::empty(); 19];
        grid.read_row(min, &mut row);
        assert_eq!(row, std::array::from_fn(|x| grid.flags(min.offset(x as i32, 0))));
        let mut square = walker(32.0).square(min).cells();
        assert_eq!(crowded(32.0, min), square.any(|cell| crowded(8.0, cell)));
    }
}

#[test]
fn units_that_overlap_leave_their_cells_one_by_one() {
    let (mut grid, body, mut claims) = (field(), walker(32.0), [None; 3]);
    for claim in &mut claims {
        grid.reclaim(claim, Claim::new(body, Point::ZERO, Stance::Moving));
    }
    for (index, claim) in (1..).zip(&mut claims) {
        assert_eq!(grid.fits(body, Point::ZERO, *claim), index == 3);
        (1..=4 * index).for_each(|x| grid.move_claim(claim, Cell::new(x, 0)));
    }
    claims.iter_mut().for_each(|claim| grid.reclaim(claim, None));
    assert!(grid.area().cells().all(|cell| !grid.is_crowded(body, cell, Stance::Moving, None)));
}
