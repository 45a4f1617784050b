//! Plays trails again on several machines, to see whether they part.
//!
//! That costs a game for each machine, from the map's start, since a value can differ long before it
//! matters. So only trails that have run new code wait for it, and one that another continues is
//! left to that one.

use std::sync::Arc;

use sim::{PlayerId, Time};

use super::Explorer;
use super::trail::{SECOND, Trail};
use super::writing::{Checks, TEST, test_source};
use crate::desync::Search;
use crate::testing::Problem;
use crate::{Game, Options};

/// The local machine, and those of the players who acted last.
const MAX_MACHINES: usize = 3;
/// What starting a machine is taken to cost, as game time.
const START: Time = Time::from_millis(20_000);

/// The trails that have yet to be compared, each with how many new lines it has run.
#[derive(Default)]
pub(super) struct Waiting(Vec<(Trail, usize)>);

impl Waiting {
    pub(super) fn add(&mut self, trail: Trail, new_lines: usize) {
        let earlier = self.0.extract_if(.., |(earlier, _)| earlier.leads_to(&trail));
        let lines = new_lines + earlier.map(|(_, lines)| lines).sum::<usize>();
        self.0.push((trail, lines));
    }

    /// The one with the most new code for its cost.
    pub(super) fn take(&mut self) -> Option<Trail> {
        let gain = |(trail, lines): &(Trail, usize)| *lines as f64 / cost(trail).as_secs_f64();
        let (best, _) = self.0.iter().map(gain).enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(self.0.swap_remove(best).0)
    }
}

/// The game time that all the machines play together, at most.
pub(super) fn cost(trail: &Trail) -> Time {
    Time::from_micros((trail.end + START).as_micros().saturating_mul(MAX_MACHINES as u64))
}

impl Explorer {
    /// The first desync of a trail, whose game starts as `start`.
    pub(super) fn compare(
        &self,
        start: &Game,
        options: &Options,
        trail: &Trail,
    ) -> Option<Problem> {
        let (loaded, users) = (self.stage.loaded(), Vec::from_iter(start.raw.world().users()));
        let mut players: Vec<PlayerId> = vec![start.raw.local_player()];
        for player in trail.players().into_iter().chain(users) {
            if players.len() < MAX_MACHINES && !players.contains(&player) {
                players.push(player);
            }
        }
        let source = test_source(loaded, TEST, "", trail, &Checks::Nothing);
        let script = loaded.extended(source).ok()?.script;
        let test = script.procedure(TEST)?;
        let begin = |game: &mut natives::Game| {
            game.take_screens_as_alike();
            game.extend(Arc::clone(&script)).ok();
            game.start(test);
        };
        let search = Search::among(loaded, options, players).ok()?.then(&begin);
        search.run(trail.end + SECOND).desync.map(|desync| Problem::Desync(Box::new(desync)))
    }
}
