//! Plays one game on from a fork, in each of the ways that the search has.

mod style;
mod turn;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jass_parser::hir::FunctionId;
use natives::Listener;
use sim::{PlayerId, Time};

use self::style::{EARNEST, HABITS, Style};
use self::turn::Takes;
use super::Aims;
use super::dice::Dice;
use super::offers::{Key, Scene, commanded, readiness};
use super::run::Run;
use super::sighting::{Identity, Sighting};
use super::trail::{Act, TICK, Trail, Verb};
use super::variations::{Change, changes};
use super::words::Words;
use crate::testing::Problem;

/// How often a player lets some seconds pass.
const DAWDLES: f32 = 0.08;
/// How often a click on a unit is a double click.
const DOUBLE_CLICKS: f32 = 0.5;
/// In how many games the players save for what they cannot pay for.
const THRIFTY: f32 = 0.5;
/// The most acts of a game that takes up only untried offers, and how long it then waits for units.
const PROBES: usize = 40;
const PATIENCE_OF_PROBE: Time = Time::from_millis(10_000);
/// How often those who do not act in a game leave it. Many maps give what they had to those who stay.
const LEFT_ALONE: f32 = 0.12;
/// How long after the last turn a caster is still followed to its target.
const PURSUIT: Time = Time::from_millis(60_000);
/// A habit beside which doing nothing has no weight.
const SURELY: f32 = 1e6;
/// How often a player who waits for units looks at them.
const GLANCE: Time = Time::from_millis(2000);
/// How many times as often a fertile offer is tried.
const FERTILE: u32 = 6;
/// The longest that a game waits before it looks again for something to do.
const MAX_LULL: Time = Time::from_millis(8000);

/// What all the games so far have learnt.
#[derive(Clone, Default)]
pub(super) struct Lore {
    pub(super) tries: BTreeMap<Key, u32>,
    /// The offers that a trail to new code could not do without.
    pub(super) fertile: BTreeSet<Key>,
    pub(super) ran: Arc<BTreeSet<FunctionId>>,
}

impl Lore {
    /// From 1, for what has never been tried, towards 0.
    pub(super) fn novelty(&self, key: Key, more_tries: u32) -> f32 {
        let earlier = self.tries.get(&key).unwrap_or(&0)
            / if self.fertile.contains(&key) { FERTILE } else { 1 };
        let tries = (1 + earlier + more_tries) as f32;
        1.0 / (tries * tries)
    }
}

/// What came of a game.
pub(super) struct Played {
    pub(super) run: Run,
    /// The game time that it took.
    pub(super) span: Time,
    pub(super) sightings: BTreeMap<Identity, Sighting>,
    pub(super) tries: BTreeMap<Key, u32>,
    /// See [`Run::take_coverage`].
    pub(super) lines: Vec<usize>,
    pub(super) functions: Vec<FunctionId>,
    /// The first function of each trigger that was seen.
    pub(super) triggers: BTreeSet<FunctionId>,
    /// What could be done next, and its worth.
    pub(super) openings: BTreeMap<Key, f32>,
}

pub(super) struct Player<'a> {
    aims: &'a Aims,
    words: &'a Words,
    lore: Arc<Lore>,
    dice: Dice,
    takes: Takes,
    /// The offer that each player is saving for.
    savings: BTreeMap<PlayerId, Key>,
    /// The spell for which each player is walking to a target.
    pursuits: BTreeMap<PlayerId, Key>,
    played: Played,
}

impl<'a> Player<'a> {
    pub(super) fn new(
        run: Run,
        aims: &'a Aims,
        words: &'a Words,
        lore: Arc<Lore>,
        dice: Dice,
    ) -> Self {
        let (sightings, tries, lines, functions, triggers, openings) = Default::default();
        let played = Played {
            run,
            span: Time::ZERO,
            sightings,
            tries,
            lines,
            functions,
            triggers,
            openings,
        };
        Self {
            aims,
            words,
            lore,
            dice,
            takes: Takes::Affordable,
            savings: BTreeMap::new(),
            pursuits: BTreeMap::new(),
            played,
        }
    }

    /// Lets time pass with no player acting.
    pub(super) fn stand_by(mut self, span: Time) -> Played {
        self.wait(span);
        let users = self.played.run.users();
        self.conclude(&users)
    }

    pub(super) fn play(mut self) -> Played {
        let style = self.style();
        if self.dice.chance(LEFT_ALONE) {
            self.leave_alone(&style.cast);
        }
        self.take_turns(&style, self.aims.length);
        self.finish(&style.cast, style.patience)
    }

    /// All the users play to get on in the game, until a time.
    pub(super) fn strive(mut self, end: Time) -> Played {
        let cast = self.played.run.users();
        let style = Style {
            habits: self.tastes(&EARNEST),
            turns: usize::MAX,
            pace: self.dice.one_of([20, 40, 80]) / cast.len().clamp(1, 4),
            patience: Time::ZERO,
            cast,
        };
        self.take_turns(&style, end);
        self.wait(end - self.played.run.trail.end);
        self.conclude(&style.cast)
    }

    /// Takes up the offers that no game has, one soon after the other, and those that they lead to.
    pub(super) fn probe(mut self) -> Played {
        let cast = self.played.run.users();
        let (mut waiting, mut acts, mut lull) = (cast.clone(), 0, Time::ZERO);
        self.takes = Takes::Untried;
        while acts < PROBES && self.wait(TICK) && !waiting.is_empty() {
            let place = self.dice.below(waiting.len());
            match self.take_turn(waiting[place], &HABITS, |it| it.verb != Verb::Leave) {
                Some(act) => {
                    self.click_again(&act);
                    (acts, lull) = (acts + 1, Time::ZERO);
                }
                None => _ = waiting.swap_remove(place),
            }
            if waiting.is_empty() && lull < PATIENCE_OF_PROBE && self.is_busy(&cast) {
                lull += GLANCE;
                self.wait(GLANCE);
                waiting.clone_from(&cast);
            }
        }
        self.finish(&cast, PATIENCE_OF_PROBE - lull)
    }

    /// All the users but those of the cast leave the game.
    fn leave_alone(&mut self, cast: &[PlayerId]) {
        for player in self.played.run.users().into_iter().filter(|it| !cast.contains(it)) {
            if self.wait(TICK) {
                self.take_turn(player, &[(Verb::Leave, SURELY)], |it| it.verb == Verb::Leave);
            }
        }
    }

    /// The last is before `end`.
    fn take_turns(&mut self, style: &Style, end: Time) {
        self.takes = if self.dice.chance(THRIFTY) { Takes::All } else { Takes::Affordable };
        let mut lull = Time::ZERO;
        for _ in 0..style.turns {
            let ticks = match self.dice.chance(DAWDLES) {
                true => 10 * (1 + self.dice.below(10)),
                false => 1 + self.dice.below(style.pace),
            };
            let span = lull + Time::from_micros(TICK.as_micros() * ticks as u64);
            if !self.wait(span.min(end - self.played.run.trail.end))
                || self.played.run.trail.end >= end
            {
                break;
            }
            let player = self.dice.pick(&style.cast);
            let act = player.and_then(|&player| self.take_turn(player, &style.habits, |_| true));
            lull = if act.is_some() { Time::ZERO } else { MAX_LULL.min(lull + lull + TICK) };
            act.inspect(|act| self.click_again(act));
        }
    }

    /// Makes a double click of some clicks on a unit.
    fn click_again(&mut self, act: &Arc<Act>) {
        if act.verb == Verb::Select && self.dice.chance(DOUBLE_CLICKS) && self.wait(TICK) {
            self.repeat(act);
        }
    }

    /// Follows a trail from the map's start.
    pub(super) fn follow(mut self, trail: &Trail) -> Played {
        for step in &trail.steps {
            self.wait(step.at - self.played.run.trail.end);
            self.repeat(&step.act);
        }
        self.wait(trail.end - self.played.run.trail.end);
        self.conclude(&trail.players())
    }

    /// Follows a trail from the map's start, but for some of its steps.
    pub(super) fn vary(mut self, trail: &Trail) -> Played {
        let (style, waits) = (Style { cast: trail.players(), ..self.style() }, trail.waits());
        let mut redone = BTreeMap::new();
        for ((step, change), wait) in
            trail.steps.iter().zip(changes(trail, &mut self.dice)).zip(waits)
        {
            if !self.wait(wait) {
                break;
            }
            let (act, player) = (&step.act, step.act.player);
            match change {
                Change::None => self.repeat(act),
                Change::Omit => {}
                Change::Redo => match redone.get(&(player, act.key)) {
                    Some(anew) => self.repeat(anew),
                    None => {
                        let anew = self.take_turn(player, &HABITS, |it| it.key == act.key);
                        redone.extend(anew.map(|anew| ((player, act.key), anew)));
                    }
                },
                Change::Replace => _ = self.take_turn(player, &HABITS, |it| it.verb == act.verb),
                Change::Insert => {
                    self.take_turn(player, &style.habits, |it| it.verb != act.verb);
                    self.wait(TICK);
                    self.repeat(act);
                }
                Change::Open => {
                    for _ in 0..self.dice.one_of([2, 2, 3]) {
                        self.take_turn(player, &HABITS, |it| it.verb.is_setting());
                        self.wait(TICK);
                    }
                    if !act.verb.is_setting() {
                        self.repeat(act);
                    }
                }
            }
        }
        self.finish(&style.cast, style.patience)
    }

    /// Does what was done in another game, unless this one refuses it.
    fn repeat(&mut self, act: &Arc<Act>) {
        self.played.run.perform(Arc::clone(act));
        self.note_faults();
    }

    fn finish(mut self, cast: &[PlayerId], patience: Time) -> Played {
        let mut give_up = self.played.run.trail.end + patience;
        let call_off = self.played.run.trail.end + PURSUIT;
        while self.wait(GLANCE) {
            let now = self.played.run.trail.end;
            let mut pursuers = Vec::from_iter(self.pursuits.keys().copied()).into_iter();
            if now < call_off
                && pursuers.any(|player| self.take_turn(player, &[], |_| false).is_some())
            {
                give_up = give_up.max(now + PATIENCE_OF_PROBE);
                continue;
            }
            let is_pursuing = now < call_off && !self.pursuits.is_empty();
            if now >= give_up && !is_pursuing || !self.is_busy(cast) {
                break;
            }
        }
        self.conclude(cast)
    }

    /// Returns whether the game goes on.
    fn wait(&mut self, span: Time) -> bool {
        let Played { run, span: so_far, .. } = &mut self.played;
        let end = self.aims.length.min(run.trail.end + span);
        if !run.is_over && end > run.trail.end {
            *so_far += end - run.trail.end;
            run.advance_to(end);
        }
        let goes_on = !run.is_over && end < self.aims.length;
        self.note_faults();
        goes_on
    }

    fn is_busy(&self, cast: &[PlayerId]) -> bool {
        let world = self.played.run.game.raw.world();
        let mut units = cast.iter().flat_map(|&player| commanded(world, player));
        units.any(|(id, unit)| {
            unit.is_mobile() && readiness(unit) < 1.0 || world.work_left(id).is_some()
        })
    }

    fn listeners(&mut self) -> Vec<Listener> {
        let listeners = self.played.run.game.raw.listeners();
        self.played.triggers.extend(listeners.iter().map(|listener| listener.functions[0]));
        listeners
    }

    fn note_faults(&mut self) {
        let faults = self.played.run.take_faults(self.aims);
        self.note(faults);
    }

    fn note(&mut self, problems: Vec<Problem>) {
        let Played { sightings, run, .. } = &mut self.played;
        for problem in problems {
            let first = sightings.entry(Identity::of(&problem));
            first.or_insert_with(|| Sighting::new(problem, run.trail.clone()));
        }
    }

    fn conclude(mut self, players: &[PlayerId]) -> Played {
        self.note(self.played.run.leaks(self.aims));
        let listeners = self.listeners();
        let Played { run, lines, functions, openings, .. } = &mut self.played;
        let scene = Scene { listeners: &listeners, words: self.words, ran: &self.lore.ran };
        for player in run.users().into_iter().filter(|it| !run.is_over && players.contains(it)) {
            let offers = scene.offers(&mut run.game, player, &mut self.dice);
            openings
                .extend(offers.iter().filter(|it| !it.is_too_dear()).map(|it| (it.key, it.worth)));
        }
        (*lines, *functions) = run.take_coverage();
        self.played
    }
}
