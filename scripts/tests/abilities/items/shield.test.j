// Spell Shield, Spell Book and the Soul Gem.

// An enemy that has just cast Cripple on a unit.
function Cripple takes unit target returns unit
    local unit foe = Empower(Dummy('hfoo', GetUnitX(target) - 300, GetUnitY(target)), 'ACcr')
    return UseOn(foe, "cripple", target)
endfunction

function test_the_amulet_stops_one_spell_each_cooldown takes nothing returns nothing
    local unit u = Carrier('spsh')
    call Near(BlzGetUnitAbilityCooldown(u, 'ANss', 0), 40, 0)
    call BlzSetUnitAbilityCooldown(u, 'ANss', 0, 2)
    call TestAssert(Mana(Cripple(u)) < 1000, "it is paid for")
    call TestAssert(not Has(u, 'Bcri') and not Has(u, 'BNss'), "stopped")
    call Pass(1.9)
    call Cripple(u)
    call TestAssert(UnitRemoveAbility(u, 'Bcri'), "the second gets through")
    call Pass(0.2)
    call TestAssert(Has(u, 'BNss'), "up again")
    call RemoveItem(UnitItemInSlot(u, 0))
    call TestAssert(not Has(u, 'BNss'), "gone with the amulet")
endfunction

function test_a_friend_and_an_area_spell_leave_the_shield_up takes nothing returns nothing
    local unit u = Carrier('spsh')
    call UseOn(Empower(Patient('hfoo', -200, 0), 'ACbl'), "bloodlust", u)
    call Use(Empower(Dummy('hfoo', 100, 0), 'AHtc'), "thunderclap")
    call TestAssert(Has(u, 'Bblo') and Hits(u) == 1 and Has(u, 'BNss'), "neither is stopped")
endfunction

function test_the_rune_shields_friends_once takes nothing returns nothing
    local unit near = Patient('hfoo', 200, 0)
    local unit far = Patient('hfoo', 1600, 0)
    local unit u = Carrier('rsps')
    call TestAssert(Has(u, 'BNss') and not Has(far, 'BNss'), "within 1400")
    call Cripple(near)
    call TestAssert(not Has(near, 'Bcri'), "stopped")
    call Pass(0.2)
    call Cripple(near)
    call TestAssert(Has(near, 'Bcri'), "only once")
endfunction

function test_the_spells_of_a_book_take_orders_and_share_a_cooldown takes nothing returns nothing
    local unit u = Carrier('sbok')
    local unit foe = Foe('hfoo', 200, 0)
    call TestAssert(Has(u, 'AEer') and Has(u, 'Adis') and Has(u, 'Aroa'), "all three")
    call UseOn(u, "entanglingroots", foe)
    call Pass(0.2)
    call TestAssert(Has(foe, 'BEer'), "cast")
    call Refused(IssueImmediateOrder(u, "roar"), "Cooldown")
    call RemoveItem(UnitItemInSlot(u, 0))
    call TestAssert(not Has(u, 'AEer') and not Has(u, 'Aroa'), "gone with the book")
endfunction

function test_a_withheld_book_keeps_its_passives_working takes nothing returns nothing
    local unit u = Fighter('hfoo', 'Aspb')
    call SetPlayerAbilityAvailable(Player(0), 'Aspb', false)
    call SetText(u, 'Aspb', 'spb1', "AHad,AItc")
    call TestAssert(not Has(u, 'AEer'), "the old pages are gone")
    call TestEqualInt(SetUnitAbilityLevel(u, 'AHad', 2), 2)
    call Took(Strike(u, Dummy('hfoo', 100, 0)), 1, 112)
    call TestAssert(Has(u, 'BHad'), "the aura")
endfunction

function test_a_book_leaves_what_the_unit_had_before takes nothing returns nothing
    local unit u = Caster('Aroa')
    call UnitAddAbility(u, 'Aspb')
    call UnitRemoveAbility(u, 'Aspb')
    call TestAssert(Has(u, 'Aroa') and not Has(u, 'Adis'), "only its own")
endfunction

function test_a_book_picks_from_a_longer_list_and_may_list_itself takes nothing returns nothing
    local unit u = Caster('Aspb')
    call SetText(u, 'Aspb', 'spb1', "AHad,AHab,AOae,AUau,AEar")
    call TestEqualInt(GetUnitAbilityLevel(u, 'AHad') + GetUnitAbilityLevel(u, 'AHab') + GetUnitAbilityLevel(u, 'AOae') + GetUnitAbilityLevel(u, 'AUau') + GetUnitAbilityLevel(u, 'AEar'), 3)
    call SetText(u, 'Aspb', 'spb1', "Aspb,AHbh")
    call TestAssert(Has(u, 'AHbh') and UnitRemoveAbility(u, 'Aspb') and not Has(u, 'AHbh'), "no loop")
endfunction

function test_the_soul_gem_holds_a_hero_until_its_user_dies takes nothing returns nothing
    local unit foe = Foe('Hamg', 300, 0)
    local unit u = ApplyOn(Carrier('gsou'), foe)
    call TestAssert(IsUnitHidden(foe) and Has(foe, 'Asou'), "trapped")
    call SetUnitPosition(u, 2800, 0)
    call Pass(0.5)
    call TestAssert(IsUnitVisible(u, Player(1)), "the bearer is revealed")
    call KillUnit(u)
    call TestAssert(not IsUnitHidden(foe) and Away(foe, 2800, 0) < 100, "free")
endfunction

function test_a_script_frees_a_soul_by_removing_its_ability takes nothing returns nothing
    local unit foe = Foe('Hamg', 300, 0)
    local unit u = ApplyOn(Carrier('gsou'), foe)
    call UnitRemoveAbility(foe, 'Asou')
    call TestAssert(not IsUnitHidden(foe) and not Has(u, 'BIsv'), "free")
endfunction
