//! The attribute that turns typed Rust methods into JASS natives.
