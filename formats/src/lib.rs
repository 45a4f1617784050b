//! Reads Warcraft III archives, map files and game tables.
//!
//! This crate turns bytes into plain records. It never touches the file system: the caller hands
//! it [`Files`]. Every length and count in a file is checked before it is used, so bad input gives
//! an [`Error`] that names its place.
//!
//! - [`Archive`] reads an MPQ, [`Storage`] a Battle.net install, and [`Map`] the files of a map.
//! - [`Tables`] are the game's own tables for one [`DataSet`], which many maps can share.
//! - [`Objects`], [`Constants`] and [`PathTextures`] are what one map sees of them.
//! - [`Media`] has the lengths of its sounds and the texts of its interface.
//!
//! ```
//! use jassrun_formats::{DataSet, Defaults, Kind, Layers, Objects, Rawcode, Tables};
//!
//! let mut defaults = Defaults::default();
//! defaults.add(Kind::Unit, "[hfoo]\nHP=420\nabilList=Adef,Aihn\n");
//! let tables = Tables::load(Layers::default(), DataSet::default(), &defaults)?;
//! let objects = Objects::new(&tables, None);
//! let footman = objects.units.get(Rawcode::new(b"hfoo")).unwrap();
//! assert_eq!(footman.int("hp"), Some(420));
//! assert_eq!(footman.rawcodes("abilList").count(), 2);
//! # Ok::<(), jassrun_formats::Error>(())
//! ```

mod casc;
mod error;
mod files;
mod map;
mod media;
mod mpq;
mod path_texture;
mod rawcode;
mod reader;
mod tables;
mod text;

pub use casc::{InstallFolder, Storage};
pub use error::Error;
pub use files::{Files, Layers, MAX_FILE_SIZE, MAX_TABLES_SIZE, MemoryFiles, Stack, normal_path};
pub use map::*;
pub use media::{Media, SoundLength, is_sound, sound_key};
pub use mpq::{Archive, Source};
pub use path_texture::{PathTexture, PathTextures};
pub use rawcode::Rawcode;
pub use tables::{
    Balance, ChangedField, Constants, Corrections, DataSet, Defaults, Edition, Field, Kind,
    Objects, Row, Table, Tables, Value,
};
pub use text::decode_text;
