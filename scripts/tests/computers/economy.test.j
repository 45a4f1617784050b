// The economic natives of AI scripts. The other half of each test is in game/Scripts/economy.ai.

function Stock takes playerstate what returns integer
    return GetPlayerState(AI, what)
endfunction

function Distance takes unit u, real x, real y returns real
    return SquareRoot(Pow(GetUnitX(u) - x, 2) + Pow(GetUnitY(u) - y, 2))
endfunction

function test_each_building_trains_one_and_counts_include_them takes nothing returns nothing
    call Make('htow', 0, 0)
    call Make('hbar', 640, 0)
    call Make('hbar', -640, 0)
    call Give(1000, 0)
    call Play("Training")
endfunction

function test_production_is_refused_without_means_or_free_money takes nothing returns nothing
    call Base('htow', 'hpea')
    call Give(100, 100)
    call Play("Refusals")
endfunction

function test_upgrades_cost_their_next_step takes nothing returns nothing
    call Make('htow', 0, 0)
    call Make('hbla', 640, 0)
    call Give(2000, 2000)
    call Play("Upgrading")
endfunction

function Idlers takes integer kind returns integer
    local group all = GetUnitsOfPlayerAndTypeId(AI, kind)
    local integer idle = 0
    local unit u
    loop
        set u = FirstOfGroup(all)
        exitwhen u == null
        call GroupRemoveUnit(all, u)
        if GetUnitCurrentOrder(u) == 0 and not IsUnitLoaded(u) then
            set idle = idle + 1
        endif
    endloop
    return idle
endfunction

function Works takes integer worker, integer idle returns nothing
    call Play("Working")
    call TestEqualInt(Idlers(worker), idle)
    call TestAssert(Stock(PLAYER_STATE_RESOURCE_GOLD) >= 150, "too little gold")
    call TestAssert(Stock(PLAYER_STATE_RESOURCE_LUMBER) >= 10, "too little lumber")
endfunction

function test_peasants_harvest_as_asked takes nothing returns nothing
    call Base('htow', 'hpea')
    call Works('hpea', 1)
endfunction

function test_acolytes_mine_and_a_ghoul_cuts takes nothing returns nothing
    call Base('unpl', 'uaco')
    call BlightGoldMineForPlayerBJ(MeleeFindNearestMine(Location(0, 0), 2000), AI)
    // A ghoul that the map has placed would stand guard.
    call RecycleGuardPosition(Make('ugho', 300, 0))
    call Works('uaco', 2)
endfunction

function test_a_tree_is_told_to_entangle_and_wisps_go_in takes nothing returns nothing
    call Base('etol', 'ewsp')
    call Play("Working")
    call Give(0, 0)
    call TriggerSleepAction(60)
    call TestEqualInt(Idlers('ewsp'), 1)
    call TestAssert(Stock(PLAYER_STATE_RESOURCE_GOLD) >= 150, "too little gold")
endfunction

function test_a_woodcutter_goes_as_far_as_the_trees_are takes nothing returns nothing
    local unit peasant = Make('hpea', -2200, 0)
    call Make('htow', -2560, 0)
    call Trees(1, 2560, 0, 0, 0)
    call Play("Working")
    call TestAssert(GetUnitX(peasant) > 0, "the peasant stays at home")
endfunction

function test_slow_workers_bring_one_gold_a_trip takes nothing returns nothing
    call Base('htow', 'hpea')
    call Play("SlowWork")
    call TestEqualReal(Stock(PLAYER_STATE_RESOURCE_GOLD), 25, 10)
endfunction

function test_gathering_stops takes nothing returns nothing
    call Base('htow', 'hpea')
    call Play("Resting")
    call TestEqualInt(Idlers('hpea'), 5)
endfunction

function test_halls_found_towns_and_a_spent_mine_is_lost takes nothing returns nothing
    local unit first = Mine(0, 768, 10000)
    call Make('htow', 0, 0)
    call Mine(4096, 768, 3000)
    call Make('htow', 4096, 0)
    call Make('htow', -4096, 0)
    call Begin("economy.ai", "Towns")
    call TriggerSleepAction(1)
    call KillUnit(first)
    call CommandAI(AI, 0, 0)
    call AwaitEnd()
endfunction

// Returns the gold that is taken from a mine far from the only hall.
function MinedAfar takes string part returns integer
    local unit mine = Mine(2560, 0, 5000)
    call Make('htow', 0, 0)
    call MakeSome(5, 'hpea', 0, 320)
    call Play(part)
    call TestEqualInt(Stock(PLAYER_STATE_RESOURCE_GOLD), 5000 - GetResourceAmount(mine))
    return Stock(PLAYER_STATE_RESOURCE_GOLD)
endfunction

function test_a_melee_player_with_no_mine_sends_twice_the_miners_to_a_far_one takes nothing returns nothing
    call TestEqualInt(MinedAfar("MeleeMining"), 40)
endfunction

function test_a_guarded_far_mine_is_left_alone takes nothing returns nothing
    call PauseUnit(CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'ngno', 2560, 400, 0), true)
    call TestEqualInt(MinedAfar("MeleeMining"), 0)
endfunction

function test_a_campaign_player_keeps_to_its_own_mines takes nothing returns nothing
    call TestEqualInt(MinedAfar("Mining"), 0)
endfunction

// Of two more mines the nearer is walled in, and the other has a guard.
function Expands takes string part returns nothing
    local unit mine = Mine(-3072, 0, 5000)
    call CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'ngno', -3072, 400, 0)
    call Mine(0, -2304, 5000)
    call Trees(8, -448, -1856, 1, 0)
    call Trees(8, -448, -2752, 1, 0)
    call Trees(6, -448, -2624, 0, 1)
    call Trees(6, 448, -2624, 0, 1)
    call Give(1000, 1000)
    call Play(part)
    call TestAssert(GetResourceAmount(mine) < 4950, "the new mine is not worked")
endfunction

function test_humans_expand_to_the_nearest_mine_that_they_can_reach takes nothing returns nothing
    call Base('htow', 'hpea')
    call Expands("HumanExpansion")
endfunction

function test_the_undead_expand_by_haunting takes nothing returns nothing
    call Base('unpl', 'uaco')
    call Expands("UndeadExpansion")
endfunction

function test_elves_expand_within_reach_of_entangling takes nothing returns nothing
    call Base('etol', 'ewsp')
    call Expands("ElfExpansion")
endfunction

function test_a_mine_is_taken_from_an_enemy_with_no_hall_there takes nothing returns nothing
    call Base('htow', 'hpea')
    call Mine(-3072, 0, 5000)
    call CreateUnit(Player(0), 'htow', -3072, 768, 270)
    call Mine(4096, 0, 5000)
    call CreateUnit(Player(0), 'hhou', 4096, 768, 270)
    call Play("Ruins")
endfunction

// The yard is so small that the farms have to be packed, and has one narrow gate.
function test_a_cramped_town_is_not_walled_in takes nothing returns nothing
    local unit catapult
    call Make('htow', 0, 0)
    call Mine(0, 768, 10000)
    call MakeSome(5, 'hpea', 0, 320)
    call Trees(12, -704, 1088, 1, 0)
    call Trees(13, -704, -576, 0, 1)
    call Trees(13, 704, -576, 0, 1)
    call Trees(4, -576, -576, 1, 0)
    call Trees(4, 192, -576, 1, 0)
    call Give(5000, 5000)
    call Play("Farms")
    set catapult = Make('ocat', 0, 400)
    call IssuePointOrder(catapult, "move", 0, -2500)
    call TriggerSleepAction(40)
    call TestEqualReal(Distance(catapult, 0, -2500), 0, 100)
endfunction

function test_the_undead_build_on_blight takes nothing returns nothing
    call Base('unpl', 'uaco')
    call Give(5000, 5000)
    call Play("Ziggurats")
    call TestEqualInt(Count('uzig'), 4)
endfunction

function test_the_town_spot_can_be_shifted takes nothing returns nothing
    call Base('htow', 'hpea')
    call Give(500, 500)
    call Play("Shifted")
    call TestEqualReal(Distance(First('hhou'), -2000, -2000), 0, 100)
endfunction

function test_a_site_whose_builder_is_gone_is_finished takes nothing returns nothing
    call Make('htow', 0, 0)
    call Make('hpea', 0, 320)
    call Give(80, 20)
    call Begin("economy.ai", "OneFarm")
    call TriggerSleepAction(15)
    call TestEqualInt(Count('hhou'), 1)
    call RemoveUnit(First('hpea'))
    call Make('hpea', 1000, 1000)
    call AwaitEnd()
endfunction

function test_workers_mend_only_when_allowed takes nothing returns nothing
    local unit farm
    local unit engine = Make('hmtt', 0, -640)
    call SetUnitLifePercentBJ(engine, 70)
    call Base('htow', 'hpea')
    set farm = Make('hhou', -640, 0)
    call SetWidgetLife(farm, 100)
    call Give(500, 500)
    call Play("Mending")
    call TestEqualReal(GetUnitLifePercent(farm), 100, 0)
    call TestEqualReal(GetUnitLifePercent(engine), 100, 0)
endfunction

function test_a_hero_learns_what_the_script_says_for_each_level takes nothing returns nothing
    local unit hero = Make('Hpal', 0, 0)
    call SetHeroLevel(hero, 3, false)
    call Play("Learning")
    call TestEqualInt(GetUnitAbilityLevel(hero, 'AHad'), 2)
    call TestEqualInt(GetUnitAbilityLevel(hero, 'AHds'), 1)
endfunction

function test_a_dead_hero_is_revived takes nothing returns nothing
    local unit hero = Make('Hpal', 0, 400)
    call Make('htow', 0, 0)
    call Make('halt', 640, 0)
    call KillUnit(hero)
    call Give(1000, 1000)
    call Play("Reviving")
    call TestAssert(IsUnitAliveBJ(hero), "another paladin was trained")
endfunction

function test_a_worker_goes_to_hire_at_a_tavern takes nothing returns nothing
    call Base('htow', 'hpea')
    call Make('halt', -640, 0)
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ntav', -2000, -2000, 270)
    call Give(1000, 1000)
    call Play("Hiring")
    call TestEqualInt(Count('Npbm'), 1)
endfunction

function test_a_nearer_tavern_that_is_walled_in_is_passed_by takes nothing returns nothing
    call Base('htow', 'hpea')
    call Make('halt', -640, 0)
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ntav', 0, -2304, 270)
    call Trees(12, -704, -1600, 1, 0)
    call Trees(12, -704, -3008, 1, 0)
    call Trees(10, -704, -2880, 0, 1)
    call Trees(10, 704, -2880, 0, 1)
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ntav', -3000, 1000, 270)
    call Give(1000, 1000)
    call Play("Hiring")
    call TestEqualInt(Count('Npbm'), 1)
endfunction

function test_an_idle_hero_buys_one_potion takes nothing returns nothing
    local unit hero = Make('Hpal', 900, 0)
    call Make('hkee', 0, 640)
    call Make('hvlt', 0, 0)
    call Give(2000, 0)
    call TriggerSleepAction(320)
    call Play("Shopping")
    call TestEqualInt(GetItemTypeId(UnitItemInSlot(hero, 0)), 'phea')
    call TestEqualInt(UnitInventoryCount(hero), 1)
endfunction

function test_every_building_is_unsummoned takes nothing returns nothing
    call Make('uzig', 0, 0)
    call Make('uzig', 512, 0)
    call Make('uaco', 256, 256)
    call Play("Unsummoning")
    call TriggerSleepAction(20)
    call TestEqualInt(Count('uzig'), 0)
endfunction

function test_extreme_arguments_do_no_harm takes nothing returns nothing
    call Base('htow', 'hpea')
    call Give(5000, 5000)
    call Play("Nonsense")
endfunction
