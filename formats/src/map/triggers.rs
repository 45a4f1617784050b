//! `war3map.wtg`: the triggers as the editor lists them.
//!
//! Only their names and switches are kept. A GUI function does not say how many arguments it has:
//! that is in the editor's `TriggerData.txt`, which modified editors extend. So the end of the
//! arguments is found by what comes next, which the layout of Reign of Chaos leaves in doubt. Its
//! files are read only if they have no GUI function.

use crate::reader::{Reader, Result};

pub(super) const FILE: &str = "war3map.wtg";

/// Editors from patch 1.31 on write this before the version, and keep all items in one tree.
const TREE: u32 = 0x8000_0004;
const REIGN_OF_CHAOS: u32 = 4;
const FROZEN_THRONE: u32 = 7;
/// How deeply GUI functions may nest.
const MAX_DEPTH: u32 = 256;

/// A trigger or a custom script that has an entry in `war3map.wct`.
pub(super) struct Trigger {
    pub(super) name: String,
    pub(super) is_enabled: bool,
}

#[derive(Clone, Copy)]
struct Layout {
    is_tree: bool,
    is_frozen_throne: bool,
}

pub(super) fn parse(bytes: &[u8]) -> Result<Vec<Trigger>> {
    let reader = &mut Reader::new(FILE, bytes);
    reader.magic(b"WTG!")?;
    let first = reader.u32()?;
    let version = if first == TREE { reader.u32()? } else { first };
    if ![REIGN_OF_CHAOS, FROZEN_THRONE].contains(&version) {
        return Err(reader.error(format_args!("version {version} is unknown")));
    }
    let layout = Layout { is_tree: first == TREE, is_frozen_throne: version == FROZEN_THRONE };
    if layout.is_tree {
        // For each kind of item, a count and the ids of those that were deleted.
        for _ in 0..7 {
            reader.skip(4)?;
            reader.list(Reader::u32)?;
        }
        reader.skip(8)?;
    } else {
        reader.list(|reader| layout.skip_category(reader))?;
    }
    reader.skip(4)?;
    reader.list(|reader| layout.skip_variable(reader))?;
    Ok(reader.list(|reader| layout.item(reader))?.into_iter().flatten().collect())
}

impl Layout {
    fn skip_category(self, reader: &mut Reader<'_>) -> Result<()> {
        reader.skip(4)?;
        reader.string()?;
        reader.skip(4 * usize::from(self.is_frozen_throne) + 8 * usize::from(self.is_tree))
    }

    fn skip_variable(self, reader: &mut Reader<'_>) -> Result<()> {
        reader.skip_strings(2)?;
        reader.skip(12 + 4 * usize::from(self.is_frozen_throne))?;
        reader.string()?;
        reader.skip(8 * usize::from(self.is_tree))
    }

    fn item(self, reader: &mut Reader<'_>) -> Result<Option<Trigger>> {
        const MAP: u32 = 1;
        const LIBRARY: u32 = 2;
        const CATEGORY: u32 = 4;
        const TRIGGER: u32 = 8;
        const COMMENT: u32 = 16;
        const SCRIPT: u32 = 32;
        const VARIABLE: u32 = 64;
        match if self.is_tree { reader.u32()? } else { TRIGGER } {
            TRIGGER | SCRIPT => self.trigger(reader).map(Some),
            COMMENT => self.trigger(reader).map(|_| None),
            MAP | LIBRARY | CATEGORY => self.skip_category(reader).map(|()| None),
            VARIABLE => {
                reader.skip(4)?;
                reader.string()?;
                reader.skip(4).map(|()| None)
            }
            kind => Err(reader.error(format_args!("an item of kind {kind} is unknown"))),
        }
    }

    fn trigger(self, reader: &mut Reader<'_>) -> Result<Trigger> {
        let name = String::from_utf8_lossy(reader.string()?).into_owned();
        reader.string()?;
        let is_comment = self.is_frozen_throne && flag(reader)?;
        reader.skip(4 * usize::from(self.is_tree))?;
        let is_enabled = flag(reader)? && !is_comment;
        reader.skip(16)?;
        reader.list(|reader| match self.is_frozen_throne {
            true => skip_function(reader, 0),
            false => Err(reader.error("the GUI triggers of Reign of Chaos cannot be read")),
        })?;
        Ok(Trigger { name, is_enabled })
    }
}

fn flag(reader: &mut Reader<'_>) -> Result<bool> {
    match reader.u32()? {
        value @ (0 | 1) => Ok(value == 1),
        _ => Err(reader.error("a switch is neither on nor off")),
    }
}

fn deeper(reader: &Reader<'_>, depth: u32) -> Result<u32> {
    let too_deep = || reader.error(format_args!("functions nest more than {MAX_DEPTH} deep"));
    (depth < MAX_DEPTH).then_some(depth + 1).ok_or_else(too_deep)
}

/// An event, a condition or an action, with those that it holds.
fn skip_function(reader: &mut Reader<'_>, depth: u32) -> Result<()> {
    let inner = deeper(reader, depth)?;
    // One inside another also says which branch it is in.
    reader.skip(if depth == 0 { 4 } else { 8 })?;
    reader.string()?;
    flag(reader)?;
    while is_argument(reader.clone()).unwrap_or(false) && ends_trigger(reader.clone()).is_err() {
        skip_argument(reader, inner)?;
    }
    reader.list(|reader| skip_function(reader, inner)).map(drop)
}

fn skip_argument(reader: &mut Reader<'_>, depth: u32) -> Result<()> {
    let inner = deeper(reader, depth)?;
    reader.skip(4)?;
    reader.string()?;
    let is_call = flag(reader)?;
    if is_call {
        reader.skip(4)?;
        reader.string()?;
        flag(reader)?;
        while is_argument(reader.clone()).unwrap_or(false) {
            skip_argument(reader, inner)?;
        }
        reader.skip(4)?;
    }
    let has_index = flag(reader)?;
    if has_index { skip_argument(reader, inner) } else { Ok(()) }
}

/// Whether an argument comes next, and not the count that follows the last one.
fn is_argument(mut ahead: Reader<'_>) -> Result<bool> {
    const UNSET: i32 = -1;
    const LITERAL: i32 = 3;
    let (kind, value, is_call) = (ahead.i32()?, ahead.string()?, flag(&mut ahead)?);
    if !is_call {
        flag(&mut ahead)?;
    }
    Ok(match kind {
        UNSET | LITERAL => true,
        0..LITERAL => value.first().map_or(is_call, |&byte| byte >= b' '),
        _ => false,
    })
}

/// Reads a count of 0 and then the head of a trigger, which can look like a preset argument.
fn ends_trigger(mut ahead: Reader<'_>) -> Result<()> {
    ahead.magic(&[0; 4])?;
    ahead.skip_strings(2)?;
    (0..5).try_for_each(|_| flag(&mut ahead).map(drop))
}
