//! The natives that join scripts to the simulation.
//!
//! This is the only crate that sees both a script engine and the world. A [`Script`] is compiled
//! and bound once and shared. A [`Game`] is everything that changes while it runs, and forks with
//! one clone.
//!
//! | Part | What it holds |
//! |-|-|
//! | `runtime` | Handles, threads, the agenda, events, limits, saves, and the seam to the engine |
//! | `binding` | The way from a typed Rust method to a native |
//! | [`api`] | The natives, by the subjects of common.j, and the built-in declarations |
//! | `diagnostics` | Leaks, desyncs, the profile, the trace, and values in words |

pub mod api;

mod binding;
mod diagnostics;
mod runtime;

pub use api::game::{Destination, Inheritance, LoadedBy};
pub use api::input::{Cue, Listener};
pub use api::storage::{
    Disk, DiskError, PreloadPath, SavePath, SaveWriter, SavedCache, SavedGame, Written,
};
pub use api::testing::bot::BOT_FOLDER;
pub use api::testing::{moment_after, test_natives};
pub use binding::status_of;
pub use diagnostics::debug;
pub use diagnostics::{
    Capture, Effect, Field, Happened, Happening, Leak, Letter, Link, LocalRead, Lost, ObjectType,
    Readings, Reference, Refused, Shared, Starter, Trace, TraceKind, TraceLine, Wiring,
    name_of_type,
};
pub use runtime::agenda::Ended;
pub use runtime::ai_library::{AiLibrary, AiSources};
pub use runtime::calls::{Call, Operand};
pub use runtime::engine::{
    Added, Addition, Answer, Bundle, Counts, Findings, Imports, LuaOutline, LuaVariation, Role,
    Script, ScriptDigests, ScriptError, SourceLine, SourceMap, Translated, file_name,
    is_disguised_vjass, is_incomplete_lua, is_lua, is_vjass,
};
pub use runtime::game::{Game, Lobby, Settings};
pub use runtime::log::{AbortedThreads, AiScript, Failure, GapKind, Log};
pub use runtime::memory::Metered;
pub use runtime::snapshot::{RestoreError, Snapshot};
pub use runtime::threads::Progress;
pub use sim::Support;
