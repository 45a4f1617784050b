//! Choosing where a building goes.
//!
//! The site is the nearest to the town's middle that a worker can walk to, that cuts no way, and
//! that leaves the hall, the mine and the road between them clear. One with a lane all around it is
//! preferred; a cramped town packs its buildings against cliffs and each other. How the game itself
//! chooses is not known.

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use sim::data::UnitType;
use sim::geometry::{Angle, Point, Rect};
use sim::pathing::{CELL, Cell, CellRect, Flags, MoveType};
use sim::{Time, Unit, World};

use super::foes_near;
use super::ground::Ground;
use super::workers::planned_building;
use crate::towns::{TOWN_RADIUS, is_hall};
use crate::{Computer, Town, at_work};

/// How far from its middle a town is built: at first, and when that is full.
const RADII: [f32; 2] = [1500.0, 3200.0];
/// How far out a site with a lane around it is better than any without.
const ROOMY_RADIUS: f32 = 1000.0;
/// What is left open around a hall or a mine, and on each side of the road between them.
const YARD: f32 = 128.0;
/// Half the side of a mine's solid part, and of a hall's.
const MINE_GIRTH: f32 = 128.0;
const HALL_GIRTH: f32 = 192.0;
/// Nothing is built this near to an enemy, since creeps fall on a new building.
const DANGER: f32 = 700.0;
/// How long a site that was ordered and came to nothing is passed over.
const SHUN: Time = Time::from_millis(60_000);
/// How long after a search that found nothing the next is made.
const RESPITE: Time = Time::from_millis(15_000);

const DROP_OFF: Rawcode = Rawcode::new(b"Artn");

/// The searches and orders of the last while.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Sites {
    /// Where `ShiftTownSpot` has moved the building of the main town.
    shifted: Option<Point>,
    ordered: Vec<(Point, Time)>,
    /// The types that found no site, each with the middle of its search.
    failed: Vec<((Rawcode, Point), Time)>,
}

/// What a search is for.
struct Search<'a> {
    kind: &'a UnitType,
    mover: MoveType,
    /// Where the walk to the site starts.
    from: Point,
    /// What the site should be near.
    goal: Point,
    /// Places that the building's solid part must keep a distance from.
    keep_clear: Vec<(Point, f32)>,
}

impl Sites {
    pub(super) fn note_order(&mut self, at: Point, now: Time) {
        self.ordered.retain(|&(_, when)| now < when + SHUN);
        self.ordered.push((at, now));
    }

    fn shuns(&self, at: Point, now: Time) -> bool {
        self.ordered.iter().any(|&(old, when)| now < when + SHUN && old.is_within(3.0 * CELL, at))
    }
}

impl Computer {
    /// Has the main town's buildings go around another place from now on.
    pub fn shift_town_spot(&mut self, to: Point) {
        self.economy.sites.shifted = Some(to);
    }

    /// Where one more building of a type can go in a town.
    pub(super) fn site_in_town(
        &mut self,
        world: &World,
        kind: &UnitType,
        mover: MoveType,
        number: i32,
    ) -> Option<Point> {
        let town = self.towns.get(number)?.clone();
        let mine = town.mine.and_then(|mine| world.unit(mine)).map(Unit::position);
        if kind.production.needs_base || is_hall(kind) && town.hall.is_none() && mine.is_some() {
            return self.site_at_mine(world, kind, mover, mine?);
        }
        let from = self.economy.sites.shifted.filter(|_| number == 0).unwrap_or(town.spot);
        let from = world.grid.clamp(from);
        let is_mill = !is_hall(kind) && takes_loads(world, kind);
        let grove = is_mill.then(|| self.nearest_grove(world, from, RADII[0])).flatten();
        let goal = grove.map_or(from, |(_, at)| at);
        let keep_clear = self.towns.iter().flat_map(|town| yards(world, town, kind)).collect();
        let search = Search { kind, mover, from, goal, keep_clear };
        self.remembering(world, kind, from, |computer| {
            RADII.into_iter().find_map(|radius| computer.search(world, &search, radius))
        })
    }

    /// Where a hall goes that is to serve the mine at `mine`, or a building that covers it.
    pub(super) fn site_at_mine(
        &mut self,
        world: &World,
        kind: &UnitType,
        mover: MoveType,
        mine: Point,
    ) -> Option<Point> {
        if kind.production.needs_base {
            let mut plans = at_work(world, self.player).filter_map(planned_building);
            let is_free = !plans.any(|plan| plan.at.is_within(CELL, mine));
            return Some(world.find_plot(self.player, kind, mine).ok().filter(|_| is_free)?.center);
        }
        let keep_clear = vec![(mine, MINE_GIRTH + YARD)];
        let search = Search { kind, mover, from: mine, goal: mine, keep_clear };
        self.remembering(world, kind, mine, |computer| {
            let (ground, mut sites) = computer.survey_sites(world, &search, RADII[0]);
            sites.retain(|site| site.is_within(TOWN_RADIUS, mine));
            let mut legal = sites.into_iter().filter(|&at| computer.is_legal(world, kind, at));
            // A hall that narrows a way is better than none, or than one far from its gold.
            let best = legal.next()?;
            let near = |at: &Point| at.distance(mine) < best.distance(mine) + YARD;
            let mut good = [best].into_iter().chain(legal.take_while(near));
            Some(good.find(|&at| ground.can_spare(solid_part(kind, at))).unwrap_or(best))
        })
    }

    /// Makes a search, unless the same one has lately failed.
    fn remembering(
        &mut self,
        world: &World,
        kind: &UnitType,
        middle: Point,
        search: impl FnOnce(&Self) -> Option<Point>,
    ) -> Option<Point> {
        let (key, now) = ((kind.id, middle), world.now());
        self.economy.sites.failed.retain(|&(_, when)| now < when + RESPITE);
        if self.economy.sites.failed.iter().any(|&(failed, _)| failed == key) {
            return None;
        }
        let found = search(self);
        self.economy.sites.failed.extend(found.is_none().then_some((key, now)));
        found
    }

    fn search(&self, world: &World, search: &Search<'_>, radius: f32) -> Option<Point> {
        let (ground, mut sites) = self.survey_sites(world, search, radius);
        let foes = foes_near(world, self.player, search.from, radius + DANGER);
        let foes: Vec<_> = foes.map(|(_, unit)| unit.position()).collect();
        sites.retain(|&at| foes.iter().all(|foe| !foe.is_within(DANGER, at)));
        let solid_part = solid_parts(search.kind);
        let first = |suits: &dyn Fn(Point, CellRect) -> bool| {
            let suits = |at| suits(at, solid_part(at));
            sites.iter().copied().find(|&at| suits(at) && self.is_legal(world, search.kind, at))
        };
        first(&|at, block| at.is_within(ROOMY_RADIUS, search.goal) && ground.has_lane_around(block))
            .or_else(|| first(&|_, block| ground.can_spare(block)))
    }

    /// The ground as it will be when all that is ordered is built, and the likely sites on it, best
    /// first.
    fn survey_sites(
        &self,
        world: &World,
        search: &Search<'_>,
        radius: f32,
    ) -> (Ground, Vec<Point>) {
        let (kind, production) = (search.kind, &search.kind.production);
        let mut ground = Ground::new(world, search.from, radius, search.mover);
        for plan in at_work(world, self.player).filter_map(planned_building) {
            if let Some(planned) = world.data().unit_type(plan.kind) {
                ground.stamp(whole(&planned, plan.at).cells().map(|it| (it, Flags::UNBUILDABLE)));
                ground.stamp(solid_part(&planned, plan.at).cells().map(|it| (it, Flags::SOLID)));
            }
        }
        let reached = ground.flood(search.from);
        // A shipyard stands in water that its builder cannot enter.
        let offshore = production.water_radius > 0.0;
        let is_on_grid = |cell: &Cell| (cell.x | cell.y) & 1 == 0;
        let cells: Vec<_> = if offshore {
            CellRect::touching(Rect::enclosing(search.from, radius))
                .cells()
                .filter(is_on_grid)
                .collect()
        } else {
            reached.filter(is_on_grid).collect()
        };
        let reach =
            if offshore { whole(kind, search.from).rect().width() / 2.0 + CELL } else { 0.0 };
        let suits = |cell| {
            let flags = ground.flags(cell);
            !flags.intersects(production.prevented) && flags.contains(production.required)
        };
        // Where a site lies from its cell, and what it covers. Snapping goes by the sides of the origin.
        let models = [2, -2].map(|x| {
            [2, -2].map(|y| {
                let corner = Cell::new(x, y).corner();
                let at = kind.footprint.as_ref().map_or(corner, |it| it.snap(corner, Angle::SOUTH));
                let area = whole(kind, at);
                (at - corner, CellRect { min: area.min.offset(-x, -y), ..area })
            })
        });
        let mut sites =
            Vec::from_iter(cells.into_iter().filter(|&cell| suits(cell)).filter_map(|cell| {
                let (shift, area) = models[usize::from(cell.x < 0)][usize::from(cell.y < 0)];
                let (at, area) = (
                    cell.corner() + shift,
                    CellRect { min: area.min.offset(cell.x, cell.y), ..area },
                );
                let (min, max) = (area.min, area.end().offset(-1, -1));
                let corners = [min, max, Cell::new(min.x, max.y), Cell::new(max.x, min.y)];
                corners.into_iter().all(suits).then_some(())?;
                let walk = ground.walk_to(cell.center(), reach)?;
                // A long way round, such as down a ramp, counts against a site that looks near.
                let detour = (walk - 1.5 * at.distance(search.from)).max(0.0);
                Some((at.distance(search.goal) + detour, at))
            }));
        sites.sort_by(|a, b| a.0.total_cmp(&b.0));
        let shape = solid_part(kind, sites.first().map_or(Point::ZERO, |site| site.1)).rect();
        let is_clear = |at: Point| {
            let block = Rect::around(at, shape.width(), shape.height());
            search.keep_clear.iter().all(|&(place, gap)| block.distance(place) >= gap)
        };
        (ground, sites.into_iter().map(|(_, at)| at).filter(|&at| is_clear(at)).collect())
    }

    fn is_legal(&self, world: &World, kind: &UnitType, at: Point) -> bool {
        !self.economy.sites.shuns(at, world.now()) && world.find_plot(self.player, kind, at).is_ok()
    }
}

fn takes_loads(world: &World, kind: &UnitType) -> bool {
    let mut abilities = kind.abilities.iter().filter_map(|&id| world.data().ability_type(id));
    abilities.any(|ability| ability.code == DROP_OFF)
}

/// What a town keeps open: its mine, its hall's place, and the road for those who carry gold.
fn yards(world: &World, town: &Town, kind: &UnitType) -> Vec<(Point, f32)> {
    let is_its_hall = is_hall(kind) && town.hall.is_none();
    let mut yards = Vec::from_iter((!is_its_hall).then_some((town.spot, HALL_GIRTH + YARD)));
    if let Some((id, mine)) = town.mine.and_then(|id| Some((id, world.unit(id)?.position()))) {
        yards.push((mine, MINE_GIRTH + YARD));
        if world.overlay_on(id).is_none() {
            let stretches = (town.spot.distance(mine).min(RADII[1]) / YARD) as u16;
            let along = |stretch| town.spot.toward(mine, f32::from(stretch) * YARD);
            yards.extend((1..=stretches).map(|stretch| (along(stretch), 1.5 * YARD)));
        }
    }
    yards
}

/// The cells that a building would take.
fn whole(kind: &UnitType, at: Point) -> CellRect {
    match &kind.footprint {
        Some(footprint) => footprint.at(at, Angle::SOUTH).area(),
        None => CellRect::touching(Rect::new(at, at).grown(kind.collision)),
    }
}

/// The block around those of them that could not be walked on.
fn solid_part(kind: &UnitType, at: Point) -> CellRect {
    let cells = kind.footprint.iter().flat_map(|it| it.at(at, Angle::SOUTH).cells());
    let solid = cells.filter(|(_, flags)| flags.contains(Flags::UNWALKABLE));
    let corners = solid.map(|(cell, _)| (cell, cell)).reduce(|(min, max), (cell, _)| {
        let min = Cell::new(min.x.min(cell.x), min.y.min(cell.y));
        (min, Cell::new(max.x.max(cell.x), max.y.max(cell.y)))
    });
    corners.map_or_else(
        || whole(kind, at),
        |(min, max)| CellRect::touching(Rect::new(min.center(), max.center())),
    )
}

/// The same for many places.
fn solid_parts(kind: &UnitType) -> impl Fn(Point) -> CellRect {
    let (model, from) = (solid_part(kind, Point::ZERO), whole(kind, Point::ZERO).min);
    move |at| {
        let Cell { x, y } = whole(kind, at).min;
        CellRect { min: model.min.offset(x - from.x, y - from.y), ..model }
    }
}
