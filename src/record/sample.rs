//! Turns a world into rows of integers: one table each for units, items, players, the clock,
//! destructables and the ground.
//!
//! A thing's row is its slot in the world. The viewer finds columns and flags by their names, which
//! the page carries. The columns that change most come first, where their bits take one byte.

use serde_json::{Value, json};
use sim::data::{ATTACK, MOVE};
use sim::geometry::Point;
use sim::{
    Destructable, DestructableId, GroundMark, Id, PlayerState, Resource, Stat, Status, Target,
    Time, Unit, UnitId, Vital, World,
};

use super::film::{Film, millis};
use super::land::corners;
use super::legend::Legend;

/// Positions are kept in steps of this many world units.
const GRAIN: f32 = 2.0;
/// A map has thousands of destructables, so they are looked at only in one frame of this many.
const SCENERY_PERIOD: u32 = 4;

/// Declares the tables: a struct for the row of each, and their names and widths in order.
macro_rules! tables {
    ($($name:literal: $row:ident { $($(#[$doc:meta])* $column:ident),* $(,)? })*) => {
        $(struct $row { $($(#[$doc])* $column: i32),* }

        impl $row {
            const COLUMNS: &[&str] = &[$(stringify!($column)),*];

            fn at(self, slot: usize) -> (usize, [i32; $row::COLUMNS.len()]) {
                (slot, [$(self.$column),*])
            }
        })*

        const TABLES: &[(&str, &[&str])] = &[$(($name, $row::COLUMNS)),*];
        pub(super) const WIDTHS: [usize; TABLES.len()] = [$($row::COLUMNS.len()),*];
    };
}

// Names, orders and kinds are places in the legend. An `id` tells a thing from the next in its slot,
// and is 0 for none. A reference is a unit's slot plus 1, or the negative of that for a destructable.
tables! {
    "units": UnitRow {
        x,
        y,
        /// In 64ths of a turn.
        facing,
        life,
        mana,
        /// Changes with each blow that it strikes.
        blow,
        flags,
        order,
        /// A reference to the target of its order.
        aim,
        /// The point of its order, or where it leads as a Way Gate.
        aim_x,
        aim_y,
        /// A reference to what it strikes.
        victim,
        /// The gold in a mine.
        gold,
        /// The percentage that is built.
        built,
        /// The name of what it trains or researches.
        production,
        id,
        kind,
        name,
        owner,
        level,
        max_life,
        max_mana,
        abilities,
        cooldowns,
        buffs,
        items,
    }
    "items": ItemRow { id, name, kind, charges, x, y }
    "players": PlayerRow { gold, lumber, food, food_cap, color }
    "clock": ClockRow { minute, night }
    "scenery": SceneryRow {
        /// A percentage, which is 0 only for the dead.
        life,
        id,
        kind,
        x,
        y,
        /// Of its footprint, in cells.
        width,
        height,
    }
    "ground": GroundRow { blight, texture }
}

type Flag = (&'static str, fn(&Unit) -> bool);

/// The bits of a unit's `flags`, from the lowest.
const FLAGS: &[Flag] = &[
    ("hidden", Unit::is_hidden),
    ("gold", |unit| matches!(unit.load(), Some((Resource::Gold, 1..)))),
    ("lumber", |unit| matches!(unit.load(), Some((Resource::Lumber, 1..)))),
    ("dead", |unit| !unit.is_alive()),
    ("asleep", |unit| unit.has(Status::SLEEPING)),
    ("stunned", |unit| unit.has(Status::STUNNED)),
    ("paused", |unit| unit.has(Status::PAUSED)),
    ("invisible", |unit| unit.has(Status::INVISIBLE)),
    ("illusion", |unit| unit.has(Status::ILLUSION)),
    ("invulnerable", |unit| unit.has(Status::INVULNERABLE)),
    ("locust", |unit| unit.has(Status::LOCUST)),
    ("structure", Unit::is_structure),
    ("mine", |unit| unit.is_mine() || unit.covered_mine().is_some()),
    ("gate", |unit| unit.way_gate().is_some()),
    ("leads", |unit| gate_exit(unit).is_some()),
    ("aims", |unit| order_point(unit).is_some()),
];

/// What the viewer needs to read the rows.
pub(super) fn layout() -> Value {
    let flags = Vec::from_iter(FLAGS.iter().map(|flag| flag.0));
    json!({ "grain": GRAIN, "tables": TABLES, "flags": flags })
}

/// Takes the frames of one film.
#[derive(Clone, Default)]
pub(super) struct Sampler {
    legend: Legend,
    /// The frames that are to pass before the scenery and the ground are looked at again.
    rest: u32,
    ground: Option<GroundMark>,
}

impl Sampler {
    pub(super) fn legend(&self) -> &Legend {
        &self.legend
    }

    /// The row of a copy of a unit, which was made at `time`.
    pub(super) fn cells_of(
        &mut self,
        world: &World,
        id: UnitId,
        copy: &Unit,
        time: Time,
    ) -> Vec<i32> {
        unit(world, id, copy, time, &mut self.legend).at(0).1.to_vec()
    }

    /// Adds a frame in which nothing is left for later.
    pub(super) fn take_whole(&mut self, world: &World, film: &mut Film) {
        (self.rest, self.ground) = (0, None);
        self.take(world, film);
    }

    /// Adds a frame.
    pub(super) fn take(&mut self, world: &World, film: &mut Film) {
        let is_whole = self.rest == 0;
        self.rest = self.rest.checked_sub(1).unwrap_or(SCENERY_PERIOD - 1);
        let has_new_ground =
            is_whole && !self.ground.as_ref().is_some_and(|mark| world.is_ground_as(mark));
        if has_new_ground {
            self.ground = Some(world.mark_ground());
        }
        let (legend, now) = (&mut self.legend, world.now());
        film.shoot(now, |frame| {
            let units = world.units().filter(|(_, unit)| !unit.is_being_removed());
            frame.replace(units.map(|(id, it)| unit(world, id, it, now, legend).at(id.index())));
            let lying = world.items().filter(|(_, item)| item.is_on_map() && item.is_alive());
            frame.replace(lying.map(|(id, item)| {
                let [x, y] = coarse(world.item_position(id).unwrap_or_default());
                let name = legend.word(&item.kind().name);
                let (kind, charges) = (legend.object_type(world, item.kind().id), item.charges());
                ItemRow { id: identity(id), name, kind, charges, x, y }.at(id.index())
            }));
            frame.replace(world.slot_ids().map(|id| player(world.player(id)).at(id.index())));
            let (minute, night) = ((world.time_of_day() * 60.0) as i32, world.is_night().into());
            frame.replace(std::iter::once(ClockRow { minute, night }.at(0)));
            if is_whole {
                let shown = world.destructables().filter(|(_, it)| !it.hidden);
                frame.replace(shown.map(|(id, it)| scenery(world, id, it, legend).at(id.index())));
            } else {
                frame.keep();
            }
            if has_new_ground {
                frame.replace(corners(world).enumerate().map(|(slot, at)| {
                    let blight = world.grid.is_blighted(at).into();
                    GroundRow { blight, texture: legend.texture(world.texture(at).id) }.at(slot)
                }));
            } else {
                frame.keep();
            }
        });
    }
}

fn unit(world: &World, id: UnitId, unit: &Unit, now: Time, legend: &mut Legend) -> UnitRow {
    let (order, engagement) = (unit.current_order(), unit.engagement());
    let [x, y] = coarse(world.whereabouts(unit));
    let [aim_x, aim_y] = gate_exit(unit).or_else(|| order_point(unit)).map_or([0, 0], coarse);
    let is_listed = |id| ![MOVE, ATTACK].contains(&id);
    let own = unit.abilities().iter().filter(|it| is_listed(it.kind().id) && !it.is_borrowed());
    let unlearnt = unit.skills().iter().filter(|&&skill| unit.ability(skill).is_none());
    let levels = own.map(|it| (it.kind().id, it.level() as i32));
    let cooling = unit.abilities().iter().filter(|it| it.ready_at > now && is_listed(it.kind().id));
    let ready = cooling.map(|it| (it.kind().id, millis(it.ready_at).div_ceil(100) as i32));
    let carried = unit.items().filter_map(|(_, item)| world.item(item));
    UnitRow {
        x,
        y,
        facing: (unit.facing(now).degrees() * (64.0 / 360.0)).round() as i32 & 63,
        life: unit.vital(Vital::Life, now).ceil() as i32,
        mana: unit.vital(Vital::Mana, now) as i32,
        blow: engagement.map_or(0, |(_, ready_at)| (millis(ready_at) / 100) as i32),
        flags: FLAGS.iter().rev().fold(0, |bits, (_, holds)| bits << 1 | i32::from(holds(unit))),
        order: order.map_or(0, |order| legend.order(world, order)),
        aim: order.map_or(0, |order| reference(order.target)),
        aim_x,
        aim_y,
        victim: engagement.map_or(0, |(target, _)| reference(target)),
        gold: world.mine_gold(id),
        built: world.construction_progress(id).map_or(100, |share| (share * 100.0) as i32),
        production: unit.queued().next().map_or(0, |product| legend.product(world, product)),
        id: identity(id),
        kind: legend.unit_kind(unit.kind()),
        name: legend.own_name(unit),
        owner: unit.owner().index() as i32,
        level: unit.level(),
        max_life: unit.stat(Stat::MaxLife).ceil() as i32,
        max_mana: unit.stat(Stat::MaxMana) as i32,
        abilities: legend.kit(world, levels.chain(unlearnt.map(|&skill| (skill, 0)))),
        cooldowns: legend.cooldowns(world, ready),
        buffs: legend.kit(world, unit.buffs().iter().map(|buff| (buff.id, 0))),
        items: legend.kit(world, carried.map(|item| (item.kind().id, item.charges()))),
    }
}

fn player(player: &sim::Player) -> PlayerRow {
    PlayerRow {
        gold: player.state(PlayerState::Gold),
        lumber: player.state(PlayerState::Lumber),
        food: player.state(PlayerState::FoodUsed),
        food_cap: player.food_limit(),
        color: player.color,
    }
}

fn scenery(
    world: &World,
    id: DestructableId,
    thing: &Destructable,
    legend: &mut Legend,
) -> SceneryRow {
    let [x, y] = coarse(thing.position());
    let area = thing.standing_footprint().map(|footprint| footprint.area()).unwrap_or_default();
    let percentage = (thing.life() / thing.max_life() * 100.0) as i32;
    SceneryRow {
        life: if thing.is_alive() { percentage.clamp(1, 100) } else { 0 },
        id: identity(id),
        kind: legend.scenery_kind(world, thing.kind()),
        x,
        y,
        width: area.width.into(),
        height: area.height.into(),
    }
}

fn gate_exit(unit: &Unit) -> Option<Point> {
    unit.way_gate().filter(|gate| gate.active)?.destination
}

fn order_point(unit: &Unit) -> Option<Point> {
    let Target::Point(point) = unit.current_order()?.target else { return None };
    Some(point)
}

fn coarse(point: Point) -> [i32; 2] {
    [(point.x / GRAIN) as i32, (point.y / GRAIN) as i32]
}

/// What a row's `id` holds.
pub(super) fn identity<T>(id: Id<T>) -> i32 {
    let (_, generation): (u32, u32) = id.into();
    (generation % i32::MAX as u32 + 1) as i32
}

fn reference(target: Target) -> i32 {
    match target {
        Target::Unit(id) => id.index() as i32 + 1,
        Target::Destructable(id) => -(id.index() as i32 + 1),
        Target::None | Target::Point(_) | Target::Item(_) => 0,
    }
}
