// Which weapon is used, and whom its blow hurts.

function test_each_target_gets_the_weapon_that_can_hit_it takes nothing returns nothing
    local unit a = Make(0, 'ugar', 0, 0)
    local unit flyer = Dummy('hgyr', 100, 0)
    local unit walker = Dummy('hfoo', 0, 200)
    call IssueTargetOrder(a, "attack", flyer)
    call Wait(3)
    call IssueTargetOrder(a, "attack", walker)
    call Wait(4)
    call TestAssert(LastRaw(flyer) > 60, "claws")
    call TestAssert(LastRaw(walker) > 0 and LastRaw(walker) < 30, "bolts")
endfunction

function test_a_weapon_that_is_off_is_not_used_until_it_is_switched_on takes nothing returns nothing
    local unit a = Make(0, 'hgyr', 0, 0)
    local unit b = Dummy('hfoo', 100, 0)
    call Wait(3)
    call TestEqualInt(Hits(b), 0)
    call BlzSetUnitWeaponBooleanField(a, UNIT_WEAPON_BF_ATTACKS_ENABLED, 1, true)
    call Wait(3)
    call TestAssert(Hits(b) > 0, "bombed")
endfunction

function test_a_rooted_protector_throws_rocks_and_has_no_use_of_its_fists takes nothing returns nothing
    local unit a = Make(0, 'etrp', 0, 0)
    local unit b = Dummy('hfoo', 600, 0)
    call TestAssert(not BlzGetUnitWeaponBooleanField(a, UNIT_WEAPON_BF_ATTACKS_ENABLED, 0), "fists")
    call Wait(4)
    call TestAssert(Hits(b) > 0, "rocks")
endfunction

function test_a_burrow_shoots_only_with_a_peon_inside takes nothing returns nothing
    local unit burrow = Make(0, 'otrb', 0, 0)
    local unit b = Dummy('hfoo', 600, 0)
    call Wait(3)
    call TestEqualInt(Hits(b), 0)
    call IssueTargetOrder(Make(0, 'opeo', -200, 0), "smart", burrow)
    call Wait(4)
    call TestAssert(Hits(b) > 0, "shot")
endfunction

function Archer takes real x returns unit
    local unit archer = Make(0, 'earc', x, 0)
    call UnitRemoveAbility(archer, 'Aegr')
    return archer
endfunction

function NoteSwing takes nothing returns nothing
    set lastHitAt[0] = Now()
endfunction

// From the start of the swing to the hit, as MirrorImaged measured.
function test_an_instant_shot_has_no_flight_and_an_arrow_has takes nothing returns nothing
    local unit a = Make(0, 'hrif', 0, 0)
    local unit b = Dummy('hfoo', 400, 0)
    call On(b, EVENT_UNIT_ATTACKED, function NoteSwing)
    call Wait(1)
    call TestEqualReal(lastHitAt[2] - lastHitAt[0], 0.17, 0.002)
    call RemoveUnit(a)
    call Archer(-100)
    call Wait(1.4)
    call TestEqualReal(lastHitAt[2] - lastHitAt[0], 1.21, 0.01)
endfunction

function test_an_arrow_at_close_quarters_has_no_flight takes nothing returns nothing
    call Archer(0)
    call On(Dummy('hfoo', 150, 0), EVENT_UNIT_ATTACKED, function NoteSwing)
    call Wait(1)
    call TestEqualReal(lastHitAt[2] - lastHitAt[0], 0.72, 0.002)
endfunction

function test_an_arrow_follows_its_target_and_outlives_its_archer takes nothing returns nothing
    local unit a = Archer(0)
    local unit b = Dummy('hfoo', 500, 0)
    call Wait(0.9)
    call RemoveUnit(a)
    call SetUnitX(b, 2300)
    call Wait(1)
    call TestEqualInt(Hits(b), 0)
    call Wait(2)
    call TestEqualInt(Hits(b), 1)
endfunction

function test_a_shell_has_three_rings_and_hurts_friends takes nothing returns nothing
    local unit a = Steady(Make(0, 'hmtm', 0, 0))
    local unit full = Dummy('hfoo', 1000, 0)
    local unit half = Dummy('hfoo', 1000, 95)
    local unit quarter = Dummy('hfoo', 1000, -190)
    local unit clear = Dummy('hfoo', 1250, 0)
    local unit flyer = Dummy('hgyr', 1000, 0)
    call SetUnitOwner(half, Player(0), true)
    call TestAssert(IssuePointOrder(a, "attackground", 1000, 0), "accepted")
    call Wait(7)
    call TestEqualReal(LastRaw(full), 100, 0.01)
    call TestEqualReal(LastRaw(half), 40, 0.01)
    call TestEqualReal(LastRaw(quarter), 10, 0.01)
    call TestEqualInt(Hits(clear) + Hits(flyer), 0)
    call TestEqualInt(Hits(full), 2)
    call AssertOrder(a, "attackground")
endfunction

function test_a_shell_lands_where_its_target_was_and_fells_trees takes nothing returns nothing
    local unit b = Dummy('hfoo', 1000, 0)
    local destructable tree = CreateDestructable('LTlt', 1088, 64, 0, 1, 0)
    call IssueTargetOrder(Make(0, 'hmtm', 0, 0), "attack", b)
    call Wait(1.5)
    call SetUnitY(b, 400)
    call Wait(1.5)
    call TestEqualInt(Hits(b), 0)
    call TestAssert(GetWidgetLife(tree) < 50, "the tree is hit")
endfunction

function test_artillery_backs_out_of_its_minimum_range_only_when_ordered takes nothing returns nothing
    local unit a = Make(0, 'hmtm', 0, 0)
    local unit b = Dummy('hfoo', 150, 0)
    call Wait(4)
    call TestEqualInt(Hits(b), 0)
    call IssueTargetOrder(a, "attack", b)
    call Wait(5)
    call TestAssert(Hits(b) > 0 and not IsUnitInRange(a, b, 250), "hit from further off")
endfunction

function test_a_splash_follows_its_target_and_its_own_list_of_victims takes nothing returns nothing
    local unit b = Dummy('hfoo', 300, 0)
    local unit beside = Dummy('hfoo', 300, 150)
    local unit friend = Make(0, 'hpea', 300, -100)
    local unit a = Steady(Make(0, 'ufro', 0, 0))
    call UnitRemoveAbility(a, 'Afrb')
    call IssueTargetOrder(a, "attack", b)
    call Wait(2)
    call TestEqualReal(LastRaw(b), 100, 0.01)
    call TestEqualReal(LastRaw(beside), 10, 0.01)
    call TestEqualInt(Hits(friend), 0)
endfunction

function test_a_glaive_bounces_to_the_nearest_enemy_for_less takes nothing returns nothing
    local unit a = Steady(Make(0, 'esen', 0, 0))
    local unit first = Dummy('hfoo', 250, 0)
    local unit third = Dummy('hfoo', 600, 0)
    local unit second = Dummy('hfoo', 400, 0)
    call IssueTargetOrder(a, "attack", first)
    call Wait(1.8)
    call TestEqualReal(LastRaw(second), 50, 0.01)
    call TestEqualInt(Hits(third), 0)
    call SetPlayerTechResearched(Player(0), 'Remg', 1)
    call Wait(2)
    call TestEqualReal(LastRaw(third), 25, 0.01)
    call TestEqualInt(Hits(first), 2)
endfunction

function test_a_line_hurts_what_is_behind_the_target takes nothing returns nothing
    local unit a = Steady(Make(0, 'hgry', 0, 0))
    local unit b = Dummy('hfoo', 400, 0)
    local unit behind = Dummy('hfoo', 550, 20)
    local unit beside = Dummy('hfoo', 500, 150)
    local unit before = Dummy('hfoo', 300, 0)
    call SetPlayerTechResearched(Player(0), 'Rhhb', 1)
    call IssueTargetOrder(a, "attack", b)
    call Wait(2)
    call TestEqualReal(LastRaw(behind), 80, 0.01)
    call TestEqualInt(Hits(beside) + Hits(before), 0)
endfunction

function Interrupt takes nothing returns nothing
    call BlzUnitInterruptAttack(GetAttacker())
endfunction

function test_an_interrupted_swing_does_not_land takes nothing returns nothing
    local unit b = Dummy('hfoo', 100, 0)
    call On(b, EVENT_UNIT_ATTACKED, function Interrupt)
    call Make(0, 'hfoo', 0, 0)
    call Wait(2)
    call TestEqualInt(Hits(b), 0)
endfunction
