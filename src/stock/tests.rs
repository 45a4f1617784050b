//! Fetches a small wheel of our own from a server on the loopback address, or from folders.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use sha2::{Digest, Sha256};
use tempfile::tempdir;
use zip::write::SimpleFileOptions;

use super::url::Location;
use super::*;

const FILE: &str = WHEEL.file;

fn wheel() -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in [
        "scripts/gamedata/blizzard.j",
        "w3o/gamedata/Doodads.slk",
        "w3o/gamedata/strings/itemstrings.txt",
        "w3o/code.py",
    ] {
        zip.start_file(format!("wc3files/{name}"), SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(name.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn config(variables: &[(&str, &str)]) -> PipConfig {
    PipConfig::read(&|name| Some(variables.iter().find(|(key, _)| *key == name)?.1.to_owned()))
}

/// Sees no configuration but `variables`.
fn fetch(cache: &Path, variables: &[(&str, &str)]) -> Result<StockPack, StockError> {
    let sha256 = format!("{:x}", Sha256::digest(wheel()));
    let pip = config(&[variables, &[("PIP_CONFIG_FILE", "/dev/null")]].concat());
    StockPack::fetch_wheel(cache, &Wheel { sha256: &sha256, ..WHEEL }, &pip)
}

struct Server {
    address: String,
    /// The head of each request, in lower case.
    requests: Arc<Mutex<Vec<String>>>,
}

/// Answers each request with what `respond` makes of its path.
fn serve(respond: impl Fn(&str) -> Vec<u8> + Send + 'static) -> Server {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server =
        Server { address: listener.local_addr().unwrap().to_string(), requests: Arc::default() };
    let requests = server.requests.clone();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
            requests.lock().unwrap().push(head.to_lowercase());
            stream.write_all(&respond(head.split(' ').nth(1).unwrap_or_default())).ok();
        }
    });
    server
}

fn response(status: &str, body: &[u8]) -> Vec<u8> {
    let head =
        format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len());
    [head.as_bytes(), body].concat()
}

fn index(wheel_response: Vec<u8>) -> Server {
    serve(move |path| match path.strip_suffix(&format!("{FILE}?a=1&b=2")) {
        Some("/files/") => wheel_response.clone(),
        _ if path == "/simple/wc3files/" => {
            let page = format!(
                "<a href='old-{FILE}'></a><A HREF=\"../../files/{FILE}?a=1&amp;b=2#sha256=0\">"
            );
            response("200 OK", page.as_bytes())
        }
        _ => response("404 Not Found", b""),
    })
}

fn entries(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn runs_that_fetch_at_once_share_one_download() {
    let (cache, server) = (tempdir().unwrap(), index(response("200 OK", &wheel())));
    let url = format!("http://{}/simple", server.address);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| fetch(cache.path(), &[("PIP_INDEX_URL", &url)]).unwrap());
        }
    });
    assert_eq!(server.requests.lock().unwrap().len(), 2);
    assert_eq!(entries(cache.path()), [FOLDER, "stock.lock"]);
    let pack = StockPack::cached(cache.path()).unwrap();
    assert_eq!(entries(pack.path()), ["Doodads", "Scripts", "Units", MANIFEST]);
    assert_eq!(entries(&pack.path().join("Units")), ["itemstrings.txt"]);

    fs::remove_file(pack.path().join("Scripts/Blizzard.j")).unwrap();
    assert!(StockPack::cached(cache.path()).is_none());
    fetch(cache.path(), &[("PIP_INDEX_URL", &url)]).unwrap();
    assert!(StockPack::cached(cache.path()).is_some());
}

#[test]
fn a_broken_download_never_reaches_the_cache_and_shows_no_secret() {
    let whole = response("200 OK", &wheel());
    for (answer, message) in [
        (response("200 OK", b"other bytes"), "has the SHA-256"),
        (whole[..whole.len() - 9].to_vec(), FILE),
        (response("403 Forbidden", b""), "answered 403"),
        (response("302 Found\r\nLocation: file:///wheel", b""), "bad redirect"),
        (response(&format!("302 Found\r\nLocation: {FILE}?a=1&b=2"), b""), "too many redirects"),
    ] {
        let (cache, server) = (tempdir().unwrap(), index(answer));
        let url = format!("http://ann:s3cret@{}/simple/", server.address);
        let error = fetch(cache.path(), &[("PIP_INDEX_URL", &url)]).unwrap_err().to_string();
        assert!(
            error.contains(message) && !error.contains("s3cret") && !error.contains("a=1"),
            "{error}"
        );
        assert_eq!(entries(cache.path()), ["stock.lock"]);
    }
}

#[test]
fn a_download_has_a_largest_size() {
    let source = tempdir().unwrap();
    File::create(source.path().join(FILE)).unwrap().set_len((64 << 20) + 1).unwrap();
    let variables = [("PIP_NO_INDEX", "1"), ("PIP_FIND_LINKS", source.path().to_str().unwrap())];
    let error = fetch(tempdir().unwrap().path(), &variables).unwrap_err();
    assert!(error.to_string().contains("limit of 64 MiB"), "{error}");
}

#[test]
fn credentials_go_to_the_index_alone() {
    let mirror = serve(|_| response("200 OK", &wheel()));
    let server =
        index(response(&format!("307 Moved\r\nLocation: http://{}/w", mirror.address), b""));
    let url = format!("http://ann:p%40ss@{}/simple", server.address);
    fetch(tempdir().unwrap().path(), &[("PIP_INDEX_URL", &url)]).unwrap();
    let expected = "authorization: basic YW5uOnBAc3M=".to_lowercase();
    assert!(server.requests.lock().unwrap().iter().all(|head| head.contains(&expected)));
    assert!(!mirror.requests.lock().unwrap()[0].contains("authorization"));
}

#[test]
fn a_silent_server_times_out() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/simple", silent.local_addr().unwrap());
    let error =
        fetch(tempdir().unwrap().path(), &[("PIP_INDEX_URL", &url), ("PIP_TIMEOUT", "0.1")]);
    assert!(error.unwrap_err().to_string().contains("timeout"));
}

#[test]
fn folders_serve_as_links_and_as_indexes() {
    let source = tempdir().unwrap();
    let project = source.path().join("my index/wc3files");
    fs::create_dir_all(&project).unwrap();
    fs::write(source.path().join(FILE), wheel()).unwrap();
    fs::write(project.join("index.html"), format!("<a href=../../{FILE}>")).unwrap();
    let root = source.path().to_str().unwrap();
    let index = format!("file://{root}/my%20index");
    for variables in [
        [("PIP_NO_INDEX", "1"), ("PIP_FIND_LINKS", root)],
        [("PIP_INDEX_URL", &format!("{root}/absent")), ("PIP_EXTRA_INDEX_URL", &index)],
    ] {
        fetch(tempdir().unwrap().path(), &variables).unwrap();
    }
    let error = fetch(tempdir().unwrap().path(), &[("PIP_NO_INDEX", "yes")]).unwrap_err();
    assert!(error.to_string().contains("no index"));
}

#[cfg(unix)]
#[test]
fn settings_win_in_the_order_of_pip() {
    let home = tempdir().unwrap();
    fs::create_dir_all(home.path().join(".config/pip")).unwrap();
    let text = "\u{feff}[install]\r\nindex_url: user\r\n[global]\nindex-url = weak\n# no\nfind-links =\n  a\n  b\n";
    fs::write(home.path().join(".config/pip/pip.conf"), text).unwrap();
    let named = home.path().join("named.conf");
    fs::write(&named, "[install]\nindex-url = named\n").unwrap();
    let (home, named) =
        (("HOME", home.path().to_str().unwrap()), ("PIP_CONFIG_FILE", named.to_str().unwrap()));

    assert_eq!(config(&[home]).indexes[0], "user");
    assert_eq!(config(&[home]).find_links, ["a", "b"]);
    assert_eq!(config(&[home, named]).indexes[0], "named");
    assert_eq!(config(&[home, named, ("PIP_INDEX_URL", "set")]).indexes[0], "set");
    assert_eq!(
        config(&[home, ("PIP_CONFIG_FILE", "/dev/null")]).indexes,
        ["https://pypi.org/simple"]
    );
}

#[test]
fn the_proxy_follows_the_scheme_and_the_exceptions() {
    let pip = config(&[
        ("PIP_CONFIG_FILE", "/dev/null"),
        ("HTTPS_PROXY", "proxy"),
        ("no_proxy", "a.test, .b.test"),
    ]);
    assert_eq!(pip.proxy(true, "aa.test"), Some("proxy"));
    assert_eq!(pip.proxy(true, "x.b.test"), None);
    assert_eq!(pip.proxy(false, "aa.test"), None);
}

#[test]
fn a_mistyped_url_shows_no_secret_either() {
    for text in [
        "https://ann:s3/cret@host/",
        "https://ann:12/cret@host/",
        "ann:cret@host/simple",
        "ftp://ann:cret@host",
    ] {
        let shown = Location::parse(text).map(|place| place.to_string()).unwrap_or_default();
        assert!(!shown.contains("cret") && !shown.contains("ann"), "{shown}");
    }
}
