//! What the tables say about how an ability, or any other type of object, looks and sounds: its
//! tooltips, icons, place on the command card and effects. A script may replace the first three.
//! What happens at a level or a place that there is not is as MirrorImaged measured it.

use std::collections::BTreeMap;

use formats::{Rawcode, Row};
use natives_macros::natives;
use serde::{Deserialize, Serialize};

use super::Text;
use crate::binding::Constant;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;

/// By `effecttype`.
#[rustfmt::skip]
const EFFECTS: [&str; 7] = [
    "EffectArt", "TargetArt", "CasterArt", "SpecialArt", "AreaEffectArt", "MissileArt",
    "LightningEffect",
];
/// By `soundtype`. Any other number is the first.
const SOUNDS: [&str; 2] = ["EffectSound", "EffectSoundLooped"];

/// The columns and the rows of the command card.
const CARD_SIZE: [i32; 2] = [4, 3];
/// The most levels that are searched for a tooltip.
const MOST_LEVELS: i32 = 1000;

/// A column of the tables, by its name there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Column {
    Tip,
    Ubertip,
    Untip,
    Unubertip,
    Researchtip,
    Researchubertip,
    Art,
    Unart,
    Buttonpos,
    Unbuttonpos,
}

impl Column {
    /// The one that a text field of an ability reads.
    pub(crate) fn of_text(field: Rawcode) -> Option<Column> {
        Some(match &field.bytes() {
            b"atp1" => Column::Tip,
            b"aub1" => Column::Ubertip,
            b"aut1" => Column::Untip,
            b"auu1" => Column::Unubertip,
            b"aret" => Column::Researchtip,
            b"arut" => Column::Researchubertip,
            b"aart" => Column::Art,
            b"auar" => Column::Unart,
            _ => return None,
        })
    }

    /// What an object has that the tables give no value.
    pub(crate) fn missing(self) -> Text {
        Text(Vec::from(match self {
            Column::Tip | Column::Untip | Column::Researchtip => "Tool tip missing!",
            Column::Art | Column::Unart => "ReplaceableTextures\\CommandButtons\\BTNTemp.blp",
            _ => "",
        }))
    }

    /// Its text in the tables at a level, counted from 0.
    fn listed(self, row: Row<'_>, level: i32) -> Option<Text> {
        Some(row.at(&format!("{self:?}"), u32::try_from(level).ok()? + 1)?.text().into())
    }
}

/// What scripts have replaced: by object, column, and level or else coordinate, from 0.
pub(super) type Replaced = BTreeMap<(Rawcode, Column, i32), Text>;

/// Writes the natives, which come in pairs that differ only in their column.
macro_rules! columns {
    (
        tooltips: $($tip:ident $set_tip:ident $get_tip:ident,)*;
        icons: $($icon:ident $set_icon:ident $get_icon:ident,)*;
        places: $($place:ident $axis:literal $set_place:ident $get_place:ident,)*;
        $($rest:tt)*
    ) => {
        #[natives]
        #[desync(Quiet)]
        impl Cx<'_> {
            $(#[recorded]
            fn $set_tip(&mut self, id: Rawcode, text: Text, level: i32) {
                self.replace_column(id, Column::$tip, level, text);
            }

            #[recorded]
            #[desync(Local(Natural))]
            fn $get_tip(&self, id: Rawcode, level: i32) -> Text {
                self.read_column(id, Column::$tip, level)
            })*

            $(#[recorded]
            fn $set_icon(&mut self, id: Rawcode, path: Text) {
                self.replace_column(id, Column::$icon, 0, path);
            }

            #[recorded]
            #[desync(Local(Natural))]
            fn $get_icon(&self, id: Rawcode) -> Text {
                self.read_column(id, Column::$icon, 0)
            })*

            $(#[recorded]
            fn $set_place(&mut self, id: Rawcode, at: i32) {
                self.move_button(id, Column::$place, $axis, at);
            }

            #[recorded]
            #[desync(Local(Natural))]
            pub(crate) fn $get_place(&self, id: Rawcode) -> Option<i32> {
                self.button_place(id, Column::$place, $axis)
            })*

            $($rest)*
        }
    };
}

columns! {
    tooltips:
        Tip BlzSetAbilityTooltip BlzGetAbilityTooltip,
        Ubertip BlzSetAbilityExtendedTooltip BlzGetAbilityExtendedTooltip,
        Untip BlzSetAbilityActivatedTooltip BlzGetAbilityActivatedTooltip,
        Unubertip BlzSetAbilityActivatedExtendedTooltip BlzGetAbilityActivatedExtendedTooltip,
        Researchtip BlzSetAbilityResearchTooltip BlzGetAbilityResearchTooltip,
        Researchubertip BlzSetAbilityResearchExtendedTooltip BlzGetAbilityResearchExtendedTooltip,;
    icons:
        Art BlzSetAbilityIcon BlzGetAbilityIcon,
        Unart BlzSetAbilityActivatedIcon BlzGetAbilityActivatedIcon,;
    places:
        Buttonpos 0 BlzSetAbilityPosX BlzGetAbilityPosX,
        Buttonpos 1 BlzSetAbilityPosY BlzGetAbilityPosY,
        Unbuttonpos 0 BlzSetAbilityActivatedPosX BlzGetAbilityActivatedPosX,
        Unbuttonpos 1 BlzSetAbilityActivatedPosY BlzGetAbilityActivatedPosY,;

    /// Past the end of a list it gives the last entry, which scripts rely on.
    #[recorded]
    #[desync(Local(Files))]
    fn GetAbilityEffectById(&self, id: Rawcode, kind: Constant, index: i32) -> Option<Text> {
        let list = self.row_of(id)?.get(EFFECTS.get(usize::try_from(kind.0).ok()?)?)?.texts();
        list.take(usize::try_from(index).ok()? + 1).last().map(Text::from)
    }

    #[approximate("gives the sound's label in the tables, not the path of its file")]
    #[desync(Local(Files))]
    fn GetAbilitySoundById(&self, id: Rawcode, kind: Constant) -> Option<Text> {
        self.row_of(id)?.text(SOUNDS[usize::from(kind.0 == 1)]).map(Text::from)
    }

    /// No string is known that the game takes for an ability, here or in the next (jassdoc).
    #[recorded]
    #[desync(Local(Files))]
    fn GetAbilityEffect(&self, _: Str, _: Constant, _: i32) -> Str {
        Str::NULL
    }

    #[recorded]
    #[desync(Local(Files))]
    fn GetAbilitySound(&self, _: Str, _: Constant) -> Str {
        Str::NULL
    }
}

impl Cx<'_> {
    pub(super) fn row_of(&self, id: Rawcode) -> Option<Row<'_>> {
        let all = &self.world.data().objects;
        let tables = [&all.abilities, &all.units, &all.items, &all.upgrades, &all.buffs];
        tables.into_iter().find_map(|table| table.get(id))
    }

    /// How many levels have a text of their own. An icon is one for all.
    fn levels_of_column(&self, id: Rawcode, column: Column) -> i32 {
        let Some(row) = self.row_of(id) else { return 0 };
        let levels = row.int("levels").or(row.int("maxlevel")).unwrap_or(1).clamp(1, MOST_LEVELS);
        let is_listed = |level: &i32| column.listed(row, *level).is_some();
        match column {
            Column::Art | Column::Unart => 1,
            Column::Researchtip | Column::Researchubertip => is_listed(&0).into(),
            // The editor leaves out the texts of added levels, unless they are changed.
            _ if row.is_edited("levels") => levels,
            _ => (0..levels).rfind(is_listed).map_or(0, |last| last + 1),
        }
    }

    /// The level whose text is read for `level`: the last, if it has none of its own.
    pub(crate) fn level_of_column(&self, id: Rawcode, column: Column, level: i32) -> Option<i32> {
        let levels = self.levels_of_column(id, column);
        (levels > 0).then_some(if (0..levels).contains(&level) { level } else { levels - 1 })
    }

    pub(crate) fn read_column(&self, id: Rawcode, column: Column, level: i32) -> Text {
        let read = |level| {
            self.local.tooltips.get(&(id, column, level)).cloned().or_else(|| {
                let row = self.row_of(id)?;
                Some(self.fill_tags((0..=level).rev().find_map(|it| column.listed(row, it))?))
            })
        };
        self.level_of_column(id, column, level).and_then(read).unwrap_or_else(|| column.missing())
    }

    /// An empty text is ignored.
    fn replace_column(&mut self, id: Rawcode, column: Column, level: i32, text: Text) {
        if !text.0.is_empty() && self.level_of_column(id, column, level) == Some(level) {
            self.local.tooltips.insert((id, column, level), text);
        }
    }

    fn move_button(&mut self, id: Rawcode, column: Column, axis: u8, to: i32) {
        if self.row_of(id).is_some() && (0..CARD_SIZE[usize::from(axis)]).contains(&to) {
            self.local.tooltips.insert((id, column, axis.into()), Text(to.to_string().into()));
        }
    }

    fn button_place(&self, id: Rawcode, column: Column, axis: u8) -> Option<i32> {
        match self.local.tooltips.get(&(id, column, axis.into())) {
            Some(Text(digits)) => str::from_utf8(digits).ok()?.parse().ok(),
            None => self.row_of(id)?.get(&format!("{column:?}"))?.part(axis.into())?.int(),
        }
    }
}
