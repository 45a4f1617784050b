//! The VM, through its public interface.

mod comparison;
mod embedding;
mod limits;
mod mock;
mod mutation;
mod scripts;
mod source;
