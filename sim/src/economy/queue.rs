//! A building's queue. Every job is paid for as it joins, but only the head takes food.
//!
//! That food is part of what the building itself uses, so the one routine that keeps a unit's food
//! right under deaths and new owners keeps this right too. A head that lacks food sleeps until its
//! owner's food changes.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::Stage;
use crate::Source;
use crate::{
    Alarm, Keep, NewUnit, PlayerId, PlayerState, Price, Product, Sim, Status, Time, Unit,
    UnitEvent, UnitId,
};

/// One place in a queue, on the terms that held when it was ordered.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub(super) product: Product,
    pub(super) price: Price,
    /// Whether a hero token paid for it.
    pub(super) token: bool,
    pub(super) time: Time,
    pub(super) food: i32,
    /// Whether it is at the head and has its food.
    pub(super) started: bool,
    /// The unit that is being sacrificed for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) offering: Option<UnitId>,
}

impl Unit {
    #[inline]
    pub(crate) fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.production.iter().flat_map(|works| &works.queue)
    }

    /// What it has in its queue, from the head.
    #[inline]
    pub fn queued(&self) -> impl Iterator<Item = Product> {
        self.jobs().map(|job| job.product)
    }

    /// The type that it is being upgraded to.
    #[inline]
    pub fn upgrading_to(&self) -> Option<Rawcode> {
        let Product::Upgrade(kind) = self.queued().next()? else { return None };
        Some(kind)
    }

    /// The food that the head of its queue has taken.
    pub fn reserved_food(&self) -> i32 {
        self.jobs().next().filter(|job| job.started).map_or(0, |job| job.food)
    }

    pub(super) fn waits_for_food(&self) -> bool {
        self.jobs().next().is_some_and(|job| !job.started)
    }
}

impl Sim<'_> {
    /// Queues a product, unless the events of its order have made that impossible.
    pub(super) fn add_job(&mut self, id: UnitId, product: Product) {
        if let Ok(job) = self.quote(id, product) {
            self.push_job(id, job);
        }
    }

    pub(crate) fn push_job(&mut self, id: UnitId, job: Job) {
        let Some(unit) = self.unit_mut(id) else { return };
        unit.production_mut().queue.push_back(job);
        let owner = unit.owner();
        self.recount(id);
        if let Product::Upgrade(_) = job.product {
            self.set_busy(id, Status::UPGRADING);
            self.drop_orders(id);
        }
        self.add_player_state(owner, PlayerState::HeroTokens, -i32::from(job.token));
        self.charge(owner, job.price);
        self.start_job(id);
    }

    /// Starts the head of a queue, if it is waiting and there is food for it.
    fn start_job(&mut self, id: UnitId) {
        let Some(unit) = self.living(id).filter(|unit| unit.waits_for_food()) else { return };
        let (owner, Some(&job)) = (unit.owner(), unit.jobs().next()) else { return };
        if self.check_food(owner, job.food).is_err() {
            if !self.economy.hungry.contains(&id) {
                self.economy.hungry.push(id);
            }
            return;
        }
        self.set_alarm(id, Alarm::Production, job.time);
        self.modify(id, Keep::Amount, |unit| unit.production_mut().queue[0].started = true);
        self.announce_job(id, job.product, Stage::Started, None);
    }

    /// The head of the queue is done, or else may have food now.
    pub(super) fn finish_job(&mut self, id: UnitId) {
        let building =
            self.living(id).filter(|unit| !unit.is_being_removed() && !unit.waits_for_food());
        if let Some(owner) = building.map(Unit::owner)
            && let Some(job) = self.take_job(id, 0)
        {
            match job.product {
                Product::Unit(kind) => self.deliver_unit(id, owner, kind, job),
                Product::Revival(hero) => self.deliver_hero(id, hero, job.food),
                Product::Upgrade(kind) => self.deliver_upgrade(id, kind, job.price),
                Product::Research(upgrade) => {
                    let level = self.player(owner).researched(upgrade).saturating_add(1);
                    self.set_researched(owner, upgrade, level);
                    self.announce_job(id, job.product, Stage::Finished, None);
                }
            }
        }
        self.start_job(id);
    }

    fn deliver_unit(&mut self, id: UnitId, owner: PlayerId, kind: Rawcode, job: Job) {
        let Some((at, facing)) = self.exit(id) else { return };
        // The food passes from the building to the unit with no change that scripts could see.
        let food = self.unit_mut(id).map_or(0, |building| building.give_up_food(job.food));
        let food = food.saturating_add(job.offering.map_or(0, |it| consume_offering(self, it)));
        let new = NewUnit { kind, owner, at, facing };
        let Some(unit) = self.create_unit_with(new, |unit| unit.take_over_food(food)) else {
            return;
        };
        self.send_to_rally(id, unit);
        self.announce_job(id, Product::Unit(kind), Stage::Finished, Some(unit));
    }

    fn deliver_hero(&mut self, id: UnitId, hero: UnitId, food: i32) {
        let Some((at, _)) = self.exit(id) else { return };
        let food = self.unit_mut(id).map_or(0, |altar| altar.give_up_food(food));
        if let Some(hero) = self.unit_mut(hero) {
            hero.take_over_food(food);
        }
        if self.restore_hero(hero, at) {
            self.send_to_rally(id, hero);
            self.announce_job(id, Product::Revival(hero), Stage::Finished, None);
        }
    }

    fn deliver_upgrade(&mut self, id: UnitId, kind: Rawcode, price: Price) {
        let invested = self.unit(id).map(|unit| self.investment(unit) + price);
        if let Some(unit) = self.unit_mut(id) {
            unit.production_mut().invested = invested;
        }
        self.morph(id, kind);
        self.set_busy(id, Status::empty());
        self.clear_ground(id);
        self.announce_job(id, Product::Upgrade(kind), Stage::Finished, None);
        self.announce_tech(id);
    }

    /// Sets how much of a building's upgrade is done, from 0 to 1.
    pub fn set_upgrade_progress(&mut self, id: UnitId, progress: f32) {
        let upgrading = self.unit(id).filter(|unit| unit.upgrading_to().is_some());
        let Some(job) = upgrading.and_then(|unit| unit.jobs().next()).filter(|job| job.started)
        else {
            return;
        };
        if progress >= 1.0 {
            self.finish_job(id);
        } else {
            let left = Time::from_secs(job.time.as_secs() * (1.0 - progress.max(0.0)));
            self.set_alarm(id, Alarm::Production, left);
        }
    }

    /// Cancels the newest job, as Escape does.
    pub(super) fn cancel_last_job(&mut self, id: UnitId) {
        if let Some(last) = self.unit(id).and_then(|unit| unit.jobs().count().checked_sub(1)) {
            self.cancel_job(id, last);
        }
    }

    /// Cancels all of a building's jobs, newest first, as when it dies or changes hands.
    pub(crate) fn cancel_jobs(&mut self, id: UnitId) {
        let Some(owner) = self.unit(id).map(Unit::owner) else { return };
        let jobs: Vec<_> = std::iter::from_fn(|| self.take_job(id, 0)).collect();
        for job in jobs.into_iter().rev() {
            self.settle_cancelled(id, owner, job);
        }
    }

    /// Takes a hero out of the queue of the altar that is reviving it, if one is.
    pub(crate) fn cancel_revival(&mut self, hero: UnitId) {
        let dead = self.unit(hero).filter(|unit| unit.hero().is_some() && !unit.is_alive());
        let place = dead.and_then(|unit| {
            self.units_of(unit.owner()).find_map(|(id, altar)| {
                Some((id, altar.queued().position(|queued| queued == Product::Revival(hero))?))
            })
        });
        if let Some((altar, index)) = place {
            self.cancel_job(altar, index);
        }
    }

    /// Cancels the job at a place in a queue, counted from 0, for a refund.
    pub fn cancel_job(&mut self, id: UnitId, index: usize) {
        if let (Some(owner), Some(job)) = (self.unit(id).map(Unit::owner), self.take_job(id, index))
        {
            self.settle_cancelled(id, owner, job);
            self.start_job(id);
        }
    }

    fn settle_cancelled(&mut self, id: UnitId, owner: PlayerId, job: Job) {
        if let Some(offering) = job.offering {
            release_offering(self, offering);
        }
        let refunds = self.data.rules.economy.refunds;
        let share = match job.product {
            Product::Unit(_) => refunds.training,
            Product::Research(_) => refunds.research,
            Product::Revival(_) => refunds.revival,
            // An upgrade is lost with its building (OpenRealm).
            Product::Upgrade(_) if self.living(id).is_none() => return,
            Product::Upgrade(_) => {
                let sound = if refunds.upgrade_counts_damage { self.soundness(id) } else { 1.0 };
                self.set_busy(id, Status::empty());
                refunds.upgrade * sound
            }
        };
        self.sync_food(id);
        self.add_player_state(owner, PlayerState::HeroTokens, job.token.into());
        self.refund(owner, job.price.scaled(share));
        self.announce_job(id, job.product, Stage::Cancelled, None);
    }

    fn take_job(&mut self, id: UnitId, index: usize) -> Option<Job> {
        let job = self.unit_mut(id)?.production.as_mut()?.queue.remove(index)?;
        if index == 0 {
            self.clear_alarm(id, Alarm::Production);
        }
        Some(job)
    }

    fn announce_job(&mut self, id: UnitId, product: Product, stage: Stage, unit: Option<UnitId>) {
        let (subject, event) = match (product, stage) {
            (Product::Unit(kind), _) => (id, UnitEvent::Training { stage, kind, unit }),
            (Product::Research(upgrade), _) => (id, UnitEvent::Research { stage, upgrade }),
            (Product::Upgrade(_), _) => (id, UnitEvent::Upgrade(stage)),
            (Product::Revival(hero), Stage::Started) => (hero, UnitEvent::ReviveStarted),
            (Product::Revival(hero), Stage::Cancelled) => (hero, UnitEvent::ReviveCancelled),
            (Product::Revival(hero), Stage::Finished) => (hero, UnitEvent::ReviveFinished),
        };
        self.fire_unit(subject, event);
    }
}

/// Uses up the offering of a finished job. Returns the food that it leaves for the new unit.
fn consume_offering(sim: &mut Sim<'_>, id: UnitId) -> i32 {
    sim.remove_unit(id);
    let food = sim.unit_mut(id).map_or(0, |unit| unit.give_up_food(i32::MAX));
    sim.set_status(id, Source::Host, Status::FOODLESS, true);
    food
}

/// Lets the offering of a cancelled job out.
fn release_offering(sim: &mut Sim<'_>, id: UnitId) {
    if let Some(at) = sim.unit(id).map(Unit::position) {
        sim.teleport(id, at);
        sim.set_status(id, Source::Host, Status::INSIDE, false);
    }
}
