//! Ground that a spell shows for a while, with the invisible units on it: a flare, a Reveal, an owl.
//!
//! A lookout is asked whether it is open, so neither its end nor its tree's needs a wake-up.

use serde::{Deserialize, Serialize};

use crate::geometry::Point;
use crate::{Area, DestructableId, PlayerId, Time, World};

/// A circle that a player's side sees, over all blockers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Lookout {
    pub(crate) player: PlayerId,
    pub(crate) at: Point,
    pub(crate) radius: f32,
    pub(crate) since: Time,
    pub(crate) until: Time,
    /// Whether it shows invisible units too.
    pub(crate) detects: bool,
    pub(crate) owl: Option<Owl>,
}

/// What keeps a lookout in a tree, until that is hurt.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Owl {
    pub(crate) tree: DestructableId,
    /// The tree's life when it came.
    pub(crate) life: f32,
}

impl World {
    fn is_over(&self, lookout: &Lookout) -> bool {
        let sits = |owl: Owl| self.destructable(owl.tree).is_some_and(|it| it.life() >= owl.life);
        lookout.until <= self.now || !lookout.owl.is_none_or(sits)
    }

    pub(super) fn open_lookouts(&self) -> impl Iterator<Item = &Lookout> {
        self.sight.lookouts.iter().filter(|it| it.since <= self.now && !self.is_over(it))
    }

    fn keep_lookouts(&mut self, mut keeps: impl FnMut(&Lookout) -> bool) {
        let mut lookouts = std::mem::take(&mut self.sight.lookouts);
        lookouts.retain(|it| !self.is_over(it) && keeps(it));
        self.sight.lookouts = lookouts;
    }

    /// Opens a lookout.
    pub(crate) fn post_lookout(&mut self, lookout: Lookout) {
        let area = Area::Circle(lookout.at, lookout.radius);
        self.write_explored(self.viewers(lookout.player), area, true);
        self.keep_lookouts(|_| true);
        self.sight.lookouts.push(lookout);
        self.stir();
    }

    /// Sends away the owls in a circle.
    pub(crate) fn scare_owls(&mut self, center: Point, radius: f32) {
        self.keep_lookouts(|it| it.owl.is_none() || !it.at.is_within(radius, center));
    }
}
