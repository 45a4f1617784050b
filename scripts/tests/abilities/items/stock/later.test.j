// The melee items that only later tables have.

function test_the_later_orb_of_fire_cuts_healing_for_three_seconds takes nothing returns nothing
    local unit foe = Strike(Wielder('ofr2'), Foe('hfoo', 100, 0))
    local unit healer = Empower(Dummy('Hpal', 300, 0), 'AHhb')
    call Took(foe, 1, 105)
    call SetWidgetLife(foe, 1000)
    call UseOn(healer, "holybolt", foe)
    call Near(GetWidgetLife(foe), 1000 + 200 * 0.65, 1)
    call Lasts(foe, 'BIhm', lastHitAt[GetUnitUserData(foe)] + 3)
endfunction

function test_the_ritual_dagger_heals_those_around_its_victim takes nothing returns nothing
    local unit u = Carrier('ritd')
    local unit victim = Patient('ugho', 300, 0)
    local unit near = Patient('ugho', 600, 0)
    local unit far = Patient('ugho', 900, 0)
    call Refused(UnitUseItemTarget(u, UnitItemInSlot(u, 0), Patient('hfoo', 0, 200)), "Notthisunit")
    call ApplyOn(u, victim)
    call Pass(4.5)
    call TestAssert(not Lives(victim), "sacrificed")
    call Near(GetWidgetLife(near) - GetWidgetLife(far), 20, 0.5)
endfunction

function test_the_later_orb_of_slow_slows_by_its_own_spell takes nothing returns nothing
    local unit u = Wielder('oslo')
    local unit foe = Foe('hkni', 100, 0)
    call SetReal(u, 'AIsb', 'Iob2', 100)
    call Strike(u, foe)
    call Near(GetUnitMoveSpeed(foe), 350 * 0.45, 0.01)
    call Lasts(foe, 'Bson', lastHitAt[GetUnitUserData(foe)] + 10)
endfunction

function test_the_later_cloak_hides_by_day takes nothing returns nothing
    local unit u = Carrier('clsd')
    call Pass(1.7)
    call TestAssert(IsUnitInvisible(u, Player(1)), "unseen")
endfunction

function test_later_invulnerability_keeps_magic_off_too takes nothing returns nothing
    call TestAssert(IsUnitType(Apply(Carrier('pnvl')), UNIT_TYPE_MAGIC_IMMUNE), "immune")
endfunction

function test_a_late_stock_begins_with_its_initial_count takes nothing returns nothing
    local unit shop = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngme', 300, 0, 270)
    call Caster('Ault')
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call Pass(221)
    call TestAssert(IssueNeutralImmediateOrderById(Player(0), shop, 'bspd'), "first")
    call TestAssert(IssueNeutralImmediateOrderById(Player(0), shop, 'bspd'), "second")
    call Refused(IssueNeutralImmediateOrderById(Player(0), shop, 'bspd'), "Outofstock")
endfunction
