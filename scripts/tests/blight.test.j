// Blight: growth, removal, and what it does to the undead and to trees.

function test_it_grows_to_its_area_and_outlasts_its_building takes nothing returns nothing
    local unit ziggurat = CreateUnit(Player(0), 'uzig', 0, 0, 270)
    call TriggerSleepAction(0.45)
    call TestAssert(IsPointBlighted(128, 0) and not IsPointBlighted(640, 0), "on its way")
    call TriggerSleepAction(2)
    call TestAssert(IsPointBlighted(640, 0) and not IsPointBlighted(896, 0), "768 wide")
    call RemoveUnit(ziggurat)
    call TriggerSleepAction(2)
    call TestAssert(IsPointBlighted(640, 0), "it stays")
endfunction

function test_the_buildings_of_other_races_clear_it takes nothing returns nothing
    call SetBlight(Player(0), 0, 0, 1500, true)
    call CreateUnit(Player(0), 'hhou', 0, 0, 270)
    call TriggerSleepAction(2)
    call TestAssert(not IsPointBlighted(640, 0) and IsPointBlighted(1024, 0), "768 wide")
endfunction

function test_the_natives_share_one_field takes nothing returns nothing
    call SetBlightRect(Player(0), Rect(-300, -300, 300, 300), true)
    call SetBlightPoint(Player(1), 0, 0, false)
    call SetBlightLoc(Player(2), Location(1024, 0), 200, true)
    call TestAssert(IsPointBlighted(256, 0) and not IsPointBlighted(0, 0), "a square with a hole")
    call SetBlight(Player(3), 256, 0, 100, false)
    call TestAssert(IsPointBlighted(1024, 0) and not IsPointBlighted(256, 0), "whoever asks")
endfunction

function test_the_undead_heal_only_on_it takes nothing returns nothing
    local unit ghoul = CreateUnit(Player(0), 'ugho', 0, 0, 0)
    call SetWidgetLife(ghoul, 100)
    call TriggerSleepAction(5)
    call TestEqualReal(GetWidgetLife(ghoul), 100, 0)
    call SetBlight(Player(0), 0, 0, 300, true)
    call TriggerSleepAction(5)
    call TestEqualReal(GetWidgetLife(ghoul), 110, 0.5)
    call SetUnitX(ghoul, 1000)
    call TriggerSleepAction(5)
    call TestEqualReal(GetWidgetLife(ghoul), 110, 0.5)
endfunction

function test_a_tree_stays_blighted takes nothing returns nothing
    local destructable near = CreateDestructable('LTlt', 256, 0, 0, 1, 0)
    local destructable far = CreateDestructable('LTlt', 1024, 0, 0, 1, 0)
    call SetBlight(Player(0), 0, 0, 500, true)
    call TestAssert(TestIsTreeBlighted(near) and not TestIsTreeBlighted(far), "where it reaches")
    call SetBlight(Player(0), 0, 0, 2000, false)
    call TestAssert(TestIsTreeBlighted(near) and not TestIsTreeBlighted(far), "for good")
endfunction
