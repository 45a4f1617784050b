//! The seam between the natives and the engine that runs a script.
//!
//! Only this folder knows a VM or compiled code. The rest of the crate has what is listed here, and
//! every call is dispatched statically.
//!
//! | Subject | What the runtime and the natives use |
//! |-|-|
//! | Arguments and results | [`Engine::arguments`], [`Engine::argument`], [`Engine::set_argument`], [`Cx::declaration`]. A native returns a cell or an [`Interrupt`] |
//! | Strings | [`Str`], [`Engine::string`], [`Engine::text`], [`Engine::intern`], [`Engine::slice`] |
//! | Callbacks | [`Code`], [`Routine`], [`Cx::routine_named`], [`Cx::start_thread`], which ends in a [`Stop`] |
//! | Waiting threads | [`WaitingThread`], [`Cx::resume_thread`] |
//! | The call stack | [`Cx::call_sites`], [`Cx::callers`], [`Script::place`], [`Script::resolve`] |
//! | Variables | [`Engine::global`], [`Engine::array`], [`Engine::global_named`], [`Cx::watch_variable`] |
//! | Roots | [`Root`], [`Engine::roots`], [`WaitingThread::roots`], [`Engine::local_holding`] |
//! | Work | [`Engine::charge`], [`Engine::renew_work`], [`Engine::limits`] |
//! | A debugger | [`Engine::set_observed`], [`Call`], [`Datum`], [`Store`], [`Watch`], [`Evaluator`] |
//! | Saves and the hash | [`Engine::image`], [`Engine::restore`] |
//!
//! A value crosses the seam as a 32-bit cell of the type that common.j declares. A string or a
//! function is a number that the running engine gives out. An engine with other values converts
//! them before it calls [`Cx::run_native`]; `jass` has all that an engine asks of the runtime.
//! `lua` is such an engine.
//!
//! vJASS and Zinc run as the JASS that they are translated to (`translation`). Only `source` and
//! `names` lead back to what was written.
//!
//! There are three kinds of script, each with an [`Engine`] of its own. The map's is in place
//! unless an AI script has changed places with it (`ai_instances`). A preload file acts as the map,
//! so it leaves the map's in place and calls natives through it (`preload_files`).

mod ai_instances;
mod code;
mod counting;
mod digests;
mod editor_source;
mod expressions;
mod findings;
mod frames;
mod gui_triggers;
mod inlining;
mod jass;
mod lua;
mod names;
mod placed_units;
mod preload_files;
mod roots;
mod script;
mod source;
mod stack;
mod state;
mod stores;
#[cfg(test)]
mod tests;
mod thread;
mod translation;

pub(crate) use jass_vm::{
    Fault, Hashed, Image, Interrupt, Limits, Mismatch, Place, Real, Reason, Site, Str,
};
pub(crate) use vjass::{Layout, Member};

pub(crate) use self::ai_instances::{Instances, SavedInstance};
pub(crate) use self::code::{Code, Routine};
pub use self::counting::Counts;
pub use self::digests::{ScriptDigests, file_name};
pub use self::expressions::Evaluator;
pub use self::findings::{Findings, ScriptError};
pub(crate) use self::frames::{Call, Datum, Typed};
pub use self::lua::{Answer, LuaOutline, LuaVariation, SourceMap, is_incomplete_lua, is_lua};
pub(crate) use self::lua::{LuaImage, LuaLook};
pub(crate) use self::roots::Root;
pub use self::script::{Added, Addition, Role, Script};
pub use self::source::SourceLine;
pub(crate) use self::state::Engine;
pub use self::stores::Watch;
pub(crate) use self::stores::{Change, Store};
pub(crate) use self::thread::{Stop, WaitingThread};
pub use self::translation::{Bundle, Imports, Translated, is_disguised_vjass, is_vjass};
#[cfg(doc)]
use super::cx::Cx;
