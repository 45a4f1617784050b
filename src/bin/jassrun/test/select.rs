//! What `--filter` wants of a test.
//!
//! A name is known from a file's text, but what stands in brackets after it only once the test has
//! run. Numbers there lead straight to their test. For a label, all are run and the others dropped.

use std::path::{MAIN_SEPARATOR, MAIN_SEPARATOR_STR, Path};

use jassrun::testing::{Outcome, Picks, Verdict};

use super::find::label;

/// One `--filter`.
pub(super) struct Filter<'a> {
    pub(super) text: &'a str,
    pub(super) exact: bool,
}

/// Which are wanted of the tests that `TestEach` makes of a function.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Selection {
    picks: Vec<Picks>,
    labels: Vec<String>,
    exact: bool,
}

impl Filter<'_> {
    /// What it wants of a test of a file, or with `None` of the file itself. Folders count only for
    /// a filter that names one, so that where a project is kept does not matter.
    pub(super) fn of_name(&self, file: &Path, test: Option<&str>) -> Selection {
        let whole = |part: &str| {
            let file_name = file.file_name().filter(|_| !part.contains(std::path::is_separator));
            let label = label(file_name.map_or(file, Path::new), test);
            // A filter may have the system's own slash.
            if part.contains(MAIN_SEPARATOR) {
                label.replace('/', MAIN_SEPARATOR_STR)
            } else {
                label
            }
        };
        let is = |part: &str| whole(part) == part || test == Some(part);
        if is(self.text) || !self.exact && whole(self.text).contains(self.text) {
            return Selection::all();
        }
        let mut splits = self.text.match_indices('[').map(|(at, _)| self.text.split_at(at));
        let ends_name = |head: &str| is(head) || !self.exact && whole(head).ends_with(head);
        let Some((_, tail)) = splits.find(|(head, _)| test.is_some() && ends_name(head)) else {
            return Selection::default();
        };
        let inside = tail[1..].rsplit_once(']').map_or(&tail[1..], |(inside, _)| inside);
        match inside.split_once(':').map_or(inside, |(values, _)| values).parse() {
            Ok(picks) => Selection { picks: vec![picks], ..Selection::default() },
            Err(_) => self.of_label(inside),
        }
    }

    pub(super) fn of_label(&self, label: &str) -> Selection {
        Selection { labels: vec![label.to_owned()], exact: self.exact, ..Selection::default() }
    }
}

impl Selection {
    pub(super) fn all() -> Self {
        Self { picks: vec![Picks::default()], ..Self::default() }
    }

    pub(super) fn or(mut self, other: Self) -> Self {
        self.picks.extend(other.picks);
        self.labels.extend(other.labels);
        self.exact |= other.exact;
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.picks.is_empty() && self.labels.is_empty()
    }

    /// The tests to begin with. Together with those that they lead to, each is run once.
    pub(super) fn starts(&self) -> Vec<Picks> {
        let mut starts = self.picks.clone();
        starts.extend(self.labels.first().map(|_| Picks::default()));
        starts.sort();
        starts.dedup_by(|later, earlier| later.is_within(earlier));
        starts
    }

    /// A test that failed before it had a label may be one that was meant.
    pub(super) fn wants(&self, outcome: &Outcome) -> bool {
        let has_label = |wanted: &String| match &outcome.label {
            Some(label) if self.exact => label == wanted,
            Some(label) => label.contains(wanted),
            None => outcome.verdict() == Verdict::Failed,
        };
        self.picks.iter().any(|picks| outcome.picks.is_within(picks))
            || self.labels.iter().any(has_label)
    }
}
