//! Destructables: trees, gates, bridges and crates, as MirrorImaged measured them.
//!
//! A map has thousands and most never change, so forks of a world share them until one is
//! written. One is dead exactly when it has too little life; an open gate is a dead one.

use std::collections::BTreeSet;

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::pathing::Grid;
use crate::core::geometry::{Angle, Point, Rect};
use crate::core::{Arena, Cell, CellRect, Id, Squares, rect_finds};
use crate::data::{AttachError, DEATH_THRESHOLD, DestructableType, Flags, Kind, Placed, Targets};

/// How far the middle of a bridge reaches: less than half the width of any stock deck.
const BRIDGE_MIDDLE: f32 = 96.0;

/// One destructable, standing or not. `W` names the wisp in a tree, which this layer only keeps.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "W: Deserialize<'de>"))]
pub struct Destructable<W> {
    kind: Kind<DestructableType>,
    born: u64,
    at: Point,
    facing: Angle,
    life: f32,
    max_life: f32,
    /// Whether it was dead and a script merely set its life, after which it still blocks only what
    /// a dead one does (jassdoc).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unrestored: bool,
    /// Whether attacks and spells leave it alone. Scripts can still kill it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub invulnerable: bool,
    /// Whether blight that has since been cleared has touched it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) withered: bool,
    /// Whether a script has hidden it, so that nothing can aim at it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// How high it blocks sight, if a script has said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    occluder_height: Option<f32>,
    /// The wisp that draws lumber from it, and is woken if it goes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) wisp: Option<W>,
    /// The cells of unwalkable terrain that it opened, as a bridge that a script made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spans: Vec<Cell>,
}

impl<W> Destructable<W> {
    /// One with this share of its type's life. `born` puts it in order of age.
    pub(crate) fn new(
        kind: Kind<DestructableType>,
        at: Point,
        facing: Angle,
        share: f32,
        born: u64,
    ) -> Self {
        Destructable {
            born,
            at,
            facing,
            life: kind.life * share,
            max_life: kind.life,
            unrestored: false,
            invulnerable: false,
            withered: false,
            hidden: false,
            occluder_height: None,
            wisp: None,
            spans: Vec::new(),
            kind,
        }
    }

    /// Its type.
    pub fn kind(&self) -> &Kind<DestructableType> {
        &self.kind
    }

    /// Whether it is targeted as a tree.
    pub fn is_tree(&self) -> bool {
        self.kind.targeted_as.contains(Targets::TREE)
    }

    /// Where it is.
    pub fn position(&self) -> Point {
        self.at
    }

    /// Its life.
    pub fn life(&self) -> f32 {
        self.life
    }

    /// Its most life.
    pub fn max_life(&self) -> f32 {
        self.max_life
    }

    /// Whether it stands.
    pub fn is_alive(&self) -> bool {
        self.life >= DEATH_THRESHOLD
    }

    /// How high it blocks sight while it stands.
    pub fn occluder_height(&self) -> f32 {
        self.occluder_height.unwrap_or(self.kind.occluder_height)
    }

    /// What it blocks while it stands.
    pub fn standing_footprint(&self) -> Option<Placed<'_>> {
        Some(self.kind.footprint.as_ref()?.at(self.at, self.facing))
    }

    /// The block around its deck, if it is a bridge that lifts those who are on it.
    pub(crate) fn deck(&self) -> Option<CellRect> {
        let lifts = self.kind.walkable && self.kind.cliff_height > 0;
        lifts.then(|| self.standing_footprint())?.map(Placed::area)
    }

    /// What it blocks now.
    pub fn footprint(&self) -> Option<Placed<'_>> {
        let stands = self.is_alive() && !self.unrestored;
        let footprint = if stands { &self.kind.footprint } else { &self.kind.dead_footprint };
        Some(footprint.as_ref()?.at(self.at, self.facing))
    }

    /// Too little life is none. This and the next three go through [`Destructables::change`].
    pub(crate) fn set_life(&mut self, life: f32) {
        let was_down = self.unrestored || !self.is_alive();
        self.life = if life >= DEATH_THRESHOLD { life.min(self.max_life) } else { 0.0 };
        self.unrestored = was_down && self.is_alive();
    }

    /// Its life keeps its share.
    pub(crate) fn set_max_life(&mut self, max_life: f32) {
        let share = if self.max_life > 0.0 { self.life / self.max_life } else { 0.0 };
        (self.life, self.max_life) = ((share * max_life).max(0.0), max_life);
    }

    /// A life of 0 means all of it.
    pub(crate) fn restore(&mut self, life: f32) {
        let life = if life == 0.0 { self.max_life } else { life };
        (self.life, self.unrestored) = (life.min(self.max_life).max(0.5), false);
    }

    pub(crate) fn set_occluder_height(&mut self, height: f32) {
        self.occluder_height = Some(height);
    }
}

/// All destructables. Whatever changes what one blocks takes the grid, and keeps that in step.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "W: Deserialize<'de>"))]
pub(crate) struct Destructables<W> {
    all: Arena<Destructable<W>>,
    #[serde(skip)]
    squares: Squares<Destructable<W>>,
    /// The few that have a [`Destructable::deck`], standing or not.
    #[serde(skip)]
    decks: Vec<(CellRect, Id<Destructable<W>>)>,
}

impl<W: Clone> Destructables<W> {
    pub(crate) fn new(bounds: Rect) -> Self {
        Destructables { all: Arena::new(), squares: Squares::new(bounds), decks: Vec::new() }
    }

    /// Finds each one's type again, and works out what a save leaves out.
    pub(crate) fn attach(
        &mut self,
        bounds: Rect,
        find: impl Fn(Rawcode) -> Option<Kind<DestructableType>>,
    ) -> Result<(), AttachError> {
        let mut by_age = Vec::new();
        self.decks.clear();
        for (id, thing) in self.all.iter_mut() {
            thing.kind.attach("destructable", &find)?;
            by_age.push((thing.born, id, thing.at));
            self.decks.extend(thing.deck().map(|deck| (deck, id)));
        }
        by_age.sort_by_key(|&(born, ..)| born);
        self.squares = Squares::new(bounds);
        for (_, id, at) in by_age {
            self.squares.place(id, at);
        }
        Ok(())
    }

    pub(crate) fn get(&self, id: Id<Destructable<W>>) -> Option<&Destructable<W>> {
        self.all.get(id)
    }

    pub(crate) fn get_mut(&mut self, id: Id<Destructable<W>>) -> Option<&mut Destructable<W>> {
        self.all.get_mut(id)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Id<Destructable<W>>, &Destructable<W>)> {
        self.all.iter()
    }

    /// Those whose place is in `area`, and some more, in the game's order.
    pub(crate) fn near(
        &self,
        area: Rect,
    ) -> impl Iterator<Item = (Id<Destructable<W>>, &Destructable<W>)> {
        self.squares.near(area).filter_map(|id| Some((id, self.get(id)?)))
    }

    /// Those that the game finds in `rect`.
    pub(crate) fn in_rect(&self, rect: Rect) -> impl Iterator<Item = Id<Destructable<W>>> {
        let finds = rect_finds(rect);
        self.near(rect).filter(move |(_, it)| finds(it.at)).map(|(id, _)| id)
    }

    /// How many cliff levels the highest bridge at `point` adds. That a fallen one adds none is a
    /// guess.
    pub(crate) fn deck_level(&self, point: Point) -> u8 {
        let cell = Cell::at(point);
        let near = self.decks.iter().filter(|(deck, _)| deck.contains(cell));
        let standing = near.filter_map(|&(_, id)| self.get(id).filter(|it| it.is_alive()));
        let under = standing.filter(|it| it.footprint().is_some_and(|deck| deck.marks(cell)));
        under.map(|bridge| bridge.kind.cliff_height).max().unwrap_or(0)
    }

    pub(crate) fn insert(
        &mut self,
        thing: Destructable<W>,
        grid: &mut Grid,
    ) -> Id<Destructable<W>> {
        if let Some(footprint) = thing.footprint() {
            grid.stamp(footprint);
        }
        let (deck, at) = (thing.deck(), thing.at);
        let id = self.all.insert(thing);
        self.decks.extend(deck.map(|deck| (deck, id)));
        self.squares.place(id, at);
        id
    }

    /// Opens the terrain under a new bridge, as the editor does for one that is placed in it. Its
    /// deck is what it blocks only once it has fallen. If the middle is open already then the editor
    /// has been here, and knew the shape better than a built-in footprint does.
    pub(crate) fn span_terrain(&mut self, id: Id<Destructable<W>>, grid: &mut Grid) -> Option<()> {
        let is_shut = |cell| grid.terrain(cell).contains(Flags::UNWALKABLE);
        let bridge = self.get(id).filter(|it| it.kind.walkable)?;
        let (standing, fallen) =
            (bridge.standing_footprint()?, bridge.kind.dead_footprint.as_ref()?);
        let solid =
            |(cell, flags): (Cell, Flags)| flags.contains(Flags::UNWALKABLE).then_some(cell);
        let railings: BTreeSet<_> = standing.cells().filter_map(solid).collect();
        let under = fallen.at(bridge.at, bridge.facing).cells().filter_map(solid);
        let spans: Vec<_> =
            under.filter(|cell| !railings.contains(cell) && is_shut(*cell)).collect();
        if spans.iter().any(|cell| cell.center().is_within(BRIDGE_MIDDLE, bridge.at)) {
            spans.iter().for_each(|&cell| grid.set_terrain(cell, Flags::UNWALKABLE, false));
            self.get_mut(id)?.spans = spans;
        }
        Some(())
    }

    /// Changes one, and the grid if it fell or rose. Returns it as it was and as it is.
    pub(crate) fn change(
        &mut self,
        id: Id<Destructable<W>>,
        grid: &mut Grid,
        change: impl FnOnce(&mut Destructable<W>),
    ) -> Option<[Destructable<W>; 2]> {
        let thing = self.all.get_mut(id)?;
        let before = thing.clone();
        change(thing);
        if thing.is_alive() != before.is_alive() {
            before.footprint().into_iter().for_each(|old| grid.unstamp(old));
            thing.footprint().into_iter().for_each(|new| grid.stamp(new));
        }
        Some([before, thing.clone()])
    }

    /// Takes one away, and shuts any terrain that it had opened.
    pub(crate) fn remove(
        &mut self,
        id: Id<Destructable<W>>,
        grid: &mut Grid,
    ) -> Option<Destructable<W>> {
        let thing = self.all.remove(id)?;
        self.squares.remove(id);
        self.decks.retain(|&(_, bridge)| bridge != id);
        if let Some(footprint) = thing.footprint() {
            grid.unstamp(footprint);
        }
        thing.spans.iter().for_each(|&cell| grid.set_terrain(cell, Flags::UNWALKABLE, true));
        Some(thing)
    }
}
