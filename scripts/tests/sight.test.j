// Fog, blockers, shared sight, invisibility, detection and range events, on the empty map.
// A footman sees 1,400 by day and 800 by night; the map starts at midnight.

globals
    string seen = ""
endglobals

// A sleep ends at the next tenth of a second after its time.
function Wait takes real seconds returns nothing
    call TriggerSleepAction(seconds - 0.05)
endfunction

function Day takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
endfunction

// An unarmed unit in the middle of the cell that is `cells` east of the origin's.
function Eye takes integer owner, integer kind, integer cells returns unit
    local unit u = CreateUnit(Player(owner), kind, 64 + 128 * cells, 64, 0)
    call UnitRemoveAbility(u, 'Aatk')
    return u
endfunction

function Fog takes integer player_, integer cells returns string
    local real x = 64 + 128 * cells
    if IsVisibleToPlayer(x, 64, Player(player_)) then
        return "visible"
    elseif IsFoggedToPlayer(x, 64, Player(player_)) then
        return "fogged"
    endif
    call TestAssert(IsMaskedToPlayer(x, 64, Player(player_)), "one of the three states")
    return "masked"
endfunction

function NoteUnit takes nothing returns nothing
    set seen = seen + UnitId2String(GetUnitTypeId(GetTriggerUnit())) + " "
endfunction

function Noting takes code action returns trigger
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, action)
    return t
endfunction

function test_sight_is_shorter_at_night_and_leaves_fog takes nothing returns nothing
    call Eye(0, 'hfoo', 0)
    call TestEqualString(Fog(0, 6) + Fog(0, 7), "visiblemasked")
    call Day()
    call Wait(3)
    call TestEqualString(Fog(0, 11) + Fog(0, 12) + Fog(1, 0), "visiblemaskedmasked")
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 20)
    call Wait(3)
    call TestEqualString(Fog(0, 6) + Fog(0, 11), "visiblefogged")
endfunction

function test_a_walker_explores_its_way takes nothing returns nothing
    call IssuePointOrder(Eye(0, 'hfoo', 0), "move", 64 + 128 * 20, 64)
    call Wait(12)
    call TestEqualString(Fog(0, 0) + Fog(0, 10) + Fog(0, 26) + Fog(0, 27), "foggedfoggedvisiblemasked")
endfunction

function test_a_tree_hides_what_is_behind_it_until_it_falls takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 64 + 128 * 2, 64, 0, 1, 0)
    call Eye(0, 'hfoo', 0)
    call Eye(1, 'hgry', 0)
    call TestEqualString(Fog(0, 2) + Fog(0, 3) + Fog(1, 3), "visiblemaskedvisible")
    call KillDestructable(tree)
    call TestEqualString(Fog(0, 3), "visible")
    call DestructableRestoreLife(tree, 10, false)
    call TestEqualString(Fog(0, 3), "fogged")
    call SetDestructableOccluderHeight(tree, 0)
    call TestEqualString(Fog(0, 3), "visible")
    call SetDestructableOccluderHeight(tree, 100)
    call TestEqualString(Fog(0, 3), "fogged")
    call RemoveDestructable(tree)
    call TestEqualString(Fog(0, 3), "visible")
endfunction

function test_sight_is_shared_one_way takes nothing returns nothing
    local unit u = Eye(0, 'hfoo', 0)
    call Eye(1, 'hfoo', 30)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
    call TestEqualString(Fog(1, 0) + Fog(0, 30), "visiblemasked")
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, false)
    call TestAssert(IsUnitFogged(u, Player(1)) and IsUnitMasked(u, Player(2)), "no longer shared")
    call UnitShareVision(u, Player(2), true)
    call TestEqualString(Fog(2, 5), "visible")
    call UnitShareVision(u, Player(2), false)
    call SetUnitOwner(u, Player(3), true)
    call TestEqualString(Fog(0, 0) + Fog(2, 0) + Fog(3, 0), "foggedfoggedvisible")
endfunction

function test_the_dying_see_a_little_and_the_hidden_nothing takes nothing returns nothing
    local unit u = Eye(0, 'hfoo', 0)
    call ShowUnit(u, false)
    call TestEqualString(Fog(0, 0), "fogged")
    call ShowUnit(u, true)
    call KillUnit(u)
    call TestEqualString(Fog(0, 4) + Fog(0, 5), "visiblefogged")
    call Wait(5)
    call TestEqualString(Fog(0, 0), "fogged")
endfunction

function test_only_a_modifier_after_units_overrules_them takes nothing returns nothing
    local fogmodifier before = CreateFogModifierRadius(Player(0), FOG_OF_WAR_MASKED, 64, 64, 2000, false, false)
    local fogmodifier after = CreateFogModifierRect(Player(0), FOG_OF_WAR_MASKED, Rect(0, 0, 256, 256), false, true)
    call Day()
    call Eye(0, 'hfoo', 0)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call FogModifierStart(before)
    call TestEqualString(Fog(0, 1) + Fog(0, 9), "visiblemasked")
    call FogModifierStart(after)
    call TestEqualString(Fog(0, 1) + Fog(0, 2), "maskedvisible")
    call DestroyFogModifier(after)
    call DestroyFogModifier(before)
    call TestEqualString(Fog(0, 1) + Fog(0, 9), "visiblemasked")
endfunction

function test_a_newer_mask_does_not_cover_a_visible_modifier takes nothing returns nothing
    call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 64, 64, 300, false, false))
    call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_MASKED, 64, 64, 2000, false, false))
    call TestEqualString(Fog(0, 1) + Fog(0, 9), "visiblemasked")
endfunction

function test_a_state_that_is_set_once_does_not_stay_visible takes nothing returns nothing
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
    call SetFogStateRadius(Player(0), FOG_OF_WAR_VISIBLE, 64, 64, 300, true)
    call TestEqualString(Fog(0, 2) + Fog(1, 2) + Fog(0, 3), "visiblevisiblemasked")
    call Wait(0.5)
    call SetFogStateRect(Player(0), FOG_OF_WAR_MASKED, GetWorldBounds(), false)
    call TestEqualString(Fog(0, 2) + Fog(1, 2), "maskedfogged")
    call SetFogStateRadius(Player(0), FOG_OF_WAR_FOGGED, 999999999, -999999999, Pow(10, 30), false)
    call TestEqualString(Fog(0, -60), "fogged")
endfunction

function test_a_crippled_player_shows_only_its_buildings takes nothing returns nothing
    local unit farm = Eye(1, 'hhou', 0)
    local unit man = Eye(1, 'hfoo', 20)
    local force others = CreateForce()
    call ForceAddPlayer(others, Player(0))
    call CripplePlayer(Player(1), others, true)
    call TestAssert(IsUnitVisible(farm, Player(0)) and not IsUnitVisible(man, Player(0)), "exposed")
    call CripplePlayer(Player(1), CreateForce(), false)
    call TestAssert(IsUnitFogged(farm, Player(0)) and not IsUnitVisible(farm, Player(0)), "hidden again")
endfunction

function NoteDetector takes nothing returns nothing
    set seen = seen + I2S(GetPlayerId(GetEventDetectingPlayer())) + UnitId2String(GetUnitTypeId(GetDetectedUnit()))
endfunction

function test_true_sight_finds_an_invisible_unit_once takes nothing returns nothing
    local unit spy = Eye(0, 'hfoo', 0)
    local unit guard = Eye(1, 'hfoo', 10)
    call Day()
    call Wait(3)
    call TriggerRegisterUnitEvent(Noting(function NoteDetector), spy, EVENT_UNIT_DETECTED)
    call UnitAddAbility(spy, 'Apiv')
    call UnitAddAbility(guard, 'Atru')
    call TestAssert(IsUnitVisible(spy, Player(1)), "it fades for 2 s")
    call Wait(2.1)
    call TestAssert(IsUnitInvisible(spy, Player(1)) and not IsUnitVisible(spy, Player(1)), "beyond 900")
    call TestAssert(IsUnitVisible(spy, Player(0)) and not IsUnitInvisible(spy, Player(0)), "to its owner")
    call IssuePointOrder(guard, "move", 400, 64)
    call Wait(5)
    call TestAssert(IsUnitDetected(spy, Player(1)) and IsUnitVisible(spy, Player(1)), "within 900")
    call TestEqualString(seen, "1footman")
    call KillUnit(guard)
    call TestAssert(not IsUnitDetected(spy, Player(1)), "the dead detect nothing")
endfunction

function test_a_tower_detects_only_with_its_research takes nothing returns nothing
    local unit spy = Eye(0, 'hfoo', 0)
    call Eye(1, 'hgtw', 4)
    call UnitAddAbility(spy, 'Agho')
    call TestAssert(IsUnitInvisible(spy, Player(1)), "a ghost, at once")
    call SetPlayerTechResearched(Player(1), 'Rhse', 1)
    call TestAssert(IsUnitVisible(spy, Player(1)), "with Magic Sentry")
endfunction

function test_shadow_meld_needs_night_and_stillness takes nothing returns nothing
    local unit archer = Eye(0, 'earc', 0)
    call Wait(1.3)
    call TestAssert(not IsUnitInvisible(archer, Player(1)), "it fades for 1.5 s")
    call Wait(0.3)
    call TestAssert(IssueImmediateOrder(archer, "ambush") and IsUnitInvisible(archer, Player(1)), "melded")
    call IssuePointOrder(archer, "move", 300, 64)
    call TestAssert(not IsUnitInvisible(archer, Player(1)), "moving")
    call Wait(3)
    call TestAssert(IsUnitInvisible(archer, Player(1)), "still again")
    call Day()
    call TestAssert(not IsUnitInvisible(archer, Player(1)) and not IssueImmediateOrder(archer, "ambush"), "by day")
endfunction

function test_a_melded_unit_shows_itself_by_attacking_unless_it_hides takes nothing returns nothing
    local unit lurker = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    local unit passer
    call UnitAddAbility(lurker, 'Ashm')
    call IssueImmediateOrder(lurker, "ambush")
    call Wait(2)
    set passer = Eye(1, 'hkni', 3)
    call UnitRemoveAbility(passer, 'Amov')
    call Wait(3)
    call TestEqualReal(GetWidgetLife(passer), BlzGetUnitMaxHP(passer), 0)
    call IssueImmediateOrder(lurker, "stop")
    call Wait(3)
    call TestAssert(GetWidgetLife(passer) < BlzGetUnitMaxHP(passer) and IsUnitVisible(lurker, Player(1)), "it attacks")
endfunction

function test_coming_within_range_fires_once_for_each_arrival takes nothing returns nothing
    local unit walker = Eye(1, 'hkni', 8)
    local trigger t = Noting(function NoteUnit)
    call Eye(1, 'hpea', -1)
    call TriggerRegisterUnitInRange(t, Eye(0, 'hfoo', 0), 300, null)
    call IssuePointOrder(walker, "move", 250, 64)
    call Wait(5)
    call TestEqualString(seen, "peasant knight ")
    call SetUnitX(walker, 1000)
    call Wait(0.5)
    call SetUnitX(walker, 420)
    call Wait(0.5)
    call TestEqualString(seen, "peasant knight knight ")
    call SetUnitX(walker, 1000)
    call Wait(0.5)
    call DestroyTrigger(t)
    call SetUnitX(walker, 300)
    call Wait(0.5)
    call TestEqualString(seen, "peasant knight knight ")
endfunction

function NoteCrossing takes nothing returns nothing
    if GetEnteringUnit() != null then
        set seen = seen + "in "
    elseif GetLeavingUnit() != null then
        set seen = seen + "out "
    endif
endfunction

function test_a_walker_enters_and_leaves_a_region takes nothing returns nothing
    local region r = CreateRegion()
    local trigger t = Noting(function NoteCrossing)
    call RegionAddRect(r, Rect(300, -200, 500, 200))
    call TriggerRegisterEnterRegion(t, r, null)
    call TriggerRegisterLeaveRegion(t, r, null)
    call IssuePointOrder(Eye(0, 'hfoo', 0), "move", 800, 64)
    call Wait(4)
    call TestEqualString(seen, "in out ")
endfunction
