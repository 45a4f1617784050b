//! Tests on small files that the tests themselves write. The root package loads real ones.

mod archives;
mod cipher;
mod damage;
mod maps;
mod samples;
mod tables;
