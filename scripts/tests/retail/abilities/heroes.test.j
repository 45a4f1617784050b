// The melee heroes' abilities, as they were read from the machine code of patch 1.26a.
// Probes: projectx abilities-human-heroes.md
// Probes: projectx abilities-orc-heroes.md
// Probes: projectx abilities-undead-ne-heroes.md
// Not reproduced (projectx abilities-orc-heroes.md): Hex draws its critter from the row's list; here it takes the first, and only its speed.
// Not reproduced (projectx abilities-undead-ne-heroes.md): Inferno makes its unit at the cast; here at the landing, since the source does not say what state it waits in.

function test_avatar_adds_its_life_and_reads_no_magic_damage_reduction takes nothing returns nothing
    local unit u = Caster('AHav')
    local unit v = Victim(300)
    local real plain = Loss(v, u, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_UNIVERSAL)
    call SetReal(u, 'AHav', 'Hav4', 0.5)
    call SetWidgetLife(u, 300)
    call Use(u, "avatar")
    call TestEqualReal(GetWidgetLife(u), 300 + Field(u, 'AHav', 'Hav2'), 0.01)
    call TestEqualReal(Loss(v, u, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_UNIVERSAL), plain, 0.01)
    call TestEqualReal(Loss(v, u, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_MAGIC), 0, 0)
endfunction

function NoteStun takes nothing returns nothing
    if Has(GetTriggerUnit(), 'BPSE') then
        set heard = heard + Kind(BlzGetEventDamageType())
    endif
endfunction

function test_bash_stuns_before_it_deals_its_bonus takes nothing returns nothing
    local unit v = Victim(100)
    local unit u = Fighter('hfoo', 'AHbh')
    call SetReal(u, 'AHbh', 'Hbh1', 100)
    call On(v, EVENT_UNIT_DAMAGING, function NoteStun)
    call StrikeOnce(u, v)
    call TestEqualString(heard, Kind(DAMAGE_TYPE_FORCE))
endfunction

function ForbidBash takes nothing returns nothing
    local unit u = GetAttacker()
    call TriggerSleepAction(0.1)
    call SetReal(u, 'AHbh', 'Hbh1', 0)
    set u = null
endfunction

function test_bash_is_rolled_as_the_swing_starts takes nothing returns nothing
    local unit v = Victim(100)
    local unit u = Fighter('hfoo', 'AHbh')
    call SetReal(u, 'AHbh', 'Hbh1', 100)
    call On(v, EVENT_UNIT_ATTACKED, function ForbidBash)
    call StrikeOnce(u, v)
    call TestAssert(Has(v, 'BPSE') and Field(u, 'AHbh', 'Hbh1') == 0, "not stunned")
endfunction

function test_bash_is_not_rolled_during_a_wind_walk takes nothing returns nothing
    local unit v = Victim(100)
    local unit u = Empower(Fighter('hfoo', 'AHbh'), 'AOwk')
    call SetReal(u, 'AHbh', 'Hbh1', 100)
    call Use(u, "windwalk")
    call Pass(1)
    call StrikeOnce(u, v)
    call TestAssert(not Has(v, 'BPSE'), "stunned")
endfunction

function test_critical_strike_spares_a_building_whatever_its_row_allows takes nothing returns nothing
    local unit v = Foe('hhou', 150, 0)
    local unit u = Fighter('hfoo', 'AOcr')
    call SetReal(u, 'AOcr', 'Ocr1', 100)
    call BlzSetAbilityIntegerLevelField(BlzGetUnitAbility(u, 'AOcr'), ConvertAbilityIntegerLevelField('atar'), 0, 14)
    call StrikeOnce(u, v)
    call TestEqualReal(LastRaw(v), 100, 0.01)
endfunction

function test_bladestorm_deals_enhanced_in_fifths_of_a_second takes nothing returns nothing
    local unit v = Victim(100)
    local unit u = Use(Caster('AOww'), "whirlwind")
    call Pass(1.1)
    call ExpectSpell(v, DAMAGE_TYPE_ENHANCED)
    call TestEqualInt(Hits(v), 5)
    call TestEqualReal(LastRaw(v), Field(u, 'AOww', 'Oww1') / 5, 0.01)
endfunction

function test_a_serpent_ward_faces_south takes nothing returns nothing
    call UseAt(Caster('AOsw'), "ward", 300, 0)
    call Pass(0.2)
    call TestEqualReal(GetUnitFacing(summoned[0]), 270, 0.01)
endfunction

function test_death_pact_takes_shares_unless_its_boxes_are_ticked takes nothing returns nothing
    local unit u = Toughen(Caster('AUdp'))
    local unit first = Patient('ugho', 100, 0)
    local unit second = Patient('ugho', 200, 0)
    call SetReal(u, 'AUdp', 'acdn', 0)
    call SetReal(u, 'AUdp', 'Udp2', 2)
    call SetWidgetLife(u, 100)
    call UseOn(u, "deathpact", first)
    call TestEqualReal(GetWidgetLife(u), 2100, 0.01)
    call SetFlag(u, 'AUdp', 'Udp4', true)
    call UseOn(u, "deathpact", second)
    call TestEqualReal(GetWidgetLife(u), 2102, 0.01)
endfunction

function test_frost_armor_chills_for_the_duration_of_its_bearer takes nothing returns nothing
    local unit u = Caster('AUfa')
    local unit v = Victim(100)
    call SetReal(u, 'AUfa', 'adur', 5)
    call SetReal(u, 'AUfa', 'ahdu', 1)
    call UseOn(u, "frostarmor", u)
    call Blow(v, u, 10)
    call Pass(0.8)
    call TestAssert(Has(v, 'Bfro'), "chilled")
    call Pass(0.4)
    call TestAssert(not Has(v, 'Bfro'), "still chilled")
endfunction

function test_frost_armor_on_an_illusion_does_not_slow takes nothing returns nothing
    local unit copy = IllusionOf(Patient('hfoo', 0, 0))
    local unit v
    call Enchant(0, 'AUfa', "frostarmor", copy)
    set v = Victim(200)
    call Blow(v, copy, 10)
    call TestAssert(Has(v, 'Bfro'), "chilled")
    call TestEqualReal(GetUnitMoveSpeed(v), GetUnitDefaultMoveSpeed(v), 0.01)
endfunction

function test_thorns_return_one_at_least_and_nothing_to_an_ally takes nothing returns nothing
    local unit v = Victim(100)
    local unit friend = Patient('hfoo', -100, 0)
    local unit u = Caster('AUts')
    call Blow(v, u, 1)
    call TestEqualReal(LastRaw(v), 1, 0)
    call Blow(friend, u, 100)
    call TestEqualInt(Hits(friend), 0)
endfunction

function test_sleep_holds_off_damage_over_time takes nothing returns nothing
    local unit v = Victim(300)
    local integer before
    call Enchant(0, 'AEer', "entanglingroots", v)
    call Enchant(0, 'AEsh', "shadowstrike", v)
    call Enchant(0, 'AUsl', "sleep", v)
    set before = Hits(v)
    call Pass(5)
    call TestEqualInt(Hits(v), before)
    call TestAssert(Has(v, 'BUsl'), "woken")
endfunction

function test_death_and_decay_times_each_unit_by_itself takes nothing returns nothing
    local unit v = Victim(600)
    local unit w = Victim(700)
    local integer n = GetUnitUserData(v)
    local unit u = UseAt(Caster('AUdd'), "deathanddecay", 650, 0)
    call Pass(4)
    call ExpectSpell(v, DAMAGE_TYPE_UNIVERSAL)
    call TestEqualReal(LastRaw(v), 50000 * Field(u, 'AUdd', 'Udd1'), 0.01)
    call TestAssert(firstHitAt[n] < 1, "within a second")
    call TestAssert(firstHitAt[n] != firstHitAt[GetUnitUserData(w)], "at the same moment")
    call TestEqualReal(lastHitAt[n] - firstHitAt[n], Hits(v) - 1, 0.001)
endfunction

function test_immolation_marks_those_that_it_burns takes nothing returns nothing
    local unit v = Victim(100)
    call Use(Caster('AEim'), "immolation")
    call AwaitHit(v)
    call TestAssert(Has(v, 'BEia'), "no mark")
endfunction

function test_an_illusion_bashes_without_the_bonus takes nothing returns nothing
    local unit king = Make(0, 'Hmkg', 0, 0)
    local unit copy
    local unit v
    call SelectHeroSkill(king, 'AHbh')
    set copy = IllusionOf(king)
    call RemoveUnit(king)
    call SetReal(copy, 'AHbh', 'Hbh1', 100)
    set v = Victim(200)
    call StrikeOnce(copy, v)
    call TestAssert(Has(v, 'BPSE') and kinds[GetUnitUserData(v)] != "" and LastRaw(v) != Field(copy, 'AHbh', 'Hbh3'), "no stun, or a bonus")
endfunction

function test_a_wave_takes_64_at_most_in_a_tick takes nothing returns nothing
    local unit array crowd
    local integer first = 0
    local integer i = 0
    loop
        exitwhen i == 70
        set crowd[i] = Dummy('hfoo', 300, 0)
        set i = i + 1
    endloop
    call UseAt(Caster('AOsh'), "shockwave", 300, 0)
    call Pass(1.5)
    set finishedAt = 1000
    loop
        exitwhen i == 0
        set i = i - 1
        if Hits(crowd[i]) > 0 and firstHitAt[GetUnitUserData(crowd[i])] < finishedAt - 0.002 then
            set finishedAt = firstHitAt[GetUnitUserData(crowd[i])]
            set first = 1
        elseif firstHitAt[GetUnitUserData(crowd[i])] == finishedAt then
            set first = first + 1
        endif
    endloop
    call TestEqualInt(first, 64)
endfunction

function test_immolation_goes_out_as_the_mana_falls_below_1 takes nothing returns nothing
    local unit u = Caster('AEim')
    local boolean burned
    call SetReal(u, 'AEim', 'adur', 5)
    call SetReal(u, 'AEim', 'Eim2', 100)
    call Use(u, "immolation")
    call SetUnitState(u, UNIT_STATE_MANA, 35)
    call Pass(0.3)
    set burned = Has(u, 'BEim')
    call Pass(0.2)
    call TestAssert(burned and not Has(u, 'BEim'), "it did not go out between 0.3 and 0.5 s")
    call SetUnitState(u, UNIT_STATE_MANA, 1000)
    call UnitResetCooldown(u)
    call Use(u, "immolation")
    call SetUnitState(u, UNIT_STATE_MANA, 0.5)
    call TestAssert(not Has(u, 'BEim'), "it burns with its mana taken")
endfunction
