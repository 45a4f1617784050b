// The neutral heroes' abilities, as they were read from the machine code of patch 1.26a.
// Probes: projectx abilities-neutral.md

function test_mana_shield_stops_so_much_damage_for_each_point_of_mana takes nothing returns nothing
    local unit u = Toughen(Caster('ANms'))
    local unit v = Victim(300)
    call SetReal(u, 'ANms', 'Nms1', 2)
    call SetReal(u, 'ANms', 'Nms2', 1)
    call Use(u, "manashieldon")
    call SetUnitState(u, UNIT_STATE_MANA, 100)
    call TestEqualReal(Loss(v, u, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL), 0, 0)
    call TestEqualReal(Mana(u), 50, 0.01)
    call SetUnitState(u, UNIT_STATE_MANA, 50)
    call Loss(v, u, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL)
    call TestAssert(not Has(u, 'BNms'), "the shield outlasts the mana")
endfunction

function test_a_mana_shield_that_stops_nothing_goes_at_the_first_hit takes nothing returns nothing
    local unit u = Toughen(Caster('ANms'))
    local unit v = Victim(300)
    call SetReal(u, 'ANms', 'Nms1', 0)
    call Use(u, "manashieldon")
    call TestEqualReal(Loss(v, u, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL), 100, 0.01)
    call TestAssert(not Has(u, 'BNms'), "the shield stays")
endfunction

function test_charm_kills_an_illusion takes nothing returns nothing
    local unit copy = IllusionOf(Victim(300))
    call Enchant(0, 'ANch', "charm", copy)
    call TestAssert(not Lives(copy), "it lives")
endfunction

function test_transmute_rounds_its_gold_and_refuses_a_summons takes nothing returns nothing
    local unit v = Victim(200)
    local unit w = Victim(300)
    local unit u = Caster('ANtm')
    call UnitAddType(w, UNIT_TYPE_SUMMONED)
    call ExpectRefusal(IssueTargetOrder(u, "transmute", w), "Notsummoned")
    // A footman costs 135.
    call SetReal(u, 'ANtm', 'Ntm1', 0.25)
    call SetFlag(u, 'ANtm', 'Ntm4', false)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 0)
    call UseOn(u, "transmute", v)
    call Pass(2)
    call TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 34)
endfunction

function test_a_doom_guard_is_not_a_summons takes nothing returns nothing
    local unit v = Victim(300)
    call Enchant(0, 'ANdo', "doom", v)
    call KillUnit(v)
    call TestAssert(Lives(summoned[0]) and not IsUnitType(summoned[0], UNIT_TYPE_SUMMONED), "summoned")
endfunction

function test_cluster_rockets_channels_for_its_effect_duration takes nothing returns nothing
    local unit u = Caster('ANcs')
    call SetReal(u, 'ANcs', 'Ncs6', 3)
    call On(u, EVENT_UNIT_SPELL_FINISH, function NoteFinish)
    call UseAt(u, "clusterrockets", 400, 0)
    call Pass(4)
    call TestEqualReal(finishedAt, 3, 0.03)
endfunction

function test_a_cleave_deals_enhanced_before_the_attacker takes nothing returns nothing
    local unit v = Victim(100)
    local unit beyond = Victim(450)
    local unit behind = Victim(-100)
    call StrikeOnce(Fighter('hfoo', 'ANca'), v)
    call TestEqualString(kinds[GetUnitUserData(beyond)], Kind(DAMAGE_TYPE_ENHANCED))
    call TestEqualInt(Hits(behind), 0)
    call TestEqualInt(Hits(v), 1)
endfunction

function test_interrupted_cluster_rockets_stops_firing takes nothing returns nothing
    local unit v = Victim(400)
    local unit u = Caster('ANcs')
    local real life
    call SetReal(u, 'ANcs', 'Ncs2', 1)
    call SetReal(u, 'ANcs', 'Ncs6', 6)
    call UseAt(u, "clusterrockets", 400, 0)
    call Pass(0.5)
    call IssueImmediateOrder(u, "stop")
    call Pass(1)
    set life = GetWidgetLife(v)
    call Pass(6)
    call TestAssert(life < 50000 and GetWidgetLife(v) >= life, "more than the first salvo came")
endfunction
