//! The outcome of a run, in the shape of the JSON report.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use formats::Rawcode;
use jass_vm::{Place, Reason};
use natives::{Destination, Ended, GapKind, Role, Script};
use serde::Serialize;
use sim::{Behaviour, Controller, Outcome, PlayerId, PlayerState, SlotState, World};

use crate::Game;
use crate::state_hash;

/// The version of the JSON. Fields may be added within one.
const FORMAT: u32 = 1;

/// A game as it stands.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The version of this format.
    pub format: u32,
    /// In seconds.
    pub game_time: f64,
    /// Why the run stopped.
    pub ended: Ended,
    /// The map that `ChangeLevel` named, if that ended the game.
    pub next_level: Option<String>,
    /// The save that `LoadGame` named, if that ended the game.
    pub next_save: Option<String>,
    /// Each stay on a map, if the run went from one to another. The fields of time, state and
    /// players are then those of the last, and the lists of what happened are of them all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub visits: Vec<crate::campaign::Visit>,
    /// See [`state_hash`]. A game that was halted or interrupted has none, and this is empty.
    pub state_hash: String,
    /// Where its scripts and tables came from.
    pub data: Data,
    /// Those who play, have played or own a unit, apart from the neutral ones.
    pub players: Vec<Player>,
    /// The threads that were aborted.
    pub faults: Vec<Fault>,
    /// The assertions that failed.
    pub failures: Vec<Failure>,
    /// What was reached and is not implemented.
    pub unimplemented: Vec<Unimplemented>,
    /// What was reached and does less than in the game.
    pub approximate: Vec<Unimplemented>,
    /// Game data that had to be guessed or done without, and calls that cannot do what was meant.
    pub warnings: Vec<String>,
    /// Why game caches or preload files could not be read or written.
    pub file_errors: Vec<String>,
    /// What has leaked, worst first, if the options ask.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaks: Option<Vec<Leak>>,
    /// Where the machines of a game parted, if several were run and they did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub desync: Option<crate::desync::Desync>,
}

/// Where a game's scripts and tables came from.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Data {
    /// The one that wins first: `map`, the user's own paths, `stock pack`, `built-in`.
    pub layers: Vec<String>,
    /// `Melee_V1`, `Melee_V0`, `Custom_V1` or `Custom_V0`.
    pub data_set: &'static str,
    /// The first patch whose common.j has the natives of the loaded one.
    pub patch: &'static str,
}

/// One player.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the rest are named as in common.j")]
pub struct Player {
    /// As in `Player(id)`.
    pub id: usize,
    pub race: &'static str,
    /// `user` or `computer`.
    pub controller: &'static str,
    /// `victory`, `defeat` or `tie`.
    pub result: Option<&'static str>,
    pub gold: i32,
    pub lumber: i32,
    pub food_used: i32,
    pub food_cap: i32,
    /// The number of living units of each type.
    pub units: BTreeMap<String, u32>,
}

/// Threads that were aborted for one reason at one place.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// The reason.
    pub kind: Reason,
    /// The reason in words.
    pub message: String,
    /// How many threads.
    pub count: u64,
    /// When the first was aborted, in seconds.
    pub time: f64,
    /// Whether one was starting the game: setting globals, or in `config`, `main` or a `scenario`.
    pub start: bool,
    /// Innermost call first.
    pub stack: Vec<Frame>,
}

/// A failed assertion.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Failure {
    /// What was wrong.
    pub message: String,
    /// When, in seconds.
    pub time: f64,
    /// Innermost call first.
    pub stack: Vec<Frame>,
    /// The last of the test's own orders that was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<Refused>,
}

/// An order that was refused.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Refused {
    /// When, in seconds.
    pub time: f64,
    /// Its line, who was ordered what, and why that was refused.
    pub message: String,
}

/// The things of one type that one line has leaked.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Leak {
    /// The JASS type, or `handle id` for ids that stay taken because a local was not set to null.
    #[serde(rename = "type")]
    pub ty: &'static str,
    /// How many.
    pub count: u64,
    /// How many came in a minute of game time, apart from those of the map's start.
    pub per_minute: f64,
    /// The map's own line.
    #[serde(flatten)]
    pub place: Frame,
    /// What made them, or which local held them, in words.
    pub cause: String,
    /// When the first was made.
    #[serde(skip)]
    pub(crate) first: sim::Time,
    /// The unit concerned, if the game is being recorded.
    #[serde(skip)]
    pub(crate) unit: Option<sim::UnitId>,
}

/// A call in progress. It displays as `function (file:line)`, and then its trigger if it has one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// The function, or `globals`, which in Lua is `main chunk`.
    pub function: String,
    /// Its file.
    pub file: String,
    /// The line, from 1.
    pub line: u32,
    /// The trigger that it belongs to, as the World Editor lists it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trigger: Option<String>,
    /// The text of the line, cut at 200 characters.
    #[serde(skip)]
    pub source: String,
    /// Whether the line is the author's, and not Blizzard.j's or the like.
    #[serde(skip)]
    pub is_own: bool,
    /// The function as the JASS has it, which for vJASS may be another name.
    #[serde(skip)]
    pub compiled_function: String,
}

/// Something that the game does and jassrun does not, or not wholly.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Unimplemented {
    /// What kind of thing.
    pub kind: GapKind,
    /// Its name; for an ability, its base code.
    pub name: String,
    /// How often it was reached.
    pub count: u64,
    /// How it falls short, if it is approximate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<&'static str>,
}

impl Report {
    /// Sums up a game that stopped for the reason `ended`.
    pub fn new(game: &Game, ended: Ended) -> Self {
        let (world, script, log) = (game.raw.world(), &**game.raw.script(), game.log());
        let (data, is_whole) = (world.data(), !game.is_halted() && ended != Ended::Interrupted);
        // A game that is followed plays on past its results.
        let is_over = matches!(ended, Ended::Time | Ended::Idle) && world.is_decided();
        let ended = if is_over { Ended::GameOver } else { ended };
        let mut warnings = Self::warnings(game);
        if game.is_paused() && matches!(ended, Ended::Time | Ended::Idle) {
            warnings.push("the game is still paused, since nothing called PauseGame(false)".into());
        }
        Self {
            format: FORMAT,
            game_time: world.now().as_secs_f64(),
            ended,
            next_level: game.raw.next_level().map(|map| String::from_utf8_lossy(map).into_owned()),
            next_save: match game.raw.destination() {
                Some(Destination::Save(path, _)) => Some(path.to_string()),
                _ => None,
            },
            visits: Vec::new(),
            state_hash: if is_whole { state_hash(game) } else { String::new() },
            data: Data {
                layers: data.provenance.layers.clone(),
                data_set: data.objects.data_set().name(),
                patch: data.provenance.patch,
            },
            players: Player::all(world),
            faults: log.aborts.iter().map(|abort| Fault::new(script, abort)).collect(),
            failures: log.failures.iter().map(|failure| Failure::new(script, failure)).collect(),
            unimplemented: Unimplemented::all(log.gaps()),
            approximate: Unimplemented::all(log.approximations()),
            warnings,
            file_errors: log.disk_errors.iter().map(ToString::to_string).collect(),
            leaks: game
                .raw
                .leaks(&[])
                .map(|all| all.iter().map(|it| Leak::new(script, it)).collect()),
            desync: None,
        }
    }

    /// A game's [`Self::warnings`](Report#structfield.warnings) so far.
    pub fn warnings(game: &Game) -> Vec<String> {
        let world = game.raw.world();
        let damaged = world.data().map_warnings.iter().chain(&world.data().textures.warnings);
        let unreadable = damaged.map(ToString::to_string);
        let missing = world.missing_textures().into_iter().map(|name| {
            format!("the pathing texture {name} is not found, so one blocked tile is used")
        });
        unreadable.chain(missing).chain(game.log().warnings.iter().cloned()).collect()
    }
}

impl Unimplemented {
    /// An entry of a game's log.
    #[doc(hidden)]
    pub fn new(kind: GapKind, name: String, count: u64) -> Self {
        let note = match kind {
            GapKind::Native => natives::status_of(&name).note(),
            GapKind::Ability => {
                Rawcode::parse(&name).and_then(|it| Behaviour::of(it).support.note())
            }
            GapKind::Order | GapKind::AiScript => None,
        };
        Self { kind, name, count, note }
    }

    /// Those of [`Log::gaps`](crate::Log::gaps) or its like.
    #[doc(hidden)]
    pub fn all<'a>(entries: impl Iterator<Item = (GapKind, &'a str, u64)>) -> Vec<Self> {
        entries.map(|(kind, name, count)| Self::new(kind, name.into(), count)).collect()
    }
}

impl Player {
    /// Those who play, have played or own a unit, apart from the neutral ones.
    #[doc(hidden)]
    pub fn all(world: &World) -> Vec<Self> {
        let players = world.player_ids().map(|id| (world.player(id).slot, Self::new(world, id)));
        let listed = players.filter(|(slot, it)| *slot != SlotState::Empty || !it.units.is_empty());
        listed.map(|(_, player)| player).collect()
    }

    fn new(world: &World, id: PlayerId) -> Self {
        let player = world.player(id);
        let mut units = BTreeMap::new();
        for (_, unit) in world.units_of(id).filter(|(_, unit)| unit.is_alive()) {
            *units.entry(unit.kind().id.to_string()).or_default() += 1;
        }
        Self {
            id: id.index(),
            race: player.race.name(),
            controller: if player.controller == Controller::User { "user" } else { "computer" },
            result: player.outcome().and_then(|outcome| match outcome {
                Outcome::Victory => Some("victory"),
                Outcome::Defeat => Some("defeat"),
                Outcome::Tie => Some("tie"),
                Outcome::Neutral => None,
            }),
            gold: player.state(PlayerState::Gold),
            lumber: player.state(PlayerState::Lumber),
            food_used: player.state(PlayerState::FoodUsed),
            food_cap: player.state(PlayerState::FoodCap),
            units,
        }
    }
}

impl Fault {
    /// Puts names to an entry of a game's log.
    #[doc(hidden)]
    pub fn new(script: &Script, abort: &natives::AbortedThreads) -> Self {
        let script = abort.ai.as_ref().map_or(script, |ai| &ai.0);
        let message = script.why_aborted(abort.reason, abort.variable, abort.message.as_deref());
        let (time, stack) = (abort.time.as_secs_f64(), Frame::stack(script, &abort.stack));
        Self { kind: abort.reason, message, count: abort.count, time, start: abort.is_start, stack }
    }

    /// Whether `names` accepts it: they hold `*`, a function of its stack, or the script that does
    /// not compile. Nothing accepts a halt.
    pub fn is_allowed_by(&self, names: &BTreeSet<String>) -> bool {
        let is_broken = self.kind == Reason::DoesNotCompile;
        let is_named = |at: &Frame| match is_broken {
            true => names.contains(&at.file),
            false => names.contains(&at.function) || names.contains(&at.compiled_function),
        };
        !self.kind.halts() && (names.contains("*") || self.stack.iter().any(is_named))
    }
}

impl Failure {
    /// Puts names to an entry of a game's log.
    #[doc(hidden)]
    pub fn new(script: &Script, failure: &natives::Failure) -> Self {
        let script = failure.ai.as_ref().map_or(script, |ai| &ai.0);
        let refused = failure.refused.clone();
        Self {
            message: String::from_utf8_lossy(&failure.message).into_owned(),
            time: failure.time.as_secs_f64(),
            stack: Frame::stack(script, &failure.stack),
            refused: refused.map(|it| Refused { time: it.time.as_secs_f64(), message: it.text }),
        }
    }
}

impl Leak {
    /// Puts names to a leak that the game has found.
    pub(crate) fn new(script: &Script, leak: &natives::Leak) -> Self {
        let (place, cause) = (Frame::new(script, leak.place), leak.cause.clone());
        let per_minute = (leak.per_minute * 100.0).round() / 100.0;
        let &natives::Leak { ty, count, first, unit, .. } = leak;
        Self { ty, count, per_minute, place, cause, first, unit }
    }
}

impl Frame {
    /// Puts names to a place.
    pub(crate) fn new(script: &Script, place: Place) -> Self {
        Self::at(script.resolve(place))
    }

    fn at(at: natives::SourceLine<'_>) -> Self {
        let compiled_function = at.compiled_function.to_owned();
        let (function, file) = (at.function.to_owned(), at.file.name().to_owned());
        let (trigger, is_own) = (at.trigger.map(String::from), at.role == Role::Own);
        Self {
            function,
            file,
            line: at.line,
            trigger,
            source: at.quote(),
            is_own,
            compiled_function,
        }
    }

    /// The author's call in a stack. A fault inside Blizzard.j comes from the line that called it.
    pub fn authors(stack: &[Self]) -> Option<&Self> {
        stack.iter().find(|frame| frame.is_own).or(stack.first())
    }

    /// Puts names to places.
    pub(crate) fn stack(script: &Script, places: &[Place]) -> Vec<Self> {
        script.resolve_stack(places).map(Self::at).collect()
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}:{})", self.function, self.file, self.line)?;
        self.trigger.iter().try_for_each(|name| write!(f, ", in trigger \"{name}\""))
    }
}
