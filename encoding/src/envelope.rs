//! The wrapping of saves and game caches: the line `jassrun KIND N`, where N is the format, and then
//! gzipped CBOR with named fields. The checksum of gzip catches damage.

use std::io::Read;

use ciborium::Value;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::migration::Migration;
use crate::write_cbor;

/// The most that a file may unpack to.
const MAX_BYTES: u64 = 2 << 30;

/// A kind of file.
pub(crate) struct Envelope {
    pub(crate) kind: &'static str,
    /// From format 1 to format 2, from that to format 3, and so on.
    pub(crate) migrations: &'static [Migration],
}

/// Why a file cannot be opened.
#[derive(Debug)]
pub enum Unopened {
    /// It is some other kind of file.
    OtherKind,
    /// It has this format, of a later release.
    Newer(u32),
    /// It is cut short or corrupted, as this tells.
    Damaged(String),
}

impl Envelope {
    /// The format that this release writes.
    pub(crate) const fn format(&self) -> u32 {
        self.migrations.len() as u32 + 1
    }

    /// The same content gives the same bytes.
    pub(crate) fn seal(&self, content: &impl Serialize) -> Vec<u8> {
        let header = format!("jassrun {} {}\n", self.kind, self.format()).into_bytes();
        let mut packer = GzEncoder::new(header, Compression::new(2));
        write_cbor(content, &mut packer);
        packer.finish().expect("memory takes any bytes")
    }

    /// The content, if it is whole, and the migrations that it needs.
    pub(crate) fn unpack(&self, bytes: &[u8]) -> Result<(Vec<u8>, &[Migration]), Unopened> {
        let damaged = |cause: &str| Unopened::Damaged(cause.to_owned());
        let magic = format!("jassrun {} ", self.kind);
        let rest = bytes.strip_prefix(magic.as_bytes()).ok_or(Unopened::OtherKind)?;
        let line_end = rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len());
        let (number, packed) = (&rest[..line_end], rest.get(line_end + 1..).unwrap_or_default());
        let format = str::from_utf8(number).ok().and_then(|number| number.parse::<u32>().ok());
        let migrations = match format {
            Some(newer) if newer > self.format() => return Err(Unopened::Newer(newer)),
            Some(format @ 1..) => &self.migrations[format as usize - 1..],
            _ => return Err(damaged("its first line names no format")),
        };
        let mut content = Vec::new();
        let read = GzDecoder::new(packed).take(MAX_BYTES).read_to_end(&mut content);
        if read.map_err(|cause| damaged(&cause.to_string()))? as u64 == MAX_BYTES {
            return Err(damaged("it unpacks to more than the limit of 2 GiB"));
        }
        Ok((content, migrations))
    }

    pub(crate) fn open<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, Unopened> {
        let (mut content, migrations) = self.unpack(bytes)?;
        if !migrations.is_empty() {
            let mut tree: Value = read_cbor(&content)?;
            migrations.iter().for_each(|migrate| migrate(&mut tree));
            // Reading the structs from the tree itself would compile all their code a second time.
            content.clear();
            write_cbor(&tree, &mut content);
        }
        read_cbor(&content)
    }
}

fn read_cbor<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unopened> {
    ciborium::from_reader(bytes).map_err(|cause| Unopened::Damaged(explain(cause)))
}

/// ciborium's errors display as their `Debug` form.
fn explain(error: ciborium::de::Error<std::io::Error>) -> String {
    use ciborium::de::Error;
    match error {
        Error::Io(_) => "its content ends too soon".to_owned(),
        Error::Syntax(at) => format!("its content is not CBOR at byte {at}"),
        Error::Semantic(_, problem) => problem,
        Error::RecursionLimitExceeded => "its content is nested too deep".to_owned(),
    }
}
