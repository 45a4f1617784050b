//! Texts, deaths, results and faults in the order in which they happen, each with the author's line
//! and the unit that it concerns. A recording's log is made of these.
//!
//! A fault does not say which unit it is about. The best witness is the last unit that the functions
//! of its stack gave to a native or got from one, so that is noted for each function.

use std::collections::BTreeMap;

use jass_parser::hir::{FunctionId, NativeId, Type};
use sim::{Event, PlayerEvent, PlayerId, PlayerState, Time, Unit, UnitEvent, UnitId};

use crate::runtime::cx::Cx;
use crate::runtime::engine::Place;
use crate::runtime::handles::Handle;
use crate::{AbortedThreads, Failure, Game};

/// The most happenings with a copy of their unit that wait for the host to take them.
const MAX_COPIES: usize = 20_000;
/// How many of its callers share a unit that a function has used.
const CALLERS: usize = 8;

/// What has happened since the host last emptied it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chronicle {
    happenings: Vec<Happening>,
    used: BTreeMap<FunctionId, Use>,
    uses: u64,
}

/// The last unit that a function used.
#[derive(Clone, Copy, Debug)]
struct Use {
    unit: UnitId,
    time: Time,
    /// How many uses came before it.
    number: u64,
}

/// One entry of a game's chronicle.
#[derive(Clone, Debug)]
pub struct Happening {
    /// When.
    pub time: Time,
    /// What.
    pub what: Happened,
    /// The line of the map's script that was running, unless this has a stack of its own.
    pub place: Option<Place>,
    /// The unit concerned, as it then was. A script may remove it before the host can look.
    pub unit: Option<(UnitId, Box<Unit>)>,
}

/// The kinds of [`Happening`].
#[derive(Clone, Debug)]
pub enum Happened {
    /// The local player was shown a text.
    Text(Vec<u8>),
    /// The unit died.
    Death {
        /// What killed it.
        killer: Option<UnitId>,
    },
    /// A player's game ended.
    Result(PlayerId),
    /// A thread was aborted: the first of its kind, the 10th, the 100th and so on.
    Abort(AbortedThreads),
    /// An assertion failed.
    Failure(Failure),
}

impl Chronicle {
    pub(crate) fn add(&mut self, time: Time, what: Happened) {
        self.happenings.push(Happening { time, what, place: None, unit: None });
    }

    fn last_use(&self, stack: impl IntoIterator<Item = Place>) -> Option<Use> {
        let uses = stack.into_iter().filter_map(|place| self.used.get(&place.function?));
        uses.max_by_key(|it| it.number).copied()
    }
}

impl Game {
    /// Starts a chronicle, unless there is one.
    pub fn keep_chronicle(&mut self) {
        self.runtime.diagnostics.get_or_insert_default();
        self.runtime.log.chronicle.get_or_insert_default();
    }

    /// Whether it keeps one.
    pub fn has_chronicle(&self) -> bool {
        self.runtime.log.chronicle.is_some()
    }

    /// What is in the chronicle.
    pub fn happenings(&self) -> &[Happening] {
        self.runtime.log.chronicle.as_ref().map_or(&[], |it| &it.happenings)
    }

    /// Empties the chronicle.
    pub fn forget_happenings(&mut self) {
        self.runtime.log.chronicle.iter_mut().for_each(|it| it.happenings.clear());
    }

    /// The last unit that the waiting foreground thread used, if there is a chronicle.
    pub fn foreground_unit(&self) -> Option<UnitId> {
        Some(self.runtime.log.chronicle.as_ref()?.last_use(self.foreground_stack())?.unit)
    }
}

impl Cx<'_> {
    #[inline]
    pub(crate) fn chronicle_event(&mut self, event: Event) {
        if self.log.chronicle.is_none() {
            return;
        }
        match event {
            Event::Unit { unit, kind: UnitEvent::Died { killer } } => {
                self.chronicle(Happened::Death { killer }, Some(unit));
            }
            Event::Player { player, kind: PlayerEvent::State(PlayerState::GameResult, _) } => {
                self.chronicle(Happened::Result(player), None);
            }
            _ => {}
        }
    }

    pub(crate) fn chronicle_text(&mut self, text: &[u8]) {
        if let Some(chronicle) = &self.log.chronicle {
            let used = chronicle.last_use(self.callers().filter(|_| self.runs_map_script()));
            let unit = used.filter(|it| it.time == self.world.now()).map(|it| it.unit);
            self.chronicle(Happened::Text(text.to_vec()), unit);
        }
    }

    /// Gives its unit to the fault that has just been logged.
    pub(crate) fn chronicle_culprit(&mut self) -> Option<()> {
        let last = self.log.chronicle.as_ref()?.happenings.last()?;
        let stack = match &last.what {
            _ if last.unit.is_some() || last.time != self.world.now() => return None,
            Happened::Abort(AbortedThreads { stack, ai: None, .. })
            | Happened::Failure(Failure { stack, ai: None, .. }) => stack,
            _ => return None,
        };
        let unit = self.copy_of(self.unit_concerned(stack.iter().copied()));
        self.log.chronicle.as_mut()?.happenings.last_mut()?.unit = unit;
        Some(())
    }

    /// What a stack used in this instant, or else its event's unit, or else what it used before.
    pub(super) fn unit_concerned(&self, stack: impl Iterator<Item = Place>) -> Option<UnitId> {
        match self.log.chronicle.as_ref()?.last_use(stack) {
            Some(used) if used.time == self.world.now() => Some(used.unit),
            earlier => self.GetTriggerUnit().or(earlier.map(|it| it.unit)),
        }
    }

    /// The first unit among the arguments of a native that is about to run, if there is a chronicle.
    pub(super) fn unit_argument(&self, native: NativeId) -> Option<UnitId> {
        self.log.chronicle.as_ref()?;
        let mut params = self.script.declaration(native).params.iter().enumerate();
        params.find_map(|(at, param)| self.unit_in(param.ty, self.engine.argument(at)))
    }

    /// The unit that a native has returned, if there is a chronicle.
    pub(super) fn unit_result(&self, native: NativeId, result: u32) -> Option<UnitId> {
        self.log.chronicle.as_ref()?;
        self.unit_in(self.script.declaration(native).returns, result)
    }

    /// Notes that the author's code has used a unit, itself or through one function of the library.
    /// What comes from deeper is only the library's going through a group.
    pub(super) fn note_use(&mut self, unit: Option<UnitId>) -> Option<()> {
        let (unit, time, script) = (unit?, self.world.now(), self.script);
        let near = || self.call_sites().take(2).take_while(|&site| !script.is_bot(site));
        near().find(|&site| !script.is_library(site))?;
        let own = self.call_sites().filter(|&site| !script.is_library(site)).take(CALLERS);
        let functions = Vec::from_iter(own.filter_map(|site| script.place(site)?.function));
        let chronicle = self.log.chronicle.as_mut()?;
        let used = Use { unit, time, number: chronicle.uses };
        chronicle.uses += 1;
        chronicle.used.extend(functions.into_iter().map(|function| (function, used)));
        Some(())
    }

    fn unit_in(&self, ty: Type, cell: u32) -> Option<UnitId> {
        let handle = matches!(ty, Type::Handle(_)).then(|| Handle::<UnitId>::from_id(cell))?;
        self.get(handle).copied()
    }

    #[cold]
    fn chronicle(&mut self, what: Happened, unit: Option<UnitId>) {
        let site = self.runs_map_script().then(|| self.own_call_site()).flatten();
        let (place, unit) = (site.and_then(|site| self.script.place(site)), self.copy_of(unit));
        let happening = Happening { time: self.world.now(), what, place, unit };
        if let Some(chronicle) = &mut self.log.chronicle {
            chronicle.happenings.push(happening);
        }
    }

    fn copy_of(&self, id: Option<UnitId>) -> Option<(UnitId, Box<Unit>)> {
        let has_room = self.log.chronicle.as_ref()?.happenings.len() < MAX_COPIES;
        let id = id.filter(|_| has_room)?;
        Some((id, Box::new(self.world.unit(id)?.clone())))
    }
}
