//! Plans games, has them played on all cores, and learns from them.
//!
//! Games are learnt from in the order in which they were planned, and each is planned just when a
//! fixed earlier one has been learnt from. So no choice depends on which core is first, or on how
//! many there are, and a search that is stopped is the start of any longer one.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use jass_parser::hir::FunctionId;
use natives::{DiskError, GapKind};
use sim::Time;

use super::desyncs::{self, Waiting};
use super::dice::Dice;
use super::forks::{Chosen, Forks};
use super::leaders::Leaders;
use super::offers::Key;
use super::player::{Lore, Played, Player};
use super::run::Run;
use super::sighting::{Identity, Sighting};
use super::trail::Trail;
use super::words::Words;
use super::{Explorer, Trigger, shrink, triggers};
use crate::report::Unimplemented;
use crate::{Interrupt, Options};

/// The game in which nobody acts is played in parts this long, each of which leaves a fork.
const IDLE_PART: Time = Time::from_millis(60_000);
/// The chance that a fork's trail is varied and not played on, for each try that has led to nothing.
const VARIED: f32 = 0.12;
const MOST_VARIED: f32 = 0.7;
/// No longer trail is varied or trimmed, since that plays it from the map's start.
const LONGEST_VARIED: Time = Time::from_millis(120_000);
/// The latest trail to new code is trimmed once games this many times as long have found no more.
const DROUGHT: u64 = 4;
/// The most steps of a trimmed trail that are all taken to be needed.
const FEW_STEPS: usize = 6;
/// A game is kept if it has come this much further in time than any other.
const HEADWAY: Time = Time::from_millis(15_000);
/// The search for desyncs gets this much game time, and then one part for so many of the other games'.
const DESYNC_ADVANCE: Time = Time::from_millis(300_000);
const DESYNC_SHARE: u64 = 4;
/// How often a game only takes up what has never been tried, while there is any.
const PROBED: f32 = 0.4;
/// Leaders get at most one part in so many of the game time.
const STRIVING_SHARE: u64 = 3;
/// How often the host is asked whether to go on, while a game takes long.
const POLL: Duration = Duration::from_millis(100);

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Standing {
    /// How many games have been played.
    pub games: u64,
    /// How many of the last in a row have found nothing new.
    pub fruitless: u64,
    /// How many of the map's lines have run.
    pub lines: usize,
    /// How many different faults have been seen, leaks included.
    pub faults: usize,
    /// How many of those are leaks.
    pub leaks: usize,
}

/// What came of a search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Survey {
    /// How many games were played. As [`Aims::games`](super::Aims::games), it repeats the search.
    pub games: u64,
    /// The game time of them all.
    pub played: Time,
    /// How far the game in which no player acts was played.
    pub idle: Time,
    /// Each different fault: aborts and halts, assertions, desyncs and leaks, each by their lines.
    pub sightings: Vec<Sighting>,
    /// The map's triggers.
    pub triggers: Vec<Trigger>,
    /// What any game reached that is not implemented.
    pub unimplemented: Vec<Unimplemented>,
    /// Why a file of the data folder could not be read.
    #[doc(hidden)]
    pub disk_error: Option<DiskError>,
}

enum Job {
    /// From the fork with this number, or from the start.
    Play(Option<u64>, Arc<Run>),
    /// Along the trail of the fork with this number.
    Vary(Option<u64>, Trail),
    /// From a leader, until a time.
    Strive(Arc<Run>, Time),
    /// From a fork in which there are offers that no game has taken up.
    Probe(Arc<Run>),
    Trim(Discovery),
    StandBy(Arc<Run>),
    Compare(Trail),
}

/// A trail, and the lines that it was the first to run.
struct Discovery {
    trail: Trail,
    lines: Vec<usize>,
}

enum Done {
    /// With how many lines its discovery had.
    Trimmed(usize, Box<Played>),
    Played(Option<u64>, Box<Played>),
    StoodBy(Box<Played>),
    Compared(Option<Box<Sighting>>),
}

/// All that the search knows.
struct Planner {
    length: Time,
    dice: Dice,
    lore: Arc<Lore>,
    forks: Forks,
    leaders: Leaders,
    /// The game in which nobody acts, while it waits for its next part.
    idle: Option<Arc<Run>>,
    idle_time: Time,
    ran_idle: BTreeSet<FunctionId>,
    /// `None` if no desyncs are looked for.
    to_compare: Option<Waiting>,
    /// The latest time of a game that was kept for that.
    furthest: Time,
    to_trim: Vec<Discovery>,
    /// The game time since new code last ran, or a trail was last trimmed.
    drought: Time,
    played: Time,
    compared: Time,
    striven: Time,
    /// For each line that has run, the fewest steps of a kept trail that ran it.
    lines: Vec<Option<usize>>,
    offered: BTreeSet<Key>,
    triggers: BTreeSet<FunctionId>,
    sightings: BTreeMap<Identity, Sighting>,
    gaps: BTreeSet<(GapKind, String)>,
    disk_error: Option<DiskError>,
    standing: Standing,
}

impl Explorer {
    /// Plays until the [games](super::Aims::games) are played, or `watch` says to stop. That is asked
    /// after each game and ten times a second, in the place of [`Options::interrupt`].
    pub fn search(&self, mut watch: impl FnMut(&Standing) -> ControlFlow<()>) -> Survey {
        let (aims, loaded, stop) = (&self.aims, self.stage.loaded(), Interrupt::default());
        let options = &Options { interrupt: stop.clone(), ..self.stage.options().clone() };
        let game = loaded.start(&Options { coverage: true, ..options.clone() });
        let start =
            &Arc::new(Run::new(game.expect("the stage has checked the options"), aims.leaks));
        let words = &Words::new(&loaded.script);
        let mut planner = Planner::new(self, start);
        let work = |job, lore, dice| {
            let player = |run: &Run| Player::new(run.clone(), aims, words, lore, dice);
            match job {
                Job::Play(fork, run) => Done::Played(fork, Box::new(player(&run).play())),
                Job::Vary(fork, trail) => Done::Played(fork, Box::new(player(start).vary(&trail))),
                Job::Strive(run, end) => Done::Played(None, Box::new(player(&run).strive(end))),
                Job::Probe(run) => Done::Played(None, Box::new(player(&run).probe())),
                Job::Trim(Discovery { trail, lines }) => {
                    let short = self.trim(start, trail, &lines);
                    Done::Trimmed(lines.len(), Box::new(player(start).follow(&short)))
                }
                Job::StandBy(run) => Done::StoodBy(Box::new(player(&run).stand_by(IDLE_PART))),
                Job::Compare(trail) => {
                    let desync = self.compare(&start.game, options, &trail);
                    Done::Compared(desync.map(|problem| Box::new(Sighting::new(problem, trail))))
                }
            }
        };
        rayon::in_place_scope_fifo(|scope| {
            let (mut under_way, work) = (VecDeque::new(), &work);
            loop {
                let done = planner.standing.games;
                let width = width_after(done);
                for _ in done + under_way.len() as u64
                    ..(done + width).min(aims.games.unwrap_or(u64::MAX))
                {
                    let (job, lore, dice) =
                        (planner.plan(), Arc::clone(&planner.lore), planner.dice.split());
                    let (sender, receiver) = mpsc::channel();
                    scope.spawn_fifo(move |_| _ = sender.send(work(job, lore, dice)));
                    under_way.push_back(receiver);
                }
                let Some(next) =
                    under_way.front().filter(|_| watch(&planner.standing).is_continue())
                else {
                    break;
                };
                // A caller that is one of the pool's threads must not keep the games from it.
                rayon::yield_now();
                match next.recv_timeout(POLL) {
                    Ok(done) => planner.learn(done),
                    Err(mpsc::RecvTimeoutError::Timeout) => continue,
                    Err(mpsc::RecvTimeoutError::Disconnected) => break,
                }
                under_way.pop_front();
            }
            stop.0.store(true, Ordering::Relaxed);
        });
        planner.survey(&loaded.script)
    }
}

/// How many games are under way at once, after so many have been played.
///
/// Each step of a way to new code waits for them all. So they soon become enough for a few cores, and
/// then more only slowly. A machine with many cores gets there sooner.
fn width_after(games: u64) -> u64 {
    (4 + games / 12).min(8 + games / 80).min(64)
}

impl Planner {
    fn new(explorer: &Explorer, start: &Arc<Run>) -> Self {
        Self {
            length: explorer.aims.length,
            dice: Dice::new(explorer.stage.options().seed),
            lore: Arc::default(),
            forks: Forks::new(Arc::clone(start)),
            leaders: Leaders::new(start, explorer.aims.length),
            idle: Some(Arc::clone(start)),
            idle_time: Time::ZERO,
            ran_idle: BTreeSet::new(),
            to_compare: (explorer.aims.desyncs && start.users().len() > 1).then(Waiting::default),
            furthest: Time::ZERO,
            to_trim: Vec::new(),
            drought: Time::ZERO,
            played: Time::ZERO,
            compared: Time::ZERO,
            striven: Time::ZERO,
            lines: Vec::new(),
            offered: BTreeSet::new(),
            triggers: triggers::written(start.game.raw.script()),
            sightings: BTreeMap::new(),
            gaps: BTreeSet::new(),
            disk_error: None,
            standing: Standing::default(),
        }
    }

    fn plan(&mut self) -> Job {
        if let Some(run) = self.idle.take() {
            return Job::StandBy(run);
        }
        let share = DESYNC_ADVANCE + Time::from_micros(self.played.as_micros() / DESYNC_SHARE);
        if let Some(trail) =
            self.to_compare.as_mut().filter(|_| self.compared < share).and_then(Waiting::take)
        {
            self.compared += desyncs::cost(&trail);
            return Job::Compare(trail);
        }
        // What a trail did by the way may have used up a skill point or the gold that the next step needs.
        let is_due =
            |it: &mut Discovery| self.drought.as_micros() >= DROUGHT * it.trail.end.as_micros();
        if let Some(discovery) = self.to_trim.pop_if(is_due) {
            self.drought = Time::ZERO;
            return Job::Trim(discovery);
        }
        if STRIVING_SHARE * self.striven.as_micros() < self.played.as_micros()
            && let Some((run, end)) = self.leaders.choose(&mut self.dice)
        {
            self.striven += end - run.trail.end;
            return Job::Strive(run, end);
        }
        if self.dice.chance(PROBED)
            && let Some(run) = self.forks.choose_untried(&self.lore, &mut self.dice)
        {
            return Job::Probe(run);
        }
        let Chosen { number, run, tries } = self.forks.choose(&self.lore, &mut self.dice);
        let may_vary = !run.trail.steps.is_empty() && run.trail.end <= LONGEST_VARIED;
        match may_vary && self.dice.chance(MOST_VARIED.min(VARIED * tries as f32)) {
            true => Job::Vary(number, run.trail.clone()),
            false => Job::Play(number, run),
        }
    }

    fn learn(&mut self, done: Done) {
        let news = |it: &Self| (it.standing.lines, it.offered.len(), it.sightings.len());
        let before = news(self);
        match done {
            Done::Played(fork, played) => {
                self.learn_from(*played, 0);
                if let Some(fork) = fork.filter(|_| self.standing.lines > before.0) {
                    self.forks.reward(fork);
                }
            }
            Done::Trimmed(lines, played) => {
                let steps = &played.run.trail.steps;
                if steps.len() <= FEW_STEPS {
                    Arc::make_mut(&mut self.lore)
                        .fertile
                        .extend(steps.iter().map(|step| step.act.key));
                }
                self.learn_from(*played, lines);
            }
            Done::StoodBy(played) => {
                self.ran_idle.extend(&played.functions);
                self.idle_time = played.run.trail.end;
                self.idle = self.learn_from(*played, 0);
            }
            Done::Compared(sighting) => {
                sighting.into_iter().for_each(|it| self.note(Identity::of(&it.problem), *it));
            }
        }
        let fruitless = if news(self) == before { self.standing.fruitless + 1 } else { 0 };
        let (games, faults) = (self.standing.games + 1, self.sightings.len());
        let leaks = self.sightings.keys().filter(|it| matches!(it, Identity::Leak(..))).count();
        self.standing = Standing { games, fruitless, faults, leaks, ..self.standing };
    }

    /// Gives the game back, if it can go on. It is kept as if it had run `credit` more new lines.
    fn learn_from(&mut self, played: Played, credit: usize) -> Option<Arc<Run>> {
        let Played { run, span, sightings, tries, lines, functions, triggers, openings } = played;
        self.played += span;
        self.triggers.extend(triggers);
        sightings.into_iter().for_each(|(identity, sighting)| self.note(identity, sighting));
        let log = run.game.log();
        self.gaps.extend(log.gaps().map(|(kind, name, _)| (kind, name.to_owned())));
        self.disk_error = self.disk_error.take().or_else(|| log.disk_errors.first().cloned());

        let lore = Arc::make_mut(&mut self.lore);
        tries.into_iter().for_each(|(key, count)| *lore.tries.entry(key).or_default() += count);
        if functions.iter().any(|function| !lore.ran.contains(function)) {
            Arc::make_mut(&mut lore.ran).extend(functions);
        }
        let (lines, is_short_cut) = self.cover(&lines, run.trail.steps.len());
        let new_lines = lines.len();
        self.standing.lines += new_lines;
        self.drought = if new_lines > 0 { Time::ZERO } else { self.drought + span };
        if new_lines > 0 && run.trail.steps.len() > 1 && run.trail.end <= LONGEST_VARIED {
            self.to_trim.push(Discovery { trail: run.trail.clone(), lines });
        }
        if let Some(waiting) = self.to_compare.as_mut().filter(|_| new_lines > 0) {
            waiting.add(run.trail.clone(), new_lines);
        }

        let run = (!run.is_over && run.trail.end < self.length).then(|| Arc::new(run))?;
        self.leaders.consider(&run);
        let new_offers = openings.keys().filter(|&&key| self.offered.insert(key)).count();
        // A map of waves has new code in store for whoever outlasts the others.
        let is_furthest = run.trail.end >= self.furthest + HEADWAY;
        if is_furthest {
            self.furthest = run.trail.end;
        }
        if new_lines + credit + new_offers > 0 || is_short_cut || is_furthest {
            self.forks.keep(self.standing.games, Arc::clone(&run), openings, new_lines + credit);
            self.forks.thin_out(&self.lore, &mut self.dice);
        }
        Some(run)
    }

    /// Those of the lines that are new, and whether so many steps are a much shorter way to any other.
    fn cover(&mut self, lines: &[usize], steps: usize) -> (Vec<usize>, bool) {
        self.lines.resize(self.lines.len().max(lines.last().map_or(0, |last| last + 1)), None);
        let (mut new, mut is_short_cut) = (Vec::new(), false);
        for &line in lines {
            match self.lines[line] {
                None => new.push(line),
                Some(fewest) if 3 * steps < 2 * fewest => is_short_cut = true,
                Some(_) => continue,
            }
            self.lines[line] = Some(steps);
        }
        (new, is_short_cut)
    }

    fn note(&mut self, identity: Identity, sighting: Sighting) {
        if self
            .sightings
            .get(&identity)
            .is_none_or(|known| sighting.trail.size() < known.trail.size())
        {
            self.sightings.insert(identity, sighting);
        }
    }

    fn survey(self, script: &natives::Script) -> Survey {
        let gaps = self.gaps.into_iter().map(|(kind, name)| Unimplemented::new(kind, name, 1));
        Survey {
            games: self.standing.games,
            played: self.played,
            idle: self.idle_time,
            sightings: shrink::with_effort(self.sightings.into_values().collect(), self.played),
            triggers: triggers::listed(script, &self.triggers, &self.lore.ran, &self.ran_idle),
            unimplemented: gaps.collect(),
            disk_error: self.disk_error,
        }
    }
}
