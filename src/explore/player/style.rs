//! The style of one game: who acts, how fast, and which kinds of act are left out.
//!
//! Games that all mix everything alike would seldom do one thing for long enough to get anywhere.

use sim::{PlayerId, Time};

use super::Player;
use crate::explore::trail::Verb;

/// How often each kind of act is chosen, beside the others that are on offer.
pub(super) const HABITS: [(Verb, f32); 19] = [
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
    (Verb::Cancel, 0.3),
    (Verb::Walk, 2.0),
    (Verb::Visit, 0.7),
    (Verb::Fight, 1.5),
    (Verb::Wander, 0.3),
    (Verb::Leave, 0.03),
];
/// The same for players who try to get on in the game.
pub(super) const EARNEST: [(Verb, f32); 13] = [
    (Verb::Answer, 12.0),
    (Verb::Press, 0.3),
    (Verb::Click, 0.5),
    (Verb::Select, 0.5),
    (Verb::Learn, 6.0),
    (Verb::Cast, 2.0),
    (Verb::Buy, 2.0),
    (Verb::Use, 0.7),
    (Verb::Fetch, 1.0),
    (Verb::Train, 4.0),
    (Verb::Build, 2.0),
    (Verb::Walk, 0.5),
    (Verb::Fight, 2.0),
];
/// What one game may make of each of those.
const TASTES: [f32; 6] = [0.0, 0.2, 1.0, 1.0, 1.0, 5.0];

pub(super) struct Style {
    pub(super) cast: Vec<PlayerId>,
    pub(super) habits: Vec<(Verb, f32)>,
    pub(super) turns: usize,
    /// The most ticks between two turns.
    pub(super) pace: usize,
    /// How long it waits at its end for units to finish their orders.
    pub(super) patience: Time,
}

impl Player<'_> {
    pub(super) fn tastes(&mut self, habits: &[(Verb, f32)]) -> Vec<(Verb, f32)> {
        let own = |&(verb, habit)| {
            (verb, habit * if verb == Verb::Answer { 1.0 } else { self.dice.one_of(TASTES) })
        };
        habits.iter().map(own).collect()
    }

    pub(super) fn style(&mut self) -> Style {
        let habits = self.tastes(&HABITS);
        let (dice, users) = (&mut self.dice, self.played.run.users());
        let last = self.played.run.trail.players().first().copied().filter(|it| users.contains(it));
        let anyone = dice.pick(&users).copied();
        // Many maps leave the choice of a mode to the first player.
        let alone = dice.one_of([users.first().copied(), last.or(anyone), last.or(anyone), anyone]);
        let cast = if dice.chance(0.5) { Vec::from_iter(alone) } else { users };
        let crowd = cast.len().clamp(1, 4);
        Style {
            cast,
            habits,
            turns: dice.one_of([3, 6, 12, 24]) * crowd,
            pace: dice.one_of([4, 20, 20, 40, 160]) / crowd,
            patience: Time::from_millis(dice.one_of([0, 10_000, 30_000, 60_000])),
        }
    }
}
