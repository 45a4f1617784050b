// Items are found by place, and units counted, through indexes that must follow every change.
globals
    integer found = 0
endglobals

function CountOne takes nothing returns nothing
    set found = found + 1
endfunction

function ItemsAround takes real x, real y returns integer
    set found = 0
    call EnumItemsInRect(Rect(x - 300, y - 300, x + 300, y + 300), null, function CountOne)
    return found
endfunction

function test_an_item_is_found_where_it_lies_now takes nothing returns nothing
    local item potion = CreateItem('phea', -1000, -1000)
    local unit hero = CreateUnit(Player(0), 'Hpal', 2000, 2000, 0)
    call CreateItem('phea', -3000, -1000)
    call CreateItem('phea', 3000, -1200)
    call CreateItem('phea', -1200, -800)
    call TestEqualInt(ItemsAround(-1000, -1000), 2)
    call SetItemPosition(potion, 1000, 0)
    call TestEqualInt(ItemsAround(-1000, -1000), 1)
    call TestEqualInt(ItemsAround(1000, 0), 1)
    call UnitAddItem(hero, potion)
    call TestEqualInt(ItemsAround(1000, 0) + ItemsAround(2000, 2000), 0)
    call UnitRemoveItem(hero, potion)
    call TestEqualInt(ItemsAround(2000, 2000), 1)
    call RemoveItem(potion)
    call TestEqualInt(ItemsAround(2000, 2000), 0)
endfunction

function test_counts_follow_death_revival_a_new_owner_and_removal takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    local unit footman = CreateUnit(Player(0), 'hfoo', 200, 0, 0)
    call TestEqualInt(GetPlayerUnitCount(Player(0), false), 2)
    call KillUnit(hero)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'Hpal', true), 0)
    call ReviveHero(hero, 0, 0, false)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'Hpal', true), 1)
    call SetUnitOwner(footman, Player(1), false)
    call TestEqualInt(GetPlayerUnitCount(Player(0), false), 1)
    call TestEqualInt(GetPlayerUnitCount(Player(1), false), 1)
    call RemoveUnit(footman)
    call TriggerSleepAction(0)
    call TestEqualInt(GetPlayerUnitCount(Player(1), false), 0)
endfunction
