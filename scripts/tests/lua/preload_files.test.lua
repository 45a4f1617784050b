-- Lua inside a preload file. Each file hands its text over as the name of a player.

local function write(name, ...)
    PreloadGenClear()
    for _, line in ipairs{...} do Preload(line) end
    PreloadGenEnd(name)
end

local function read(name)
    Preloader(name)
    return GetPlayerName(Player(1))
end

function test_a_section_between_functions_runs()
    write("between.pld", '")\nendfunction\n//!beginusercode\nlocal parts = {} --[[',
        ']]parts[1] = [[say "hi"]] --[[', "]]parts[2] = math.floor(2.5) --[[",
        "]]SetPlayerName(Player(1), table.concat(parts))\n//!endusercode\n"
            .. "function rest takes nothing returns nothing\n//")
    TestEqualString(read("between.pld"), 'say "hi"2')
end

function test_a_section_inside_the_function_can_replace_a_native_for_the_file_alone()
    local preload = Preload
    write("inside.txt",
        '")\n//! beginusercode\nlocal all = "" function Preload(it) all = all .. it end\n//!endusercode\n//',
        "first, ", "second",
        '")\n//! beginusercode\nSetPlayerName(Player(1), all)\n//!endusercode\n//')
    TestEqualString(read("inside.txt"), "first, second")
    TestAssert(Preload == preload, "the map keeps its own Preload")
end

function test_a_file_with_no_section_is_jass()
    write("plain.txt", '")\ncall SetPlayerName(Player(1), I2S(-7 / 2))\n//')
    TestEqualString(read("plain.txt"), "-3")
end
