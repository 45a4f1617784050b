// Spells that reach across the map.

function test_blink_falls_short_when_it_is_aimed_too_far takes nothing returns nothing
    local unit u = Caster('AEbl')
    call Refused(IssuePointOrder(u, "blink", 100, 0), "UnderRange")
    call UseAt(u, "blink", 900, 0)
    call Near(GetUnitX(u), 900, 32)
    call UnitResetCooldown(u)
    call UseAt(u, "blink", 2500, 0)
    call Pass(0.2)
    call Near(GetUnitX(u), 1700, 64)
endfunction

function test_mass_teleport_takes_the_best_of_its_own_after_three_seconds takes nothing returns nothing
    local unit u = Caster('AHmt')
    local unit goal = Patient('hfoo', 2500, 0)
    local unit weak = Patient('hfoo', 100, 100)
    local unit strong = Patient('hkni', -500, 0)
    local unit enemy = Dummy('hkni', 0, -200)
    call BlzSetAbilityIntegerLevelField(BlzGetUnitAbility(u, 'AHmt'), ConvertAbilityIntegerLevelField('Hmt1'), 0, 2)
    call UseOn(u, "massteleport", goal)
    call Pass(2.9)
    call Near(GetUnitX(u), 0, 32)
    call Pass(0.2)
    call TestAssert(Away(u, 2500, 0) < 150 and Away(strong, 2500, 0) < 150, "there")
    call TestAssert(GetUnitX(weak) < 200 and GetUnitX(enemy) == 0, "left")
endfunction

function test_far_sight_shows_even_the_invisible_for_eight_seconds takes nothing returns nothing
    local unit shade = Foe('ushd', 2800, 0)
    call UseAt(Caster('AOfs'), "farsight", 2800, 0)
    call Pass(7.9)
    call TestAssert(IsUnitVisible(shade, Player(0)), "seen")
    call Pass(0.2)
    call TestAssert(not IsVisibleToPlayer(2800, 0, Player(0)), "fogged again")
endfunction
