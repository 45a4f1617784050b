//! One report for all the games of a journey.

use natives::{Destination, Ended};
use serde::Serialize;

use super::Journey;
use crate::Report;
use crate::report::{Player, Unimplemented};

/// How a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Arrival {
    /// It is the first.
    Start,
    /// By `ChangeLevel`.
    ChangeLevel,
    /// By `RestartGame`.
    Restart,
    /// From a save.
    Load,
}

impl Arrival {
    pub(super) fn by(destination: &Destination) -> Self {
        match destination {
            Destination::Level(_) => Self::ChangeLevel,
            Destination::Restart => Self::Restart,
            Destination::Save(..) => Self::Load,
        }
    }
}

/// One stay on a map.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Visit {
    /// The map's path in the folder of maps.
    pub map: String,
    /// How it began.
    pub arrival: Arrival,
    /// The map's own time at its end, in seconds. A save brings its time with it.
    pub game_time: f64,
    /// Why it stopped.
    pub ended: Ended,
    /// See [`Report::state_hash`].
    pub state_hash: String,
    /// As they stood at its end.
    pub players: Vec<Player>,
}

/// The reports of a journey's games so far.
#[derive(Default)]
pub struct Visits(Option<Report>);

impl Visits {
    /// Adds the report of the journey's present game.
    pub fn add(&mut self, journey: &Journey, mut report: Report) {
        report.visits.push(Visit {
            map: journey.map_name().to_owned(),
            arrival: journey.arrival(),
            game_time: report.game_time,
            ended: report.ended,
            state_hash: report.state_hash.clone(),
            players: report.players.clone(),
        });
        if let Some(earlier) = self.0.take() {
            report.visits.splice(..0, earlier.visits);
            report.faults.splice(..0, earlier.faults);
            report.failures.splice(..0, earlier.failures);
            report.file_errors.splice(..0, earlier.file_errors);
            report.warnings.retain(|warning| !earlier.warnings.contains(warning));
            report.warnings.splice(..0, earlier.warnings);
            Unimplemented::add_up(&mut report.unimplemented, earlier.unimplemented);
            Unimplemented::add_up(&mut report.approximate, earlier.approximate);
            if let Some((leaks, earlier)) = report.leaks.as_mut().zip(earlier.leaks) {
                leaks.extend(earlier);
                leaks.sort_by_key(|leak| std::cmp::Reverse(leak.count));
            }
        }
        self.0 = Some(report);
    }

    /// The report of them all, unless there is none.
    pub fn report(self) -> Option<Report> {
        self.0.map(|mut report| {
            if report.visits.len() == 1 {
                report.visits.clear();
            }
            report
        })
    }
}

impl Unimplemented {
    /// Adds what another game has reached to a list, which stays in order.
    pub(crate) fn add_up(all: &mut Vec<Self>, more: Vec<Self>) {
        for new in more {
            match all.binary_search_by(|it| (it.kind, &it.name).cmp(&(new.kind, &new.name))) {
                Ok(at) => all[at].count += new.count,
                Err(at) => all.insert(at, new),
            }
        }
    }
}
