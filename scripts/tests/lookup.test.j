// The test natives that find things by name, buy, and ask who won.

function test_a_name_means_the_ordinary_type takes nothing returns nothing
    call TestEqualInt(TestUnitId(" |cffff0000FOOTMAN|r"), 'hfoo')
    call TestEqualInt(TestUnitId("Paladin"), 'Hpal')
    call TestEqualInt(TestItemId("Boots of Speed"), 'bspd')
    call TestEqualInt(TestAbilityId("Storm Bolt"), 'AHtb')
    call TestEqualInt(TestUpgradeId("Iron Forged Swords"), 'Rhme')
endfunction

function test_the_oldest_living_unit_of_a_name_is_found takes nothing returns nothing
    local unit first = CreateUnit(Player(1), 'hfoo', 0, 0, 0)
    local unit second = CreateUnit(Player(0), 'hfoo', 200, 0, 0)
    local unit hero = CreateUnit(Player(0), 'Hpal', 400, 0, 0)
    call TestAssert(TestFindUnit(null, "Footman") == first, "anyone's")
    call TestAssert(TestFindUnit(Player(0), "Footman") == second, "red's")
    call TestAssert(TestFindUnit(null, GetHeroProperName(hero)) == hero, "by a proper name")
    call TestAssert(TestFindUnit(null, "Grunt") == null, "there is no Grunt")
    call KillUnit(first)
    call TestAssert(TestFindUnit(null, "Footman") == second, "the dead one")
    call RemoveUnit(second)
    call TestAssert(TestFindUnit(null, "Footman") == null, "the removed one")
endfunction

function test_a_heros_skills_are_listed_with_their_orders takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hmkg', 0, 0, 0)
    local string orders = ""
    local integer index = 0
    loop
        exitwhen index == TestSkillCount(hero)
        if TestSkill(hero, index) == 'AHbh' or TestSkill(hero, index) == 'AHtb' then
            set orders = orders + GetObjectName(TestSkill(hero, index)) + ";"
        endif
        set index = index + 1
    endloop
    call TestEqualInt(index, 4)
    call TestEqualString(orders, "Storm Bolt;Bash;")
    call TestEqualInt(TestSkill(hero, 4) + TestSkill(hero, -1) + TestSkillCount(null), 0)
    call TestEqualString(TestAbilityOrder('AHtb'), "thunderbolt")
    call TestEqualString(TestAbilityOrder('AHad'), null)
    call TestEqualString(TestAbilityOrder('AUcb'), "carrionscarabsinstant")
endfunction

function test_an_ability_with_no_button_is_hidden takes nothing returns nothing
    local unit priest = CreateUnit(Player(0), 'hmpr', 0, 0, 0)
    // The standard Channel has none of its options set, and so is not Visible.
    call UnitAddAbility(priest, 'ANcl')
    call TestAssert(TestIsAbilityHidden(priest, 'ANcl'), "Channel")
    call TestAssert(not TestIsAbilityHidden(priest, 'Ahea'), "Heal")
    call SetPlayerAbilityAvailable(Player(0), 'Ahea', false)
    call TestAssert(TestIsAbilityHidden(priest, 'Ahea'), "Heal, when it is not available")
endfunction

function test_a_player_buys_from_a_shop_in_sight takes nothing returns nothing
    local unit shop = CreateUnit(Player(1), 'hvlt', 0, 0, 0)
    local unit hero = CreateUnit(Player(0), 'Hpal', 5000, 0, 0)
    call FogMaskEnable(true)
    call FogEnable(true)
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call TestEqualInt(TestWare(shop, 0), 'sreg')
    call TestEqualInt(TestWare(shop, TestWareCount(shop)), 0)
    call TestAssert(not TestBuy(Player(0), shop, 'sreg'), "a shop that was never seen")
    call TestEqualString(TestLastRefusal(), "TargetNotVisible")
    call SetUnitPosition(hero, 250, 0)
    call TriggerSleepAction(1)
    call TestAssert(not TestBuy(Player(0), shop, 'sreg'), "with no gold")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call TestAssert(TestBuy(Player(0), shop, 'sreg'), "with gold")
    call TestEqualInt(GetItemTypeId(UnitItemInSlot(hero, 0)), 'sreg')
    call EnableUserControl(false)
    call TestAssert(not TestBuy(Player(0), shop, 'sreg'), "in a cinematic")
    call TestEqualString(TestLastRefusal(), "NoUserControl")
endfunction

function test_a_result_can_be_asked_for takes nothing returns nothing
    call TestAssert(TestWinner() == null and not TestHasLost(Player(0)), "at the start")
    call RemovePlayer(Player(0), PLAYER_GAME_RESULT_DEFEAT)
    call RemovePlayer(Player(1), PLAYER_GAME_RESULT_TIE)
    call RemovePlayer(Player(2), PLAYER_GAME_RESULT_VICTORY)
    call TestAssert(TestHasLost(Player(0)) and not TestHasWon(Player(0)), "red")
    call TestAssert(not TestHasLost(Player(1)) and not TestHasWon(Player(1)), "blue")
    call TestAssert(TestWinner() == Player(2) and TestHasWon(Player(2)), "teal")
endfunction
