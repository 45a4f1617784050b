//! Sound scripts with random damage. Whatever they do, the VM must not panic or hang.

use lua_vm::Limits;

use crate::mock::Mock;

const SCRIPTS: [&str; 4] = [
    include_str!("generated.lua"),
    include_str!("../scripts/collection.lua"),
    include_str!("../scripts/library.lua"),
    include_str!("../scripts/numbers.lua"),
];

/// Calls each function of the library with awkward arguments.
const AWKWARD: &str = r#"
local values = {n = 30, nil, true, 0, 1, -1, 3, math.maxinteger, math.mininteger, 0.5, -1e38, 2 / 0,
  3.4e38 + 3.4e38, "", "a\0b", "%", "[^%", "(%b", "(.-)%1", "%99.99f%#.0e", "!8Xi16s16z", "c2147483639",
  "\xf4\x90\x80", "0x1p-2147483648", "*t", {}, {3, 1, 2, year = 1 << 31, month = 1 << 31, day = 0},
  type, coroutine.create(error), setmetatable({}, {__len = function() return 1 << 31 end}), handle(1, 0)}
local seed, turns = ...
local function pick()
  seed = seed * 1103515245 + 12345
  return values[(seed >> 8) % values.n + 1]
end
local libraries = {_G, coroutine, math, os, string, table, utf8}
for name, call in pairs(libraries[seed % #libraries + 1]) do
  for _ = 1, type(call) == "function" and name ~= "callback" and name ~= "handle" and name ~= "collect" and turns or 0 do
    callback(function() return call(table.unpack({pick(), pick(), pick(), pick()}, 1, seed >> 20 & 7)) end)
  end
end"#;

const ROUNDS: usize = 2000;

fn limited() -> Mock {
    Mock::with(Limits { work: 300_000, memory: 16 << 20 })
}

#[test]
fn damaged_scripts_compile_or_not_and_end() {
    let mut seed = 1u64;
    let mut random = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    let mut compiled = 0;
    for round in 0..ROUNDS {
        let mut source = format!("SEED, COUNT = {round}, 2 {}", SCRIPTS[round % 4]).into_bytes();
        for _ in 0..=random(3) {
            let (from, to) = (random(source.len() - 8), random(source.len() - 8));
            let piece = source[from..from + random(8)].to_vec();
            source.splice(to..to + random(8), piece);
        }
        if let Ok(chunk) = lua_vm::compile("test", &source) {
            let is_there = |it: lua_vm::GlobalUse<&str>| {
                source[it.start as usize..].starts_with(it.name.as_bytes())
            };
            assert!(chunk.global_uses().all(is_there));
            let mut host = limited();
            let (root, kind) = (host.vm.load(&chunk), host.vm.global(b"type"));
            host.vm.set_global(b"callback", kind);
            lua_vm::call(&mut host, root, &[]);
            let image = host.vm.image();
            host.vm.restore(&image, &[chunk]).unwrap();
            assert!(host.vm.image() == image);
            compiled += 1;
        }
    }
    assert!(compiled > ROUNDS / 20);
}

#[test]
fn the_library_takes_any_arguments() {
    let chunk = lua_vm::compile("test", AWKWARD.as_bytes()).unwrap();
    for seed in 0..ROUNDS as i32 / 10 {
        let mut host = limited();
        let root = host.vm.load(&chunk);
        let arguments = [seed, 60].map(lua_vm::Value::integer);
        if let lua_vm::Outcome::Failed(fault) = lua_vm::call(&mut host, root, &arguments) {
            assert!(fault.halt.is_some(), "{fault:?}");
        }
    }
}
