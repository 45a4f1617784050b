//! The places where a computer player lives.
//!
//! A player has up to four towns, which scripts know by number (projectx). A hall, or a Haunted or
//! Entangled Mine, that is near no town founds one, and a building belongs to the nearest. The
//! distances are guesses, made to fit the stock maps.

use serde::{Deserialize, Serialize};
use sim::data::{Classes, UnitType};
use sim::geometry::{Point, Rect};
use sim::{PlayerId, Status, Unit, UnitId, World};

use crate::{nearest, own};

const MOST_TOWNS: usize = 4;
/// How far apart a town's hall and its mine may be, and how near another hall is in the same town.
pub(crate) const TOWN_RADIUS: f32 = 1100.0;
/// How far a town that has never had a mine looks for one. Campaign bases are loosely laid out.
pub(crate) const FIRST_MINE_RADIUS: f32 = 1700.0;

/// A base.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Town {
    /// Its middle: where its hall stands, or stood.
    pub spot: Point,
    /// Its hall, finished or not.
    #[serde(default)]
    pub hall: Option<UnitId>,
    /// Its plain gold mine, which another kind may cover.
    #[serde(default)]
    pub mine: Option<UnitId>,
}

/// A player's towns, the main one first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Towns(Vec<Town>);

pub(crate) fn is_hall(kind: &UnitType) -> bool {
    kind.is_building && kind.classes.contains(Classes::TOWNHALL) && !kind.production.needs_base
}

/// Whether it is a plain mine with gold in it.
pub(crate) fn has_gold(world: &World, mine: UnitId) -> bool {
    let stands =
        |unit: &Unit| unit.is_mine() && !unit.is_being_removed() && !unit.has(Status::HIDDEN);
    world.living(mine).is_some_and(stands) && world.mine_gold(mine) > 0
}

impl Town {
    /// Whether its mine can be worked now: the cover on it is finished, or else the hall is.
    pub(crate) fn is_mining(&self, world: &World) -> bool {
        let works = self.mine.and_then(|mine| world.overlay_on(mine).or(self.hall));
        works.and_then(|id| world.living(id)).is_some_and(|unit| !unit.has(Status::UNFINISHED))
    }

    fn is_abandoned(&self) -> bool {
        self.hall.is_none() && self.mine.is_none()
    }
}

impl Towns {
    /// The first town, if the player has ever had a unit.
    pub fn main(&self) -> Option<&Town> {
        self.0.first()
    }

    /// The town with a number that a script gave.
    pub fn get(&self, number: i32) -> Option<&Town> {
        self.0.get(usize::try_from(number).ok()?)
    }

    /// All of them, in the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = &Town> {
        self.0.iter()
    }

    /// The number of the first town whose mine can be worked.
    pub fn first_mining(&self, world: &World) -> Option<i32> {
        self.numbered().find(|(_, town)| town.is_mining(world)).map(|(number, _)| number)
    }

    pub(crate) fn numbered(&self) -> impl Iterator<Item = (i32, &Town)> {
        (0..).zip(&self.0)
    }

    /// The number of the town that a place belongs to.
    pub(crate) fn number_at(&self, at: Point) -> Option<i32> {
        nearest(at, self.numbered().map(|(number, town)| (number, town.spot)))
    }

    /// The number that a town at this place has or would get, unless all are taken.
    pub(crate) fn number_for(&self, at: Point) -> Option<usize> {
        let secondary = || self.0.iter().enumerate().skip(1);
        let near = self.0.iter().position(|town| town.spot.is_within(TOWN_RADIUS, at));
        near.or_else(|| secondary().find(|(_, town)| town.is_abandoned()).map(|(slot, _)| slot))
            .or_else(|| (self.0.len() < MOST_TOWNS).then_some(self.0.len()))
            .or_else(|| secondary().find(|(_, town)| town.mine.is_none()).map(|(slot, _)| slot))
    }

    /// Brings the towns into line with the player's buildings.
    pub(crate) fn survey(&mut self, world: &World, player: PlayerId) {
        let founds = |unit: &Unit| {
            unit.is_structure() && is_hall(unit.kind()) || unit.covered_mine().is_some()
        };
        let mut founders: Vec<_> = own(world, player).rev().filter(|it| founds(it.1)).collect();
        if self.0.is_empty() {
            self.found_main(world, player, &founders);
        }
        founders.sort_by_key(|(_, unit)| unit.covered_mine().is_some());
        self.0.iter_mut().for_each(|town| town.hall = None);
        let mut held = [false; MOST_TOWNS];
        for (id, unit) in founders {
            let covered = unit.covered_mine();
            let known = self.0.iter().position(|town| covered.is_some() && town.mine == covered);
            let Some(slot) = known.or_else(|| self.settle(world, player, unit.position(), &held))
            else {
                continue;
            };
            held[slot] = true;
            let town = &mut self.0[slot];
            if covered.is_some() {
                town.mine = town.mine.filter(|&mine| world.overlay_on(mine).is_some()).or(covered);
            } else if town.hall.is_none() {
                (town.hall, town.spot) = (Some(id), unit.position());
            }
        }
        for (slot, held) in held.into_iter().enumerate().take(self.0.len()) {
            // A lost expansion gives up its mine, so that the script expands again.
            let keeps = held || slot == 0;
            let kept = self.0[slot].mine.take().filter(|&mine| is_open_to(world, player, mine));
            let mine = || kept.or_else(|| self.free_mine(world, player, slot, TOWN_RADIUS));
            self.0[slot].mine = keeps.then(mine).flatten();
        }
    }

    /// The main town is at the hall nearest to the start location, or at that location if the hall
    /// is uprooted, or else at the oldest building or unit.
    fn found_main(&mut self, world: &World, player: PlayerId, founders: &[(UnitId, &Unit)]) {
        let start = world.setup.start_locations.get(&world.player(player).start_location);
        let halls = founders.iter().filter(|(_, unit)| is_hall(unit.kind()));
        let mut places = halls.map(|(_, unit)| unit.position());
        let hall = match start {
            Some(start) => nearest(start.at, places.map(|at| (at, at))),
            None => places.next(),
        };
        let walks = |unit: &Unit| unit.has(Status::UPROOTED) && is_hall(unit.kind());
        let start = start.filter(|_| own(world, player).any(|(_, unit)| walks(unit)));
        let hall = hall.or(start.map(|start| start.at));
        let oldest = || own(world, player).max_by_key(|(_, unit)| unit.is_structure());
        if let Some(spot) = hall.or_else(|| Some(oldest()?.1.position())) {
            self.settle(world, player, spot, &[false; MOST_TOWNS]);
        }
    }

    /// The town at a place, which is founded if there is none. Those that are `held` stay.
    fn settle(
        &mut self,
        world: &World,
        player: PlayerId,
        spot: Point,
        held: &[bool; MOST_TOWNS],
    ) -> Option<usize> {
        let slot = self.number_for(spot).filter(|&slot| slot < MOST_TOWNS)?;
        let new = Town { spot, hall: None, mine: None };
        match self.0.get_mut(slot) {
            Some(town) if town.spot.is_within(TOWN_RADIUS, spot) => return Some(slot),
            Some(_) if held[slot] => return None,
            Some(town) => *town = new,
            None => self.0.push(new),
        }
        self.0[slot].mine = self.free_mine(world, player, slot, FIRST_MINE_RADIUS);
        Some(slot)
    }

    /// The nearest mine to a town that no other of them has.
    fn free_mine(
        &self,
        world: &World,
        player: PlayerId,
        slot: usize,
        range: f32,
    ) -> Option<UnitId> {
        let spot = self.0[slot].spot;
        let near = world.units_near(Rect::new(spot, spot).grown(range)).filter(|&(id, unit)| {
            unit.kind().is_building
                && spot.is_within(range, unit.position())
                && is_open_to(world, player, id)
                && self.0.iter().all(|town| town.mine != Some(id))
        });
        nearest(spot, near.map(|(id, unit)| (id, unit.position())))
    }
}

/// Whether a mine has gold, and no other player has covered it.
fn is_open_to(world: &World, player: PlayerId, mine: UnitId) -> bool {
    let cover = || world.unit(world.overlay_on(mine)?);
    has_gold(world, mine) && cover().is_none_or(|cover| cover.owner() == player)
}
