//! `--data-dir`: what reaches the disk. What scripts see is in `scripts/tests/storage/storage.test.j`.

use std::path::Path;

use jassrun::files::find_files;

use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, fixture, jassrun, stock_pack};

const CACHE: &str = "data/GameCaches/heroes.w3v.cache";
const RESTORED: &str = "level 3, rank 1\n";

/// Runs `cached_hero.j`, whose hero needs the game's tables.
fn run_hero(sandbox: &Sandbox, options: &[&str]) -> Option<Ran> {
    let (game, _) = (corpus("game/1.30.4")?, stock_pack()?);
    let mut command = jassrun();
    command.current_dir(sandbox.path("")).arg("run").arg(fixture("cached_hero.j"));
    Some(Ran::of(command.arg("--game").arg(game).args(options)))
}

fn files(sandbox: &Sandbox) -> Vec<String> {
    let all = find_files(&[sandbox.path("")], &|path: &Path| path.is_file()).unwrap();
    let inside = all.iter().map(|path| path.strip_prefix(sandbox.path("")).unwrap());
    let mut names = Vec::from_iter(inside.map(|path| path.to_string_lossy().replace('\\', "/")));
    names.sort();
    names
}

#[test]
fn a_hero_goes_from_one_run_into_the_next() {
    let sandbox = Sandbox::new();
    let Some(ran) = run_hero(&sandbox, &[]) else { return };
    assert_eq!((ran.text(), files(&sandbox).len()), ("empty\n", 0));
    for shown in ["empty\n", RESTORED] {
        let ran = run_hero(&sandbox, &["--data-dir=data", "--report=r.json"]).unwrap();
        assert_eq!(ran.expect(0, &[r"next level: Maps\Next.w3x"]).text(), shown);
    }
    assert_eq!(sandbox.json("r.json")["next_level"], r"Maps\Next.w3x");
    assert_eq!(files(&sandbox), [CACHE, "r.json"]);
}

#[test]
fn a_cache_of_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.copy(&fixture("format_1.cache"), CACHE);
    let Some(ran) = run_hero(&sandbox, &["--data-dir=data"]) else { return };
    assert_eq!(ran.expect(0, &[]).text(), RESTORED);
}

#[test]
fn a_cache_that_cannot_be_read_is_an_error_and_is_left_alone() {
    let sound = std::fs::read(fixture("format_1.cache")).unwrap();
    let cases: [(&[u8], _); 3] = [
        (&sound[..sound.len() - 3], "it is damaged"),
        (b"jassrun cache 2\n", "it has format 2"),
        (b"", "not a jassrun game cache"),
    ];
    for (bytes, why) in cases {
        let sandbox = Sandbox::new();
        let save = r#"TestAssert(not SaveGameCache(InitGameCache("heroes.w3v")), "saved")"#;
        sandbox.write(CACHE, bytes).main("", &format!("call {save}")).write("main.expected", "");
        let ran = sandbox.run("run main.j --data-dir data").expect(2, &[why, "heroes.w3v.cache"]);
        assert!(!ran.err.contains("assertion"), "{}", ran.err);
        sandbox.run("test main.j --data-dir data --keep-data").expect(2, &[why]);
        assert_eq!(sandbox.read(CACHE), bytes);
    }
}

#[test]
fn a_game_of_several_users_neither_reads_nor_saves_caches() {
    let sandbox = Sandbox::new();
    let body = r#"call TestAssert(not HaveStoredInteger(InitGameCache("heroes.w3v"), "act", "n"), "read")
        call TestAssert(not SaveGameCache(InitGameCache("other")), "saved")
        call TestAssert(not ReloadGameCachesFromDisk(), "reloaded")"#;
    sandbox.copy(&fixture("format_1.cache"), CACHE).main("", body);
    sandbox.run("run main.j --data-dir data --player 0=orc --player 1=orc").expect(0, &[]);
    assert_eq!(files(&sandbox), [CACHE, "main.j"]);
}

#[test]
fn tests_read_the_folder_and_write_to_it_only_when_asked() {
    let test = |name: &str, before: i32, after: i32| {
        format!(
            r#"function test_{name} takes nothing returns nothing
            local gamecache cache = InitGameCache("c")
            local integer found = GetStoredInteger(cache, "m", "k")
            call StoreInteger(cache, "m", "k", {after})
            call SaveGameCache(cache)
            call TestEqualInt(found, {before})
            endfunction
            "#
        )
    };
    let sandbox = Sandbox::new();
    sandbox.write("first.test.j", test("a", 0, 1) + &test("b", 0, 2));
    sandbox.write("second.test.j", test("c", 2, 3));
    sandbox.run("test first.test.j --keep-data").expect(2, &["needs --data-dir"]);
    sandbox.write("jassrun.toml", "data-dir = 'data'").run("test first.test.j").expect(0, &[]);
    sandbox.run("test second.test.j --keep-data").expect(1, &[]);
    assert!(!sandbox.path("data/GameCaches").exists());
    sandbox.run("test first.test.j --keep-data").expect(0, &[]);
    for _ in 0..2 {
        sandbox.run("test second.test.j --check-saves").expect(0, &[]);
    }
}

#[test]
fn no_name_leaves_the_folder() {
    let sandbox = Sandbox::new();
    let absolute = sandbox.path("out.txt").display().to_string().replace('\\', r"\\");
    let names = [r"..\\..\\out.txt", "a/../../../out.txt", &absolute, "C:out.txt", "", "."];
    let write = |name: &&str| format!("call PreloadGenEnd(\"{name}\")\n");
    let mut body = String::from_iter(names.iter().chain(&[r".\\Map\\NUL.txt"]).map(write));
    body += r#"call SaveGameCache(InitGameCache("..\\../Out"))"#;
    sandbox.main("", &body).run("run main.j --data-dir data").expect(0, &["is not written"]);
    assert_eq!(
        files(&sandbox),
        ["data/CustomMapData/map/%6eul.txt", "data/GameCaches/%2e.%5c..%2fout.cache", "main.j"]
    );
}

#[cfg(unix)]
#[test]
fn a_link_in_the_folder_is_not_followed() {
    let sandbox = Sandbox::new();
    sandbox.write("data/CustomMapData/keep", "").write("elsewhere/a.txt", "mine");
    let link = sandbox.path("data/CustomMapData/link");
    std::os::unix::fs::symlink(sandbox.path("elsewhere"), link).unwrap();
    sandbox.main("", r#"call PreloadGenEnd("link/a.txt")"#);
    sandbox.run("run main.j --data-dir data").expect(2, &["it is a link"]);
    assert_eq!(sandbox.read("elsewhere/a.txt"), b"mine");
}

#[test]
fn a_preload_file_from_the_game_is_found_in_any_case_and_rewritten_in_place() {
    let sandbox = Sandbox::new();
    let file = "data/CustomMapData/MyMap/Code.txt";
    let head = "function PreloadFiles takes nothing returns nothing\r\n";
    let body = r#"call Preloader("mymap\\CODE.txt")
        call Preload("a\\" + GetPlayerName(Player(3)))
        call PreloadGenEnd("MYMAP/code.txt")"#;
    sandbox.write(file, format!("{head}call SetPlayerName(Player(3), \"x9\")\r\nendfunction\r\n"));
    sandbox.main("", body).run("run main.j --data-dir data").expect(0, &[]);
    let calls =
        "\tcall PreloadStart()\r\n\tcall Preload( \"a\\\\x9\" )\r\n\tcall PreloadEnd( 0.0 )";
    assert_eq!(sandbox.read(file), format!("{head}\r\n{calls}\r\n\r\nendfunction\r\n").as_bytes());
}
