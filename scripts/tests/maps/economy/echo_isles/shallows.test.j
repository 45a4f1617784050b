// The Naga in the map's own water.

function test_only_the_naga_build_in_the_shallows_and_nobody_in_the_deep takes nothing returns nothing
    local unit naga = CreateUnit(Player(0), 'nmpe', 6016, -1024, 0)
    local unit peasant = CreateUnit(Player(0), 'hpea', 6016, -1024, 0)
    // Murlocs live here.
    call SetPlayerAlliance(Player(PLAYER_NEUTRAL_AGGRESSIVE), Player(0), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(0), Player(PLAYER_NEUTRAL_AGGRESSIVE), ALLIANCE_PASSIVE, true)
    call TestAssert(not IssueBuildOrderById(peasant, 'hhou', 6016, -1024), "no farm in the shallows")
    call TestAssert(not IssueBuildOrderById(naga, 'nnfm', 7168, 4736), "no reef in the deep")
    call TestAssert(IssueBuildOrderById(naga, 'nnfm', 6016, -1024), "refused: " + TestLastRefusal())
    call TriggerSleepAction(47)
    call TestEqualInt(GetPlayerTypedUnitCount(Player(0), UnitId2String('nnfm'), false, false), 1)
endfunction
