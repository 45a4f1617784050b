//! Leaks, by the line that caused them.
//!
//! What is lost follows from the game's state alone (`reach`). This notes where each thing came
//! from while the search is on, and counts only what it has seen made.

mod casts;
mod reach;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jass_parser::Name;
use jass_parser::hir::{NativeId, Type};
use rustc_hash::FxHashMap;
use sim::{Time, UnitId, World};

pub(crate) use self::casts::Casts;
use self::reach::{HANDLE_ID, lost};
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::engine::{Place, Site};
use crate::runtime::handles::Handle;
use crate::{Game, Script};

/// An object that no script can reach, or an id that is taken for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lost {
    ty: &'static str,
    id: u32,
}

/// The things of one type that one line has leaked in one way.
#[derive(Clone, Debug, PartialEq)]
pub struct Leak {
    /// The JASS type, or `handle id` for ids that a local held when its function returned.
    pub ty: &'static str,
    /// The map's own line that made them, or at which that function returned or was called. It is
    /// in the library only if no code of the map's was running.
    pub place: Place,
    /// How, as in "made by GetRectCenter".
    pub cause: String,
    /// How many.
    pub count: u64,
    /// How many came in a minute of game time, apart from those of the map's start.
    pub per_minute: f64,
    /// When the first was made.
    pub first: Time,
    /// The unit that its function had last used then, if the game keeps a chronicle.
    pub unit: Option<UnitId>,
}

impl Leak {
    /// Whether it is of ids, and not of objects.
    pub fn is_id(&self) -> bool {
        self.ty == HANDLE_ID
    }
}

/// Where each thing came from, by its id and, outside the table of handles, its type.
#[derive(Clone, Default)]
pub(super) struct Makers {
    made: FxHashMap<(u32, Option<Type>), Origin>,
    /// The first local that was left holding each id.
    abandoned: FxHashMap<u32, Origin>,
    since: Time,
}

impl Makers {
    pub(super) fn since(since: Time) -> Self {
        Self { since, ..Self::default() }
    }
}

#[derive(Clone, Copy)]
struct Origin {
    site: Site,
    how: How,
    time: Time,
    unit: Option<UnitId>,
}

/// Some leaked things.
#[derive(Clone, Copy)]
struct Tally {
    count: u64,
    /// How many are from after the map's start.
    later: u64,
    first: (Time, Option<UnitId>),
}

impl Tally {
    fn add_to<K: Ord>(self, tallies: &mut BTreeMap<K, Self>, key: K) {
        let sum = tallies.entry(key).or_insert(Self { count: 0, later: 0, ..self });
        (sum.count, sum.later) = (sum.count + self.count, sum.later + self.later);
        sum.first = sum.first.min(self.first);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum How {
    Native(NativeId),
    /// In the library function that has this site, which the map called.
    Wrapper(Site),
    /// With a site in its function, if that is the library's.
    Local(Name, Option<Site>),
}

impl Game {
    /// All that is lost now, to be left out of a later [`Self::leaks`].
    pub fn lost(&self) -> Vec<Lost> {
        lost(&self.world, &self.runtime)
    }

    /// The leaks, worst first, apart from those in `known`. `None` unless the settings ask for them.
    pub fn leaks(&self, known: &[Lost]) -> Option<Vec<Leak>> {
        leaks(&self.world, &self.runtime, known)
    }
}

fn leaks(world: &World, runtime: &Runtime, known: &[Lost]) -> Option<Vec<Leak>> {
    let (makers, script) = (runtime.diagnostics.as_ref()?.makers.as_ref()?, &*runtime.script);
    let mut counts = BTreeMap::new();
    for lost in lost(world, runtime).iter().filter(|lost| known.binary_search(lost).is_err()) {
        let origin = match lost.ty {
            HANDLE_ID => makers.abandoned.get(&lost.id),
            _ if runtime.state.handles.get(<Handle>::from_id(lost.id)).is_some() => {
                makers.made.get(&(lost.id, None))
            }
            ty => makers.made.get(&(lost.id, script.scope().find_type(ty))),
        };
        if let Some(&Origin { site, how, time, unit }) = origin {
            let one = Tally { count: 1, later: (time > Time::ZERO).into(), first: (time, unit) };
            one.add_to(&mut counts, (lost.ty, site, how));
        }
    }
    let mut rows = BTreeMap::new();
    for ((ty, site, how), tally) in counts {
        let place = script.place(site)?;
        // Blizzard.j starts `bj_lastStartedTimer` and its like with an object that nothing uses.
        if place.function.is_none() && script.is_library(site) {
            continue;
        }
        tally.add_to(&mut rows, (place, ty, how.words(script)));
    }
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_key(|(_, tally)| Reverse((tally.count, tally.later)));
    let minutes = (world.now() - makers.since).as_secs_f64() / 60.0;
    let row = |((place, ty, cause), Tally { count, later, first: (first, unit) })| {
        let per_minute = if minutes > 0.0 { later as f64 / minutes } else { 0.0 };
        Leak { ty, place, cause, count, per_minute, first, unit }
    };
    Some(rows.into_iter().map(row).collect())
}

impl How {
    fn words(self, script: &Script) -> String {
        let scope = script.scope();
        let function = |site| script.place(site).map_or("", |place| script.resolve(place).function);
        match self {
            How::Native(id) => format!("made by {}", script.native_name(id)),
            How::Wrapper(site) => format!("made by {}", function(site)),
            How::Local(name, None) => format!("local `{}` is not set to null", scope.name(name)),
            How::Local(name, Some(site)) => {
                format!("{} does not set its local `{}` to null", function(site), scope.name(name))
            }
        }
    }
}

impl Cx<'_> {
    /// How many things are lost now.
    pub(crate) fn count_lost(&self) -> usize {
        lost(self.world, self).len()
    }

    /// Switches the search on for good, unless it is on.
    pub(crate) fn watch_leaks(&mut self) {
        let now = self.world.now();
        self.diagnostics.get_or_insert_default().makers.get_or_insert_with(|| Makers::since(now));
    }

    /// What has leaked since the search was switched on, if it is on.
    pub(crate) fn watched_leaks(&self) -> Option<Vec<Leak>> {
        leaks(self.world, self, &[])
    }

    /// Runs `body` with the search on, and finds what it has leaked. What was made before it counts
    /// too, if the search was on then.
    pub(crate) fn leaks_of<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> (T, Vec<Leak>) {
        let (known, had_diagnostics) = (lost(self.world, self), self.diagnostics.is_some());
        let makers = &mut self.diagnostics.get_or_insert_default().makers;
        let was_on = makers.is_some();
        makers.get_or_insert_default();
        let result = body(self);
        let rows = leaks(self.world, self, &known).unwrap_or_default();
        match &mut self.diagnostics {
            diagnostics if !had_diagnostics => *diagnostics = None,
            Some(diagnostics) if !was_on => diagnostics.makers = None,
            _ => {}
        }
        (result, rows)
    }

    /// Notes the call of a native, if that has just made its result.
    pub(super) fn note_maker(&mut self, native: NativeId, result: u32, fresh: Handle) {
        let signature = self.script.declaration(native);
        if !matches!(signature.returns, Type::Handle(_)) || self.makers().is_none() {
            return;
        }
        let key = if result == fresh.id() {
            (result, None)
        } else if self.script.native(native).makes_scenery {
            (result, Some(signature.returns))
        } else {
            return;
        };
        let origin = self.origin(|wrapper| wrapper.map_or(How::Native(native), How::Wrapper));
        self.makers().zip(origin).map(|(makers, origin)| makers.made.insert(key, origin));
    }

    /// Notes that a function returns at `site` while a local holds `handle`.
    #[inline(never)]
    pub(crate) fn note_abandoned(&mut self, handle: u32, site: Site) -> Option<()> {
        let is_maps = self.runs_map_script() && !self.script.is_bot(site);
        if !is_maps || self.makers()?.abandoned.contains_key(&handle) {
            return None;
        }
        let name = self.engine.local_holding(self.script, handle)?;
        let origin = self.origin(|wrapper| How::Local(name, wrapper.map(|_| site)))?;
        self.makers()?.abandoned.insert(handle, origin).map(drop)
    }

    /// The map's own call that is running. `how` gets a site in the library function that it calls.
    fn origin(&self, how: impl FnOnce(Option<Site>) -> How) -> Option<Origin> {
        self.call_sites().next().filter(|&site| !self.script.is_bot(site))?;
        let (mut wrapper, mut site) = (None, None);
        for outer in self.call_sites() {
            wrapper = site.replace(outer);
            if !self.script.is_library(outer) {
                break;
            }
        }
        let (time, unit) = (self.world.now(), self.unit_concerned(self.callers()));
        Some(Origin { site: site?, how: how(wrapper), time, unit })
    }

    fn makers(&mut self) -> Option<&mut Makers> {
        self.diagnostics.as_mut()?.makers.as_mut()
    }
}
