//! Lua behind the seam.
//!
//! A Lua script has the scope of a JASS one. Its library is checked as JASS and then runs as Lua
//! (`library`), and its own files and their functions are entered in the scope (`files`), so a
//! [`Place`](super::Place) means the same in both languages.
//!
//! Its engine keeps a JASS VM that runs no code. Arguments are converted into that VM's cells and
//! strings (`values`), so a native cannot tell which language has called it.

mod answers;
mod callbacks;
mod check;
mod debug;
mod files;
mod host;
mod library;
mod mocks;
mod natives;
mod preload_files;
mod profile;
mod program;
mod reach;
mod source_maps;
mod state;
mod strings;
mod threads;
mod values;
mod variations;

pub use self::answers::Answer;
pub use self::check::{LuaOutline, is_incomplete_lua};
pub(super) use self::debug::LuaStore;
pub(crate) use self::debug::{LuaLook, LuaValue};
pub use self::files::is_lua;
pub(super) use self::preload_files::UserCode;
pub(super) use self::program::LuaProgram;
pub use self::source_maps::SourceMap;
pub(super) use self::state::Lua;
pub(crate) use self::state::LuaImage;
pub(super) use self::threads::{LuaRoutine, LuaThread};
pub use self::variations::LuaVariation;
