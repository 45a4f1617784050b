//! The names that an archive's files may have.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use formats::{Error, Files, Map, Media, Tables};
use jass_parser::{Token, tokens};
use sim::data::Patch;

use crate::files::GameFiles;

/// The files that describe the archive itself.
pub(super) const OF_THE_ARCHIVE: [&str; 3] = ["(listfile)", "(attributes)", "(signature)"];

/// What follows `war3map.`, `war3mapSkin.` or the same for a campaign.
const PARTS: &str = "w3i w3f j lua w3e wpm doo wts w3u w3t w3a w3h w3q w3b w3d wtg wct w3r w3c w3s \
    shd mmp imp txt wai w3o";

/// Other files that the editor writes, or that replace the game's own.
const OTHERS: &str = r"war3mapUnits.doo war3mapMisc.txt war3mapExtra.txt war3campaignMisc.txt
    war3campaignSkin.txt war3mapMap.blp war3mapMap.b00 war3mapMap.tga war3mapPreview.tga
    war3mapPreview.blp war3mapPath.tga conversation.json war3map.j war3map.lua common.j Blizzard.j
    common.ai human.ai orc.ai undead.ai elf.ai TerrainArt\Terrain.slk TerrainArt\CliffTypes.slk
    TerrainArt\Water.slk TerrainArt\Weather.slk Splats\LightningData.slk Splats\SplatData.slk
    Splats\SpawnData.slk Splats\UberSplatData.slk Units\CommandFunc.txt Units\CommandStrings.txt
    UI\war3skins.txt";

/// The game takes a file of one of these for one of another.
const ALIKE: [&[&str]; 3] =
    [&["mdx", "mdl"], &["blp", "tga", "dds"], &["wav", "mp3", "flac", "ogg"]];
/// Files that mention no other.
const MUTE: &str = "blp tga dds wav mp3 flac ogg w3e wpm shd doo mmp w3m w3x";
/// Where a bare name may be.
const FOLDERS: [&str; 4] = ["", r"war3mapImported\", r"war3campImported\", r"scripts\"];
/// The game's own limit on a path.
const LONGEST_NAME: usize = 260;

/// What any map may have, and all that loading this one asks for.
pub(super) fn usual(files: &Arc<dyn Files>, game: &GameFiles) -> Vec<String> {
    let stems = ["war3map", "war3mapSkin", "war3campaign", "war3campaignSkin"].into_iter();
    let parts =
        stems.flat_map(|stem| PARTS.split_whitespace().map(move |it| format!("{stem}.{it}")));
    let others = OTHERS.split_whitespace().flat_map(|it| [it.to_owned(), format!(r"scripts\{it}")]);
    let mut names = Vec::from_iter(parts.chain(others).chain(Media::file_names()));
    let noting = Arc::new(Noting { files: Arc::clone(files), asked: Mutex::default() });
    // A map that does not load has its other files all the same.
    if let Ok(map) = Map::load(Arc::clone(&noting) as _) {
        game.data(Some(&map), Patch::Current).ok();
        for script in ["common.j", "Blizzard.j", "common.ai"] {
            game.script(script, Some(&map)).ok();
        }
    }
    names.append(&mut noting.asked.lock().unwrap_or_else(PoisonError::into_inner));
    names.extend(Tables::file_names());
    names.extend(OF_THE_ARCHIVE.map(String::from));
    names
}

/// The files of the archive that one of its files names. `name` is in normal form.
pub(super) fn mentioned(name: &str, bytes: &[u8], files: &dyn Files) -> Vec<String> {
    let extension = name.rsplit_once('.').map_or("", |it| it.1);
    if MUTE.split(' ').any(|it| it == extension) {
        return Vec::new();
    }
    // A list of files has nothing else, and their names may hold any of the other separators.
    let is_list = name == "(listfile)" || extension == "imp";
    let ends = |byte: &u8| *byte < b' ' || !is_list && b"\"',=;".contains(byte);
    let words = bytes.split(ends).filter(|word| word.len() <= LONGEST_NAME);
    let words = words.filter_map(|word| str::from_utf8(word).ok()).map(str::trim);
    let words = BTreeSet::from_iter(words.filter(|word| is_list || is_like_a_path(word)));
    let mut names = Vec::new();
    for word in words {
        // A script doubles its backslashes.
        let word = word.replace(r"\\", r"\");
        let disabled = word.rsplit_once('\\').map_or(&*word, |it| it.1);
        let disabled = format!(r"ReplaceableTextures\CommandButtonsDisabled\DIS{disabled}");
        let paths = FOLDERS.iter().map(|folder| format!("{folder}{word}")).chain([disabled]);
        names.extend(paths.flat_map(spellings).filter(|path| files.contains(path)));
    }
    names
}

fn is_like_a_path(word: &str) -> bool {
    let has_extension = word.rsplit_once('.').is_some_and(|(_, end)| {
        (1..=4).contains(&end.len()) && end.starts_with(|c: char| c.is_ascii_alphabetic())
    });
    has_extension || word.len() > 4 && word.contains('\\')
}

/// A path, and those that the game would try for it.
fn spellings(path: String) -> Vec<String> {
    let (stem, own) =
        path.rsplit_once('.').filter(|it| !it.1.contains('\\')).unwrap_or((&path, ""));
    let is_alike =
        |all: &&[&str]| own.is_empty() || all.iter().any(|it| it.eq_ignore_ascii_case(own));
    let extensions = ALIKE.into_iter().filter(is_alike).flatten();
    let mut all = vec![path.clone()];
    for extension in extensions {
        all.push(format!("{stem}.{extension}"));
        all.extend((*extension == "mdx").then(|| format!("{stem}_Portrait.mdx")));
    }
    all
}

/// The words of a trigger's name, as a part of a file's name.
pub(super) fn of_trigger(name: &str) -> Option<String> {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = String::from_iter(Vec::from_iter(words).join("_").chars().take(50));
    (!name.is_empty()).then_some(name)
}

/// What to call a text trigger with no name: by its first library or scope, or its `InitTrig_`.
pub(super) fn title(text: &[u8]) -> Option<&str> {
    let words = tokens(text).filter(|(token, _)| *token == Token::Name);
    let words =
        Vec::from_iter(words.filter_map(|(_, span)| str::from_utf8(&text[span.range()]).ok()));
    let block = words.windows(2).find(|it| ["library", "library_once", "scope"].contains(&it[0]));
    let name = block
        .map(|it| it[1])
        .or_else(|| words.iter().find_map(|it| it.strip_prefix("InitTrig_")))?;
    Some(&name[..name.len().min(60)])
}

/// Notes the name of each file that is asked for.
struct Noting {
    files: Arc<dyn Files>,
    asked: Mutex<Vec<String>>,
}

impl Files for Noting {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
        self.files.read(path)
    }
}
