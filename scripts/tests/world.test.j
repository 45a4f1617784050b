// Players, units, regions and the ground, on the empty map. The odd values are MirrorImaged's
// measurements of the game.

globals
    string heard = ""
endglobals

function Footman takes real x returns unit
    return CreateUnit(Player(0), 'hfoo', x, 0, 0)
endfunction

function HearId takes nothing returns nothing
    set heard = heard + I2S(GetHandleId(GetTriggerEventId())) + " "
endfunction

function Listener takes nothing returns trigger
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, function HearId)
    return t
endfunction

function test_neutral_passive_is_everyones_ally_and_a_team_is_not takes nothing returns nothing
    call SetPlayerTeam(Player(1), GetPlayerTeam(Player(0)))
    call TestAssert(IsPlayerEnemy(Player(0), Player(1)), "a team mate")
    call TestAssert(IsPlayerAlly(Player(0), Player(PLAYER_NEUTRAL_PASSIVE)), "neutral passive")
    call SetPlayerAlliance(Player(0), Player(0), ALLIANCE_PASSIVE, false)
    call TestAssert(IsPlayerAlly(Player(0), Player(0)), "itself")
endfunction

function test_an_alliance_event_fires_only_on_a_change takes nothing returns nothing
    call TriggerRegisterPlayerAllianceChange(Listener(), Player(0), ALLIANCE_SHARED_VISION)
    call TriggerRegisterPlayerEvent(Listener(), Player(0), EVENT_PLAYER_ALLIANCE_CHANGED)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_XP, true)
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_PASSIVE, true)
    call TestEqualString(heard, "12 ")
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call TestEqualString(heard, "12 12 ")
endfunction

function test_only_a_players_first_result_counts takes nothing returns nothing
    call TriggerRegisterPlayerEvent(Listener(), Player(1), EVENT_PLAYER_VICTORY)
    call TriggerRegisterPlayerEvent(Listener(), Player(1), EVENT_PLAYER_DEFEAT)
    call RemovePlayer(Player(1), PLAYER_GAME_RESULT_VICTORY)
    call RemovePlayer(Player(1), PLAYER_GAME_RESULT_DEFEAT)
    call TestEqualString(heard, "14 ")
    call TestEqualInt(GetPlayerState(Player(1), PLAYER_STATE_GAME_RESULT), 0)
endfunction

function test_research_stops_at_its_last_level_and_can_be_lowered takes nothing returns nothing
    call AddPlayerTechResearched(Player(0), 'Rhme', 5)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'Rhme', true), 3)
    call SetPlayerTechResearched(Player(0), 'Rhme', 1)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'Rhme', true), 1)
    call SetPlayerTechMaxAllowed(Player(0), 'hfoo', -5)
    call TestEqualInt(GetPlayerTechMaxAllowed(Player(0), 'hfoo'), 2147483647)
endfunction

function test_a_handicap_scales_life_and_follows_the_owner takes nothing returns nothing
    local unit u = Footman(0)
    call SetPlayerHandicap(Player(0), 0.5)
    call TestEqualReal(GetWidgetLife(u), 210, 0.01)
    call TestEqualInt(BlzGetUnitMaxHP(Footman(200)), 210)
    call SetUnitOwner(u, Player(1), true)
    call TestEqualInt(BlzGetUnitMaxHP(u), 420)
    call TestEqualInt(GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_FOOD_USED), 2)
endfunction

function TypesOf takes unit u returns string
    local string types = ""
    local integer n = 0
    loop
        exitwhen n > 26
        if IsUnitType(u, ConvertUnitType(n)) then
            set types = types + I2S(n) + " "
        endif
        set n = n + 1
    endloop
    return types
endfunction

function test_unit_types_come_from_the_tables takes nothing returns nothing
    call TestEqualString(TypesOf(Footman(0)), "4 6 7 ")
    call TestEqualString(TypesOf(CreateUnit(Player(0), 'Hpal', 0, 0, 0)), "0 4 6 7 ")
    call TestEqualString(TypesOf(CreateUnit(Player(0), 'hgry', 0, 0, 0)), "3 5 6 8 ")
    call TestEqualString(TypesOf(CreateUnit(Player(0), 'ewsp', 0, 0, 0)), "4 16 ")
    call TestEqualString(TypesOf(CreateUnit(Player(0), 'ugol', 2048, 0, 0)), "2 14 15 ")
    call TestAssert(UnitAddType(Footman(0), UNIT_TYPE_UNDEAD), "a class can be added")
    call TestAssert(not UnitAddType(Footman(0), UNIT_TYPE_FLYING), "flying cannot")
    call TestEqualInt(UnitId("FOOTMAN"), 'hfoo')
    call TestEqualInt(UnitId("hfoo"), 0)
endfunction

function test_a_hero_has_the_stats_of_its_attributes takes nothing returns nothing
    local unit h = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call TestEqualReal(GetWidgetLife(h), 650, 0)
    call TestEqualReal(GetUnitState(h, UNIT_STATE_MANA), 255, 0)
    call TestEqualReal(BlzGetUnitArmor(h), 3.9, 0.001)
    call SetHeroLevel(h, 4, false)
    call TestEqualInt(GetHeroXP(h), 900)
    call TestEqualInt(GetHeroStr(h, false), 30)
    call TestEqualInt(BlzGetUnitIntegerField(h, UNIT_IF_STRENGTH), 30)
endfunction

function test_a_stripped_hero_forgets_what_it_could_not_have_learned takes nothing returns nothing
    local unit h = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call SetHeroLevel(h, 3, false)
    call SelectHeroSkill(h, 'AHhb')
    call IssueImmediateOrderById(h, 'AHhb')
    call SelectHeroSkill(h, 'AHds')
    call TestEqualInt(GetUnitAbilityLevel(h, 'AHhb'), 2)
    call UnitStripHeroLevel(h, 2)
    call TestEqualInt(GetUnitAbilityLevel(h, 'AHhb'), 1)
    call TestEqualInt(GetUnitAbilityLevel(h, 'AHds'), 0)
    call TestEqualInt(GetHeroSkillPoints(h), 0)
endfunction

function test_a_dead_hero_stays_and_can_be_revived takes nothing returns nothing
    local unit h = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call TriggerRegisterUnitEvent(Listener(), h, EVENT_UNIT_HERO_REVIVE_START)
    call TriggerRegisterUnitEvent(Listener(), h, EVENT_UNIT_HERO_REVIVE_FINISH)
    call TestAssert(not ReviveHero(h, 500, 0, false), "the living are not revived")
    call KillUnit(h)
    call TriggerSleepAction(100)
    call TestAssert(ReviveHero(h, 500, 0, false), "the dead are")
    call TestEqualString(heard, "81 83 ")
    call TestEqualReal(GetUnitX(h), 500, 0)
    call TestEqualReal(GetWidgetLife(h), 650, 0)
    call TestEqualReal(GetUnitState(h, UNIT_STATE_MANA), 100, 0)
    call TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 5)
endfunction

function test_a_unit_killed_in_the_instant_of_its_removal_stays takes nothing returns nothing
    local unit u = Footman(0)
    call TriggerRegisterUnitEvent(Listener(), u, EVENT_UNIT_DEATH)
    call RemoveUnit(u)
    call KillUnit(u)
    call TriggerSleepAction(0)
    call TestEqualString(heard, "53 ")
    call TestEqualInt(GetUnitTypeId(u), 'hfoo')
endfunction

function test_locust_outlasts_its_removal_and_invulnerability_does_not takes nothing returns nothing
    local unit u = Footman(0)
    local group found = CreateGroup()
    call SetUnitInvulnerable(u, true)
    call TestAssert(UnitRemoveAbility(u, 'Avul') and not BlzIsUnitInvulnerable(u), "it is Avul")
    call UnitAddAbility(u, 'Aloc')
    call UnitRemoveAbility(u, 'Aloc')
    call GroupEnumUnitsInRange(found, 0, 0, 100, null)
    call TestEqualInt(BlzGroupGetSize(found), 0)
endfunction

function CountIn takes real left, real right returns integer
    local group found = CreateGroup()
    call GroupEnumUnitsInRect(found, Rect(left, -100, right, 100), null)
    return BlzGroupGetSize(found)
endfunction

function test_a_rect_finds_units_by_whole_cells takes nothing returns nothing
    call Footman(40)
    call TestEqualInt(CountIn(0, 64), 1)
    call TestEqualInt(CountIn(32, 64), 0)
    call TestEqualInt(CountIn(0, 63), 0)
endfunction

function test_a_region_reads_places_and_not_who_is_in_it takes nothing returns nothing
    local region r = CreateRegion()
    local unit u = Footman(100)
    call TriggerRegisterEnterRegion(Listener(), r, null)
    call TriggerRegisterLeaveRegion(Listener(), r, null)
    call RegionAddRect(r, Rect(0, -100, 300, 100))
    call SetUnitX(u, 319)
    call SetUnitX(u, 320)
    call RemoveUnit(Footman(100))
    call TriggerSleepAction(0)
    call TestEqualString(heard, "6 5 ")
endfunction

function test_blight_is_laid_and_cleared takes nothing returns nothing
    call SetBlight(Player(0), 0, 0, 300, true)
    call TestAssert(IsPointBlighted(240, 0) and not IsPointBlighted(400, 0), "a circle")
    call SetBlightPoint(Player(1), 0, 0, false)
    call TestAssert(IsPointBlighted(128, 0) and not IsPointBlighted(0, 0), "a hole, whoever makes it")
    call SetBlightRect(Player(0), Rect(1000, 1000, 1500, 1500), true)
    call TestAssert(IsPointBlighted(1250, 1250) and not IsPointBlighted(1250, 800), "a rect")
    call SetBlightLoc(Player(0), Location(1250, 1250), 600, false)
    call TestAssert(not IsPointBlighted(1250, 1250), "cleared")
endfunction

function test_a_destroyed_haunted_mine_leaves_a_plain_one_with_its_gold takes nothing returns nothing
    local unit haunted = CreateBlightedGoldmine(Player(0), 0, 0, 270)
    local group found = CreateGroup()
    call TestEqualInt(GetUnitTypeId(haunted), 'ugol')
    call TestEqualInt(GetResourceAmount(haunted), 0)
    call SetResourceAmount(haunted, 300)
    call AddResourceAmount(haunted, 50)
    call KillUnit(haunted)
    call RemoveUnit(haunted)
    call GroupEnumUnitsInRange(found, 0, 0, 10, null)
    call TestEqualInt(GetUnitTypeId(FirstOfGroup(found)), 'ngol')
    call TestEqualInt(GetResourceAmount(FirstOfGroup(found)), 350)
endfunction

function test_painted_and_blocked_ground_reads_back takes nothing returns nothing
    call SetTerrainType(0, 0, 'Lgrs', 3, 2, 1)
    call TestEqualInt(GetTerrainType(128, -128), 'Lgrs')
    call TestEqualInt(GetTerrainVariance(0, 0), 3)
    call TestEqualInt(GetTerrainType(256, 0), 'Ldrt')
    call SetTerrainPathable(10, 10, PATHING_TYPE_WALKABILITY, false)
    call TestAssert(IsTerrainPathable(20, 20, PATHING_TYPE_WALKABILITY), "true means blocked")
    call TestAssert(not IsTerrainPathable(20, 20, PATHING_TYPE_FLYABILITY), "only for walkers")
endfunction

function test_a_random_creep_has_the_level_asked_for takes nothing returns nothing
    call TestEqualInt(GetUnitLevel(CreateUnit(Player(0), ChooseRandomCreep(4), 0, 0, 0)), 4)
    call TestAssert(IsUnitIdType(ChooseRandomNPBuilding(), UNIT_TYPE_STRUCTURE), "a building")
endfunction

function test_blizzard_j_is_set_up_on_a_map_with_no_main takes nothing returns nothing
    call CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call CreateUnit(Player(0), 'hpea', 200, 0, 0)
    call TestEqualInt(CountLivingPlayerUnitsOfTypeId('hfoo', Player(0)), 1)
    call TestEqualInt(CountUnitsInGroup(GetUnitsInRectAll(GetPlayableMapRect())), 2)
endfunction
