//! Lending a transport to the economy, to carry workers to a town or a mine across the water.

use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::{PlayerId, UnitId, World};

use super::Army;
use super::ferry::Ferry;
use super::turn::Turn;

/// A crossing of workers. There is one at a time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Passage {
    ferry: Ferry,
    workers: Vec<UnitId>,
    from: Point,
}

impl Army {
    /// Whether the player has a transport, however busy.
    pub(crate) fn has_transport(&self, world: &World, player: PlayerId) -> bool {
        self.passage.is_some() || self.transports(world, player).next().is_some()
    }

    /// Sends a free transport to take workers toward a place, an airship sooner than a boat. Returns
    /// `None` if none is free.
    pub(crate) fn ship(
        &mut self,
        world: &World,
        player: PlayerId,
        workers: Vec<UnitId>,
        goal: Point,
    ) -> Option<()> {
        let from = world.unit(*workers.first()?).filter(|_| self.passage.is_none())?.position();
        let free = (self.transports(world, player))
            .filter(|&(id, unit)| !self.is_ferrying(id) && unit.passengers().is_empty());
        let (transport, _) =
            free.min_by_key(|(_, it)| (!it.is_flying(), it.position().distance(from) as u32))?;
        let ferry = Ferry::plan(world, vec![transport], workers.clone(), (from, goal), None)?;
        self.attack.dismiss(transport);
        self.defence.dismiss(transport);
        self.passage = Some(Passage { ferry, workers, from });
        Some(())
    }

    /// Whether any workers are crossing.
    pub(crate) fn has_passage(&self) -> bool {
        self.passage.is_some()
    }

    /// Whether a unit is one of the workers that are crossing, or their transport.
    pub(crate) fn is_in_passage(&self, id: UnitId) -> bool {
        self.passage.as_ref().is_some_and(|it| it.ferry.uses(id) || it.workers.contains(&id))
    }

    pub(super) fn run_passage(&mut self, turn: &mut Turn<'_>) {
        self.passage.take_if(|it| it.ferry.run(turn, it.from).is_some());
    }
}
