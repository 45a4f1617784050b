// Haunted Gold Mines and their acolytes.

function FromMine takes unit u returns real
    return SquareRoot(GetUnitX(u) * GetUnitX(u) + GetUnitY(u) * GetUnitY(u))
endfunction

function CheckRing takes nothing returns nothing
    local integer i = 0
    local integer j
    loop
        exitwhen i == crewSize
        call TestEqualReal(FromMine(crew[i]), 200, 24)
        set j = 0
        loop
            exitwhen j == i
            call TestAssert(DistanceBetweenPoints(GetUnitLoc(crew[i]), GetUnitLoc(crew[j])) > 190, "places differ")
            set j = j + 1
        endloop
        set i = i + 1
    endloop
    call TestEqualInt(HiddenCrew(), 0)
endfunction

function test_check_11_building_hides_the_mine_and_acolytes_take_and_free_ring_slots takes nothing returns nothing
    local unit mine = MineAt(0, 0, 5000)
    local unit overlay
    local unit sixth = Make('uaco', -400, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 225)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 210)
    call TestAssert(IssueBuildOrderById(sixth, 'ugol', 0, 0), "accepted")
    call Wait(5)
    set overlay = Owned('ugol')
    call TestAssert(IsUnitHidden(mine) and IsUnitPaused(mine), "the mine is under it")
    call TestEqualInt(GetResourceAmount(overlay), 5000)
    call Send(5, 'uaco', overlay)
    call TestEqualInt(GoldOver(5), 0)
    call UnitSetConstructionProgress(overlay, 100)
    call TestEqualInt(GoldOver(10.5), 100)
    call CheckRing()
    call Refused(IssueTargetOrder(sixth, "harvest", overlay), "Blightringfull")
    call IssuePointOrder(crew[0], "move", -600, 0)
    call KillUnit(crew[1])
    call RemoveUnit(crew[2])
    call TestEqualInt(GoldOver(10), 50)
    call TestAssert(IssueTargetOrder(sixth, "harvest", overlay), "a place is free")
    call TestEqualInt(GetResourceAmount(mine) + Gold(), 5000)
endfunction

function test_the_interval_is_stretched_by_a_whole_number takes nothing returns nothing
    local unit mine = Haunted(5000)
    call Send(1, 'uaco', mine)
    call Wait(0.5)
    call TestEqualInt(GoldOver(20), 40)
    call Send(1, 'uaco', mine)
    call TestEqualInt(GoldOver(20), 100)
    call Send(1, 'uaco', mine)
    call TestEqualInt(GoldOver(20), 200)
    call Send(2, 'uaco', mine)
    call TestEqualInt(GoldOver(20), 200)
endfunction

function test_an_acolyte_walks_into_range_and_takes_the_nearest_slot takes nothing returns nothing
    local unit acolyte = Make('uaco', 0, 900)
    call TestAssert(IssueTargetOrder(acolyte, "smart", Haunted(100)), "accepted")
    call Wait(1)
    call TestAssert(GetUnitY(acolyte) > 600, "on its way")
    call Wait(3)
    call TestEqualReal(GetUnitX(acolyte), 0, 1)
    call TestEqualReal(GetUnitY(acolyte), 200, 1)
    call TestEqualReal(GetUnitFacing(acolyte), 270, 1)
endfunction

function test_an_acolyte_says_why_it_is_refused takes nothing returns nothing
    local unit acolyte = Make('uaco', -400, 0)
    call Refused(IssueTargetOrder(acolyte, "harvest", Tree(-700, 0)), "Targetblightedmine")
    call Refused(IssueTargetOrder(acolyte, "harvest", MineAt(0, 1024, 10)), "Blightminefirst")
    call Refused(IssueTargetOrder(acolyte, "harvest", CreateBlightedGoldmine(Player(1), 0, 0, 270)), "Nototherplayersmine")
    call Refused(IssueImmediateOrder(acolyte, "autoharvestgold"), "Blightminefirst")
endfunction

function test_autoharvestgold_works_in_the_instant_that_a_script_swaps_the_mine takes nothing returns nothing
    local unit far = CreateBlightedGoldmine(Player(0), 0, 2048, 270)
    local unit mine = Haunted(700)
    call TestAssert(IssueImmediateOrder(Make('uaco', -300, 0), "autoharvestgold"), "accepted")
    call TestEqualInt(GoldOver(6), 10)
    call TestEqualInt(GetResourceAmount(mine), 690)
endfunction

function test_a_mine_removed_just_before_is_replaced_by_one_that_works takes nothing returns nothing
    local unit overlay = Haunted(700)
    local unit peasant = Make('hpea', -300, 0)
    call Make('htow', -768, 0)
    call Send(2, 'uaco', overlay)
    call Wait(3)
    call KillUnit(overlay)
    call TestAssert(IssueImmediateOrder(peasant, "autoharvestgold"), "a plain mine is there")
    call TestEqualInt(GoldOver(5.5), 10)
    call TestAssert(IsIdle(crew[0]) and IsIdle(crew[1]), "the acolytes have stopped")
    call TestEqualInt(GetResourceAmount(overlay), 680)
endfunction

function test_removing_the_overlay_restores_the_mine takes nothing returns nothing
    local unit mine = MineAt(0, 0, 500)
    local unit overlay = Make('ugol', 0, 0)
    call Send(3, 'uaco', overlay)
    call Wait(2.5)
    call RemoveUnit(overlay)
    call TestEqualInt(GoldOver(3), 0)
    call TestAssert(not IsUnitHidden(mine) and IsIdle(crew[0]), "as it was")
    call TestEqualInt(GetResourceAmount(mine), 480)
endfunction

function test_a_spent_haunted_mine_dies takes nothing returns nothing
    local unit mine = Haunted(25)
    call Send(5, 'uaco', mine)
    call TestEqualInt(GoldOver(5), 25)
    call TestAssert(IsUnitDeadBJ(mine) and IsIdle(crew[4]), "over")
endfunction

function test_a_mine_given_away_sends_its_acolytes_off takes nothing returns nothing
    local unit mine = Haunted(500)
    call Send(3, 'uaco', mine)
    call Wait(2.5)
    call SetUnitOwner(mine, Player(1), true)
    call Wait(6)
    call TestAssert(IsIdle(crew[0]), "idle")
    call TestEqualInt(GetResourceAmount(mine), 480)
endfunction

// Nearly all of its time is in the waits, so that is where --check-saves cuts it.
function test_check_14_haunted_mining_keeps_its_parent_timing_and_slots takes nothing returns nothing
    local unit mine = MineAt(0, 0, 5000)
    local unit overlay = Make('ugol', 0, 0)
    call Send(5, 'uaco', overlay)
    call TestEqualInt(GoldOver(60.5), 600)
    call CheckRing()
    call Refused(IssueTargetOrder(Make('uaco', -400, 0), "harvest", overlay), "Blightringfull")
    call KillUnit(overlay)
    call TestAssert(not IsUnitHidden(mine), "its own parent comes back")
    call TestEqualInt(GetResourceAmount(mine), 4400)
endfunction

function test_a_haunted_mine_keeps_its_gold_when_the_mine_under_it_goes takes nothing returns nothing
    local unit mine = ReplaceUnitBJ(Make('ngol', 0, 0), 'ugol', bj_UNIT_STATE_METHOD_DEFAULTS)
    call SetResourceAmount(mine, 900)
    call Wait(1)
    call TestEqualInt(GetResourceAmount(mine), 900)
    call KillUnit(FirstOfGroup(GetUnitsOfTypeIdAll('ngol')))
    call Send(1, 'uaco', mine)
    call TestEqualInt(GoldOver(12), 20)
    call TestEqualInt(GetResourceAmount(mine), 880)
endfunction
