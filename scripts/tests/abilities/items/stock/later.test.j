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
