//! The maps of a campaign, packed or not.
//!
//! A `.w3n` archive stands for a folder: `Saga.w3n/Two.w3x` is a map in it, and `Saga.w3n` alone its
//! first. So a map is named by a path everywhere, and the next is found beside it as in any folder.
//! The names of the maps come from the campaign, so only their last parts are put into a path.

use std::path::{Path, PathBuf};

use formats::{Archive, Error, Files, Stack, campaign_maps, is_campaign};

use super::disk::open_map_archive;
use super::{FileError, Folder};

/// As the editor and `jassrun extract` spell it, which spares each map a listing of its folder.
const INFO: &str = "war3campaign.w3f";

struct Campaign<'a> {
    path: &'a Path,
    files: Box<dyn Files>,
    /// If it is unpacked, since its maps may then be folders too.
    folder: Option<Folder>,
}

impl<'a> Campaign<'a> {
    fn new(path: &'a Path) -> Result<Self, FileError> {
        let folder = path.is_dir().then(|| Folder::open(path)).transpose()?;
        Ok(Self { path, files: own_files(path)?, folder })
    }

    /// The campaign at `path`, if that is one.
    fn open(path: &'a Path) -> Result<Option<Self>, FileError> {
        if !is_packed(path) && !path.join(INFO).is_file() {
            return Ok(None);
        }
        Ok(Some(Self::new(path)?).filter(|it| is_campaign(&*it.files)))
    }

    /// The names that it lists and has.
    fn maps(&self) -> Result<Vec<String>, FileError> {
        let names = campaign_maps(&*self.files);
        let mut names = names.map_err(|cause| FileError::in_file(self.path, cause))?;
        names.retain(|name| self.place_of(name).is_some());
        Ok(names)
    }

    fn first_map(&self) -> Result<PathBuf, FileError> {
        let first = self.maps()?.first().and_then(|name| self.place_of(name));
        first.ok_or_else(|| FileError::EmptyCampaign { path: self.path.to_owned() })
    }

    /// The files of the map at `path`, over its own.
    fn under(self, path: &Path) -> Result<Box<dyn Files>, FileError> {
        let own = match inside(path) {
            Some((_, name)) => {
                let bytes = self.files.read(&self.find(name)?);
                let map = bytes.and_then(|it| Archive::open(it.ok_or(Error::NotAnArchive)?));
                Box::new(map.map_err(|cause| FileError::in_file(path, cause))?)
            }
            None => own_files(path)?,
        };
        Ok(if is_campaign(&*self.files) { Box::new(Stack(vec![own, self.files])) } else { own })
    }

    /// The path of the map that it has under this name.
    fn place_of(&self, name: &str) -> Option<PathBuf> {
        let own = Some(last_part(name)).filter(|it| !it.contains(':'))?;
        match &self.folder {
            Some(folder) => Some(self.path.join(folder.find(own)?.file_name()?)),
            None => self.files.contains(name).then(|| self.path.join(own)),
        }
    }

    /// Its own name for the map that a user or a script names. A map need not be listed.
    fn find(&self, name: &str) -> Result<String, FileError> {
        let (listed, wanted) = (self.maps().unwrap_or_default(), last_part(name));
        let stem = |name: &str| {
            let name = last_part(name).to_ascii_lowercase();
            [".w3x", ".w3m"]
                .iter()
                .find_map(|end| name.strip_suffix(end))
                .unwrap_or(&name)
                .to_owned()
        };
        let same = listed.iter().filter(|it| last_part(it).eq_ignore_ascii_case(wanted));
        let alike = listed.iter().filter(|it| stem(it) == stem(wanted));
        let unlisted = [".w3x", ".w3m"].map(|end| stem(wanted) + end);
        let found = same.chain(alike).chain(&unlisted).find(|it| self.place_of(it).is_some());
        found.cloned().ok_or_else(|| FileError::NotInCampaign {
            path: self.path.to_owned(),
            name: name.to_owned(),
            maps: listed.iter().map(|it| last_part(it).to_owned()).collect(),
        })
    }
}

fn last_part(name: &str) -> &str {
    name.rsplit(['\\', '/']).next().unwrap_or(name)
}

/// Whether `path` is a campaign archive, by its name.
pub(super) fn is_packed(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("w3n")) && path.is_file()
}

/// The campaign archive that `path` leads into, with the name in it.
pub(super) fn inside(path: &Path) -> Option<(&Path, &str)> {
    path.parent().filter(|it| is_packed(it)).zip(path.file_name()?.to_str())
}

/// The campaign, packed or not, that the map at `path` is in.
pub fn campaign_of(path: &Path) -> Option<PathBuf> {
    let above = match path.file_name().and(path.parent()) {
        Some(parent) if parent.as_os_str().is_empty() => ".".into(),
        Some(parent) => parent.to_owned(),
        None => path.join(".."),
    };
    (is_packed(&above) || above.join(INFO).is_file()).then_some(above)
}

/// The maps that `path` stands for: those of a campaign in order, or else itself.
pub fn maps_at(path: &Path) -> Vec<PathBuf> {
    let of = |campaign: Campaign<'_>| {
        let maps =
            Vec::from_iter(campaign.maps().ok()?.iter().filter_map(|it| campaign.place_of(it)));
        (!maps.is_empty()).then_some(maps)
    };
    // What is wrong with a campaign is told when it is opened as a map.
    Campaign::open(path).ok().flatten().and_then(of).unwrap_or_else(|| vec![path.to_owned()])
}

/// The path of the one map that `path` stands for, as its campaign spells it.
pub fn locate_map(path: &Path) -> Result<PathBuf, FileError> {
    if let Some((archive, name)) = inside(path) {
        return Ok(archive.join(find_inside(archive, name)?));
    }
    Campaign::open(path)?.map_or_else(|| Ok(path.to_owned()), |it| it.first_map())
}

/// The name in a campaign archive of the map that a user or a script names.
pub(super) fn find_inside(archive: &Path, name: &str) -> Result<PathBuf, FileError> {
    Ok(last_part(&Campaign::new(archive)?.find(name)?).into())
}

/// The files of a map, over those of its campaign if it is in one.
pub(super) fn map_files(path: &Path) -> Result<Box<dyn Files>, FileError> {
    if let Some(campaign) = Campaign::open(path)? {
        let first = campaign.first_map()?;
        return campaign.under(&first);
    }
    campaign_of(path).map_or_else(|| own_files(path), |above| Campaign::new(&above)?.under(path))
}

fn own_files(path: &Path) -> Result<Box<dyn Files>, FileError> {
    Ok(if path.is_dir() {
        Box::new(Folder::open(path)?)
    } else {
        Box::new(open_map_archive(path)?)
    })
}
