//! How one game's trail is changed for another.
//!
//! No fork can take back an early choice, such as a mode or an argument, whose effect shows only
//! much later. So some games do what another did, under other choices.

use super::dice::Dice;
use super::trail::{Trail, Verb};

/// How often a game has all its settings chosen anew.
const REOPENED: f32 = 0.35;
/// How much sooner a setting is changed than another step.
const SETTING: f32 = 4.0;

/// What becomes of one step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    None,
    Omit,
    /// Its offer is taken up with other words or another target, the same wherever it comes.
    Redo,
    /// Another offer of its kind is taken up.
    Replace,
    /// Something else is done just before it.
    Insert,
    /// Some settings are chosen just before it, or in its place if it is one.
    Open,
}

/// One for each step.
pub(super) fn changes(trail: &Trail, dice: &mut Dice) -> Vec<Change> {
    use Change::*;
    let acts = || trail.steps.iter().map(|step| &step.act);
    let mut changes = vec![None; trail.steps.len()];
    if dice.chance(REOPENED) {
        for (place, (change, act)) in changes.iter_mut().zip(acts()).enumerate() {
            match place {
                0 => *change = Open,
                _ if act.verb == Verb::Chat => *change = Omit,
                _ => {}
            }
        }
        return changes;
    }
    for _ in 0..dice.one_of([1, 1, 2]) {
        let weights = acts().map(|act| if act.verb.is_setting() { SETTING } else { 1.0 });
        let Some(place) = dice.weighted(weights.enumerate()) else { break };
        changes[place] = dice.one_of([Redo, Redo, Redo, Replace, Insert, Omit]);
        if changes[place] == Redo {
            let key = trail.steps[place].act.key;
            changes.iter_mut().zip(acts()).filter(|it| it.1.key == key).for_each(|it| *it.0 = Redo);
        }
    }
    changes
}
