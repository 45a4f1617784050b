// Who belongs to which captain.

function test_an_assault_takes_what_there_is_and_says_if_that_is_enough takes nothing returns nothing
    call StartWith(2, 'hfoo')
    call TestAssert(Is('full'), "two of two")
    call TestEqualInt(Ask('adda', 3, 'hfoo'), 0)
    call TestEqualInt(Ask('size', 0, 0), 2)
    call TestAssert(not Is('full'), "two of three")
    call Tell('init')
    call TestAssert(Is('full') and not Is('none'), "a new list keeps the soldiers")
endfunction

function test_guards_and_released_units_are_ignored takes nothing returns nothing
    call Make(AI, 'hfoo', 0, 0)
    call Raise(2, 'hfoo')
    call RemoveGuardPosition(troop[0])
    call Start()
    call TestEqualInt(Ask('ignd', 'hfoo', 0), 2)
    call Ask('adda', 4, 'hfoo')
    call TestEqualInt(Ask('size', 0, 0), 1)
endfunction

function test_an_assault_takes_defenders_last takes nothing returns nothing
    call Raise(1, 'hfoo')
    call Start()
    call Ask('addd', 1, 'hfoo')
    call Raise(1, 'hfoo')
    call TestEqualInt(Ask('ignd', 'hfoo', 0), 0)
    call Ask('adda', 1, 'hfoo')
    call Ask('seta', -2400, 1500)
    call TriggerSleepAction(10)
    call TestAssert(Near(troop[1], -2400, 1500, 300), "the spare one goes")
    call TestEqualInt(Ask('adda', 2, 'hfoo'), 1)
endfunction

function test_defenders_who_are_fighting_are_not_taken takes nothing returns nothing
    local unit raider = Make(FOE, 'hkni', -2300, 200)
    call Raise(1, 'Hpal')
    call Start()
    call Ask('addd', 1, 'Hpal')
    call TriggerSleepAction(3)
    call TestEqualInt(Ask('adda', 1, 'Hpal'), 0)
    call RemoveUnit(raider)
    call TriggerSleepAction(5)
    call TestEqualInt(Ask('adda', 1, 'Hpal'), 1)
endfunction

function test_a_wave_that_has_left_does_not_count_toward_the_next takes nothing returns nothing
    call Hut(7000, 0)
    call StartWith(2, 'hfoo')
    call TestEqualInt(Ask('ignd', 'hfoo', 0), 0)
    call Ask('wave', 0, 1)
    call TestEqualInt(Ask('ignd', 'hfoo', 0), 2)
endfunction

function test_a_druid_in_bear_form_counts_as_a_druid takes nothing returns nothing
    call Raise(1, 'edcm')
    call Start()
    call TestEqualInt(Ask('adda', 1, 'edoc'), 1)
endfunction

function test_readiness_is_the_lower_of_heroes_and_others takes nothing returns nothing
    call Raise(1, 'Hpal')
    call Raise(2, 'hfoo')
    call Start()
    call TestEqualInt(Ask('life', 0, 0), 0)
    call Ask('adda', 1, 'Hpal')
    call Ask('adda', 2, 'hfoo')
    call SetUnitLifePercentBJ(troop[1], 20)
    call TestEqualInt(Ask('life', 0, 0), 60)
    call SetUnitLifePercentBJ(troop[0], 30)
    call SetUnitManaPercentBJ(troop[0], 50)
    call TestEqualInt(Ask('life', 0, 0), 30)
    call TestEqualInt(Ask('mana', 0, 0), 50)
endfunction

function test_the_injured_and_the_siege_are_sent_back takes nothing returns nothing
    call StartWith(2, 'hfoo')
    call Raise(1, 'hmtm')
    call Ask('adda', 1, 'hmtm')
    call SetUnitLifePercentBJ(troop[0], 40)
    call Tell('hurt')
    call TestEqualInt(Ask('size', 0, 0), 2)
    call Tell('sieg')
    call Tell('spar')
    call TestEqualInt(Ask('adda', 2, 'hfoo'), 1)
    call TestEqualInt(Ask('size', 0, 0), 1)
endfunction

function test_ghouls_beyond_the_number_asked_are_let_go takes nothing returns nothing
    call StartWith(3, 'ugho')
    call Tell('init')
    call Ask('adda', 1, 'ugho')
    call TriggerSleepAction(1)
    call TestEqualInt(Ask('size', 0, 0), 1)
endfunction

function test_each_captain_keeps_to_its_home takes nothing returns nothing
    call StartWith(1, 'hfoo')
    call Raise(1, 'hrif')
    call Ask('seta', -2400, 1500)
    call Ask('setd', -2400, -1500)
    call TriggerSleepAction(10)
    call TestAssert(Near(troop[0], -2400, 1500, 300) and Is('home'), "the attacker")
    call TestAssert(Near(troop[1], -2400, -1500, 300), "the defender")
    call Tell('rset')
    call TriggerSleepAction(10)
    call TestAssert(IsUnitInRange(troop[0], hall, 900), "back at the hall")
endfunction

function test_the_healed_go_after_the_group takes nothing returns nothing
    call Raise(2, 'hfoo')
    call SetUnitLifePercentBJ(troop[0], 30)
    call Start()
    call Tell('spar')
    call Ask('adda', 2, 'hfoo')
    call TriggerSleepAction(2)
    call TestEqualInt(Ask('size', 0, 0), 1)
    call SetUnitLifePercentBJ(troop[0], 80)
    call TriggerSleepAction(2)
    call TestEqualInt(Ask('size', 0, 0), 2)
endfunction

function test_one_that_rest_does_not_mend_is_taken_as_it_is takes nothing returns nothing
    call Raise(1, 'hkni')
    call SetUnitLifePercentBJ(troop[0], 10)
    call Start()
    call Tell('spar')
    call TriggerSleepAction(140)
    call Ask('adda', 1, 'hkni')
    call TestAssert(Is('none'), "it rests")
    call TriggerSleepAction(15)
    call Ask('adda', 1, 'hkni')
    call TestEqualInt(Ask('size', 0, 0), 1)
endfunction

function test_the_injured_drink_at_a_moon_well takes nothing returns nothing
    call SetUnitManaPercentBJ(Make(AI, 'emow', -2400, 1200), 100)
    call Raise(1, 'esen')
    call SetUnitLifePercentBJ(troop[0], 20)
    call Start()
    call Tell('spar')
    call TriggerSleepAction(8)
    call TestAssert(GetUnitLifePercent(troop[0]) > 50, "healed")
endfunction

function test_the_guards_of_a_town_make_up_a_wave_that_must_leave takes nothing returns nothing
    local unit outpost = Make(AI, 'hfoo', 0, 3000)
    local unit guard = Make(AI, 'hfoo', -2400, 600)
    call Hut(7000, 0)
    call StartWith(1, 'hfoo')
    call Ask('adda', 3, 'hfoo')
    call TestEqualInt(Ask('wave', 0, 1), 0)
    call TestEqualInt(Ask('size', 0, 0), 1)
    call TestEqualInt(Ask('wave', 0, 0), 1)
    call TestEqualInt(Ask('size', 0, 0), 2)
    call TriggerSleepAction(15)
    call TestAssert(GetUnitX(guard) > -1000 and Near(outpost, 0, 3000, 1), "the near one goes")
endfunction
