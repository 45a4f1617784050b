//! Gets a wheel from a package index (PEP 503) or from pip's `find-links`.
//!
//! Nothing is trusted but the wheel's pinned hash, so any source will do, and one that serves the
//! wrong bytes is passed over like one that serves none.

use std::fs;
use std::io::Read;
use std::sync::Arc;

use ureq::http::{Response, header};
use ureq::tls::{PemItem, RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};

use super::Wheel;
use super::pip::PipConfig;
use super::url::{Location, Url, bare};
use crate::hash::digest;

/// The most bytes of a page or a wheel. The wheel has four million.
const MAX_SIZE: u64 = 64 << 20;
const MAX_REDIRECTS: usize = 10;
/// How often a request is made before its failure counts.
const ATTEMPTS: usize = 3;

/// The wheel's verified bytes, or what went wrong with each source.
pub(super) fn download(wheel: &Wheel<'_>, pip: &PipConfig) -> Result<Vec<u8>, Vec<String>> {
    let links = pip.find_links.iter().map(|source| Location::parse(source));
    let indexes =
        pip.indexes.iter().map(|index| Some(Location::parse(index)?.child(wheel.project)));
    let mut failures = Vec::new();
    for source in links.chain(indexes) {
        let source = source
            .ok_or_else(|| "a source in pip's settings is no http, https or file URL".to_owned());
        match source.and_then(|source| from_source(source, wheel, pip)) {
            Ok(bytes) => return Ok(bytes),
            Err(failure) => failures.push(failure),
        }
    }
    if failures.is_empty() {
        failures.push("pip is set to use no index".to_owned());
    }
    Err(failures)
}

/// `source` is the wheel, a folder that holds it, or a page that links to it.
fn from_source(source: Location, wheel: &Wheel<'_>, pip: &PipConfig) -> Result<Vec<u8>, String> {
    let absent = |place: &Location| format!("{place} does not have it");
    let source = match &source {
        Location::Disk(folder) if folder.is_dir() => {
            let mut files = [wheel.file, "index.html"].into_iter().map(|name| folder.join(name));
            Location::Disk(files.find(|file| file.is_file()).ok_or_else(|| absent(&source))?)
        }
        _ => source,
    };
    let is_wheel = source.to_string().ends_with(wheel.file);
    let (mut place, mut bytes) = read(source, pip)?;
    if !is_wheel {
        let link = find_link(&String::from_utf8_lossy(&bytes), wheel.file);
        let link = link.and_then(|link| place.follow(&link)).ok_or_else(|| absent(&place))?;
        (place, bytes) = read(link, pip)?;
    }
    let hash = digest(&bytes);
    if hash != wheel.sha256 {
        return Err(format!("{place} has the SHA-256 {hash}, not {}", wheel.sha256));
    }
    Ok(bytes)
}

/// The target of the first link on `page` to a file of this name.
fn find_link(page: &str, file: &str) -> Option<String> {
    let lower = page.to_ascii_lowercase();
    let mut links = lower.match_indices("href").filter_map(|(at, name)| {
        let value = page[at + name.len()..].trim_start().strip_prefix('=')?.trim_start();
        match value.strip_prefix(['"', '\'']) {
            Some(quoted) => quoted.split(&value[..1]).next(),
            None => value.split(['>', ' ', '\n']).next(),
        }
    });
    links
        .find(|link| bare(link).rsplit('/').next() == Some(file))
        .map(|link| link.replace("&amp;", "&"))
}

/// The bytes at `place`, and where they were after redirects. We follow those ourselves, since the
/// proxy, the credentials and the trust in a certificate all depend on the host.
fn read(mut place: Location, pip: &PipConfig) -> Result<(Location, Vec<u8>), String> {
    for _ in 0..MAX_REDIRECTS {
        let failed = |cause: String| format!("{place}: {cause}");
        let reply = match &place {
            Location::Disk(path) => fs::File::open(path)
                .and_then(read_limited)
                .map(Reply::Bytes)
                .map_err(|cause| cause.to_string()),
            Location::Web(url) => get(url, pip),
        };
        place = match reply.map_err(failed)? {
            Reply::Bytes(bytes) => return Ok((place, bytes)),
            Reply::Redirect(link) => {
                place.follow(&link).ok_or_else(|| failed("bad redirect".to_owned()))?
            }
        };
    }
    Err(format!("{place}: too many redirects"))
}

fn read_limited(reader: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if reader.take(MAX_SIZE + 1).read_to_end(&mut bytes)? as u64 > MAX_SIZE {
        let limit = MAX_SIZE >> 20;
        return Err(std::io::Error::other(format!("it is over the limit of {limit} MiB")));
    }
    Ok(bytes)
}

enum Reply {
    Bytes(Vec<u8>),
    Redirect(String),
}

fn get(url: &Url, pip: &PipConfig) -> Result<Reply, String> {
    let agent = agent(url, pip)?;
    let attempt = || {
        let mut request = agent.get(url.target()).header(header::ACCEPT, "text/html, */*;q=0.1");
        if let Some(authorization) = url.authorization() {
            request = request.header(header::AUTHORIZATION, authorization);
        }
        request.call().and_then(reply)
    };
    let mut result = attempt();
    for _ in 1..ATTEMPTS {
        if matches!(result, Err(ureq::Error::Io(_) | ureq::Error::StatusCode(500..))) {
            result = attempt();
        }
    }
    result.map_err(|error| match error {
        ureq::Error::StatusCode(status) => format!("the server answered {status}"),
        ureq::Error::Io(cause) => cause.to_string(),
        // This one would quote the URL.
        ureq::Error::BadUri(_) => "not a valid URL".to_owned(),
        other => other.to_string(),
    })
}

fn reply(response: Response<Body>) -> Result<Reply, ureq::Error> {
    let link = response.headers().get(header::LOCATION).and_then(|link| link.to_str().ok());
    match link.filter(|_| response.status().is_redirection()) {
        Some(link) => Ok(Reply::Redirect(link.to_owned())),
        None => Ok(Reply::Bytes(read_limited(response.into_body().into_reader())?)),
    }
}

fn agent(url: &Url, pip: &PipConfig) -> Result<Agent, String> {
    let proxy = pip.proxy(url.secure, url.host()).map(Proxy::new).transpose();
    let trusted = pip.trusted_hosts.iter().any(|host| host == url.host() || *host == url.authority);
    #[allow(deprecated, reason = "ring lacks only post-quantum key exchange, and needs no CMake")]
    let crypto = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(Arc::new(crypto))
        .root_certs(if url.secure { root_certs(pip)? } else { RootCerts::PlatformVerifier })
        .disable_verification(trusted)
        .build();
    let config = Agent::config_builder()
        .user_agent(concat!("jassrun/", env!("CARGO_PKG_VERSION")))
        .proxy(proxy.map_err(|_| "the proxy setting is not a valid URL")?)
        .tls_config(tls)
        .max_redirects(0)
        .timeout_resolve(Some(pip.timeout))
        .timeout_connect(Some(pip.timeout))
        .timeout_per_read(Some(pip.timeout))
        .timeout_per_write(Some(pip.timeout))
        .build();
    Ok(config.into())
}

/// The system's own verifier reads `SSL_CERT_FILE` and `SSL_CERT_DIR`.
fn root_certs(pip: &PipConfig) -> Result<RootCerts, String> {
    let Some(path) = pip.cert.as_ref().filter(|path| !path.is_dir()) else {
        return Ok(RootCerts::PlatformVerifier);
    };
    let bundle = fs::read(path)
        .map_err(|cause| format!("cannot read the certificates in {}: {cause}", path.display()))?;
    let certificates = ureq::tls::parse_pem(&bundle).filter_map(|item| match item {
        Ok(PemItem::Certificate(certificate)) => Some(certificate),
        _ => None,
    });
    Ok(RootCerts::Specific(Arc::new(certificates.collect())))
}
