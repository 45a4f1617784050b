//! The scripts in `tests/scripts`. Each `print` has what it prints beside it, after `-->`.

use crate::mock::Mock;

fn check(source: &str) {
    let expected = source.lines().filter_map(|line| line.split_once("--> ")).map(|it| it.1);
    let printed = Mock::new().run(source).replace('\t', " ");
    assert_eq!(Vec::from_iter(printed.lines()), Vec::from_iter(expected));
}

#[test]
fn numbers() {
    check(include_str!("../scripts/numbers.lua"));
}

#[test]
fn collection() {
    check(include_str!("../scripts/collection.lua"));
}

#[test]
fn library() {
    check(include_str!("../scripts/library.lua"));
}
