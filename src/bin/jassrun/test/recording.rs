//! Writes the page of a test that failed. Its name follows from the test's, so that a second run
//! replaces it, and no two tests share one.

use std::path::{Component, Path, PathBuf};

use jassrun::files::prepare_to_write;
use jassrun::testing::{Test, TestFile};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::find::{Found, Variant, label};
use super::settings::tidy;
use crate::exit::Error;
use crate::outputs::{Inputs, Kind};

/// What is spelled as `%XX` in a page's name. That includes `+`, which joins its parts.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'_').remove(b'-');
/// File systems take 255 bytes.
const LONGEST_NAME: usize = 240;

/// Records a test, or with `None` a case that is to show `expected`, if its settings name a folder.
/// Returns the page's path.
pub(super) fn write(
    found: &Found,
    inputs: &Inputs,
    file: &TestFile,
    test: Option<Test<'_>>,
    expected: &[u8],
    variant: &Variant,
) -> Result<Option<PathBuf>, Error> {
    let Some(folder) = &found.settings.record else { return Ok(None) };
    std::fs::create_dir_all(folder)
        .map_err(|cause| Error::Write { path: folder.clone(), cause })?;
    let name = test.map(|test| test.name);
    let title = format!("{}{variant}", label(&found.path, name));
    let rules = found.settings.rules();
    let page = match test {
        Some(test) => file.record_one(test, &variant.picks, &title, &rules),
        None => file.record_case(Some(expected), &title, &rules),
    };
    let path = tidy(folder).join(page_name(&tidy(&found.path), name, variant));
    inputs.write(&path, Kind::Recording, page.as_bytes())?;
    Ok(Some(path))
}

/// Fails if no page could be written into a folder, which is not made before one has to be.
pub(super) fn check(folder: &Path) -> Result<(), Error> {
    let whole = std::path::absolute(folder).unwrap_or_default();
    let nearest = whole.ancestors().find(|above| above.exists()).unwrap_or(folder);
    let prepared = prepare_to_write(&nearest.join("page.html"));
    prepared.map(drop).map_err(|cause| Error::Write { path: folder.into(), cause })
}

/// The folders, the file, the test, its values and its seed. A name that is too long keeps the end.
fn page_name(file: &Path, test: Option<&str>, variant: &Variant) -> String {
    let values = variant.picks.values().iter().map(u32::to_string);
    let numbers = Vec::from_iter(values.chain(variant.seed.map(|seed| format!("seed-{seed}"))));
    let is_named =
        |part: &Component<'_>| !matches!(part, Component::Prefix(_) | Component::RootDir);
    let folders = file.components().filter(is_named).map(|it| it.as_os_str().as_encoded_bytes());
    let parts = folders.chain(test.map(str::as_bytes)).chain(numbers.iter().map(String::as_bytes));
    let name =
        Vec::from_iter(parts.map(|part| percent_encode(part, ESCAPED).to_string())).join("+");
    format!("{}.html", &name[name.len().saturating_sub(LONGEST_NAME)..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_named_after_its_test() {
        let name = |file: &str, test| page_name(file.as_ref(), test, &Variant::default());
        assert_eq!(name("a/b.test.j", Some("test_c")), "a+b.test.j+test_c.html");
        assert_eq!(name("a+b.j", None), "a%2Bb.j.html");
        assert_eq!(name(&"é".repeat(300), None).len(), LONGEST_NAME + ".html".len());
    }
}
