//! Plays the machines a turn at a time, and carries their letters between turns.
//!
//! A turn is as long as the network's latency, so no letter is due in the turn that sent it. It
//! ends just before the grid on which waits end, so `TriggerSyncReady` finds its values there.

use natives::{Effect, Ended, Letter, Link};
use rayon::prelude::*;
use sim::Time;

use super::changes::State;
use super::{Outcome, Search, blame};
use crate::Game;

const TURN_MICROS: u64 = 100_000;

/// The states are compared this often even if no trace differs, in case a native that is taken
/// to be harmless is not.
const TURNS_BETWEEN_AUDITS: usize = 600;

/// All that the machines have told each other, with which one can be played again alone.
#[derive(Default)]
pub(super) struct History {
    /// The letters that were delivered before each turn, and its end. The start is no turn.
    turns: Vec<(Vec<Letter>, Time)>,
    waits: Vec<Time>,
}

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
        let is_audit = is_last || history.turns.len() % TURNS_BETWEEN_AUDITS == 0;
        if let Some(pair) = parted(&machines, is_audit) {
            break Some(blame::explain(search, &history, pair));
        } else if is_last {
            break None;
        }
        // A script takes one player out of the game with `EndGame` on that machine alone.
        machines.retain(|machine| machine.ended != Ended::GameOver);
        let turn = now.map_or(start.as_micros(), |now: Time| now.as_micros() + 1) / TURN_MICROS;
        let until = end.min(Time::from_micros((turn + 1).saturating_mul(TURN_MICROS) - 1));
        // The first machine that stays in the game settles the waits for sounds.
        let mut rest = machines.iter_mut();
        for machine in rest.by_ref() {
            learn(&mut machine.link().waits, &history.waits);
            machine.play(&letters, until);
            learn(&mut history.waits, &machine.link().waits);
            if !machine.game.raw.has_quit() {
                break;
            }
        }
        rest.into_slice().par_iter_mut().for_each(|machine| {
            learn(&mut machine.link().waits, &history.waits);
            machine.play(&letters, until);
        });
        history.turns.push((letters, until));
        now = Some(until);
    };
    let Machine { game, ended, .. } = machines.swap_remove(0);
    Outcome { players: search.players.clone(), desync, game, ended }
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
