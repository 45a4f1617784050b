//! The world, and the handle through which it is changed.
//!
//! [`World`] is all the state that changes and must agree between players. Reads, and changes that
//! can fire no event, are its methods. Whatever can fire one is a method of [`Sim`], which pairs a
//! world with the [`Hooks`] that listen to it. Each subject adds its methods in its own file.
//!
//! This folder also holds what belongs to no one subject: the [`GameData`] that a world runs on,
//! its schedule, events and time of day, and what a change to the map means for units and scripts.
//! It may use any part of this crate. It must not know scripts, files or the wall clock.

mod ability_type;
mod blight;
mod clock;
mod cosmetics;
mod destructable;
mod event;
mod game_data;
mod item_command;
mod region;
mod requirement;
pub(crate) mod schedule;
pub(crate) mod shop_stock;
mod terrain;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use ability_type::AbilityType;
use clock::Clock;
pub use destructable::{Destructable, DestructableId};
pub use event::{Event, Gap, Hooks, Log, Overflow, PlayerEvent, UnitEvent};
pub(crate) use game_data::ANY_HERO;
pub use game_data::GameData;
use schedule::Wake;
pub use shop_stock::{StockEntry, StockKind};

use crate::combat::Combat;
use crate::map::pathing::Grid;
use crate::map::{Destructables, PaintedTextures, Regions};
use crate::sight::Sight;
use crate::spell::Spells;
use crate::unit::{Index, Rescues};
use crate::{
    Ability, Arena, AttachError, Generators, Keep, Player, PlayerId, Queue, Setup, Support, Time,
    Unit, UnitId,
};

/// One game in progress.
///
/// A clone is cheap, since the grid, the destructables and the regions are shared until written.
/// A deserialised world must be given its data with [`World::attach`] before any other use.
#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    #[serde(skip, default = "GameData::detached")]
    pub(crate) data: Arc<GameData>,
    pub(crate) now: Time,
    /// The generators of random numbers.
    pub random: Generators,
    /// What the map's `config` declared.
    pub setup: Setup,
    /// The rules of mining that were chosen for this game.
    #[serde(default)]
    pub mining_rules: crate::MiningRules,
    /// Terrain flags, blight, footprints and the cells that units fill.
    pub grid: Grid,
    pub(crate) schedule: Queue<Wake>,
    pub(crate) clock: Clock,
    pub(crate) players: Box<[Player; PlayerId::SLOTS]>,
    #[serde(skip)]
    pub(crate) sides: crate::player::Sides,
    pub(crate) units: Arena<Unit>,
    /// The units that walk on by themselves.
    #[serde(default)]
    pub(crate) walkers: Vec<UnitId>,
    /// Units removed in this instant, which go at its end.
    pub(crate) pending_removal: Vec<UnitId>,
    pub(crate) destructables: Arc<Destructables<UnitId>>,
    pub(crate) regions: Arc<Regions>,
    #[serde(default)]
    pub(crate) painted_textures: PaintedTextures,
    /// The Way Gates that have been switched on.
    #[serde(default)]
    pub(crate) gates: Vec<UnitId>,
    #[serde(default)]
    pub(crate) combat: Combat,
    #[serde(default)]
    pub(crate) sight: Sight,
    #[serde(default)]
    pub(crate) economy: crate::economy::Economy,
    #[serde(default)]
    pub(crate) spells: Spells,
    #[serde(default)]
    pub(crate) items: Arena<crate::Item>,
    #[serde(skip)]
    pub(crate) item_index: crate::item::ItemIndex,
    #[serde(default)]
    pub(crate) rescues: Rescues,
    /// The unit whose entry is being filtered, and the region.
    #[serde(skip)]
    pub(crate) entering: Option<(crate::UnitId, crate::RegionId)>,
    pub(crate) stamps: Stamps,
    #[serde(skip)]
    pub(crate) index: Index,
}

impl World {
    /// The map as it is before its script runs: terrain, doodads and destructables, no units.
    pub fn new(data: Arc<GameData>, seed: u64) -> World {
        let mut world = World {
            now: Time::ZERO,
            random: Generators::new(seed),
            setup: Setup::default(),
            mining_rules: Default::default(),
            grid: data.terrain.grid.clone(),
            schedule: Queue::default(),
            clock: Clock::new(),
            players: Player::all(&data.patch_rules),
            sides: Default::default(),
            units: Arena::new(),
            walkers: Vec::new(),
            pending_removal: Vec::new(),
            destructables: Arc::new(Destructables::new(data.terrain.bounds())),
            regions: Arc::default(),
            painted_textures: PaintedTextures::default(),
            gates: Vec::new(),
            combat: Combat::default(),
            sight: Sight::default(),
            economy: Default::default(),
            spells: Spells::default(),
            items: Arena::new(),
            item_index: Default::default(),
            rescues: Rescues::None,
            entering: None,
            stamps: Stamps::default(),
            index: Index::new(data.terrain.bounds()),
            data,
        };
        world.rebuild_sides();
        world.restart_clock(0.0);
        world.place_doodads();
        world.rebuild_sight();
        world.rebuild_field();
        world
    }

    /// Gives a deserialised world the data of its map, and rebuilds what saves leave out.
    pub fn attach(&mut self, data: Arc<GameData>) -> Result<(), AttachError> {
        self.grid.restore_terrain(&data.terrain.grid);
        let destructables = Arc::make_mut(&mut self.destructables);
        destructables.attach(data.terrain.bounds(), |id| data.destructable_type(id))?;
        for (_, unit) in self.units.iter_mut() {
            unit.attach(&data)?;
            self.grid.reclaim(&mut None, unit.claim());
        }
        // Other tables may give a type other maxima.
        self.units.iter_mut().for_each(|(_, unit)| unit.resize_vitals(self.now, Keep::Share));
        self.attach_items(&data)?;
        self.index = Index::rebuild(data.terrain.bounds(), &self.units);
        Arc::make_mut(&mut self.regions).attach();
        self.data = data;
        self.rebuild_sides();
        self.rebuild_sight();
        self.rebuild_field();
        Ok(())
    }

    /// The game's and the map's unchanging data.
    pub fn data(&self) -> &Arc<GameData> {
        &self.data
    }

    /// The game time.
    pub fn now(&self) -> Time {
        self.now
    }

    /// A number greater than all before it, to put things in order of age.
    pub(crate) fn stamp(&mut self) -> u64 {
        self.stamps.take()
    }
}

/// The last [stamp](World::stamp).
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Stamps(u64);

impl Stamps {
    pub(crate) fn take(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(1);
        self.0
    }
}

/// A world together with the listener to its events.
pub struct Sim<'a> {
    /// The world.
    pub world: &'a mut World,
    hooks: &'a mut dyn Hooks,
}

impl<'a> Sim<'a> {
    /// Pairs the two. This costs nothing, so a handler makes its own.
    pub fn new(world: &'a mut World, hooks: &'a mut dyn Hooks) -> Sim<'a> {
        Sim { world, hooks }
    }

    /// Runs the handlers of an event. Anything may have changed when this returns.
    pub(crate) fn fire(&mut self, event: Event) {
        self.hooks.event(self.world, event);
    }

    /// Runs the handlers of a unit's event, if the unit still exists.
    pub(crate) fn fire_unit(&mut self, unit: UnitId, kind: UnitEvent) {
        if self.units.contains(unit) {
            self.fire(Event::Unit { unit, kind });
        }
    }

    /// Says that the game would have done something here that the simulation cannot.
    pub fn report(&mut self, gap: Gap) {
        self.hooks.unimplemented(gap);
    }

    /// Says which of a unit's abilities that have just `acted` do less than in the game.
    pub(crate) fn report_approximate(&mut self, id: UnitId, acted: impl Fn(&Ability) -> bool) {
        let Some(unit) = self.world.unit(id) else { return };
        for ability in unit.abilities.with_gaps() {
            let kind = ability.kind();
            if matches!(kind.behaviour.support, Support::Approximate(_))
                && acted(ability)
                && self.world.is_active(unit, ability)
            {
                self.hooks.approximate(kind.code);
            }
        }
    }

    pub(crate) fn overflow(&mut self, limit: Overflow) {
        self.hooks.overflow(limit, self.world.now);
    }

    pub(crate) fn effort(&mut self, work: u64) {
        self.hooks.effort(work, self.world.now);
    }
}

impl Deref for Sim<'_> {
    type Target = World;

    fn deref(&self) -> &World {
        self.world
    }
}

impl DerefMut for Sim<'_> {
    fn deref_mut(&mut self) -> &mut World {
        self.world
    }
}
