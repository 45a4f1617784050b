// When each sort of spell is cast, and on what.

function test_a_bolt_goes_to_a_hero_and_a_hex_to_a_soldier takes nothing returns nothing
    local unit u = Mage('AHtb')
    local unit knight = Foe('hkni', 200, 0)
    local unit hero = Foe('Hamg', 400, 0)
    call Foe('hfoo', 0, 150)
    call AwaitCast('AHtb')
    call TestAssert(lastTarget == hero, "the hero")
    call UnitAddAbility(u, 'AOhx')
    call AwaitCast('AOhx')
    call TestAssert(lastTarget == knight, "the knight")
endfunction

function test_a_stomp_waits_for_two_on_the_ground takes nothing returns nothing
    call Mage('AOws')
    call Dummy('hfoo', 100, 0)
    call Dummy('hgry', 0, 100)
    call NoCasts()
    call Dummy('hfoo', -100, 0)
    call AwaitCast('AOws')
endfunction

function test_a_creep_waits_for_three takes nothing returns nothing
    call Teach(Creep('nogr', 0, 0), 'ACtc')
    call Dummy('hfoo', 100, 0)
    call Dummy('hfoo', -100, 0)
    call NoCasts()
    call Dummy('hfoo', 0, 100)
    call AwaitCast('ACtc')
endfunction

function test_a_wave_waits_for_a_line takes nothing returns nothing
    local unit behind
    call Mage('AOsh')
    call Dummy('hfoo', 100, 0)
    call Dummy('hfoo', -500, 0)
    call NoCasts()
    set behind = Dummy('hfoo', 600, 0)
    call AwaitCast('AOsh')
    call Wait(1)
    call TestEqualInt(Hits(behind), 1)
endfunction

function test_a_blizzard_spares_friends takes nothing returns nothing
    local unit a = Dummy('hfoo', 0, 600)
    local unit friend = Own('hpea', 70, 650)
    call Mage('AHbz')
    call Dummy('hfoo', 100, 0)
    call Dummy('hfoo', 0, 700)
    call Own('hpea', -70, 650)
    call NoCasts()
    call RemoveUnit(friend)
    call AwaitCast('AHbz')
    call Wait(2)
    call TestAssert(Hits(a) > 0, "on the pair")
endfunction

function test_lightning_that_deals_nothing_is_not_cast takes nothing returns nothing
    local ability a = BlzGetUnitAbility(Mage('AOcl'), 'AOcl')
    call BlzSetAbilityRealLevelField(a, ConvertAbilityRealLevelField('Ocl1'), 0, 0)
    call Dummy('hfoo', 100, 0)
    call NoCasts()
    call BlzSetAbilityRealLevelField(a, ConvertAbilityRealLevelField('Ocl1'), 0, 0.01)
    call AwaitCast('AOcl')
endfunction

function test_a_friend_that_is_hit_is_healed takes nothing returns nothing
    local unit friend = Wound(Own('hfoo', 700, 0), 0.5)
    call UnitRemoveAbility(Mage('AHhb'), 'Aatk')
    call NoCasts()
    call Prick(friend)
    call AwaitCast('AHhb')
    call TestAssert(lastTarget == friend, "the footman")
endfunction

function test_a_shield_goes_up_at_a_hit takes nothing returns nothing
    local unit u = Mage('AHds')
    call Dummy('hfoo', 100, 0)
    call NoCasts()
    call Prick(u)
    call AwaitCast('AHds')
endfunction

function test_an_ultimate_waits_for_a_battle takes nothing returns nothing
    call Mage('AEme')
    call Foe('hfoo', 100, 0)
    call NoCasts()
    call Foe('Hamg', 300, 0)
    call AwaitCast('AEme')
endfunction

function test_the_fallen_are_raised takes nothing returns nothing
    local unit a = Own('hfoo', 0, 200)
    call Mage('AHre')
    call Dummy('hfoo', 100, 0)
    call KillUnit(a)
    call NoCasts()
    call KillUnit(Own('hfoo', 0, -200))
    call AwaitCast('AHre')
    call TestAssert(not IsUnitType(a, UNIT_TYPE_DEAD), "alive")
endfunction

function test_a_summons_is_dispelled takes nothing returns nothing
    local unit a = Dummy('hfoo', 100, 0)
    call Mage('Adsm')
    call NoCasts()
    call UnitApplyTimedLife(a, 'BTLF', 60)
    call AwaitCast('Adsm')
endfunction

function test_immolation_burns_for_as_long_as_the_fight takes nothing returns nothing
    local unit u = Mage('AEim')
    local unit a = Dummy('hfoo', 100, 0)
    call Wait(2)
    call TestEqualInt(GetUnitAbilityLevel(u, 'BEim'), 1)
    call RemoveUnit(a)
    call Wait(2)
    call TestEqualInt(GetUnitAbilityLevel(u, 'BEim'), 0)
endfunction

function test_defend_is_for_arrows takes nothing returns nothing
    local unit u = Own('hfoo', 0, 0)
    local unit a = Foe('hfoo', 100, 0)
    call SetPlayerTechResearched(Player(CPU), 'Rhde', 1)
    call Wait(3)
    call TestEqualReal(GetUnitMoveSpeed(u), 270, 0.1)
    call RemoveUnit(a)
    set a = Foe('hrif', 300, 0)
    call Wait(3)
    call TestEqualReal(GetUnitMoveSpeed(u), 189, 0.1)
    call RemoveUnit(a)
    call Wait(3)
    call TestEqualReal(GetUnitMoveSpeed(u), 270, 0.1)
endfunction

function test_autocast_is_switched_on takes nothing returns nothing
    local unit a = Dummy('hfoo', 400, 0)
    call Teach(Own('Emoo', 0, 0), 'AHca')
    call Wait(5)
    call TestAssert(GetUnitAbilityLevel(a, 'Bcsd') + GetUnitAbilityLevel(a, 'BHca') > 0, "chilled")
endfunction

function test_a_second_autocast_is_used_too takes nothing returns nothing
    local unit a = Foe('hfoo', 100, 0)
    call UnitAddAbility(Mage('ACcs'), 'ACsw')
    call Wait(5)
    call TestEqualInt(GetUnitAbilityLevel(a, 'Bcrs') + GetUnitAbilityLevel(a, 'Bslo'), 2)
endfunction

function test_a_cannibal_eats_after_the_fight takes nothing returns nothing
    local unit u = Wound(Teach(Own('hfoo', 0, 0), 'ACcn'), 0.4)
    local unit a = Dummy('hfoo', 100, 0)
    call KillUnit(Make(1, 'hfoo', 0, 200))
    call NoCasts()
    call RemoveUnit(a)
    call AwaitCast('ACcn')
endfunction

function test_a_potion_is_drunk_on_the_run takes nothing returns nothing
    local unit u = Own('Hpal', 0, 0)
    call UnitAddItemById(u, 'phea')
    call IssuePointOrder(u, "move", 2000, 0)
    call Prick(u)
    call Wait(1)
    call TestAssert(UnitItemInSlot(u, 0) != null, "kept while it is well")
    call Prick(Wound(u, 0.3))
    call Wait(1)
    call TestAssert(UnitItemInSlot(u, 0) == null, "drunk")
    call AssertOrder(u, "move")
endfunction

function test_a_figurine_is_used_in_a_fight takes nothing returns nothing
    local unit u = Own('Hpal', 0, 0)
    call UnitAddItemById(u, 'fgsk')
    call Wait(2)
    call TestEqualInt(GetPlayerUnitCount(Player(CPU), true), 1)
    call Dummy('hfoo', 100, 0)
    call Wait(2)
    call TestAssert(GetPlayerUnitCount(Player(CPU), true) > 1, "skeletons")
endfunction

function test_a_creep_needs_no_research_for_its_net takes nothing returns nothing
    call Teach(Creep('nogr', 0, 0), 'ACen')
    call Foe('hfoo', 300, 0)
    call AwaitCast('ACen')
endfunction

function test_mana_is_absorbed_from_a_friend_when_it_runs_low takes nothing returns nothing
    local unit u = Mage('Aabs')
    local unit friend = Own('hmpr', -200, 0)
    call Dummy('hfoo', 100, 0)
    call NoCasts()
    call SetUnitState(u, UNIT_STATE_MANA, 0)
    call AwaitCast('Aabs')
    call TestAssert(lastTarget == friend, "the priest")
endfunction
