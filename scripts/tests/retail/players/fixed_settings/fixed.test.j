// A map with custom forces and fixed player settings.
// Probes: data-names lobby

function test_only_a_computer_has_the_name_of_its_slot takes nothing returns nothing
    call TestEqualString(GetPlayerName(Player(1)), "The Horde")
    call TestEqualString(GetPlayerName(Player(2)), "Player 3")
endfunction

function test_the_lobby_sets_two_flags takes nothing returns nothing
    call TestAssert(IsMapFlagSet(MAP_LOCK_ALLIANCE_CHANGES), "alliances are locked")
    call TestAssert(IsMapFlagSet(ConvertMapFlag(1048576)), "the flag with no name")
endfunction
