//! Tells whether a breakpoint is hit.
//!
//! A hit is known by its position, so going back and forth over one does not count it twice.

use std::collections::BTreeMap;
use std::sync::Arc;

use jass_parser::Source;
use jass_vm::Site;
use natives::debug::{Evaluator, Event, Moment, Watch};
use natives::{Role, Script};

use super::chart::{Chart, Trap};
use super::timeline::{Leg, Position};
use super::{Breakpoint, BreakpointId, Location, Signals};

/// The most scripts whose charts are kept. Each entry at a prompt makes another script.
const MAX_CHARTS: usize = 32;

/// Why the debugger has stopped at an event.
#[derive(Clone, Debug)]
pub enum Reason {
    /// A step has ended there.
    Step,
    /// A breakpoint is hit.
    Hit {
        /// Which.
        id: BreakpointId,
        /// Its location.
        location: Location,
        /// What happens there, if there is more to say than the place, or why the breakpoint's
        /// condition has no value.
        news: Option<String>,
    },
}

/// What is told on the way forward.
#[derive(Clone, Debug)]
pub enum Said {
    /// A text that the game shows.
    Text(Vec<u8>),
    /// The message of a breakpoint.
    Message(String),
}

/// A [`Reason`] before it is put into words, which takes a copy of the game.
#[derive(Clone)]
pub(super) enum Cause {
    Step,
    /// With the error of its condition.
    Hit(BreakpointId, Option<String>),
}

#[derive(Default)]
pub(super) struct Lookout {
    entries: BTreeMap<BreakpointId, Entry>,
    last_id: u32,
    /// The latest last.
    scripts: Vec<Prepared>,
    evaluator: Evaluator,
}

struct Entry {
    breakpoint: Breakpoint,
    /// If it has a count, where it has been hit, in order.
    hits: Vec<Position>,
}

struct Prepared {
    chart: Chart,
    /// `None` after the breakpoints have changed.
    traps: Option<Traps>,
}

#[derive(Default)]
struct Traps {
    /// In order.
    lines: Vec<(Site, BreakpointId)>,
    others: Vec<(Trap, BreakpointId)>,
}

impl Lookout {
    pub(super) fn new(signals: &Signals) -> Self {
        Self { evaluator: Evaluator::new(Arc::clone(&signals.cancel)), ..Self::default() }
    }

    pub(super) fn add(&mut self, breakpoint: Breakpoint) -> BreakpointId {
        self.last_id += 1;
        self.entries.insert(BreakpointId(self.last_id), Entry { breakpoint, hits: Vec::new() });
        self.scripts.iter_mut().for_each(|it| it.traps = None);
        BreakpointId(self.last_id)
    }

    pub(super) fn remove(&mut self, is_meant: impl Fn(BreakpointId, &Breakpoint) -> bool) {
        self.entries.retain(|&id, entry| !is_meant(id, &entry.breakpoint));
        self.scripts.iter_mut().for_each(|it| it.traps = None);
    }

    pub(super) fn breakpoints(&self) -> impl Iterator<Item = (BreakpointId, &Breakpoint)> {
        self.entries.iter().map(|(&id, entry)| (id, &entry.breakpoint))
    }

    pub(super) fn forget_hits_from(&mut self, leg: Leg) {
        self.entries.values_mut().for_each(|entry| entry.hits.retain(|hit| hit.leg < leg));
    }

    pub(super) fn locate(
        &mut self,
        script: &Arc<Script>,
        location: &Location,
    ) -> Result<Option<(String, u32)>, String> {
        let found = prepare(&mut self.scripts, script).chart.locate(location).or_else(|error| {
            self.scripts.iter().find_map(|it| it.chart.locate(location).ok()).ok_or(error)
        });
        found.map(|it| it.place)
    }

    pub(super) fn sources(&mut self, script: &Arc<Script>) -> Vec<Source> {
        prepare(&mut self.scripts, script);
        let all = self.scripts.iter().flat_map(|it| &it.chart.files).map(|it| (it.name(), it));
        BTreeMap::from_iter(all).into_values().cloned().collect()
    }

    /// Whose line is about to run, if this is the start of one.
    pub(super) fn role(&mut self, moment: &Moment<'_, '_>) -> Option<Role> {
        let Event::Line { site, .. } = moment.event else { return None };
        prepare(&mut self.scripts, moment.script()).chart.role(site)
    }

    /// The first breakpoint that stops at an event. With `said`, which is for going forward, a new hit
    /// is counted and messages are added there.
    pub(super) fn check(
        &mut self,
        at: Position,
        moment: &mut Moment<'_, '_>,
        mut said: Option<&mut Vec<Said>>,
    ) -> Option<Cause> {
        let mut cause = None;
        for id in self.sprung(moment) {
            let Entry { breakpoint, hits } = self.entries.get_mut(&id)?;
            if breakpoint.message.is_some() && said.is_none() {
                continue;
            }
            let holds = breakpoint.condition.as_ref().map_or(Ok(true), |text| {
                let holds = moment.holds(&mut self.evaluator, text);
                holds.map_err(|why| format!("the condition `{text}` has no answer: {why}"))
            });
            match holds {
                Ok(true) => {}
                Ok(false) => continue,
                Err(trouble) => {
                    cause.get_or_insert(Cause::Hit(id, Some(trouble)));
                    continue;
                }
            }
            if let Some(count) = breakpoint.count {
                let index = match hits.binary_search(&at) {
                    Ok(index) => index,
                    Err(index) if said.is_some() => {
                        hits.insert(index, at);
                        index
                    }
                    Err(_) => continue,
                };
                if !count.has(index + 1) {
                    continue;
                }
            }
            match breakpoint.message.as_ref().zip(said.as_deref_mut()) {
                Some((message, said)) => {
                    said.extend(moment.take_texts().into_iter().map(Said::Text));
                    said.push(Said::Message(fill_in(message, moment, &mut self.evaluator)));
                }
                None => _ = cause.get_or_insert(Cause::Hit(id, None)),
            }
        }
        cause
    }

    /// The breakpoints whose location an event is in.
    fn sprung(&mut self, moment: &Moment<'_, '_>) -> Vec<BreakpointId> {
        let Prepared { chart, traps } = prepare(&mut self.scripts, moment.script());
        let Traps { lines, others } = traps.get_or_insert_with(|| Traps::new(chart, &self.entries));
        let mut ids = Vec::new();
        if let Event::Line { site, .. } = moment.event {
            let rest = &lines[lines.partition_point(|it| it.0 < site)..];
            ids.extend(rest.iter().take_while(|it| it.0 == site).map(|it| it.1));
        }
        for (trap, id) in others {
            let is_sprung = match (&*trap, moment.event) {
                (&Trap::Entry(function), Event::Line { site, is_entry: true }) => {
                    chart.script.place(site).is_some_and(|place| place.function == Some(function))
                }
                (&Trap::Native(wanted), Event::Native(native)) => wanted == native,
                (Trap::Store(watch), Event::Store) => moment.sets(watch),
                (Trap::Abort, Event::Abort(_)) | (Trap::Failure, Event::Failure(_)) => true,
                _ => false,
            };
            if is_sprung {
                ids.push(*id);
            }
        }
        ids
    }

    pub(super) fn explain(&mut self, cause: Cause, moment: &Moment<'_, '_>) -> Reason {
        let Cause::Hit(id, trouble) = cause else { return Reason::Step };
        let location = self.entries[&id].breakpoint.location.clone();
        let news = trouble.or_else(|| match (moment.event, &location) {
            (Event::Abort(words) | Event::Failure(words), _) => Some(words.into()),
            (Event::Native(_), Location::Function(name)) => Some(format!("{name} is about to run")),
            (Event::Store, Location::Variable(name)) => {
                let [name, old, new] = moment.change(&Watch::new(moment.script(), name).ok()?)?;
                Some(format!("{name} was {old}, and is now {new}"))
            }
            _ => None,
        });
        Reason::Hit { id, location, news }
    }
}

fn prepare<'a>(scripts: &'a mut Vec<Prepared>, script: &Arc<Script>) -> &'a mut Prepared {
    let index = scripts.iter().rposition(|it| Arc::ptr_eq(&it.chart.script, script));
    let index = index.unwrap_or_else(|| {
        if scripts.len() == MAX_CHARTS {
            scripts.remove(0);
        }
        scripts.push(Prepared { chart: Chart::new(script), traps: None });
        scripts.len() - 1
    });
    &mut scripts[index]
}

impl Traps {
    fn new(chart: &Chart, entries: &BTreeMap<BreakpointId, Entry>) -> Self {
        let mut traps = Self::default();
        for (&id, entry) in entries {
            for trap in chart.locate(&entry.breakpoint.location).into_iter().flat_map(|it| it.traps)
            {
                match trap {
                    Trap::Line(site) => traps.lines.push((site, id)),
                    other => traps.others.push((other, id)),
                }
            }
        }
        traps.lines.sort_unstable();
        traps.lines.dedup();
        traps
    }
}

/// A message with the value of each expression in the place of that and its braces.
fn fill_in(message: &str, moment: &Moment<'_, '_>, evaluator: &mut Evaluator) -> String {
    let (mut text, mut rest) = (String::new(), message);
    while let Some((before, after)) = rest.split_once('{')
        && let Some((expression, after)) = after.split_once('}')
    {
        text += before;
        text += &match moment.evaluate(evaluator, expression) {
            Ok(variable) => variable.string.unwrap_or(variable.value),
            Err(why) => format!("<{why}>"),
        };
        rest = after;
    }
    text + rest
}
