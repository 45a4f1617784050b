// Entangled Gold Mines, their Trees and their wisps.

globals
    unit mine = null
    unit tree = null
    unit overlay = null
endglobals

function Entangle takes string order, integer gold returns nothing
    set mine = MineAt(0, 0, gold)
    set tree = Make('etol', 704, 0)
    call TestAssert(IssueTargetOrder(tree, order, mine), "accepted")
    set overlay = Owned('egol')
endfunction

function CheckGrip takes boolean holds returns nothing
    call TestAssert(TestIsAbilityHidden(tree, 'Aent') == holds, "hidden only while it holds")
    call TestAssert(TestIsAbilityPermanent(tree, 'Aent') == holds, "permanent only while it holds")
    call TestAssert(IsUnitHidden(mine) == holds, "the mine is covered only while it holds")
endfunction

function test_check_12_wisps_wait_board_earn_by_turns_and_leave_a_spent_mine takes nothing returns nothing
    call Entangle("entangle", 55)
    call CheckGrip(true)
    call Send(1, 'ewsp', overlay)
    set crew[1] = Make('ewsp', 0, 600)
    set crewSize = 2
    call TestAssert(IssueTargetOrder(crew[1], "smart", overlay), "a right click")
    call Wait(59.5)
    call TestEqualInt(HiddenCrew(), 0)
    call Wait(1)
    call TestAssert(IsUnitInTransport(crew[0], overlay) and IsUnitInTransport(crew[1], overlay), "aboard")
    // The turn passes before it pays: to the second seat, three empty ones, and then the first.
    call TestEqualInt(GoldOver(1), 10)
    call TestEqualInt(GoldOver(3), 0)
    call TestEqualInt(GoldOver(1), 10)
    call TestEqualInt(GoldOver(12), 35)
    call TestAssert(IsUnitDeadBJ(overlay) and IsUnitAliveBJ(mine), "the empty mine is back")
    call TestEqualInt(HiddenCrew(), 0)
    call CheckGrip(false)
endfunction

function test_check_13_entangleinstant_is_finished_at_once takes nothing returns nothing
    call Entangle("entangleinstant", 500)
    call TestEqualReal(GetUnitLifePercent(overlay), 100, 0)
    call Send(5, 'ewsp', overlay)
    call Wait(2.5)
    call TestEqualInt(GoldOver(10), 100)
endfunction

function test_check_13_ordinary_entangle_stays_under_construction takes nothing returns nothing
    call Entangle("entangle", 500)
    call TestEqualReal(GetUnitLifePercent(overlay), 10, 0.1)
    call Wait(30)
    call TestEqualReal(GetUnitLifePercent(overlay), 55, 0.5)
    call TestEqualInt(GetResourceAmount(overlay), 500)
endfunction

// The reach is 500 and the Tree's 144, and the mine is solid to 128 from its middle.
function test_check_13_range_is_measured_to_the_footprint takes nothing returns nothing
    set mine = MineAt(0, 0, 500)
    call Refused(IssueTargetOrder(Make('etol', -832, 0), "entangle", mine), "Mustbeclosertomine")
    call TestAssert(IssueTargetOrder(Make('etol', 768, 0), "entangle", mine), "in reach")
endfunction

function test_the_auto_forms_find_the_nearest_mine takes nothing returns nothing
    local unit other = MineAt(1472, 0, 100)
    set tree = Make('etol', 704, 0)
    set mine = MineAt(0, 0, 500)
    call TestAssert(IssueImmediateOrder(tree, "autoentangle"), "accepted")
    call TestAssert(IsUnitHidden(mine) and GetUnitLifePercent(Owned('egol')) < 11, "rising")
    call KillUnit(Owned('egol'))
    call TestAssert(IssueImmediateOrder(tree, "autoentangleinstant"), "accepted")
    call TestAssert(IsUnitHidden(mine) and GetUnitLifePercent(Owned('egol')) == 100, "finished")
    call Refused(IssueTargetOrder(tree, "entangle", other), "Alreadyentangled")
    call Refused(IssueTargetOrder(Make('etol', 0, 2048), "entangle", tree), "Targetgoldmine")
endfunction

function test_the_number_of_wisps_shows_as_an_animation_property takes nothing returns nothing
    call Entangle("entangleinstant", 500)
    call Send(2, 'ewsp', overlay)
    call Wait(2)
    call TestAssert(TestHasAnimationProperty(overlay, "second") and not TestHasAnimationProperty(overlay, "first"), "two")
    call Send(3, 'ewsp', overlay)
    call Wait(2)
    call TestAssert(TestHasAnimationProperty(overlay, "fifth"), "five")
    call RemoveUnit(crew[0])
    call Wait(0.1)
    call TestAssert(TestHasAnimationProperty(overlay, "fourth"), "four")
    call IssueImmediateOrder(overlay, "unloadall")
    call TestAssert(not TestHasAnimationProperty(overlay, "fourth") and not TestHasAnimationProperty(overlay, "first"), "none")
    call TestEqualInt(GoldOver(6), 0)
endfunction

function test_a_wisp_says_why_it_is_refused takes nothing returns nothing
    local unit wisp = Make('ewsp', -400, 0)
    call Refused(IssueImmediateOrder(wisp, "autoharvestgold"), "Entangleminefirst")
    call Entangle("entangleinstant", 500)
    call Refused(IssueTargetOrder(wisp, "harvest", tree), "Targetwispresources")
    call Refused(IssueTargetOrder(wisp, "harvest", MineAt(0, 2048, 10)), "Entangleminefirst")
    call Refused(IssueTargetOrder(CreateUnit(Player(1), 'ewsp', 0, 900, 0), "harvest", overlay), "Nototherplayersmine")
    call Send(5, 'ewsp', overlay)
    call Wait(3)
    call Refused(IssueTargetOrder(wisp, "harvest", overlay), "Entangledminefull")
endfunction

function test_autoharvestgold_puts_a_wisp_in_the_mine takes nothing returns nothing
    local unit wisp = Make('ewsp', -600, 0)
    call Entangle("entangleinstant", 500)
    call TestAssert(IssueImmediateOrder(wisp, "autoharvestgold"), "accepted")
    call Wait(3)
    call TestEqualInt(GoldOver(20), 40)
endfunction

function test_a_wisp_rallied_to_an_unfinished_mine_boards_when_it_is_finished takes nothing returns nothing
    call Entangle("entangle", 500)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 60)
    call IssueTargetOrder(tree, "setrally", overlay)
    call IssueImmediateOrderById(tree, 'ewsp')
    call Wait(59)
    call TestAssert(Owned('ewsp') != null and not IsUnitLoaded(Owned('ewsp')), "it waits")
    call Wait(1.1)
    call TestAssert(IsUnitLoaded(Owned('ewsp')), "aboard")
endfunction

function test_the_death_of_the_tree_ends_the_mine_at_once takes nothing returns nothing
    call Entangle("entangleinstant", 500)
    call Send(3, 'ewsp', overlay)
    call Wait(3)
    call KillUnit(tree)
    call TestAssert(IsUnitDeadBJ(overlay), "dead with it")
    call TestEqualInt(HiddenCrew(), 0)
    call CheckGrip(false)
    call TestEqualInt(GetResourceAmount(mine) + Gold(), 500)
endfunction

function test_removing_the_tree_frees_wisps_that_wait takes nothing returns nothing
    call Entangle("entangle", 500)
    call Send(1, 'ewsp', overlay)
    call Wait(3)
    call RemoveUnit(tree)
    call Wait(0.1)
    call TestAssert(IsIdle(crew[0]) and not IsUnitHidden(mine), "over")
endfunction

function test_removing_the_overlay_frees_its_wisps_and_its_tree takes nothing returns nothing
    call Entangle("entangleinstant", 500)
    call Send(2, 'ewsp', overlay)
    call Wait(3)
    call RemoveUnit(overlay)
    call Wait(0.1)
    call TestEqualInt(HiddenCrew(), 0)
    call CheckGrip(false)
endfunction

function test_a_wisp_of_another_owner_is_put_out_and_earns_nothing takes nothing returns nothing
    call Entangle("entangleinstant", 500)
    call Send(1, 'ewsp', overlay)
    call Wait(2)
    call SetUnitOwner(overlay, Player(1), true)
    call Wait(6)
    call TestEqualInt(HiddenCrew(), 0)
    call TestEqualInt(GetResourceAmount(mine), 500)
endfunction

// Nearly all of its time is in the waits, so that is where --check-saves cuts it.
function test_check_14_entangled_mining_keeps_its_parent_its_tree_and_its_turn takes nothing returns nothing
    call Entangle("entangleinstant", 5000)
    call Send(2, 'ewsp', overlay)
    call TestEqualInt(GoldOver(62.5), 250)
    call CheckGrip(true)
    call KillUnit(tree)
    call CheckGrip(false)
    call TestEqualInt(GetResourceAmount(mine), 4750)
endfunction

function test_a_newly_built_tree_entangles_a_mine_in_reach takes nothing returns nothing
    set mine = MineAt(0, 0, 500)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 500)
    call IssueBuildOrderById(Make('ewsp', 704, 0), 'etol', 704, 0)
    call Wait(0.5)
    set tree = Owned('etol')
    call UnitSetConstructionProgress(tree, 100)
    call Wait(0.1)
    call CheckGrip(true)
    call TestAssert(GetUnitLifePercent(Owned('egol')) < 11, "rising")
endfunction

function test_a_rally_point_on_a_mine_leads_to_what_covers_it_later takes nothing returns nothing
    set mine = MineAt(0, 0, 500)
    set tree = Make('etol', 704, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 60)
    call IssueTargetOrder(tree, "setrally", mine)
    call IssueImmediateOrderById(tree, 'ewsp')
    call IssueTargetOrder(tree, "entangleinstant", mine)
    call Wait(18)
    call TestAssert(IsUnitLoaded(Owned('ewsp')), "aboard")
endfunction
