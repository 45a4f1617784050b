//! Which layer each part of the game's data comes from, and what stands in for what none has.
//!
//! The files are read and the tables loaded, so that a survey also finds what is damaged.

use std::collections::BTreeSet;

use formats::{DataSet, Files, Objects, PathTextures, Tables, is_sound, normal_path};
use serde::Serialize;

use super::{FileError, GameFiles, STOCK_PACK, script_paths};

pub(super) const LIBRARY: [&str; 3] = ["common.j", "Blizzard.j", "common.ai"];
pub(super) const MELEE_AI: [&str; 4] = ["human.ai", "orc.ai", "undead.ai", "elf.ai"];

const DEFAULTS: &str = "built-in defaults stand in";

/// Some of the game's files that serve one end.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Part {
    /// What they are.
    pub name: String,
    /// The names of the layers that they come from, if any has them.
    pub from: Vec<String>,
    /// Those that no layer has, as far as their names are known.
    pub missing: Vec<String>,
    /// What comes of that, unless all are there.
    pub effect: Option<&'static str>,
}

/// Layers with their names, in order.
#[derive(Clone, Copy)]
struct Named<'a>(&'a [(&'a str, &'a dyn Files)]);

impl GameFiles {
    /// The parts of the game's data, as a map with no files of its own finds them.
    pub fn survey(&self) -> Result<Vec<Part>, FileError> {
        let names = self.game_layers.iter().map(|layer| &*layer.name).chain([STOCK_PACK]);
        let layers = self.layers(None);
        let all = Vec::from_iter(names.zip(layers.iter()));
        let (game, base) = (Named(&all[..self.game.len()]), DataSet::default());
        let (texts, all) = (Named(&all[..base.for_profiles(layers).iter().count()]), Named(&all));
        let tables = |is_one: fn(&str) -> bool| Tables::file_names().filter(move |it| is_one(it));

        let mut parts = Vec::new();
        let effects =
            ["built-in declarations stand in", "no map can run", "built-in declarations stand in"];
        for (script, effect) in LIBRARY.into_iter().zip(effects) {
            parts.push(all.part(script, [script], effect)?);
        }
        let sheets = tables(|it| it.ends_with(".slk") && !it.contains("MetaData"));
        let rules = tables(|it| it.ends_with("Func.txt") && !it.contains("Weapons"));
        let words = tables(|it| {
            it.starts_with("Units") && it.ends_with("Strings.txt") && !it.contains("Skin")
        });
        parts.extend([
            all.part("object tables", sheets, "only some standard objects are built in")?,
            texts.part("tech tree and missiles", rules, DEFAULTS)?,
            texts.part("names and tooltips", words, "objects lack their texts")?,
            texts.part(
                "gameplay constants",
                [r"Units\MiscGame.txt", r"Units\MiscData.txt"],
                DEFAULTS,
            )?,
        ]);
        for set in DataSet::ALL.into_iter().filter(|&set| set != base) {
            self.tables(set)?;
            let has_set = |files: &dyn Files| Tables::file_names().any(|it| set.is_in(files, &it));
            parts.push(game.any(&format!("data set {}", set.name()), has_set, DEFAULTS));
        }
        let objects = Objects::new(&self.tables(base)?, None);
        let textures = PathTextures::named_by(&objects).map(normal_path);
        let textures = BTreeSet::from_iter(textures.filter(|it| it.ends_with(".tga")));
        let lists = |is_one: fn(&str) -> bool| {
            move |files: &dyn Files| files.names().iter().any(|name| is_one(&normal_path(name)))
        };
        parts.extend([
            game.part("pathing textures", textures, "built-in shapes stand in")?,
            all.part("melee AI", MELEE_AI, "jassrun's own melee AI plays")?,
            game.any(
                "other AI scripts",
                lists(is_other_ai),
                "a map that starts one is inconclusive",
            ),
            game.part(
                "interface texts",
                [r"UI\FrameDef\GlobalStrings.fdf"],
                "jassrun's own words stand in",
            )?,
            game.any("sounds", lists(is_sound), "built-in lengths stand in"),
        ]);
        Ok(parts)
    }
}

fn is_other_ai(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.ends_with(".ai") && !LIBRARY.contains(&name) && !MELEE_AI.contains(&name)
}

impl Named<'_> {
    /// A part that is these files.
    fn part(
        self,
        name: &str,
        files: impl IntoIterator<Item = impl Into<String>>,
        effect: &'static str,
    ) -> Result<Part, FileError> {
        let (mut from, mut missing) = (BTreeSet::new(), Vec::new());
        for file in files.into_iter().map(Into::into) {
            match self.first_with(&file)? {
                Some(place) => _ = from.insert(place),
                None => missing.push(file),
            }
        }
        let effect = (from.is_empty() || !missing.is_empty()).then_some(effect);
        let from = from.into_iter().map(|place| self.0[place].0.to_owned()).collect();
        Ok(Part { name: name.to_owned(), from, missing, effect })
    }

    /// A part whose files differ from patch to patch.
    fn any(self, name: &str, has: impl Fn(&dyn Files) -> bool, effect: &'static str) -> Part {
        let from = Vec::from_iter(self.0.iter().filter(|it| has(it.1)).map(|it| it.0.to_owned()));
        let effect = from.is_empty().then_some(effect);
        Part { name: name.to_owned(), from, missing: Vec::new(), effect }
    }

    fn first_with(self, file: &str) -> Result<Option<usize>, FileError> {
        for (place, (_, files)) in self.0.iter().enumerate() {
            for path in script_paths(file) {
                if files.read(&path)?.is_some() {
                    return Ok(Some(place));
                }
            }
        }
        Ok(None)
    }
}
