//! The options of `run` and `test` for going from map to map.

use std::path::{Path, PathBuf};

use clap::Args;
use jassrun::campaign::Campaign;
use jassrun::files::FileError;
use jassrun::read_script;

#[derive(Args, Clone, Debug, Default, PartialEq)]
pub(super) struct CampaignArguments {
    /// Go on into the map or the save that ChangeLevel, LoadGame or RestartGame leads to
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub(super) follow: Option<bool>,
    /// The folder of the campaign's maps [default: the first map's]
    #[arg(long, value_name = "DIR")]
    pub(super) maps: Option<PathBuf>,
    /// As --with, but only on the map of this name, as in Human02=second.j
    #[arg(long, value_name = "MAP=FILE.j", value_parser = |text: &str| on(text, |it| Ok(it.into())))]
    pub(super) on: Vec<On>,
}

/// A script for one map.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct On {
    pub(super) map: String,
    pub(super) script: PathBuf,
}

pub(super) fn on(text: &str, path: impl Fn(&str) -> Result<PathBuf, String>) -> Result<On, String> {
    let parts = text.split_once('=').filter(|(map, file)| !map.is_empty() && !file.is_empty());
    let (map, file) = parts.ok_or("expected MAP=FILE.j, as in Human02=second.j")?;
    Ok(On { map: map.to_owned(), script: path(file)? })
}

impl CampaignArguments {
    pub(super) fn campaign(&self) -> Result<Campaign, FileError> {
        let mut campaign = Campaign::default();
        campaign.folder.clone_from(&self.maps);
        for On { map, script } in &self.on {
            campaign.on.push((map.clone(), read_script(script)?));
        }
        Ok(campaign)
    }

    pub(super) fn scripts(&self) -> impl Iterator<Item = &PathBuf> {
        self.on.iter().map(|on| &on.script)
    }

    pub(super) fn follows(&self) -> bool {
        self.follow == Some(true)
    }

    /// Lets nearer settings say otherwise. Scripts add up. `tidy` gives the one spelling of a path.
    pub(super) fn put_under(&mut self, nearer: &Self, tidy: fn(&Path) -> PathBuf) {
        self.follow = nearer.follow.or(self.follow);
        self.maps = nearer.maps.as_deref().map(tidy).or(self.maps.take());
        for On { map, script } in &nearer.on {
            let on = On { map: map.clone(), script: tidy(script) };
            if !self.on.contains(&on) {
                self.on.push(on);
            }
        }
    }

    /// The command line that gives these.
    pub(super) fn words(&self) -> impl Iterator<Item = String> {
        let on = self.on.iter().map(|on| format!("--on={}={}", on.map, on.script.display()));
        let maps = self.maps.iter().map(|folder| format!("--maps={}", folder.display()));
        maps.chain(on).chain(self.follows().then(|| "--follow".to_owned()))
    }
}
