//! What runs a game: handles, threads, the agenda, events, limits, the host's steps, other players'
//! screens and saves.
//!
//! It holds the state of each subject of `api` and calls its hooks, but defines no native. Only
//! `engine` knows how a script is compiled and run. Nothing here knows files, clocks or terminals.

pub(crate) mod agenda;
pub(crate) mod ai_library;
pub(crate) mod calls;
pub(crate) mod cx;
pub(crate) mod engine;
pub(crate) mod entity;
pub(crate) mod events;
pub(crate) mod game;
pub(crate) mod handles;
pub(crate) mod input;
pub(crate) mod limits;
pub(crate) mod log;
pub(crate) mod memory;
pub(crate) mod object;
pub(crate) mod screens;
pub(crate) mod snapshot;
pub(crate) mod steps;
pub(crate) mod threads;
