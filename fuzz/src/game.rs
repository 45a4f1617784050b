//! Saves and game caches. The input is what such a file unpacks to, since no mutation of the file
//! itself would get past its checksum.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use jassrun::files::GameFiles;
use jassrun::{Loaded, Loader, Source, Target};

/// A file of this kind that unpacks to `content`.
pub fn seal(kind: &str, content: &[u8]) -> Vec<u8> {
    let header = format!("jassrun {kind} 1\n").into_bytes();
    let mut packer = GzEncoder::new(header, Compression::none());
    packer.write_all(content).unwrap();
    packer.finish().unwrap()
}

/// A script on the empty map, with the built-in data.
pub fn load(script: &[u8]) -> Loaded {
    let target = Target::Scripts(vec![Source::new("script.j", script)]);
    Loader::new(GameFiles::new(&[], None).unwrap()).load(&target, &[]).unwrap()
}
