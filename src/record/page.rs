//! Joins the viewer's sources and a recording into one page.
//!
//! Nothing that a script or a map wrote is ever part of the markup: it is all in one deflated block
//! in base64, and the viewer shows it only as text. The page's policy lets nothing load, and nothing
//! run but the one script and style, which it names by their digests.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use sha2::{Digest, Sha256};

/// Each comes after those that it imports. They share one scope, so no two may declare one name.
const MODULES: &[&str] = &[
    include_str!("viewer/dom.js"),
    include_str!("viewer/palette.js"),
    include_str!("viewer/film.js"),
    include_str!("viewer/recording.js"),
    include_str!("viewer/moment.js"),
    include_str!("viewer/camera.js"),
    include_str!("viewer/ground.js"),
    include_str!("viewer/terrain.js"),
    include_str!("viewer/scenery.js"),
    include_str!("viewer/backdrop.js"),
    include_str!("viewer/units.js"),
    include_str!("viewer/scene.js"),
    include_str!("viewer/card.js"),
    include_str!("viewer/fault.js"),
    include_str!("viewer/results.js"),
    include_str!("viewer/economy.js"),
    include_str!("viewer/lines.js"),
    include_str!("viewer/log.js"),
    include_str!("viewer/transport.js"),
    include_str!("viewer/panes.js"),
    include_str!("viewer/address.js"),
    include_str!("viewer/viewer.js"),
    include_str!("viewer/input.js"),
    include_str!("viewer/main.js"),
];

const STYLE: &str = concat!(
    include_str!("viewer/style.css"),
    include_str!("viewer/card.css"),
    include_str!("viewer/fault.css"),
    include_str!("viewer/panel.css"),
    include_str!("viewer/layout.css")
);

/// The page of a recording. Its block holds the header as a line of JSON, and then the film.
pub(super) fn assemble(header: &serde_json::Value, film: &[u8]) -> String {
    let mut deflater = ZlibEncoder::new(Vec::new(), Compression::default());
    let written = [header.to_string().as_bytes(), b"\n", film].map(|part| deflater.write_all(part));
    let block = written.into_iter().collect::<Result<(), _>>().and_then(|()| deflater.finish());
    let recording = STANDARD.encode(block.expect("memory takes any bytes"));

    // A browser takes the digest after it has made every line break a line feed.
    let style = Vec::from_iter(STYLE.lines()).join("\n");
    let script = script();
    let [style_digest, script_digest] =
        [&style, &script].map(|text| STANDARD.encode(Sha256::digest(text)));
    let policy = format!(
        "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; \
        style-src 'sha256-{style_digest}'; script-src 'sha256-{script_digest}'; \
        require-trusted-types-for 'script'"
    );
    include_str!("viewer/page.html")
        .replace("{policy}", &policy)
        .replace("<style></style>", &format!("<style>{style}</style>"))
        .replace("{recording}", &recording)
        .replace("{script}", &script)
}

/// The modules as one, without the lines that join them.
fn script() -> String {
    let mut is_in_import = false;
    let kept = MODULES.iter().flat_map(|module| module.lines()).filter(|line| {
        let is_import = is_in_import || line.starts_with("import ");
        is_in_import = is_import && !line.ends_with(';');
        !is_import
    });
    Vec::from_iter(kept.map(|line| line.strip_prefix("export ").unwrap_or(line))).join("\n")
}
