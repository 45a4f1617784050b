//! Reads pip's configuration, so that the download works wherever `pip install` does.
//!
//! The files and their order are those of pip's manual, under "Configuration". Python need not be
//! installed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_INDEX: &str = "https://pypi.org/simple";
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// The settings that bear on a download. A second name is another spelling of the first.
const SETTINGS: [&[&str]; 8] = [
    &["index-url", "pypi-url"],
    &["extra-index-url"],
    &["no-index"],
    &["find-links"],
    &["cert"],
    &["proxy"],
    &["trusted-host"],
    &["timeout", "default-timeout"],
];

/// The sections that count, weakest first.
const SECTIONS: [&str; 3] = ["global", "download", "install"];

/// Looks up an environment variable.
type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Where pip gets packages, and how. It may hold credentials, so it has no `Debug`.
pub(super) struct PipConfig {
    /// Folders, files and pages of links, which are tried first.
    pub(super) find_links: Vec<String>,
    /// The main index, then the extra ones.
    pub(super) indexes: Vec<String>,
    /// A bundle of certificate authorities, in place of the system's.
    pub(super) cert: Option<PathBuf>,
    /// Hosts whose certificates are not checked. The wheel's hash still is.
    pub(super) trusted_hosts: Vec<String>,
    /// How long a connection may be silent.
    pub(super) timeout: Duration,
    http_proxy: Option<String>,
    https_proxy: Option<String>,
    no_proxy: String,
}

impl PipConfig {
    pub(super) fn read(environment: Environment<'_>) -> Self {
        let variable = |name: &str| environment(name).filter(|value| !value.trim().is_empty());
        let mut files = BTreeMap::new();
        for text in config_files(&variable).iter().filter_map(|path| std::fs::read(path).ok()) {
            files.extend(parse(&String::from_utf8_lossy(&formats::decode_text(text))));
        }
        let [index, extra_indexes, no_index, find_links, cert, proxy, trusted_hosts, timeout] =
            SETTINGS.map(|names| {
                let in_files = |section: &&str| {
                    names
                        .iter()
                        .find_map(|&name| files.get(&((*section).to_owned(), name.to_owned())))
                };
                let set = names.iter().find_map(|name| {
                    variable(&format!("PIP_{}", name.to_ascii_uppercase().replace('-', "_")))
                });
                set.or_else(|| SECTIONS.iter().rev().find_map(in_files).cloned())
                    .map(|value| value.trim().to_owned())
                    .filter(|value| !value.is_empty())
            });

        let words = |value: Option<String>| -> Vec<String> {
            value.iter().flat_map(|value| value.split_whitespace()).map(str::to_owned).collect()
        };
        let mut indexes = vec![index.unwrap_or_else(|| DEFAULT_INDEX.to_owned())];
        indexes.extend(words(extra_indexes));
        if no_index
            .is_some_and(|value| ["1", "true", "yes", "on"].contains(&&*value.to_ascii_lowercase()))
        {
            indexes.clear();
        }
        let either_case =
            |name: &str| variable(name).or_else(|| variable(&name.to_ascii_uppercase()));
        let proxy_for =
            |name| proxy.clone().or_else(|| either_case(name)).or_else(|| either_case("all_proxy"));
        Self {
            find_links: words(find_links),
            indexes,
            cert: cert
                .or_else(|| ["REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"].into_iter().find_map(variable))
                .map(PathBuf::from),
            trusted_hosts: words(trusted_hosts),
            timeout: timeout
                .and_then(|seconds| {
                    Duration::try_from_secs_f64(seconds.parse::<f64>().ok()?.clamp(0.1, 3600.0))
                        .ok()
                })
                .unwrap_or(DEFAULT_TIMEOUT),
            http_proxy: proxy_for("http_proxy"),
            https_proxy: proxy_for("https_proxy"),
            no_proxy: either_case("no_proxy").filter(|_| proxy.is_none()).unwrap_or_default(),
        }
    }

    /// The proxy to reach `host` through, if any.
    pub(super) fn proxy(&self, secure: bool, host: &str) -> Option<&str> {
        let exempts = |entry: &str| {
            let domain = entry.trim().trim_start_matches(['*', '.']);
            entry.trim() == "*"
                || !domain.is_empty()
                    && host
                        .strip_suffix(domain)
                        .is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
        };
        let proxy = if secure { &self.https_proxy } else { &self.http_proxy };
        proxy.as_deref().filter(|_| !self.no_proxy.split(',').any(exempts))
    }
}

/// The configuration files, weakest first: the system's, the user's, the virtual environment's,
/// and the one that `PIP_CONFIG_FILE` names.
fn config_files(variable: Environment<'_>) -> Vec<PathBuf> {
    let named = variable("PIP_CONFIG_FILE");
    if matches!(named.as_deref(), Some("/dev/null" | "nul")) {
        return Vec::new();
    }
    let under = |name: &str, rest: &str| variable(name).map(|base| Path::new(&base).join(rest));
    let (mut folders, mut user) = (Vec::new(), Vec::new());
    if cfg!(windows) {
        folders.push(under("ProgramData", "pip"));
        user.extend([under("USERPROFILE", "pip"), under("APPDATA", "pip")]);
    } else {
        let shared = variable("XDG_CONFIG_DIRS").unwrap_or_else(|| "/etc/xdg".to_owned());
        folders.extend(shared.split(':').map(|base| Some(Path::new(base).join("pip"))));
        folders.push(Some("/etc".into()));
        user.push(under("HOME", ".pip"));
        user.push(under("XDG_CONFIG_HOME", "pip").or_else(|| under("HOME", ".config/pip")));
    }
    if cfg!(target_os = "macos") {
        folders.push(Some("/Library/Application Support/pip".into()));
        user.push(under("HOME", "Library/Application Support/pip"));
    }
    let named = named.map(PathBuf::from);
    if !named.as_deref().is_some_and(Path::exists) {
        folders.extend(user);
    }
    folders.push(under("VIRTUAL_ENV", "").or_else(|| under("CONDA_PREFIX", "")));
    let name = if cfg!(windows) { "pip.ini" } else { "pip.conf" };
    folders.into_iter().flatten().map(|folder| folder.join(name)).chain(named).collect()
}

/// Values by section and key. A line indented further than its key continues the value.
fn parse(text: &str) -> Vec<((String, String), String)> {
    let mut entries: Vec<((String, String), String)> = Vec::new();
    let (mut section, mut key_indent) = ("", None);
    for line in text.lines() {
        let (content, indent) = (line.trim(), line.len() - line.trim_start().len());
        if content.is_empty() || content.starts_with(['#', ';']) {
            continue;
        }
        if key_indent.is_some_and(|key_indent| indent > key_indent)
            && let Some((_, value)) = entries.last_mut()
        {
            value.extend(["\n", content]);
        } else if let Some((name, _)) =
            content.strip_prefix('[').and_then(|rest| rest.split_once(']'))
        {
            (section, key_indent) = (name, None);
        } else if let Some((key, value)) = content.split_once(['=', ':']) {
            let key = key.trim().trim_start_matches('-').to_ascii_lowercase().replace('_', "-");
            entries.push(((section.to_owned(), key), value.trim().to_owned()));
            key_indent = Some(indent);
        }
    }
    entries
}
