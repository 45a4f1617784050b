//! The little of URLs that following an index's links takes.
//!
//! Credentials are split off when a URL is parsed, and printing leaves out the query too, where
//! signed links keep theirs. So no message can show a secret.

use std::fmt;
use std::path::PathBuf;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;

/// A place on the web or on disk.
#[derive(Clone)]
pub(super) enum Location {
    Web(Url),
    Disk(PathBuf),
}

#[derive(Clone)]
pub(super) struct Url {
    pub(super) secure: bool,
    /// The host and perhaps the port.
    pub(super) authority: String,
    /// From the first slash, with the query.
    path: String,
    /// `user:password`, still percent-encoded.
    credentials: Option<String>,
}

impl Location {
    /// Text with no scheme is a path. `None` for a scheme that we do not speak.
    pub(super) fn parse(text: &str) -> Option<Self> {
        if let Some(path) = text.strip_prefix("file:") {
            let path = path
                .strip_prefix("//localhost")
                .or_else(|| path.strip_prefix("//"))
                .unwrap_or(path);
            // Windows has `file:///C:/wheels`.
            let path =
                path.strip_prefix('/').filter(|rest| rest.get(1..2) == Some(":")).unwrap_or(path);
            return Some(Self::Disk(decode(bare(path)).into()));
        }
        let Some((scheme, rest)) = text.split_once("://") else {
            return Some(Self::Disk(text.into()));
        };
        let secure = scheme.eq_ignore_ascii_case("https");
        if !secure && !scheme.eq_ignore_ascii_case("http") {
            return None;
        }
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (credentials, authority) = match authority.rsplit_once('@') {
            Some((credentials, authority)) => (Some(credentials.to_owned()), authority),
            None => (None, authority),
        };
        let url = Url { secure, authority: authority.to_owned(), path: normal(path), credentials };
        // A slash in a password ends the authority early, and leaves the rest of it in the path.
        let port = &authority[url.host().len()..];
        let sound = port.is_empty() || port[1..].parse::<u16>().is_ok();
        (sound && !authority.contains(['?', '#'])).then_some(Self::Web(url))
    }

    /// The folder called `name` within this one.
    pub(super) fn child(&self, name: &str) -> Self {
        match self {
            Self::Web(url) => Self::Web(Url {
                path: format!("{}/{name}/", bare(&url.path).trim_end_matches('/')),
                ..url.clone()
            }),
            Self::Disk(path) => Self::Disk(path.join(name)),
        }
    }

    /// Where a link on this page leads. Credentials follow only to the same server, and a page on
    /// the web cannot lead to the disk.
    pub(super) fn follow(&self, link: &str) -> Option<Self> {
        let is_absolute = bare(link).contains("://") || link.starts_with("file:");
        let url = match self {
            Self::Disk(_) if is_absolute => return Self::parse(link),
            Self::Disk(page) => return Some(Self::Disk(page.parent()?.join(decode(bare(link))))),
            Self::Web(url) => url,
        };
        let page = bare(&url.path);
        let target = match link {
            _ if is_absolute => link.to_owned(),
            _ if link.starts_with("//") => format!("{}:{link}", url.scheme()),
            _ if link.starts_with('/') => format!("{}{link}", url.origin()),
            _ => format!("{}{}{link}", url.origin(), &page[..=page.rfind('/')?]),
        };
        let Self::Web(mut target) = Self::parse(&target)? else { return None };
        if target.credentials.is_none() && target.origin() == url.origin() {
            target.credentials.clone_from(&url.credentials);
        }
        Some(Self::Web(target))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // With an `@` in the path, what precedes it may be the end of a password.
            Self::Web(url) if url.path.contains('@') => write!(f, "{}://…", url.scheme()),
            Self::Web(url) => write!(f, "{}{}", url.origin(), bare(&url.path)),
            Self::Disk(path) => {
                let path = path.to_string_lossy();
                f.write_str(path.rsplit('@').next().unwrap_or_default())
            }
        }
    }
}

impl Url {
    fn scheme(&self) -> &'static str {
        if self.secure { "https" } else { "http" }
    }

    fn origin(&self) -> String {
        format!("{}://{}", self.scheme(), self.authority)
    }

    pub(super) fn host(&self) -> &str {
        let with_port = self.authority.rsplit_once(':').filter(|(_, port)| !port.ends_with(']'));
        with_port.map_or(&self.authority, |(host, _)| host)
    }

    /// What to request: all but the credentials.
    pub(super) fn target(&self) -> String {
        format!("{}{}", self.origin(), self.path)
    }

    /// The value of the `Authorization` header. A token stands alone, as a user with no password.
    pub(super) fn authorization(&self) -> Option<String> {
        let credentials = self.credentials.as_deref()?;
        let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
        Some(format!("Basic {}", STANDARD.encode(format!("{}:{}", decode(user), decode(password)))))
    }
}

/// A link without its query and fragment.
pub(super) fn bare(link: &str) -> &str {
    link.split(['?', '#']).next().unwrap_or_default()
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Resolves `.` and `..`, and drops the fragment.
fn normal(path: &str) -> String {
    let path = path.split('#').next().unwrap_or_default();
    let (path, query) = path.split_at(bare(path).len());
    let mut segments = Vec::new();
    for segment in path.split('/').skip(1) {
        match segment {
            "." => {}
            ".." => drop(segments.pop()),
            _ => segments.push(segment),
        }
    }
    format!("/{}{query}", segments.join("/"))
}
