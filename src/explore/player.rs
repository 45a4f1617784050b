//! Plays one game on from a fork.
//!
//! Each game has a style of its own: who acts, how fast, and which kinds of act are left out. Games
//! that all mix everything alike would seldom do one thing for long enough to get anywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jass_parser::hir::FunctionId;
use natives::Listener;
use sim::{PlayerId, Time};

use super::Aims;
use super::dice::Dice;
use super::moves::Mover;
use super::offers::{Key, Offer, Scene, commanded, readiness};
use super::run::Run;
use super::sighting::{Identity, Sighting};
use super::trail::{Act, SECOND, TICK, Trail, Verb};
use super::variations::{Change, changes};
use super::words::Words;
use crate::testing::Problem;

/// How often each kind of act is chosen, beside the others that are on offer.
const HABITS: [(Verb, f32); 17] = [
    (Verb::Answer, 12.0),
    (Verb::Chat, 2.5),
    (Verb::Press, 0.7),
    (Verb::Click, 2.0),
    (Verb::Select, 0.7),
    (Verb::Learn, 6.0),
    (Verb::Cast, 4.0),
    (Verb::Buy, 3.0),
    (Verb::Use, 2.0),
    (Verb::Part, 0.4),
    (Verb::Fetch, 1.0),
    (Verb::Train, 1.5),
    (Verb::Build, 2.0),
    (Verb::Walk, 2.0),
    (Verb::Fight, 1.5),
    (Verb::Wander, 0.3),
    (Verb::Leave, 0.03),
];
/// What one game may make of each of those.
const TASTES: [f32; 6] = [0.0, 0.2, 1.0, 1.0, 1.0, 5.0];
/// How often a player lets some seconds pass.
const DAWDLES: f32 = 0.08;
/// How many times as often a fertile offer is tried.
const FERTILE: u32 = 6;
/// How many offers a player tries before the turn is over.
const ATTEMPTS: usize = 4;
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
    played: Played,
}

struct Style {
    cast: Vec<PlayerId>,
    habits: Vec<(Verb, f32)>,
    turns: usize,
    /// The most ticks between two turns.
    pace: usize,
    /// How long it waits at its end for units to finish their orders.
    patience: Time,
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
        Self { aims, words, lore, dice, played }
    }

    /// Lets time pass with no player acting.
    pub(super) fn stand_by(mut self, span: Time) -> Played {
        self.wait(span);
        let users = self.played.run.users();
        self.conclude(&users)
    }

    pub(super) fn play(mut self) -> Played {
        let (style, mut lull) = (self.style(), Time::ZERO);
        for _ in 0..style.turns {
            let ticks = match self.dice.chance(DAWDLES) {
                true => 10 * (1 + self.dice.below(10)),
                false => 1 + self.dice.below(style.pace),
            };
            if !self.wait(lull + Time::from_micros(TICK.as_micros() * ticks as u64)) {
                break;
            }
            let player = self.dice.pick(&style.cast);
            let act = player.and_then(|&player| self.take_turn(player, &style.habits, |_| true));
            lull = if act.is_some() { Time::ZERO } else { MAX_LULL.min(lull + lull + TICK) };
        }
        self.finish(&style)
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
        self.finish(&style)
    }

    /// Does what was done in another game, unless this one refuses it.
    fn repeat(&mut self, act: &Arc<Act>) {
        self.played.run.perform(Arc::clone(act));
        self.note_faults();
    }

    fn finish(mut self, style: &Style) -> Played {
        let give_up = self.played.run.trail.end + style.patience;
        while self.wait(SECOND + SECOND)
            && self.played.run.trail.end < give_up
            && self.is_busy(style)
        {}
        self.conclude(&style.cast)
    }

    fn style(&mut self) -> Style {
        let (dice, users) = (&mut self.dice, self.played.run.users());
        let last = self.played.run.trail.players().first().copied().filter(|it| users.contains(it));
        let anyone = dice.pick(&users).copied();
        // Many maps leave the choice of a mode to the first player.
        let alone = dice.one_of([users.first().copied(), last.or(anyone), last.or(anyone), anyone]);
        let cast = if dice.chance(0.5) { Vec::from_iter(alone) } else { users };
        let own = |(verb, habit)| {
            (verb, habit * if verb == Verb::Answer { 1.0 } else { dice.one_of(TASTES) })
        };
        let habits = HABITS.into_iter().map(own).collect();
        let crowd = cast.len().clamp(1, 4);
        Style {
            cast,
            habits,
            turns: dice.one_of([3, 6, 12, 24]) * crowd,
            pace: dice.one_of([4, 20, 20, 40, 160]) / crowd,
            patience: Time::from_millis(dice.one_of([0, 10_000, 30_000, 60_000])),
        }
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

    /// Returns what was done, if anything was.
    fn take_turn(
        &mut self,
        player: PlayerId,
        habits: &[(Verb, f32)],
        is_wanted: impl Fn(&Offer) -> bool,
    ) -> Option<Arc<Act>> {
        if !self.played.run.users().contains(&player) {
            return None;
        }
        let listeners = self.listeners();
        let scene = Scene { listeners: &listeners, words: self.words, ran: &self.lore.ran };
        let mut offers = scene.offers(&mut self.played.run.game, player, &mut self.dice);
        offers.retain(is_wanted);
        for _ in 0..ATTEMPTS {
            let Some(offer) = self.choose(&offers, habits).map(|it| offers.swap_remove(it)) else {
                break;
            };
            let Played { run, tries, .. } = &mut self.played;
            *tries.entry(offer.key).or_default() += 1;
            let mut mover =
                Mover { game: &mut run.game, player, words: self.words, dice: &mut self.dice };
            if let Some(act) =
                mover.act(&offer).map(Arc::new).filter(|it| run.perform(Arc::clone(it)))
            {
                self.note_faults();
                return Some(act);
            }
        }
        None
    }

    /// First a kind of act and then one of those, so that a hundred wares do not crowd out one spell.
    fn choose(&mut self, offers: &[Offer], habits: &[(Verb, f32)]) -> Option<usize> {
        let appeal = |offer: &Offer| {
            offer.worth
                * self.lore.novelty(offer.key, *self.played.tries.get(&offer.key).unwrap_or(&0))
        };
        let appeals = Vec::from_iter(offers.iter().map(appeal));
        let mut kinds = BTreeMap::<Verb, (f32, f32)>::new();
        for (offer, &appeal) in offers.iter().zip(&appeals) {
            let (most_worth, most_appeal) = kinds.entry(offer.verb).or_default();
            (*most_worth, *most_appeal) = (most_worth.max(offer.worth), most_appeal.max(appeal));
        }
        // What has often been tried is still done, since it may be the way to something else.
        let weight = |&(verb, habit): &(Verb, f32)| {
            let &(worth, appeal) = kinds.get(&verb)?;
            Some((Some(verb), habit * (0.3 * worth.min(1.0) + appeal.sqrt())))
        };
        // Doing nothing is a choice too, or a player with one thing to do would do it at every turn.
        let verb = self.dice.weighted(habits.iter().filter_map(weight).chain([(None, 0.1)]))??;
        self.dice.weighted(appeals.into_iter().enumerate().filter(|it| offers[it.0].verb == verb))
    }

    fn is_busy(&self, style: &Style) -> bool {
        let world = self.played.run.game.raw.world();
        let mut units = style.cast.iter().flat_map(|&player| commanded(world, player));
        units.any(|(_, unit)| unit.is_mobile() && readiness(unit) < 1.0)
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
            first.or_insert_with(|| Sighting { problem, trail: run.trail.clone() });
        }
    }

    fn conclude(mut self, players: &[PlayerId]) -> Played {
        self.note(self.played.run.leaks(self.aims));
        let listeners = self.listeners();
        let Played { run, lines, functions, openings, .. } = &mut self.played;
        let scene = Scene { listeners: &listeners, words: self.words, ran: &self.lore.ran };
        for player in run.users().into_iter().filter(|it| !run.is_over && players.contains(it)) {
            let offers = scene.offers(&mut run.game, player, &mut self.dice);
            openings.extend(offers.iter().map(|offer| (offer.key, offer.worth)));
        }
        (*lines, *functions) = run.take_coverage();
        self.played
    }
}
