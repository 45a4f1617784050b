//! The result as JUnit XML: a suite for each file. An inconclusive test counts as skipped.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Component, Path};

use jassrun::files::with_slashes;
use jassrun::testing::Verdict;

use super::job::Record;
use super::suite::Run;

/// The most bytes of a test's texts that are kept. Readers refuse a document with very long ones.
const MAX_OUTPUT: usize = 100_000;

/// The end of what a test showed, for its `system-out`.
pub(super) fn output(texts: &[Vec<u8>]) -> String {
    let all = texts.join(&b'\n');
    match all.len().saturating_sub(MAX_OUTPUT) {
        0 => String::from_utf8_lossy(&all).into_owned(),
        cut => format!("({cut} bytes are left out)\n{}", String::from_utf8_lossy(&all[cut..])),
    }
}

pub(super) fn document(run: &Run) -> String {
    // A file comes up again under each seed.
    let mut first = BTreeMap::new();
    for (place, record) in run.records.iter().enumerate() {
        first.entry(&record.file).or_insert(place);
    }
    let mut records = Vec::from_iter(&run.records);
    records.sort_by_key(|record| first[&record.file]);

    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    let _ = writeln!(xml, "<testsuites name=\"jassrun\" {}>", totals(&records));
    for suite in records.chunk_by(|a, b| a.file == b.file) {
        let file = attribute(&with_slashes(&suite[0].file));
        let skipped = suite.iter().filter(|record| record.verdict == Verdict::Inconclusive).count();
        let totals = totals(suite);
        let _ = writeln!(
            xml,
            "  <testsuite name=\"{file}\" file=\"{file}\" {totals} skipped=\"{skipped}\">"
        );
        suite.iter().for_each(|record| case(&mut xml, record, &file));
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn totals(records: &[&Record]) -> String {
    let failures = records.iter().filter(|record| record.verdict == Verdict::Failed).count();
    let time: f64 = records.iter().map(|record| record.took.as_secs_f64()).sum();
    format!("tests=\"{}\" failures=\"{failures}\" errors=\"0\" time=\"{time:.3}\"", records.len())
}

fn case(xml: &mut String, record: &Record, file: &str) {
    let stem = record.file.file_stem().unwrap_or_default().to_string_lossy();
    let name = format!("{}{}", record.test.as_deref().unwrap_or(&stem), record.variant);
    let (name, time) = (attribute(&name), record.took.as_secs_f64());
    let class = attribute(&class_name(&record.file));
    let _ = writeln!(
        xml,
        "    <testcase name=\"{name}\" classname=\"{class}\" file=\"{file}\" time=\"{time:.3}\">"
    );
    if let Some(failure) = &record.failure {
        let message = attribute(&failure.headline);
        let detail = text(&format!("{}\nto repeat: {}", failure.detail, failure.command));
        let _ = writeln!(xml, "      <failure message=\"{message}\">{detail}</failure>");
    } else if record.verdict == Verdict::Inconclusive {
        let gaps = attribute(&record.gap_names(false));
        let _ = writeln!(xml, "      <skipped message=\"inconclusive: not implemented: {gaps}\"/>");
    }
    if !record.output.is_empty() {
        let _ = writeln!(xml, "      <system-out>{}</system-out>", text(&record.output));
    }
    let mut notes = record.warnings.clone();
    let allowed = Some(record.gap_names(true)).filter(|names| !names.is_empty());
    notes.extend(allowed.map(|names| format!("not implemented, but allowed: {names}")));
    if !notes.is_empty() {
        let _ = writeln!(xml, "      <system-err>{}</system-err>", text(&notes.join("\n")));
    }
    *xml += "    </testcase>\n";
}

/// Readers take it for a Java class, whose package ends at the last dot: `tests/shop.test.j` is
/// `tests.shop`.
fn class_name(file: &Path) -> String {
    let mut bare = file.with_extension("");
    if bare.extension().is_some_and(|end| end.eq_ignore_ascii_case("test")) {
        bare.set_extension("");
    }
    let names = bare.components().filter(|part| matches!(part, Component::Normal(_)));
    Vec::from_iter(names.map(|part| part.as_os_str().to_string_lossy().replace('.', "_"))).join(".")
}

fn text(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '\n' | '\t' => escaped.push(c),
            // XML 1.0 cannot hold these, even as references.
            '\0'..'\x20' | '\u{FFFE}' | '\u{FFFF}' => escaped.extend(c.escape_default()),
            _ => escaped.push(c),
        }
    }
    escaped
}

fn attribute(value: &str) -> String {
    text(value).replace('"', "&quot;").replace('\n', "&#10;")
}
