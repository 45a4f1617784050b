//! What the integers of the film stand for: names, the looks of types, and textures. Each is listed
//! once, when it is first seen.

use std::hash::Hash;

use formats::Rawcode;
use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use sim::data::{Classes, DestructableType, Targets, UnitType};
use sim::geometry::{Angle, Point};
use sim::pathing::{CELL, Flags, Footprint, MoveType};
use sim::{Controller, Neutral, Order, Product, SlotState, Unit, World};

/// The most entries of one list. A script can give a unit a new name in every frame.
const MOST_ENTRIES: usize = 20_000;
/// The bytes of a name that are kept.
const LONGEST_NAME: usize = 120;

/// The lists that the film's rows point into.
#[derive(Clone, Default, Serialize)]
pub(super) struct Legend {
    words: List<Vec<u8>, String>,
    units: List<Rawcode, UnitLook>,
    scenery: List<Rawcode, SceneryLook>,
    textures: List<Rawcode, String>,
    /// The id and the name of each ability, buff and item.
    types: List<Rawcode, (String, String)>,
    kits: Lists,
    /// Apart from the kits, since each cast makes a new one.
    cooldowns: Lists,
}

/// Lists of a place in `types`, and a number.
type Lists = List<Vec<(Rawcode, i32)>, Vec<(i32, i32)>>;

#[derive(Clone, Serialize)]
struct UnitLook {
    code: String,
    name: String,
    radius: f32,
    /// The width and the height of what it blocks as a building.
    size: Option<[f32; 2]>,
    hero: bool,
    flyer: bool,
    worker: bool,
    hall: bool,
    /// How far its weapons reach, or 0 if it has none.
    range: f32,
}

#[derive(Clone, Serialize)]
struct SceneryLook {
    name: String,
    shape: &'static str,
}

impl Legend {
    /// An empty word is 0.
    pub(super) fn word(&mut self, word: &[u8]) -> i32 {
        let word = &word[..word.len().min(LONGEST_NAME)];
        if word.is_empty() { 0 } else { self.words.place(word, || text(word, LONGEST_NAME)) }
    }

    /// The name that a unit has apart from its type's.
    pub(super) fn own_name(&mut self, unit: &Unit) -> i32 {
        self.word(own_name(unit))
    }

    /// An order that is a rawcode reads as what it makes.
    pub(super) fn order(&mut self, world: &World, order: Order) -> i32 {
        if let Some(name) = order.id.name() {
            return self.word(name.as_bytes());
        }
        match world.data().unit_type(order.product()) {
            Some(kind) => self.word(&[b"build ", &kind.name[..]].concat()),
            None => self.word(order.id.0.to_string().as_bytes()),
        }
    }

    pub(super) fn product(&mut self, world: &World, product: Product) -> i32 {
        let objects = &world.data().objects;
        let (table, id) = match product {
            Product::Unit(id) | Product::Upgrade(id) => (&objects.units, id),
            Product::Research(id) => (&objects.upgrades, id),
            Product::Revival(hero) => {
                (&objects.units, world.unit(hero).map_or(Rawcode::NONE, |hero| hero.kind().id))
            }
        };
        let name = table.get(id).and_then(|row| row.text_at("Name", 1).or(row.text("Name")));
        self.word(name.unwrap_or(&id.bytes()))
    }

    pub(super) fn unit_kind(&mut self, kind: &UnitType) -> i32 {
        let weapons = kind.weapons.iter().filter(|weapon| weapon.enabled);
        self.units.place(&kind.id, || UnitLook {
            code: kind.id.to_string(),
            name: text(&kind.name, LONGEST_NAME),
            radius: kind.collision,
            size: kind.footprint.as_ref().map(solid_size),
            hero: kind.hero.is_some(),
            flyer: kind.move_type == MoveType::Fly,
            worker: kind.classes.contains(Classes::PEON),
            hall: kind.classes.contains(Classes::TOWNHALL),
            range: weapons.map(|weapon| weapon.range).fold(0.0, f32::max),
        })
    }

    pub(super) fn scenery_kind(&mut self, world: &World, kind: &DestructableType) -> i32 {
        self.scenery.place(&kind.id, || SceneryLook {
            name: text(world.data().destructable_name(kind.id), LONGEST_NAME),
            shape: match kind.targeted_as {
                _ if kind.walkable => "bridge",
                class if class.contains(Targets::TREE) => "tree",
                // What leaves a footprint when it dies leaves its posts.
                _ if kind.dead_footprint.is_some() => "gate",
                class if class.intersects(Targets::DEBRIS | Targets::WALL) => "block",
                _ => "marker",
            },
        })
    }

    pub(super) fn object_type(&mut self, world: &World, id: Rawcode) -> i32 {
        self.types.place(&id, || type_look(world, id))
    }

    /// Abilities with their levels, items with their charges, or buffs. An empty list is 0.
    pub(super) fn kit(&mut self, world: &World, all: impl Iterator<Item = (Rawcode, i32)>) -> i32 {
        place_list(&mut self.kits, &mut self.types, world, all)
    }

    /// Abilities, with when each is ready in tenths of a second. An empty list is 0.
    pub(super) fn cooldowns(
        &mut self,
        world: &World,
        all: impl Iterator<Item = (Rawcode, i32)>,
    ) -> i32 {
        place_list(&mut self.cooldowns, &mut self.types, world, all)
    }

    pub(super) fn texture(&mut self, id: Rawcode) -> i32 {
        self.textures.place(&id, || id.to_string())
    }
}

fn place_list(
    lists: &mut Lists,
    types: &mut List<Rawcode, (String, String)>,
    world: &World,
    all: impl Iterator<Item = (Rawcode, i32)>,
) -> i32 {
    let all = Vec::from_iter(all);
    let look = |&(id, number): &(Rawcode, i32)| (types.place(&id, || type_look(world, id)), number);
    if all.is_empty() { 0 } else { lists.place(&all, || all.iter().map(look).collect()) }
}

fn type_look(world: &World, id: Rawcode) -> (String, String) {
    (id.to_string(), text(natives::name_of_type(world.data(), id).as_bytes(), LONGEST_NAME))
}

/// The size of the part of a footprint that stops walkers, or of all of it if none does.
fn solid_size(footprint: &Footprint) -> [f32; 2] {
    let placed = footprint.at(Point::ZERO, Angle::SOUTH);
    let solid = || placed.cells().filter(|(_, flags)| flags.contains(Flags::UNWALKABLE));
    let span = |of: fn(sim::pathing::Cell) -> i32, whole: u16| {
        let places = || solid().map(|(cell, _)| of(cell));
        let cells = places().min().zip(places().max()).map(|(least, most)| most - least + 1);
        cells.unwrap_or(whole.into()) as f32 * CELL
    };
    [span(|cell| cell.x, placed.area().width), span(|cell| cell.y, placed.area().height)]
}

fn own_name(unit: &Unit) -> &[u8] {
    let proper = unit.hero().map(|hero| &hero.proper_name).filter(|name| !name.is_empty());
    proper.or(unit.script_data.name.as_ref()).map_or(&[], Vec::as_slice)
}

/// What a unit is called.
pub(super) fn unit_name(unit: &Unit) -> String {
    let name = [own_name(unit), &unit.kind().name].into_iter().find(|name| !name.is_empty());
    name.map_or_else(|| unit.kind().id.to_string(), |name| text(name, LONGEST_NAME))
}

/// Every slot, as the game ends.
pub(super) fn players(world: &World) -> Vec<Value> {
    let slots = world.slot_ids();
    let described = slots.map(|id| {
        let player = world.player(id);
        let role = match player.controller {
            _ if id == world.neutral(Neutral::Hostile) => "hostile",
            _ if world.is_neutral(id) => "passive",
            _ if player.slot == SlotState::Empty => "empty",
            Controller::User => "user",
            _ => "computer",
        };
        let name = text(&player.name, LONGEST_NAME);
        let (race, result) = (player.race.name(), player.outcome());
        json!({ "name": name, "role": role, "race": race, "result": result })
    });
    described.collect()
}

/// At most `limit` of a script's bytes, as text.
pub(super) fn text(bytes: &[u8], limit: usize) -> String {
    let kept = String::from_utf8_lossy(&bytes[..bytes.len().min(limit)]).into_owned();
    if bytes.len() > limit { kept + "…" } else { kept }
}

/// Values that are numbered from 1 as their keys are first seen. Those that find no room are 0.
#[derive(Clone)]
struct List<K, V> {
    places: FxHashMap<K, i32>,
    values: Vec<V>,
}

impl<K, V> Default for List<K, V> {
    fn default() -> Self {
        Self { places: FxHashMap::default(), values: Vec::new() }
    }
}

impl<K: Eq + Hash, V> List<K, V> {
    fn place<Q>(&mut self, key: &Q, value: impl FnOnce() -> V) -> i32
    where
        K: std::borrow::Borrow<Q>,
        Q: Eq + Hash + ToOwned<Owned = K> + ?Sized,
    {
        match self.places.get(key) {
            Some(&place) => place,
            None if self.values.len() >= MOST_ENTRIES => 0,
            None => {
                self.values.push(value());
                self.places.insert(key.to_owned(), self.values.len() as i32);
                self.values.len() as i32
            }
        }
    }
}

impl<K, V: Serialize> Serialize for List<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(std::iter::once(None).chain(self.values.iter().map(Some)))
    }
}
