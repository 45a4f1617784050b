//! The values that differ between real machines where ours would agree, and so are made to differ.
//!
//! They are those that jassdoc marks as asynchronous. By how much they differ is our own choice.

use formats::Rawcode;
use jass_parser::hir::{NativeId, Type};

use super::readings::Answer;
use crate::api::ui::Sound;
use crate::binding::Variation;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Real, Str};
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;

/// How far apart the cameras of two machines are put: about half a screen.
const CAMERA_STEP: f32 = 768.0;
/// In milliseconds. Waits end on a grid, which a smaller step might not cross.
const SOUND_STEP: u32 = 250;

impl Variation {
    /// Why the value differs between real machines.
    pub(super) fn reason(self) -> Option<&'static str> {
        Some(match self {
            Self::Natural | Self::Files => return None,
            Self::Camera => "each player moves their own camera",
            Self::Ground => "the ground's height follows graphics settings and deformations",
            Self::Screen => "each player has their own screen",
            Self::Switch => "each player switches that on their own screen",
            Self::Text | Self::Name => "players have the game in different languages",
            Self::SoundLength => "the game's sounds have other lengths in other languages",
        })
    }

    /// Makes an answer what the machine of this rank gets. Rank 0 gets what a lone game does.
    pub(super) fn apply(self, answer: &mut Answer, rank: u8) {
        let shifted =
            |cell, by| (Real::from_bits(cell) + Real::new(by * f32::from(rank))).to_bits();
        let raised = |cell: u32, by: u32| cell.wrapping_add(by * u32::from(rank));
        match (self, answer) {
            _ if rank == 0 => {}
            (Self::Camera, Answer::Cell(cell)) => *cell = shifted(*cell, CAMERA_STEP),
            (Self::Camera, Answer::Point(point)) => point.x += CAMERA_STEP * f32::from(rank),
            (Self::Ground, Answer::Cell(cell)) => *cell = shifted(*cell, 1.0),
            (Self::Screen, Answer::Cell(cell)) => *cell = raised(*cell, 16),
            (Self::SoundLength, Answer::Cell(cell)) => *cell = raised(*cell, SOUND_STEP),
            (Self::Switch, Answer::Cell(cell)) => *cell ^= 1,
            // A colour code, which the test natives do not read when they look for a text.
            (Self::Text | Self::Name, Answer::Text(Some(text))) => {
                text.extend(b"|r".repeat(rank.into()));
            }
            _ => {}
        }
    }
}

impl Cx<'_> {
    /// Whether the answer to a call with this first argument is the map's own, and so the same in
    /// every language.
    pub(super) fn is_maps_own(
        &self,
        id: NativeId,
        argument: u32,
        how: Variation,
        answer: &Answer,
    ) -> bool {
        let Some(param) = self.script.declaration(id).params.first() else {
            return false;
        };
        match (how, param.ty) {
            (Variation::Text, _) => !is_game_key(self.text(Str(argument))),
            (Variation::Name, ty) => {
                let listed = self.name_in_tables(ty, argument);
                !matches!(answer, Answer::Text(Some(name)) if listed == Some(name))
            }
            (Variation::SoundLength, Type::String) => {
                !self.is_games_own_sound(self.text(Str(argument)))
            }
            (Variation::SoundLength, _) => {
                let sound = self.cosmetic::<Sound>(Handle::from_id(argument));
                !sound.is_some_and(|it| self.is_games_own_sound(it.file()))
            }
            _ => false,
        }
    }

    /// The name that the game's tables give a rawcode or a widget, unless the map changes it.
    fn name_in_tables(&self, ty: Type, cell: u32) -> Option<&[u8]> {
        let (world, all) = (&*self.world, &self.world.data().objects);
        let row = match (ty, self.get(<Handle>::from_id(cell))) {
            (Type::Integer, _) => [&all.units, &all.items, &all.abilities, &all.upgrades]
                .iter()
                .find_map(|table| table.get(Rawcode::from_i32(cell.cast_signed()))),
            (_, Some(&Object::Unit(id))) => all.units.get(world.unit(id)?.kind().id),
            (_, Some(&Object::Item(id))) => all.items.get(world.item(id)?.kind().id),
            (_, Some(&Object::Destructable(id))) => {
                all.destructables.get(world.destructable(id)?.kind().id)
            }
            _ => None,
        };
        row.filter(|row| !row.is_edited("Name"))?.text_at("Name", 1)
    }
}

/// Whether a text looks like a key of the game's own strings, and not of the map's.
fn is_game_key(text: &[u8]) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_uppercase() || byte.is_ascii_digit() || *byte == b'_';
    text.first().is_some_and(u8::is_ascii_uppercase)
        && text.iter().all(is_plain)
        && !text.starts_with(b"TRIGSTR_")
}
