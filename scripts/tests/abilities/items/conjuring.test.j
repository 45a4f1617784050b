// What brings units into the game.

function test_a_tiny_hall_is_of_its_users_race_and_rises_in_twenty_seconds takes nothing returns nothing
    local unit u = Carrier('tgrh')
    local integer array halls
    local unit hall
    set halls[1] = 'htow'
    set halls[2] = 'ogre'
    set halls[3] = 'unpl'
    set halls[4] = 'etol'
    call Make(1, 'hhou', 0, 1000)
    call Refused(TryAt(u, 0, 1000), "Cantplace")
    call ApplyAt(u, 64, 0)
    call Pass(19.8)
    set hall = Find(0, halls[IMaxBJ(1, GetHandleId(GetPlayerRace(Player(0))))])
    call TestAssert(hall != null and GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP) == 0, "rising")
    call Pass(0.4)
    call TestAssert(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP) > 0, "finished")
endfunction

function test_a_mine_is_laid_and_is_no_summons takes nothing returns nothing
    call ApplyAt(Carrier('gobm'), 90, 0)
    call TestEqualInt(GetUnitTypeId(summoned[0]), 'nglm')
    call TestAssert(Away(summoned[0], 90, 0) < 50 and not IsUnitType(summoned[0], UNIT_TYPE_SUMMONED), "there")
endfunction

function test_the_scrolls_raise_the_dead takes nothing returns nothing
    local unit own = Corpse(0, 'hfoo', 200, 0)
    local unit u = Carrier('srrc')
    call Corpse(1, 'ogru', 300, 0)
    call Pass(4)
    call Apply(u)
    call TestAssert(Lives(own) and summons == 0, "only the friend")
    call UnitAddItemById(u, 'sand')
    call Apply(u)
    call TestEqualInt(GetUnitTypeId(summoned[0]), 'ogru')
    call TestAssert(BlzIsUnitInvulnerable(summoned[0]), "invulnerable")
endfunction

function test_the_ancestral_staff_summons_two_berserkers takes nothing returns nothing
    call Apply(Carrier('axas'))
    call TestEqualInt(summons, 2)
    call TestEqualInt(GetUnitTypeId(summoned[1]), 'otbk')
endfunction

function test_the_rune_of_rebirth_gives_the_monster_that_dropped_it takes nothing returns nothing
    local unit u = Carrier('rreb')
    call TestEqualInt(summons, 0)
    call UnitAddItem(u, UnitDropItem(Corpse(1, 'nogr', 200, 0), 'rreb'))
    call TestEqualInt(GetUnitTypeId(summoned[0]), 'nogr')
    call TestAssert(GetOwningPlayer(summoned[0]) == Player(0) and Has(summoned[0], 'BIrb'), "reborn")
endfunction

function test_a_lure_draws_creeps_after_five_seconds takes nothing returns nothing
    local unit near = Creep('ngno', 2000, 0)
    local unit far = Creep('ngno', 400, 2500)
    call ApplyAt(Carrier('lure'), 400, 0)
    call Pass(4.9)
    call Near(GetUnitX(near), 2000, 32)
    call Pass(2)
    call TestAssert(GetUnitX(near) < 1700 and GetUnitY(far) > 2400, "within 1750")
endfunction

function test_a_mechanical_critter_is_its_users takes nothing returns nothing
    call Apply(Carrier('mcri'))
    call TestEqualInt(summons, 1)
    call TestAssert(IsUnitType(summoned[0], UNIT_TYPE_MECHANICAL) and Has(summoned[0], 'Bmec'), "mechanical")
    call TestAssert(TestPointOrder(Player(0), summoned[0], "move", 500, 0), "it obeys")
endfunction
