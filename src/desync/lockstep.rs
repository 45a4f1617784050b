//! Plays the machines a turn at a time, and carries their letters between turns.
//!
//! A turn is as long as the network's latency, so no letter is due in the turn that sent it. It
//! ends just before the grid on which waits end, so `TriggerSyncReady` finds its values there.
//!
//! Machines that take such short turns push each other out of the processor's cache. So while no
//! letters go and all agree, turns grow longer. A long turn in which anything else happens is undone.

use std::ops::RangeInclusive;

use natives::{Effect, Ended, Letter, Link};
use rayon::prelude::*;
use sim::Time;

use super::changes::State;
use super::{Outcome, Search, blame};
use crate::Game;

const TURN_MICROS: u64 = 100_000;

/// A long turn is worth this many turns or more, for it costs a copy of each machine.
const LONG_TURNS: RangeInclusive<u64> = 20..=1200;
/// Long turns do not grow once they have this many effects.
const MANY_EFFECTS: usize = 100_000;

/// The states are compared even if no trace differs, in case a native that is taken to be harmless is
/// not: at the start, after this long, each time that the game has lasted four times as long as at
/// the last such audit, and at the end.
const FIRST_AUDIT: Time = Time::from_millis(60_000);

/// All that the machines have told each other, with which one can be played again alone.
#[derive(Default)]
pub(super) struct History {
    /// The letters that were delivered before each turn, and its end. The start is no turn.
    turns: Vec<(Vec<Letter>, Time)>,
    waits: Vec<Time>,
}

#[derive(Clone)]
pub(super) struct Machine {
    /// Its place among the search's players.
    pub(super) number: usize,
    pub(super) game: Game,
    /// Those of the last turn.
    pub(super) effects: Vec<Effect>,
    ended: Ended,
}

pub(super) fn run(search: &Search<'_>, duration: Time, watch: &mut dyn FnMut(&Game)) -> Outcome {
    let mut history = History::default();
    let mut machines = Vec::from_iter((0..search.players.len()).map(|number| {
        let mut machine = Machine::start(search, number, |link| link.waits = history.waits.clone());
        learn(&mut history.waits, &machine.link().waits);
        machine
    }));
    let (start, mut now) = (machines[0].game.elapsed(), None);
    let end = start + duration;
    // How many turns the next may be worth.
    let (mut calm, mut next_audit) = (0, Time::ZERO);
    let desync = loop {
        if let Some(halted) = machines.iter().position(|machine| machine.game.is_halted()) {
            machines.swap(0, halted);
            machines[0].ended = Ended::Halted;
            break None;
        } else if machines.iter().any(|machine| machine.ended == Ended::Interrupted) {
            machines[0].ended = Ended::Interrupted;
            break None;
        }
        watch(&machines[0].game);
        let letters = machines.iter_mut().flat_map(|it| std::mem::take(&mut it.link().outbox));
        let letters = Vec::from_iter(letters);
        let is_done = |machine: &Machine| match machine.ended {
            Ended::Time => now == Some(end),
            Ended::Idle => now == Some(end) || letters.is_empty(),
            _ => true,
        };
        let is_last = machines.iter().all(is_done);
        let played = now.map_or(Time::ZERO, |now: Time| now - start);
        let is_audit = is_last || played >= next_audit;
        if is_audit {
            next_audit = FIRST_AUDIT.max(Time::from_micros(played.as_micros().saturating_mul(4)));
        }
        if let Some(pair) = parted(&machines, is_audit) {
            break Some(blame::explain(search, &history, pair));
        } else if is_last {
            break None;
        }
        // A script takes one player out of the game with `EndGame` on that machine alone.
        machines.retain(|machine| machine.ended != Ended::GameOver);
        let turn = now.map_or(start.as_micros(), |now: Time| now.as_micros() + 1) / TURN_MICROS;
        let after =
            |turns: u64| end.min(Time::from_micros((turn + turns).saturating_mul(TURN_MICROS) - 1));
        if !(letters.is_empty() && machines.iter().all(|machine| machine.ended == Ended::Time)) {
            calm = 0;
        }
        let until = if calm < *LONG_TURNS.start() {
            calm += 1;
            take_turn(&mut machines, &mut history.waits, &letters, after(1));
            after(1)
        } else if let Some(effects) = try_long_turn(&mut machines, &mut history.waits, after(calm))
        {
            let until = after(calm);
            calm = if effects < MANY_EFFECTS { (2 * calm).min(*LONG_TURNS.end()) } else { calm };
            until
        } else {
            calm = 0;
            continue;
        };
        history.turns.push((letters, until));
        now = Some(until);
    };
    let Machine { game, ended, .. } = machines.swap_remove(0);
    Outcome { players: search.players.clone(), desync, game, ended }
}

fn take_turn(machines: &mut [Machine], waits: &mut Vec<Time>, letters: &[Letter], until: Time) {
    // The first machine that stays in the game settles the waits for sounds.
    let mut rest = machines.iter_mut();
    for machine in rest.by_ref() {
        learn(&mut machine.link().waits, waits);
        machine.play(letters, until);
        learn(waits, &machine.link().waits);
        if !machine.game.raw.has_quit() {
            break;
        }
    }
    rest.into_slice().par_iter_mut().for_each(|machine| {
        learn(&mut machine.link().waits, waits);
        machine.play(letters, until);
    });
}

/// Plays a turn that counts only if the machines have the same effects, send nothing and play on.
/// Returns how many effects that is.
fn try_long_turn(machines: &mut Vec<Machine>, waits: &mut Vec<Time>, until: Time) -> Option<usize> {
    let played = |machine: &Machine, waits: &[Time]| {
        let mut copy = machine.clone();
        learn(&mut copy.link().waits, waits);
        copy.play(&[], until);
        let effects = std::mem::take(&mut copy.effects);
        (copy.ended == Ended::Time && copy.link().outbox.is_empty()).then_some((copy, effects))
    };
    let (first, others) = machines.split_first()?;
    let (mut first, effects) = played(first, waits)?;
    let settled = first.link().waits.clone();
    let others = others.par_iter().map(|machine| {
        let (copy, own) = played(machine, &settled)?;
        own.iter().map(|it| it.key).eq(effects.iter().map(|it| it.key)).then_some(copy)
    });
    let others: Vec<_> = others.collect::<Option<_>>()?;
    *machines = std::iter::once(first).chain(others).collect();
    learn(waits, &settled);
    Some(effects.len())
}

/// The first two machines that should agree and do not.
fn parted(machines: &[Machine], is_audit: bool) -> Option<[&Machine; 2]> {
    let left_at = |it: &Machine| it.game.raw.has_quit().then(|| it.game.world().now());
    let mut known: Option<(usize, State)> = None;
    for (index, machine) in machines.iter().enumerate() {
        let peers = || machines[..index].iter().filter(|peer| left_at(peer) == left_at(machine));
        let Some(first) = peers().next() else { continue };
        if !is_audit && peers().any(|peer| peer.keys().eq(machine.keys())) {
            continue;
        }
        let kept = known.take().filter(|&(number, _)| number == first.number);
        let (_, state) = known.insert(kept.unwrap_or_else(|| (first.number, first.state())));
        if *state != machine.state() {
            return Some([first, machine]);
        }
    }
    None
}

/// Adds to `known` the later waits of a list that starts as it does.
fn learn(known: &mut Vec<Time>, from: &[Time]) {
    known.extend_from_slice(from.get(known.len()..).unwrap_or_default());
}

impl History {
    /// Plays one machine again, as far as they all have come. `prepare` sets up its link.
    pub(super) fn replay(
        &self,
        search: &Search<'_>,
        number: usize,
        prepare: impl FnOnce(&mut Link),
    ) -> Machine {
        let mut machine = Machine::start(search, number, |link| {
            link.waits.clone_from(&self.waits);
            prepare(link);
        });
        self.turns.iter().for_each(|(letters, until)| machine.play(letters, *until));
        machine
    }
}

impl Machine {
    fn start(search: &Search<'_>, number: usize, prepare: impl FnOnce(&mut Link)) -> Self {
        let game = search.start(number, prepare);
        let ended = if game.is_interrupted() { Ended::Interrupted } else { Ended::Time };
        let mut machine = Self { number, game, effects: Vec::new(), ended };
        machine.effects = std::mem::take(&mut machine.link().effects);
        machine
    }

    fn play(&mut self, letters: &[Letter], until: Time) {
        letters.iter().for_each(|letter| self.game.raw.deliver(letter));
        self.ended = self.game.run_until(self.game.end_for(until));
        if self.ended == Ended::Idle {
            // One machine may still wait for the end of a sound, and the clocks must agree.
            self.game.pass_time(self.game.end_for(until));
        }
        self.game.take_texts();
        self.effects = std::mem::take(&mut self.link().effects);
    }

    pub(super) fn link(&mut self) -> &mut Link {
        self.game.raw.link_mut().expect("every machine is linked")
    }

    pub(super) fn state(&self) -> State {
        State::new(self.game.raw.shared().expect("every machine is linked"))
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = u64> {
        self.effects.iter().map(|effect| effect.key)
    }
}
