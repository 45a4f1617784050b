//! `--game auto`: where the game is installed on this machine.

use std::env;
use std::path::{Path, PathBuf};

use super::FileError;
use super::install::{is_game, is_install};

/// What stands for the installed game among the paths of game data.
pub const AUTO: &str = "auto";

const GAME: &str = "Warcraft III";
/// Where programs are installed on a drive of Windows.
const PROGRAMS: [&str; 2] = ["Program Files (x86)", "Program Files"];
/// Below the home folder, the folders of Wine prefixes that Lutris, Bottles and Steam keep, each
/// with the way from a prefix to its drive.
const PREFIXES: [(&str, &str); 4] = [
    ("Games", "drive_c"),
    (".local/share/bottles/bottles", "drive_c"),
    (".var/app/com.usebottles.bottles/data/bottles/bottles", "drive_c"),
    (".steam/steam/steamapps/compatdata", "pfx/drive_c"),
];

/// Whether `path`, as given in `folder`, stands for the installed game. Game data that really has
/// that name is taken for itself.
pub fn is_auto(path: &Path, folder: &Path) -> bool {
    path == folder.join(AUTO) && !is_game(path)
}

/// `path` itself, or the installed game if it stands for that.
pub(super) fn resolve(path: &Path) -> Result<PathBuf, FileError> {
    if !is_auto(path, "".as_ref()) {
        return Ok(path.to_owned());
    }
    places().into_iter().find(|place| is_install(place)).ok_or(FileError::NotInstalled)
}

/// Where the game may be, the likeliest first.
fn places() -> Vec<PathBuf> {
    let variable = |name| env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
    let on_drive = |drive: PathBuf| PROGRAMS.map(|programs| drive.join(programs).join(GAME));
    let chosen = variable("WINEPREFIX").map(|prefix| prefix.join("drive_c"));
    let mut places = Vec::from_iter(chosen.into_iter().flat_map(on_drive));
    #[cfg(windows)]
    places.extend(registered());
    let programs = ["ProgramFiles(x86)", "ProgramFiles"].into_iter().filter_map(variable);
    let applications = cfg!(target_os = "macos").then(|| "/Applications".into());
    places.extend(programs.chain(applications).map(|folder| folder.join(GAME)));

    let mut drives = Vec::from_iter(variable("WSL_DISTRO_NAME").map(|_| "/mnt/c".into()));
    if let Some(home) = env::home_dir() {
        drives.push(home.join(".wine/drive_c"));
        for (folder, drive) in PREFIXES {
            let prefixes = home.join(folder).read_dir().into_iter().flatten().flatten();
            let mut found = Vec::from_iter(prefixes.map(|prefix| prefix.path().join(drive)));
            found.sort();
            drives.append(&mut found);
        }
    }
    places.extend(drives.into_iter().flat_map(on_drive));
    places
}

/// Where Battle.net's installer, and then the classic one, say that they have put the game.
#[cfg(windows)]
fn registered() -> impl Iterator<Item = PathBuf> {
    use windows_registry::{CURRENT_USER, LOCAL_MACHINE};
    const UNINSTALL: &str = r"Microsoft\Windows\CurrentVersion\Uninstall";
    [
        (LOCAL_MACHINE, format!(r"SOFTWARE\WOW6432Node\{UNINSTALL}\{GAME}"), "InstallLocation"),
        (LOCAL_MACHINE, format!(r"SOFTWARE\{UNINSTALL}\{GAME}"), "InstallLocation"),
        (CURRENT_USER, format!(r"Software\Blizzard Entertainment\{GAME}"), "InstallPath"),
    ]
    .into_iter()
    .filter_map(|(hive, key, value)| Some(hive.open(key).ok()?.get_string(value).ok()?.into()))
}
