// What the tests of items' abilities share, on top of what the heroes' do.

// A hero at the origin with one item, which never attacks.
function Carrier takes integer kind returns unit
    local unit u = Caster('Ault')
    call UnitAddItemById(u, kind)
    return u
endfunction

// One whose own blows are exactly 100, and that waits to be told.
function Wielder takes integer kind returns unit
    local unit u = Fighter('Hpal', 'Ault')
    call UnitAddItemById(u, kind)
    return u
endfunction

function Apply takes unit u returns unit
    call TestAssert(UnitUseItem(u, UnitItemInSlot(u, 0)), "the item was refused")
    return u
endfunction

function ApplyOn takes unit u, widget target returns unit
    call TestAssert(UnitUseItemTarget(u, UnitItemInSlot(u, 0), target), "the item was refused")
    return u
endfunction

// The order of the first slot, since `UnitUseItemPoint` always reads as refused.
function TryAt takes unit u, real x, real y returns boolean
    return IssuePointOrderById(u, 852008, x, y)
endfunction

function ApplyAt takes unit u, real x, real y returns unit
    call TestAssert(TryAt(u, x, y), "the item was refused")
    return u
endfunction

// Lands one blow, and stops.
function Strike takes unit u, unit target returns unit
    call UseOn(u, "attack", target)
    call AwaitHit(target)
    call Use(u, "stop")
    return target
endfunction

function SetInt takes unit u, integer id, integer field, integer value returns nothing
    call TestAssert(BlzSetAbilityIntegerLevelField(BlzGetUnitAbility(u, id), ConvertAbilityIntegerLevelField(field), 0, value), "set")
endfunction

function SetText takes unit u, integer id, integer field, string value returns nothing
    call TestAssert(BlzSetAbilityStringLevelField(BlzGetUnitAbility(u, id), ConvertAbilityStringLevelField(field), 0, value), "set")
endfunction

// The player's only unit of a type, or null.
function Find takes integer owner, integer kind returns unit
    local group g = CreateGroup()
    local unit u
    call GroupEnumUnitsOfPlayer(g, Player(owner), null)
    loop
        set u = FirstOfGroup(g)
        exitwhen u == null or GetUnitTypeId(u) == kind
        call GroupRemoveUnit(g, u)
    endloop
    return u
endfunction
