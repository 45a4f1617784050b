//! Guard posts: places that keep one unit of a type each.
//!
//! Every troop that the map's script makes for a computer player gets a post where it stands, and is
//! no part of any group until the script recycles it. The posts need no AI script: stock missions
//! that have none, such as HumanX03, still release the units that their triggers send to fight.
//! Yet the actors of their cinematics stay where they are sent, unreleased. So we guess that with no
//! script only a fight makes a guard go back.

use std::collections::BTreeSet;

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::{PlayerId, Sim, Time, Unit, UnitId, World};

use super::Army;
use super::strength::{counts_as, is_summoned, is_troop, is_worker};
use super::turn::{self, Gait, Soldier, Turn};
use crate::{Computer, Home};

/// How often a computer with no script calls its guards back. This is our guess: it is how often
/// common.ai does so in a campaign.
pub const RECALL_PERIOD: Time = Time::from_millis(5000);
/// How near to its post a guard counts as on it (jassdoc).
const TOLERANCE: f32 = 82.0;
/// How far from its post a guard follows an enemy. This is our guess.
const LEASH: f32 = 1500.0;
/// How near to a town a guard must be posted to make up the number of a wave. This is our guess.
const DRAFT_RANGE: f32 = 2000.0;
/// A script may add posts for ever.
const MOST_POSTS: usize = 4096;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Post {
    kind: Rawcode,
    at: Point,
    guard: Option<Soldier>,
    /// How many guards it has had.
    guards: i32,
    /// When its guard was last found on it. Only a computer with no script keeps this.
    #[serde(default)]
    manned_at: Time,
}

impl Post {
    pub(super) fn is_held_by(&self, id: UnitId) -> bool {
        self.guard.is_some_and(|guard| guard.id == id)
    }

    /// Sends its guard back, unless that is busy.
    fn recall(&mut self, turn: &mut Turn<'_>) -> Option<()> {
        let guard = self.guard.as_mut()?;
        // An order is the map's doing, or the one that takes it back.
        let unit = turn.ready(guard.id).filter(|it| it.current_order().is_none())?;
        if unit.enemy().is_none() {
            turn.send(guard, self.at, TOLERANCE, Gait::Fight);
        } else if !unit.position().is_within(LEASH, self.at) {
            turn.send(guard, self.at, TOLERANCE, Gait::Run);
        }
        Some(())
    }
}

/// Adds a unit to a set, and now and then drops those that are gone: waves of spawned units pass
/// through here, whether or not the player ever thinks.
fn note(units: &mut BTreeSet<UnitId>, world: &World, id: UnitId) {
    if units.insert(id) && units.len().is_multiple_of(256) {
        units.retain(|&id| world.unit(id).is_some());
    }
}

impl Computer {
    /// All that a computer with no script does: guards who have fought go back to their posts, and
    /// the fallen are not replaced. Returns whether it has any left.
    pub fn recall_guards(&mut self, sim: &mut Sim<'_>) -> bool {
        let (army, Home { player, options, paused, .. }) = self.army();
        let mut turn = Turn { world: sim, player, options, orders: Vec::new() };
        army.posts.retain_mut(|post| {
            let Some(unit) = post.guard.and_then(|guard| turn.own(guard.id)) else { return false };
            if unit.enemy().is_none() && unit.position().is_within(TOLERANCE, post.at) {
                post.manned_at = turn.world.now();
            } else if unit.roused_at() >= post.manned_at && unit.roused_at() > Time::ZERO && !paused
            {
                post.recall(&mut turn);
            }
            true
        });
        let orders = turn.orders;
        turn::give(sim, player, orders);
        !army.posts.is_empty()
    }

    /// Gives spare units to the empty guard posts, and trains what is still lacking.
    pub fn fill_posts(&mut self, sim: &mut Sim<'_>) {
        let (army, home) = self.army();
        let mut wanted = army.man_posts(sim, home);
        wanted.sort_unstable();
        for posts in wanted.chunk_by(|a, b| a == b) {
            let (kind, count) = (posts[0], self.census(sim).count(posts[0]));
            let lack = posts.len() as i32 - (count.all - count.done);
            if lack > 0 && sim.data().unit_type(kind).is_some_and(|kind| !kind.is_building) {
                self.produce(sim, lack, kind, -1);
            }
        }
    }
}

impl Army {
    /// Gives a unit that the map has placed a post where it stands. A hero gets none, and is left
    /// where it is until a captain asks for it.
    pub(super) fn post(&mut self, world: &World, id: UnitId) {
        let is_new = |unit: &&Unit| is_troop(unit) && !is_summoned(world, id, unit);
        let Some(unit) = world.living(id).filter(is_new) else { return };
        if unit.hero().is_some() || self.posts.len() >= MOST_POSTS {
            note(&mut self.released, world, id);
        } else {
            let guard = Some(Soldier::new(id));
            self.posts.push(Post {
                kind: unit.kind().id,
                at: unit.position(),
                guard,
                guards: 1,
                manned_at: world.now(),
            });
        }
    }

    /// Adds an empty post.
    pub fn add_post(&mut self, kind: Rawcode, at: Point) {
        if self.posts.len() < MOST_POSTS {
            self.posts.push(Post { kind, at, guard: None, guards: 0, manned_at: Time::ZERO });
        }
    }

    /// Leaves a unit to the map's script, and gives up its post. A worker goes on working, and
    /// one that is in the attack group stays there (Hive Workshop, "AI trigger actions explained").
    pub(super) fn release(&mut self, world: &World, id: UnitId) {
        if !self.attack.has(id) && world.unit(id).is_some_and(|unit| !is_worker(unit)) {
            self.discharge(id);
            note(&mut self.released, world, id);
        }
    }

    /// Whether the map keeps a unit from a script that asks for its type. It cannot keep a hero.
    pub(super) fn is_withheld(&self, id: UnitId, unit: &Unit) -> bool {
        self.released.contains(&id) && unit.hero().is_none()
    }

    /// Releases all of a player's troops, and gives up every post.
    pub(super) fn release_all(&mut self, world: &World, player: PlayerId) {
        self.posts.clear();
        super::strength::troops(world, player).for_each(|(id, _)| self.release(world, id));
    }

    /// Gives up a unit's post, and lets the captains have it.
    pub(super) fn recycle(&mut self, world: &World, id: UnitId) {
        self.released.remove(&id);
        if !self.started {
            note(&mut self.recycled, world, id);
        }
        self.posts.retain(|post| !post.is_held_by(id));
    }

    pub(crate) fn is_guard(&self, id: UnitId) -> bool {
        self.posts.iter().any(|post| post.is_held_by(id))
    }

    /// Makes up the number of a wave that must leave short with the guards of the towns, whose posts
    /// are filled again. The game's `AddAssault` makes no exception of guards (projectx), but those
    /// further out are often what a mission's triggers wait for.
    pub(super) fn draft_guards(&mut self, world: &World, Home { player, towns, .. }: Home<'_>) {
        for (&kind, &asked) in &self.asked {
            let have = self.attack.units(world).filter(|(_, it)| counts_as(it, kind)).count();
            let is_free = |unit: &Unit| {
                unit.owner() == player
                    && counts_as(unit, kind)
                    && unit.is_on_map()
                    && unit.is_idle()
                    && !unit.is_held()
            };
            let is_near = |at| towns.iter().any(|town| town.spot.is_within(DRAFT_RANGE, at));
            let drafted =
                (self.posts.iter_mut().filter(|post| is_near(post.at))).filter_map(|post| {
                    post.guard.take_if(|it| world.living(it.id).is_some_and(is_free))
                });
            let drafted = drafted.take(asked.saturating_sub(have));
            self.attack.soldiers.extend(drafted.map(|guard| Soldier::new(guard.id)));
        }
    }

    /// Gives spare units to the empty posts. Returns the type of each post that is still empty.
    fn man_posts(&mut self, world: &World, Home { player, options, .. }: Home<'_>) -> Vec<Rawcode> {
        let (limit, mut wanted) = (options.replacements.max(0), Vec::new());
        for index in 0..self.posts.len() {
            let Post { kind, guard, guards, .. } = self.posts[index];
            let is_manned =
                guard.and_then(|it| world.living(it.id)).is_some_and(|it| it.owner() == player);
            if is_manned || guards > limit {
                continue;
            }
            let is_free = |(id, _): &(UnitId, _)| !self.released.contains(id);
            let spare =
                (!wanted.contains(&kind)).then(|| self.spare(world, player, kind).find(is_free));
            if let Some((id, _)) = spare.flatten() {
                self.defence.dismiss(id);
                let post = &mut self.posts[index];
                (post.guard, post.guards) = (Some(Soldier::new(id)), guards + 1);
                self.recall = true;
            } else {
                wanted.push(kind);
            }
        }
        wanted
    }

    /// Has the guards go back to their posts, unless they are busy.
    pub fn return_guards(&mut self) {
        self.recall = true;
    }

    pub(super) fn keep_posts(&mut self, turn: &mut Turn<'_>) {
        if !std::mem::take(&mut self.recall) {
            return;
        }
        for post in &mut self.posts {
            post.guard = post.guard.filter(|guard| turn.own(guard.id).is_some());
            post.recall(turn);
        }
        self.posts
            .retain(|post| post.guard.is_some() || post.guards <= turn.options.replacements.max(0));
    }
}
