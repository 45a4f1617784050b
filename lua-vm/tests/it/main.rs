//! The VM, through its public interface.

mod comparison;
mod embedding;
mod limits;
mod mock;
mod scripts;
mod source;
