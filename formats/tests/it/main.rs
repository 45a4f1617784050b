//! Tests on small files that the tests themselves write. The root package loads real ones.

mod archives;
mod campaigns;
mod cipher;
mod damage;
mod installer;
mod maps;
mod samples;
mod storage;
mod tables;
