// Units that become other units.

function test_a_gargoyle_heals_as_a_statue takes nothing returns nothing
    local unit u = Make(0, 'ugar', 0, 0)
    call Research(0, 'Rusf')
    call Accepted(IssueImmediateOrder(u, "stoneform"))
    call Wait(2)
    call TestAssert(GetUnitTypeId(u) == 'ugrm' and IsUnitType(u, UNIT_TYPE_MAGIC_IMMUNE), "stone")
    call SetWidgetLife(u, 100)
    call Wait(2.05)
    call TestEqualReal(GetWidgetLife(u), 116.5, 1)
    call Accepted(IssueImmediateOrder(u, "unstoneform"))
    call Wait(2)
    call TestEqualInt(GetUnitTypeId(u), 'ugar')
endfunction

function test_a_spirit_walker_is_ethereal_in_one_form takes nothing returns nothing
    local unit u = Make(0, 'ospm', 0, 0)
    call TestAssert(IsUnitType(u, UNIT_TYPE_ETHEREAL), "ethereal")
    call Accepted(IssueImmediateOrder(u, "corporealform"))
    call Wait(1.5)
    call TestAssert(GetUnitTypeId(u) == 'ospw' and not IsUnitType(u, UNIT_TYPE_ETHEREAL), "solid")
    call UnitRemoveAbility(u, 'Acpf')
    call Accepted(IssueImmediateOrder(Give(u, 'Aetf'), "etherealform"))
    call Wait(1.5)
    call TestAssert(GetUnitTypeId(u) == 'ospm' and IsUnitType(u, UNIT_TYPE_ETHEREAL), "ethereal again")
endfunction

function test_a_statue_pays_to_become_a_destroyer_for_good takes nothing returns nothing
    local unit u = Make(0, 'uobs', 0, 0)
    call Research(0, 'Rusp')
    call Fund(99, 60)
    call Refused(IssueImmediateOrder(u, "avengerform"), "Nogold")
    call Fund(110, 60)
    call Accepted(IssueImmediateOrder(u, "avengerform"))
    call Wait(3)
    call TestEqualInt(GetUnitTypeId(u), 'ubsp')
    call Funds(10, 10)
    call TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 5)
    call Refused(IssueImmediateOrder(u, "unavengerform"), "Unable")
endfunction

function test_an_archer_calls_a_hippogryph_and_later_dismounts takes nothing returns nothing
    local unit archer = Make(0, 'earc', 0, 0)
    local unit beast = Make(0, 'ehip', 700, 0)
    local unit rider
    call Research(0, 'Reht')
    call SetUnitLifePercentBJ(archer, 50)
    call Accepted(IssueImmediateOrder(archer, "coupleinstant"))
    call Wait(4)
    set rider = Find(0, 'ehpr')
    call TestAssert(IsGone(archer) and IsGone(beast) and Away(rider, 0, 0) < 50, "mounted")
    call TestEqualReal(GetUnitLifePercent(rider), 75, 1)
    call Refused(IssueImmediateOrder(rider, "decouple"), "Cooldown")
    call Wait(30)
    call Accepted(IssueImmediateOrder(rider, "decouple"))
    call Wait(1)
    call TestAssert(IsGone(rider) and Find(0, 'earc') != null and Find(0, 'ehip') != null, "parted")
endfunction

function test_a_hippogryph_goes_to_its_archer takes nothing returns nothing
    local unit beast = Make(0, 'ehip', 700, 0)
    call Research(0, 'Reht')
    call Refused(IssueImmediateOrder(beast, "coupleinstant"), "Cantfindcoupletarget")
    call Make(0, 'earc', 0, 0)
    call Accepted(IssueImmediateOrder(beast, "coupleinstant"))
    call Wait(4)
    call TestAssert(Away(Find(0, 'ehpr'), 0, 0) < 150 and IsGone(beast), "mounted")
endfunction

function test_the_old_mounting_names_its_partner takes nothing returns nothing
    local unit archer = Give(Make(0, 'earc', 0, 0), 'Acoa')
    local unit beast = Give(Make(0, 'ehip', 300, 0), 'Acoh')
    call Refused(IssueTargetOrder(archer, "mounthippogryph", Make(0, 'hgry', 0, 300)), "Coupletarget")
    call Accepted(IssueTargetOrder(beast, "loadarcher", archer))
    call Wait(3)
    call TestAssert(Find(0, 'ehpr') != null, "mounted")
endfunction

function test_a_skeleton_is_spawned_on_death takes nothing returns nothing
    call KillUnit(Mage('Asod'))
    call TestAssert(Find(0, 'nsce') != null, "spawned")
endfunction

function test_a_druid_flies_as_a_crow takes nothing returns nothing
    local unit u = Adept('edot', 0, 0)
    call Accepted(IssueImmediateOrder(u, "ravenform"))
    call Wait(3)
    call TestEqualInt(GetUnitTypeId(u), 'edtm')
    call TestAssert(IsUnitType(u, UNIT_TYPE_FLYING), "flies")
endfunction

function test_losing_bear_form_in_its_other_form_changes_the_unit takes nothing returns nothing
    local unit u = Give(Make(0, 'hfoo', 0, 0), 'Abrf')
    call UnitRemoveAbility(u, 'Abrf')
    call TestEqualInt(GetUnitTypeId(u), 'hfoo')
    call TuneInt(Give(u, 'Abrf'), 'Abrf', 'Emeu', 'hfoo')
    call UnitRemoveAbility(u, 'Abrf')
    call TestEqualInt(GetUnitTypeId(u), 'edoc')
endfunction
