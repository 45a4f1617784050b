//! Mines and towns that cannot be walked to from the main town.
//!
//! The game ranks such mines after all others, by the straight line (projectx). How it gets there is
//! not known. Here the player hires a transport if it has none, which takes a settler across, and
//! later the workers that the new town needs.

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::{Sim, Time, Unit, UnitId, World};

use crate::Computer;
use crate::army::{arrives, transports_on_sale};
use crate::towns::FIRST_MINE_RADIUS;

/// How long after the last need of a transport the player still tries to hire one.
const HIRING_TIME: Time = Time::from_millis(30_000);
/// How long a settler has to get across and begin to build.
const SETTLING_TIME: Time = Time::from_millis(240_000);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Islands {
    /// The mines that cannot be walked to, nearest first.
    pub(super) mines: Vec<(UnitId, Point)>,
    /// The transport that a shop within a walk sells.
    on_sale: Option<Rawcode>,
    hire_until: Time,
    settler: Option<Settler>,
}

/// A worker that is to build at a mine once it is across.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Settler {
    worker: UnitId,
    hall: Rawcode,
    mine: Point,
    until: Time,
}

impl Islands {
    pub(super) fn has_mine(&self, mine: UnitId) -> bool {
        self.mines.iter().any(|&(id, _)| id == mine)
    }

    pub(super) fn settler(&self) -> Option<UnitId> {
        self.settler.map(|it| it.worker)
    }
}

pub(super) fn can_walk(world: &World, unit: &Unit, to: Point) -> bool {
    arrives(&world.grid.way(unit.body(), world.whereabouts(unit), to), to)
}

impl Computer {
    /// Takes note of the mines that cannot be walked to, and of a means to get there.
    pub(super) fn chart_islands(&mut self, world: &World, mines: Vec<(UnitId, Point)>) {
        let offers = if mines.is_empty() { Vec::new() } else { transports_on_sale(world) };
        let mut kinds =
            Vec::from_iter(offers.into_iter().filter_map(|it| world.data().unit_type(it.1)));
        kinds.sort_by_key(|kind| (kind.move_type != sim::pathing::MoveType::Fly, kind.id));
        let mut kinds = Vec::from_iter(kinds.iter().map(|kind| kind.id));
        kinds.dedup();
        let on_sale = kinds.into_iter().find(|&kind| self.shop_for(world, kind).is_some());
        (self.economy.islands.mines, self.economy.islands.on_sale) = (mines, on_sale);
    }

    /// Whether it has a transport, or could hire one.
    pub(super) fn can_cross(&self, world: &World) -> bool {
        self.economy.islands.on_sale.is_some() || self.army.has_transport(world, self.player)
    }

    /// The number of the town across the water that a place is in, if it is in one.
    pub(super) fn island_at(&self, at: Point) -> Option<i32> {
        let mines = &self.economy.islands.mines;
        if mines.is_empty() {
            return None;
        }
        // The main town is the mainland, whatever lies near it.
        let number = self.towns.number_at(at).filter(|&number| number > 0)?;
        let town = self.towns.get(number).filter(|it| it.spot.is_within(FIRST_MINE_RADIUS, at))?;
        let is_its_mine = |&(id, place): &(UnitId, Point)| {
            town.mine.map_or(place.is_within(FIRST_MINE_RADIUS, town.spot), |mine| mine == id)
        };
        mines.iter().any(is_its_mine).then_some(number)
    }

    /// Has a transport hired soon, unless there is one.
    pub(super) fn want_transport(&mut self, world: &World) {
        self.economy.islands.hire_until = world.now() + HIRING_TIME;
    }

    /// Sends a worker across to build at a mine. Returns `None` if it must wait for a transport.
    pub(super) fn send_settler(
        &mut self,
        sim: &mut Sim<'_>,
        worker: UnitId,
        hall: Rawcode,
        mine: Point,
    ) -> Option<()> {
        self.ship_workers(sim, vec![worker], mine)?;
        let until = sim.now() + SETTLING_TIME;
        self.economy.islands.settler = Some(Settler { worker, hall, mine, until });
        Some(())
    }

    /// Has workers carried toward a place. Returns `None` if they must wait for a transport.
    pub(super) fn ship_workers(
        &mut self,
        sim: &mut Sim<'_>,
        mut workers: Vec<UnitId>,
        goal: Point,
    ) -> Option<()> {
        self.want_transport(sim);
        self.army.has_transport(sim, self.player).then_some(())?;
        workers.iter().for_each(|&worker| super::workers::leave_seat(sim, worker));
        workers.retain(|&worker| sim.living(worker).is_some_and(Unit::is_on_map));
        self.army.ship(sim, self.player, workers, goal)
    }

    pub(super) fn tend_islands(&mut self, sim: &mut Sim<'_>) {
        if !self.paused {
            self.hire_transport(sim);
            self.settle(sim);
        }
    }

    fn hire_transport(&mut self, sim: &mut Sim<'_>) -> Option<()> {
        let Islands { on_sale, hire_until, .. } = self.economy.islands;
        let kind = sim.data().unit_type(on_sale.filter(|_| sim.now() < hire_until)?)?;
        let is_sent_for = self.economy.errands.iter().any(|errand| errand.wares == kind.id);
        if !is_sent_for
            && !self.army.has_transport(sim, self.player)
            && self.can_afford(sim, kind.price())
        {
            self.hire(sim, &kind);
        }
        Some(())
    }

    /// Has the settler build, once it is across and the player can pay.
    fn settle(&mut self, sim: &mut Sim<'_>) -> Option<()> {
        let crosses = |it: &mut Settler| self.army.is_in_passage(it.worker);
        let settler = self.economy.islands.settler.take_if(|it| !crosses(it))?;
        let Settler { worker, hall, mine, until } = settler;
        let unit =
            sim.living(worker).filter(|it| it.owner() == self.player && sim.now() < until)?;
        let (kind, mover) = (sim.data().unit_type(hall)?, unit.kind().move_type);
        if !self.can_afford(sim, kind.price()) {
            self.economy.islands.settler = Some(settler);
        } else if can_walk(sim, unit, mine) {
            let site = self.site_at_mine(sim, &kind, mover, mine)?;
            self.send_builder(sim, worker, hall, site);
        }
        Some(())
    }
}
