//! The games that are kept to be played on from.
//!
//! One is worth as much as is left to try in it, and the more if it has run new code. It loses worth
//! each time that it leads to nothing, and with the length of its trail, which someone has to read.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::dice::Dice;
use super::offers::Key;
use super::player::Lore;
use super::run::Run;

/// Each is a copy of a whole game.
const MAX_FORKS: usize = 96;
/// Worth changes with every game, so it is worked out only for this many, drawn by lot.
const SAMPLE: usize = 6;
/// An offer may be gone as soon as time passes, and so stay untried however often its fork is probed.
const MAX_PROBES: u32 = 8;
/// How often a game starts from the beginning, where the modes are chosen.
const ANEW: f32 = 0.12;

struct Fork {
    run: Arc<Run>,
    openings: BTreeMap<Key, f32>,
    new_lines: usize,
    /// How often it has been played on from since that last led anywhere.
    tries: u32,
    /// How often it has been chosen for its untried offers.
    probes: u32,
}

/// A game to play on from.
pub(super) struct Chosen {
    /// That of the game that left it, unless it is the start.
    pub(super) number: Option<u64>,
    pub(super) run: Arc<Run>,
    /// See [`Fork::tries`].
    pub(super) tries: u32,
}

pub(super) struct Forks {
    start: Arc<Run>,
    /// Each with the number of the game that left it.
    kept: Vec<(u64, Fork)>,
}

impl Forks {
    pub(super) fn new(start: Arc<Run>) -> Self {
        Self { start, kept: Vec::new() }
    }

    pub(super) fn choose(&mut self, lore: &Lore, dice: &mut Dice) -> Chosen {
        let sample =
            self.sample(lore, dice).into_iter().map(|(index, worth)| (index, worth * worth));
        match dice.weighted(sample).filter(|_| !dice.chance(ANEW)) {
            Some(index) => {
                let (number, fork) = &mut self.kept[index];
                fork.tries += 1;
                Chosen { number: Some(*number), run: Arc::clone(&fork.run), tries: fork.tries }
            }
            None => Chosen { number: None, run: Arc::clone(&self.start), tries: 0 },
        }
    }

    /// One with offers that no game has taken up, and sooner one with many.
    pub(super) fn choose_untried(&mut self, lore: &Lore, dice: &mut Dice) -> Option<Arc<Run>> {
        let weights =
            self.kept.iter_mut().filter(|it| it.1.probes < MAX_PROBES).map(|(_, fork)| {
                let untried = fork.openings.iter().filter(|it| !lore.tries.contains_key(it.0));
                let weight = untried.map(|it| it.1).sum::<f32>() / (1 + fork.probes) as f32;
                (fork, weight)
            });
        let fork = dice.weighted(weights)?;
        fork.probes += 1;
        Some(Arc::clone(&fork.run))
    }

    /// A game from this fork has run new code.
    pub(super) fn reward(&mut self, number: u64) {
        self.kept.iter_mut().filter(|it| it.0 == number).for_each(|(_, fork)| fork.tries /= 2);
    }

    pub(super) fn keep(
        &mut self,
        number: u64,
        run: Arc<Run>,
        openings: BTreeMap<Key, f32>,
        new_lines: usize,
    ) {
        self.kept.push((number, Fork { run, openings, new_lines, tries: 0, probes: 0 }));
    }

    /// Lets go of a poor one, if there are too many.
    pub(super) fn thin_out(&mut self, lore: &Lore, dice: &mut Dice) {
        if self.kept.len() > MAX_FORKS
            && let Some((index, _)) =
                self.sample(lore, dice).into_iter().min_by(|a, b| a.1.total_cmp(&b.1))
        {
            self.kept.swap_remove(index);
        }
    }

    fn sample(&self, lore: &Lore, dice: &mut Dice) -> Vec<(usize, f32)> {
        let drawn = (0..SAMPLE.min(self.kept.len())).map(|_| dice.below(self.kept.len()));
        drawn.map(|index| (index, self.kept[index].1.worth(lore))).collect()
    }
}

impl Fork {
    fn worth(&self, lore: &Lore) -> f32 {
        let left: f32 =
            self.openings.iter().map(|(&key, worth)| worth * lore.novelty(key, 0)).sum();
        let promise = 1.0 + left.sqrt().sqrt() + (self.new_lines as f32).sqrt().sqrt();
        let burden = (1 + self.tries) as f32 * (1.0 + self.run.trail.steps.len() as f32 / 200.0);
        promise / burden.sqrt()
    }
}
