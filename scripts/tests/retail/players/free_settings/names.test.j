// A map that names its slots, but does not fix their settings.
// Probes: data

function test_the_lobby_names_a_computer takes nothing returns nothing
    call TestEqualString(GetPlayerName(Player(2)), "Computer (Normal)")
    call TestEqualString(GetPlayerName(Player(1)), "Player 2")
endfunction
