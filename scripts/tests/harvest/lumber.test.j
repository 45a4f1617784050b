// Lumber that is carried, and the wisps' that is not.

function AwaitLumber takes nothing returns integer
    local integer before = Lumber()
    loop
        exitwhen Lumber() > before
        call Wait(0.2)
    endloop
    return Lumber() - before
endfunction

function test_a_peasant_chops_once_in_1_1_seconds_and_carries_ten takes nothing returns nothing
    local destructable tree = Tree(0, 0)
    call Make('hlum', -640, 0)
    call Send(1, 'hpea', tree)
    call AwaitLoad(crew[0])
    call Wait(5.6)
    call TestEqualInt(TestCarriedLumber(crew[0]), 6)
    call TestAssert(TestHasAnimationProperty(crew[0], "lumber"), "with logs")
    call TestEqualInt(AwaitLumber(), 10)
    call TestEqualReal(GetDestructableLife(tree), 40, 0)
    call TestEqualInt(AwaitLumber(), 10)
endfunction

function test_a_ghoul_cuts_two_and_carries_twenty takes nothing returns nothing
    local destructable tree = Tree(0, 0)
    call Make('ugrv', -640, 0)
    call Send(1, 'ugho', tree)
    call AwaitLoad(crew[0])
    call TestEqualInt(TestCarriedLumber(crew[0]), 2)
    call TestEqualInt(AwaitLumber(), 20)
    call TestEqualReal(GetDestructableLife(tree), 30, 0)
endfunction

function test_chops_of_a_fraction_add_up takes nothing returns nothing
    local destructable tree = Tree(0, 0)
    call Make('nntt', -640, 0)
    call Send(1, 'nmpe', tree)
    call TestEqualInt(AwaitLumber(), 20)
    call TestEqualReal(GetDestructableLife(tree), 30, 0)
endfunction

function test_research_makes_the_load_larger takes nothing returns nothing
    call Make('hlum', -640, 0)
    call SetPlayerTechResearched(Player(0), 'Rhlh', 1)
    call Send(1, 'hpea', Tree(0, 0))
    call TestEqualInt(AwaitLumber(), 20)
endfunction

function test_a_worker_moves_on_to_the_next_tree_and_brings_home_the_last_of_it takes nothing returns nothing
    local destructable first = Tree(0, 0)
    local destructable second = Tree(0, 384)
    local destructable far = Tree(0, 2048)
    call SetDestructableLife(first, 4)
    call SetDestructableLife(second, 9)
    call Make('htow', -640, 0)
    call Send(1, 'hpea', first)
    call TestEqualInt(AwaitLumber(), 10)
    call TestEqualInt(AwaitLumber(), 3)
    call Wait(1)
    call TestAssert(IsIdle(crew[0]) and GetDestructableLife(far) == 50, "the far tree is out of its area")
endfunction

function test_a_worker_moves_on_when_its_tree_is_removed takes nothing returns nothing
    local destructable first = Tree(0, 0)
    local destructable second = Tree(0, 384)
    call Send(1, 'hpea', first)
    call AwaitLoad(crew[0])
    call RemoveDestructable(first)
    call Wait(5)
    call TestAssert(GetDestructableLife(second) < 50, "it cuts the other")
endfunction

function test_a_tree_deep_in_a_wood_stands_for_one_at_its_edge takes nothing returns nothing
    local destructable array wood
    local integer i = 0
    loop
        exitwhen i == 25
        set wood[i] = Tree(64 + 128 * (i / 5), 64 + 128 * ModuloInteger(i, 5))
        set i = i + 1
    endloop
    call Send(1, 'hpea', wood[12])
    call Send(1, 'ewsp', wood[12])
    call AwaitLoad(crew[0])
    call TestEqualInt(AwaitLumber(), 5)
    call TestEqualReal(GetDestructableLife(wood[12]), 50, 0)
endfunction

function test_the_order_tells_trees_from_other_destructables takes nothing returns nothing
    local unit dummy = Make('hpea', 0, 600)
    local destructable tree = Tree(0, 0)
    call ShowUnit(dummy, false)
    call PauseUnit(dummy, true)
    call TestAssert(IssueTargetOrder(dummy, "harvest", tree), "a tree")
    call KillDestructable(tree)
    call TestAssert(IssueTargetOrder(dummy, "harvest", tree), "a stump")
    call Refused(IssueTargetOrder(dummy, "harvest", CreateDestructable('LTcr', 512, 0, 0, 1, 0)), "Targgetresources")
endfunction

function test_the_first_chop_loses_a_load_of_gold takes nothing returns nothing
    call Send(1, 'hpea', MineAt(0, 0, 100))
    call AwaitLoad(crew[0])
    call IssueTargetOrder(crew[0], "smart", Tree(-512, 0))
    call TestEqualInt(TestCarriedGold(crew[0]), 10)
    call Wait(4)
    call TestAssert(TestCarriedGold(crew[0]) == 0 and TestCarriedLumber(crew[0]) > 0, "lumber for gold")
endfunction

function test_autoharvestlumber_finds_the_nearest_tree_however_far takes nothing returns nothing
    local unit ghoul = Make('ugho', 0, 0)
    local destructable near
    call Refused(IssueImmediateOrder(ghoul, "autoharvestlumber"), "Targettree")
    set near = Tree(1536, 0)
    call Tree(-2048, 0)
    call TestAssert(IssueImmediateOrder(ghoul, "autoharvestlumber"), "accepted")
    call AwaitLoad(ghoul)
    call TestEqualReal(GetDestructableLife(near), 48, 0)
endfunction

function test_a_worker_rallied_to_a_tree_harvests takes nothing returns nothing
    local unit hall = Make('ogre', -640, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 75)
    call IssueTargetOrder(hall, "smart", Tree(0, 0))
    call IssueImmediateOrderById(hall, 'opeo')
    call Wait(20)
    call TestEqualInt(GetUnitCurrentOrder(Owned('opeo')), 851970)
    call TestEqualInt(AwaitLumber(), 10)
endfunction

function test_check_10_a_wisp_keeps_one_tree_earns_directly_and_retargets takes nothing returns nothing
    local destructable first = Tree(0, 0)
    local destructable second
    call Send(1, 'ewsp', first)
    call Wait(8)
    call TestEqualInt(Lumber(), 0)
    call Wait(17.5)
    call TestEqualInt(Lumber(), 15)
    call TestEqualReal(GetDestructableLife(first), 50, 0)
    set second = Tree(0, 640)
    call KillDestructable(first)
    call Wait(3)
    call TestEqualReal(GetUnitY(crew[0]), 640, 130)
    call TestEqualInt(AwaitLumber(), 5)
    call IssueImmediateOrder(crew[0], "stop")
    call Wait(10)
    call TestEqualInt(Lumber(), 20)
endfunction

function test_wisps_sent_to_one_tree_spread_out_and_one_too_many_stops takes nothing returns nothing
    local destructable first = Tree(0, 0)
    call Tree(0, 512)
    call Send(3, 'ewsp', first)
    call Wait(13)
    call TestEqualInt(Lumber(), 10)
    call TestEqualInt(IntegerTertiaryOp(IsIdle(crew[0]), 1, 0) + IntegerTertiaryOp(IsIdle(crew[1]), 1, 0) + IntegerTertiaryOp(IsIdle(crew[2]), 1, 0), 1)
endfunction

function test_a_tree_is_free_again_when_its_wisp_dies_or_is_given_away takes nothing returns nothing
    local destructable tree = Tree(0, 0)
    local unit third = Make('ewsp', 300, 0)
    call Send(1, 'ewsp', tree)
    call Wait(2)
    call Refused(IssueImmediateOrder(third, "autoharvestlumber"), "Targettree")
    call KillUnit(crew[0])
    call Send(1, 'ewsp', tree)
    call TestEqualInt(AwaitLumber(), 5)
    call SetUnitOwner(crew[1], Player(1), true)
    call TestAssert(IssueImmediateOrder(third, "autoharvestlumber"), "free")
    call TestEqualInt(AwaitLumber(), 5)
    call RemoveDestructable(tree)
    call Wait(0.1)
    call TestAssert(IsIdle(third), "no tree is left")
endfunction
