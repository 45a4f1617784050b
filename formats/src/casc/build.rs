//! Which build is installed: a row of `.build.info`, and the configuration that it names.

use super::{Digest, Key, Storage, digest, parse_digest};
use crate::{Error, Files, decode_text};

/// The retail game. The codes of its test realm and its betas start with this too.
const RETAIL: &str = "w3";

pub(super) struct Build {
    pub(super) version: Option<String>,
    /// The languages whose texts the user has asked Battle.net for.
    pub(super) locales: Vec<String>,
    pub(super) root: RootKeys,
}

/// The game reads a tree of its files. Builds also have a list of them as text.
pub(super) enum RootKeys {
    Tree(Key),
    Text { content: Digest, encoding: Key },
}

impl Build {
    pub(super) fn read(folder: &dyn Files, product: Option<&str>) -> Result<Self, Error> {
        let info = text(required(folder, Storage::BUILD_INFO)?);
        let row = Row::active(&info, product)?;
        let key = parse_digest(row.get("Build Key").as_bytes())
            .ok_or_else(|| Error::malformed(Storage::BUILD_INFO, "it names no build"))?;
        let name = format!("{:032x}", u128::from_be_bytes(key));
        let path = format!("Data/config/{}/{}/{name}", &name[..2], &name[2..4]);
        let config = required(folder, &path)?;
        if digest(&config) != key {
            return Err(Error::malformed(&path, "its checksum is wrong"));
        }
        let config = text(config);
        let word = |name: &str, place: usize| {
            let mut settings = config.lines().filter_map(|line| line.split_once('='));
            settings.find(|it| it.0.trim() == name)?.1.split_whitespace().nth(place)
        };
        // A file is named by the digest of its content, and then by that of its packed form.
        let key = |name, place| parse_digest(word(name, place)?.as_bytes());
        let root = match (key("vfs-root", 1), key("root", 0), key("encoding", 1)) {
            (Some(tree), ..) => RootKeys::Tree(Key::of(tree)),
            (_, Some(content), Some(table)) => RootKeys::Text { content, encoding: Key::of(table) },
            _ => return Err(Error::malformed(&path, "it names no root")),
        };
        let version = Some(row.get("Version")).filter(|it| !it.is_empty());
        let version = version.or(word("build-name", 0)).map(str::to_owned);
        Ok(Self { version, locales: text_locales(row.get("Tags")), root })
    }
}

/// A row of a table whose cells are parted by `|`, under headings such as `Active!DEC:1`.
#[derive(Clone, Copy)]
struct Row<'a> {
    headings: &'a str,
    cells: &'a str,
}

impl<'a> Row<'a> {
    fn active(table: &'a str, product: Option<&str>) -> Result<Self, Error> {
        let mut lines = table.lines().filter(|line| !line.starts_with('#'));
        let headings = lines.next().unwrap_or_default();
        let rows = lines.map(|cells| Self { headings, cells });
        let active = Vec::from_iter(rows.filter(|row| row.get("Active") == "1"));
        // An install that has only ever had one product may not name it.
        let rank = |row: &Self| match row.get("Product") {
            own if own == product.unwrap_or(RETAIL) => Some(0),
            "" => Some(1),
            own => (product.is_none() && own.starts_with(RETAIL)).then_some(2),
        };
        let best = active.iter().filter_map(|row| Some((rank(row)?, *row))).min_by_key(|it| it.0);
        let named = best.map(|it| it.1).or(active.first().copied()).map(|row| row.get("Product"));
        match (best, named.filter(|own| !own.is_empty() && !own.starts_with(RETAIL))) {
            (_, Some(other)) => Err(Error::OtherProduct { product: other.to_owned() }),
            (Some((_, row)), _) => Ok(row),
            _ => {
                let problem = format!("no build of {} is active", product.unwrap_or("the game"));
                Err(Error::malformed(Storage::BUILD_INFO, problem))
            }
        }
    }

    fn get(self, column: &str) -> &'a str {
        let mut cells = self.headings.split('|').zip(self.cells.split('|'));
        cells.find(|it| it.0.split('!').next() == Some(column)).map_or("", |it| it.1.trim())
    }
}

/// Tags come in sets, as in `Windows EU? deDE speech?:Windows EU? deDE text?`.
fn text_locales(tags: &str) -> Vec<String> {
    let sets = tags.split(':').map(|set| set.split(' ').map(|tag| tag.trim_end_matches('?')));
    let is_locale =
        |tag: &&str| matches!(tag.as_bytes(), [b'a'..=b'z', b'a'..=b'z', b'A'..=b'Z', b'A'..=b'Z']);
    let of_text = sets.filter(|set| set.clone().any(|tag| tag == "text"));
    of_text.filter_map(|mut set| set.find(is_locale)).map(str::to_owned).collect()
}

fn required(folder: &dyn Files, path: &str) -> Result<Vec<u8>, Error> {
    folder.read(path)?.ok_or_else(|| Error::malformed(path, "it is missing"))
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&decode_text(bytes)).into_owned()
}
