//! Where a script's operations went: by function, by trigger and by line.
//!
//! The counts are exact, and in the game's own costs, which are what its op limit counts. They say
//! nothing of the time that natives take, so those are listed by their calls. For Lua, an
//! operation is an instruction of our VM.
//!
//! ```
//! use jassrun::files::GameFiles;
//! use jassrun::profile::Profile;
//! use jassrun::{Loader, Options, Source, Target};
//!
//! let script = "function main takes nothing returns nothing\n call Sin(1)\n endfunction\n";
//! let target = Target::Scripts(vec![Source::new("example.j", script.as_bytes())]);
//! let mut options = Options::default();
//! options.profile = true;
//! let game = Loader::new(GameFiles::new(&[], None)?).load(&target, &[])?.start(&options)?;
//! let profile = Profile::new(&game).expect("the options ask for one");
//! assert!(profile.functions.iter().any(|row| row.name == "main" && row.calls == 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod speedscope;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jass_vm::{Activity, Node, Place};
use natives::Starter;

use crate::Game;
use crate::report::Frame;

/// A thread is near the op limit from this share of it on.
const NEAR_LIMIT: f64 = 0.75;

/// A game's profile so far. Each list has its largest first.
#[non_exhaustive]
pub struct Profile<'a> {
    /// All operations.
    pub operations: u64,
    /// By `own` operations.
    pub functions: Vec<Row>,
    /// The triggers, the timers and the map's start. What one runs of another is not its `own`.
    pub triggers: Vec<Row>,
    /// By their calls. They have no operations.
    pub natives: Vec<Row>,
    /// The operations of each line, with those of the library's functions that it calls.
    pub lines: Vec<(Frame, u64)>,
    /// The threads that came near the op limit, or met it.
    pub near_limit: Vec<NearLimit>,
    game: &'a Game,
    nodes: &'a [Node],
    spent: BTreeMap<(usize, Place), u64>,
}

/// A function, a trigger or a native.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// Its name.
    pub name: String,
    /// Where it is declared, or for a trigger made.
    pub place: Option<Frame>,
    /// How often it was called; for a trigger, how many threads it started.
    pub calls: u64,
    /// The operations of its own lines.
    pub own: u64,
    /// With those of all that it called or ran.
    pub total: u64,
}

/// The longest run of the threads that start in one function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NearLimit {
    /// That function.
    pub function: Row,
    /// What started it.
    pub trigger: String,
    /// What it ran without a wait.
    pub operations: u64,
    /// The op limit.
    pub limit: u64,
}

impl<'a> Profile<'a> {
    /// `None` unless the game was started with [`Options::profile`](crate::Options::profile).
    pub fn new(game: &'a Game) -> Option<Self> {
        let (counts, script) = (game.raw.profile()?, &**game.raw.script());
        let (nodes, spent) = (counts.nodes(), counts.lines(|site| script.place(site)));
        let mut own = vec![0; nodes.len()];
        for (&(node, _), &operations) in &spent {
            own[node] += operations;
        }
        let mut total = own.clone();
        for (index, node) in nodes.iter().enumerate().rev() {
            if let Some(parent) = node.parent {
                total[parent] += total[index];
            }
        }

        let mut rows = BTreeMap::new();
        for (index, node) in nodes.iter().enumerate() {
            let callers = || path(nodes, index).skip(1).map(|caller| nodes[caller].activity);
            let row = rows.entry(node.activity).or_insert_with(|| Row::new(game, node.activity));
            row.calls += node.calls;
            row.own += own[index];
            if callers().all(|caller| caller != node.activity) {
                row.total += total[index];
            }
            let starter = callers().find(|caller| matches!(caller, Activity::Starter(_)));
            if let Some(row) = starter.and_then(|starter| rows.get_mut(&starter)) {
                row.own += own[index];
            }
        }
        let listed = |is_wanted: fn(&Activity) -> bool| {
            let wanted = rows.iter().filter(|(activity, _)| is_wanted(activity));
            let mut wanted = Vec::from_iter(wanted.map(|(_, row)| row.clone()));
            wanted.sort_by_key(|row| Reverse((row.own, row.calls)));
            wanted
        };
        // One line of vJASS can be many of JASS.
        let mut written = BTreeMap::new();
        let mut lines = Vec::<(Place, _)>::new();
        for (place, operations) in counts.own_lines(|site| script.place(site)) {
            let at = script.resolve(place);
            match *written.entry((at.file.name(), at.line, at.function)).or_insert(lines.len()) {
                index if index < lines.len() => lines[index].1 += operations,
                _ => lines.push((place, operations)),
            }
        }
        lines.sort_by_key(|&(_, operations)| Reverse(operations));

        let limit = game
            .raw
            .vm()
            .limits()
            .operations
            .unwrap_or(game.raw.world().data().patch_rules.op_limit);
        let peaks = counts.peaks().iter();
        let near = peaks.filter(|(_, peak)| peak.operations as f64 >= NEAR_LIMIT * limit as f64);
        let mut near_limit = Vec::from_iter(near.map(|(&function, peak)| NearLimit {
            function: Row::new(game, Activity::Function(function)),
            trigger: Row::new(game, Activity::Starter(peak.starter)).name,
            operations: peak.operations,
            limit,
        }));
        near_limit.sort_by_key(|near| Reverse(near.operations));

        Some(Self {
            operations: own.iter().sum(),
            functions: listed(|it| matches!(it, Activity::Function(_))),
            triggers: listed(|it| matches!(it, Activity::Starter(_))),
            natives: listed(|it| matches!(it, Activity::Native(_))),
            lines: lines.into_iter().map(|(at, spent)| (Frame::new(script, at), spent)).collect(),
            near_limit,
            game,
            nodes,
            spent,
        })
    }
}

impl Row {
    fn new(game: &Game, activity: Activity) -> Self {
        let (script, scope) = (&**game.raw.script(), game.raw.script().scope());
        let frame = |place| Frame::new(script, place);
        let made = |what: &str, place: Option<Place>| match place.map(frame) {
            Some(Frame { function, line, .. }) => format!("{what} of {function}:{line}"),
            None => format!("{what} of the library or the save"),
        };
        let (name, place) = match activity {
            Activity::Function(None) if script.is_lua() => ("main chunk".into(), None),
            Activity::Function(None) => ("globals".into(), None),
            Activity::Function(Some(id)) => {
                let place = script.place_of(id);
                (script.resolve(place).function.into(), Some(place))
            }
            Activity::Native(id) => (script.native_name(id).into(), None),
            Activity::Starter(number) => match game.raw.starter(number).unwrap_or(Starter::Game) {
                Starter::Game => ("the map's start".into(), None),
                Starter::Timer(place) => (made("timer", place), place),
                Starter::Call(place) => {
                    (format!("calls of {}", script.resolve(place).function), Some(place))
                }
                Starter::Trigger(place, None) => (made("trigger", place), place),
                Starter::Trigger(place, Some(global)) => {
                    let global = scope.name(scope.globals()[global.index()].name);
                    (
                        script
                            .trigger_of_global(global)
                            .unwrap_or(script.authors_name(global))
                            .into(),
                        place,
                    )
                }
            },
        };
        Self { name, place: place.map(frame), calls: 0, own: 0, total: 0 }
    }
}

/// A node and its callers, innermost first.
fn path(nodes: &[Node], node: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(node), |&node| nodes[node].parent)
}
