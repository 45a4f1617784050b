//! The richest game at each stage of a game's length.
//!
//! New code is a poor guide through a game that has to be played well, since a lost wave runs the
//! same lines as one that is held. So each leader is played on to the next stage again and again,
//! and the best outcome leads there.

use std::collections::BTreeMap;
use std::sync::Arc;

use sim::Time;

use super::dice::Dice;
use super::run::Run;
use super::trail::{SECOND, next_multiple};
use super::wealth;

/// Each keeps a copy of a whole game.
const STAGES: u64 = 20;
/// What is left of the weight of a leader that is poorer than an earlier one.
const OVERTAKEN: f32 = 0.1;
/// The weight of playing no leader, beside 1 for each that has not been tried.
const REST: f32 = 2.0;

struct Leader {
    run: Arc<Run>,
    wealth: i64,
    tries: u32,
}

pub(super) struct Leaders {
    /// How long a stage is.
    stage: Time,
    /// The wealth that the game starts with. No game leads with that.
    least: i64,
    /// By the end of their stage.
    all: BTreeMap<Time, Leader>,
}

impl Leaders {
    pub(super) fn new(start: &Run, length: Time) -> Self {
        let share = Time::from_micros(length.as_micros().saturating_sub(1) / STAGES);
        let least = wealth::of_users(start.game.raw.world());
        Self { stage: next_multiple(share, SECOND), least, all: BTreeMap::new() }
    }

    /// Keeps a game if it is the richest of its stage.
    pub(super) fn consider(&mut self, run: &Arc<Run>) {
        let end = next_multiple(run.trail.end - Time::from_micros(1), self.stage);
        let wealth = wealth::of_users(run.game.raw.world());
        if wealth > self.all.get(&end).map_or(self.least, |it| it.wealth) {
            self.all.insert(end, Leader { run: Arc::clone(run), wealth, tries: 0 });
        }
    }

    /// A leader, and the end of its next stage. The more often that all have been tried, the sooner none.
    pub(super) fn choose(&mut self, dice: &mut Dice) -> Option<(Arc<Run>, Time)> {
        let mut richest = self.least;
        let weights = self.all.iter_mut().map(|(&end, leader)| {
            richest = richest.max(leader.wealth);
            let lead = if leader.wealth < richest { OVERTAKEN } else { 1.0 };
            let weight = lead / (1 + leader.tries) as f32;
            (Some((end, leader)), weight)
        });
        let (end, leader) = dice.weighted(weights.chain([(None, REST)]))??;
        leader.tries += 1;
        Some((Arc::clone(&leader.run), end + self.stage))
    }
}
