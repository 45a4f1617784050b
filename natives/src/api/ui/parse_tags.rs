//! Tags in texts, which stand for numbers of the tables: `<AIh1,DataA1>`, `<AHad,DataA1,%>`.

use formats::Rawcode;
use natives_macros::natives;

use super::Text;
use crate::runtime::cx::Cx;

/// A unit's other columns read 0 (MirrorImaged). Beside `HP`, these are what stock tooltips use, and
/// the same for the second weapon.
const UNIT_TAGS: [&str; 7] =
    ["HP", "realHP", "regenHP", "mindmg1", "maxdmg1", "mindmg2", "maxdmg2"];

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    /// A tag that is not closed drops the rest, one with no column gives nothing, and one of an
    /// unknown object gives 0 (MirrorImaged).
    #[recorded]
    fn ParseTags(&self, text: Text) -> Text {
        let (mut parsed, mut rest) = (Vec::with_capacity(text.0.len()), &text.0[..]);
        while let Some((before, tag)) = split(rest, b'<') {
            parsed.extend(before);
            let (tag, after) = split(tag, b'>').unwrap_or_default();
            if tag.contains(&b',') {
                parsed.extend(self.tag_value(tag).as_deref().unwrap_or("0").bytes());
            }
            rest = after;
        }
        Text([&parsed[..], rest].concat())
    }

    /// A tooltip with the values of its tags. What is not a tag of a known object stays as it is.
    pub(crate) fn fill_tags(&self, text: Text) -> Text {
        let mut pieces = text.0.split(|&byte| byte == b'<');
        let mut filled = pieces.next().unwrap_or_default().to_vec();
        for piece in pieces {
            match split(piece, b'>').and_then(|(tag, after)| Some((self.tag_value(tag)?, after))) {
                Some((value, after)) => filled.extend(value.as_bytes().iter().chain(after)),
                None => filled.extend(b"<".iter().chain(piece)),
            }
        }
        Text(filled)
    }

    /// A fraction is cut off (MirrorImaged). How `%` and `.` round is a guess.
    fn tag_value(&self, tag: &[u8]) -> Option<String> {
        let mut parts = str::from_utf8(tag).ok()?.split(',').map(str::trim);
        let id = Rawcode::new(parts.next()?.as_bytes().try_into().ok()?);
        let (row, column) = (self.row_of(id)?, parts.next()?);
        let is_known = self.world.data().objects.units.get(id).is_none()
            || UNIT_TAGS.iter().any(|known| known.eq_ignore_ascii_case(column));
        let value = row.real(column).filter(|_| is_known).unwrap_or(0.0);
        Some(match parts.next() {
            Some("%") => (value * 100.0).round().to_string(),
            Some(".") => ((value * 100.0).round() / 100.0).to_string(),
            _ => value.trunc().to_string(),
        })
    }
}

/// What comes before the first `mark`, and what after.
fn split(text: &[u8], mark: u8) -> Option<(&[u8], &[u8])> {
    let at = text.iter().position(|&byte| byte == mark)?;
    Some((&text[..at], &text[at + 1..]))
}
