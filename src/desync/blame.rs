//! Finds the call at which two machines parted, and the local value that led there.
//!
//! Both are found by playing the two again. The call is the first in their traces that the other
//! did not make and that changed the shared state. The value is found by experiment: the second
//! machine is given the first's values at ever more of its reads, latest first, until it makes the
//! same call.

use std::cmp::Ordering;
use std::collections::{BTreeMap, VecDeque};

use jass_parser::hir::NativeId;
use jass_vm::Place;
use natives::{Capture, Effect, LuaVariation, Readings, Script};

use super::changes::State;
use super::lockstep::{History, Machine};
use super::{Call, Cause, Desync, Search};
use crate::report::Frame;

/// The calls of one machine that are looked into at once. Each costs two copies of the world.
const CAPTURES: usize = 32;
/// How often a machine is played again for more, when all of those were harmless.
const MAX_REPLAYS: usize = 32;
/// Where a source line is cut. A protected map's can be of any length.
const MAX_LINE: usize = 200;

/// One machine's part of the turn in which they parted.
struct Side<'a> {
    machine: &'a Machine,
    /// The effects that may be at fault, in order.
    odd: VecDeque<Effect>,
    captures: BTreeMap<u64, Capture>,
    replays: usize,
}

pub(super) fn explain(search: &Search<'_>, history: &History, pair: [&Machine; 2]) -> Desync {
    let mut odd = [unmatched(pair[0], pair[1]), unmatched(pair[1], pair[0])];
    if odd.iter().all(VecDeque::is_empty) {
        // They made the same calls in another order.
        let common = pair[0].keys().zip(pair[1].keys()).take_while(|(a, b)| a == b).count();
        odd = pair.map(|machine| machine.effects[common..].iter().copied().collect());
    }
    let mut sides = [0, 1].map(|side| {
        let (machine, odd) = (pair[side], std::mem::take(&mut odd[side]));
        Side { machine, odd, captures: BTreeMap::new(), replays: 0 }
    });
    let culprits = culprits(search, history, &mut sides);

    let (script, mut time) = (&**pair[0].game.raw.script(), pair[0].game.world().now());
    let mut calls = Vec::new();
    for (side, culprit) in sides.iter().zip(culprits) {
        let player = search.players[side.machine.number].index();
        if let Some(capture) = culprit.and_then(|effect| side.capture(effect)) {
            time = time.min(capture.time);
            calls.push(Call {
                player,
                native: native_name(script, capture.native),
                effects: changes(capture),
                stack: Frame::stack(script, &capture.stack),
                source: own_line(script, &capture.stack),
            });
        }
    }
    Desync {
        time: time.as_secs_f64(),
        players: pair.map(|machine| search.players[machine.number].index()),
        calls,
        cause: cause(search, history, &sides, culprits)
            .or_else(|| cause_in_lua(search, history, pair)),
        differences: pair[1].state().changes_to(&pair[0].state()),
    }
}

/// The effects that the other machine has fewer of. Of like calls, these are the ones at a place
/// where the other made none.
fn unmatched(ours: &Machine, theirs: &Machine) -> VecDeque<Effect> {
    let mut odd = VecDeque::from_iter(ours.effects.iter().copied());
    let mut spare = theirs.effects.clone();
    for by_place in [true, false] {
        let likeness = |effect: &Effect| (effect.key, by_place.then_some(effect.place));
        let tally = |effects: &mut dyn Iterator<Item = &Effect>| {
            let mut counts = BTreeMap::<_, usize>::new();
            effects.for_each(|effect| *counts.entry(likeness(effect)).or_default() += 1);
            counts
        };
        let has_no_match = |counts: &mut BTreeMap<_, usize>, effect: &Effect| {
            let left = counts.get_mut(&likeness(effect)).filter(|left| **left > 0);
            left.map(|left| *left -= 1).is_none()
        };
        let (mut in_ours, mut in_theirs) = (tally(&mut odd.iter()), tally(&mut spare.iter()));
        odd.retain(|effect| has_no_match(&mut in_theirs, effect));
        spare.retain(|effect| has_no_match(&mut in_ours, effect));
    }
    odd
}

/// The first odd effects that matter: that of one machine, or of both if they are at one point.
fn culprits(
    search: &Search<'_>,
    history: &History,
    sides: &mut [Side<'_>; 2],
) -> [Option<Effect>; 2] {
    loop {
        sides.iter_mut().for_each(|side| side.capture_next(search, history));
        let heads = [0, 1].map(|side| sides[side].odd.front().copied());
        let states = [0, 1].map(|side| {
            let capture = sides[side].capture(heads[side]?)?;
            Some([&capture.before, &capture.after].map(|state| State::new(state.clone())))
        });
        let passed = match &states {
            [Some([_, ours]), Some([_, theirs])] if ours == theirs => [true, true],
            _ => [0, 1].map(|side| states[side].as_ref().is_some_and(|[old, new]| old == new)),
        };
        if passed == [false, false] {
            return match (heads, &states) {
                // The later of the two follows from the earlier.
                ([Some(ours), Some(theirs)], [Some([a, _]), Some([b, _])]) if a != b => {
                    let rank = |side: usize, head: Effect| {
                        let first = sides[side].machine.effects[0].number;
                        (sides[side].capture(head).map(|it| it.time), head.number - first)
                    };
                    match rank(0, ours).cmp(&rank(1, theirs)) {
                        Ordering::Less => [Some(ours), None],
                        Ordering::Equal => heads,
                        Ordering::Greater => [None, Some(theirs)],
                    }
                }
                _ => heads,
            };
        }
        for (side, passed) in sides.iter_mut().zip(passed) {
            side.odd.drain(..usize::from(passed));
        }
    }
}

fn cause(
    search: &Search<'_>,
    history: &History,
    sides: &[Side<'_>; 2],
    culprits: [Option<Effect>; 2],
) -> Option<Cause> {
    // The machine that made the call has the reads that led to it in their order.
    let leader = culprits.iter().position(Option::is_some)?;
    let (first, second) = (sides[leader].machine, sides[1 - leader].machine);
    let until = culprits[leader]?.number;
    let [ours, theirs] = [first, second].map(|machine| {
        let mut noted = history.replay(search, machine.number, |link| link.note_readings(until));
        noted.link().take_readings()
    });
    let suspects = ours.differing_from(&theirs);
    let call = |effect: &Effect| (effect.key, effect.place);
    let calls = Vec::from_iter(culprits.iter().flatten().map(call));
    let are_enough = |latest: usize| {
        let given = Readings::union(&suspects[..latest]);
        let mended = history.replay(search, second.number, |link| link.obey(given));
        let [ours, theirs] = [first, &mended]
            .map(|it| it.effects.iter().map(call).filter(|call| calls.contains(call)));
        ours.eq(theirs)
    };

    // The latest read is nearly always the one, so the steps start small.
    let (mut too_few, mut enough) = (0, 1);
    while !are_enough(enough.min(suspects.len())) {
        if enough >= suspects.len() {
            return None;
        }
        (too_few, enough) = (enough, suspects.len().min(2 * enough));
    }
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        *if are_enough(middle) { &mut enough } else { &mut too_few } = middle;
    }
    let (script, source) =
        (&**first.game.raw.script(), suspects.get(enough - 1)?.sources().next()?);
    Some(Cause {
        native: native_name(script, source.native),
        varied: source.varied.filter(|_| search.varies),
        stack: Frame::stack(script, &source.stack),
        source: own_line(script, &source.stack),
    })
}

/// The one way in which Lua was made to differ without which the two machines agree.
fn cause_in_lua(search: &Search<'_>, history: &History, pair: [&Machine; 2]) -> Option<Cause> {
    let agree_without = |&variation: &LuaVariation| {
        let replay =
            |it: &Machine| history.replay(search, it.number, |link| link.spared = Some(variation));
        replay(pair[0]).state() == replay(pair[1]).state()
    };
    let was_varied = search.varies && pair[0].game.raw.script().is_lua();
    let variation = LuaVariation::ALL.into_iter().filter(|_| was_varied).find(agree_without)?;
    let (native, varied) = (variation.source().into(), Some(variation.reason()));
    Some(Cause { native, varied, stack: Vec::new(), source: None })
}

impl Side<'_> {
    /// Plays the machine again to capture its next odd effects, unless it has the first.
    fn capture_next(&mut self, search: &Search<'_>, history: &History) {
        let has_it = self.odd.front().is_none_or(|&head| self.capture(head).is_some());
        if has_it || self.replays == MAX_REPLAYS {
            return;
        }
        let wanted = self.odd.iter().take(CAPTURES).map(|effect| effect.number).collect();
        let mut replayed = history.replay(search, self.machine.number, |link| link.wanted = wanted);
        self.captures = std::mem::take(&mut replayed.link().captures);
        self.replays += 1;
    }

    fn capture(&self, effect: Effect) -> Option<&Capture> {
        self.captures.get(&effect.number)
    }
}

fn changes(capture: &Capture) -> Vec<String> {
    State::new(capture.before.clone()).changes_to(&State::new(capture.after.clone()))
}

fn native_name(script: &Script, native: NativeId) -> String {
    script.native_name(native).to_owned()
}

/// The text of the innermost line that is the map's.
fn own_line(script: &Script, stack: &[Place]) -> Option<String> {
    let line = script.own_line(stack.iter().copied())?.text()?;
    Some(String::from_utf8_lossy(line).trim().chars().take(MAX_LINE).collect())
}
