// A large group is searched in another way than a small one.

function test_a_large_group_keeps_its_order_and_knows_its_members takes nothing returns nothing
    local group many = CreateGroup()
    local unit array units
    local integer index = 0
    loop
        exitwhen index == 100
        set units[index] = CreateUnit(Player(0), 'hfoo', index * 50, 0, 0)
        call TestAssert(GroupAddUnit(many, units[index]), "it is new")
        set index = index + 1
    endloop
    call TestAssert(not GroupAddUnit(many, units[40]), "it is there already")
    call TestAssert(GroupRemoveUnit(many, units[40]) and GroupRemoveUnit(many, units[99]), "both go")
    call TestAssert(not IsUnitInGroup(units[40], many) and not GroupRemoveUnit(many, units[99]), "gone")
    call TestAssert(GroupAddUnit(many, units[40]), "it comes back")
    call TestAssert(BlzGroupUnitAt(many, 40) == units[40], "in its old place")
    call TestAssert(BlzGroupUnitAt(many, 98) == units[98], "the last is missing")
    call SetUnitOwner(units[5], Player(1), false)
    call GroupEnumUnitsOfPlayer(many, Player(0), null)
    call TestAssert(IsUnitInGroup(units[99], many) and not IsUnitInGroup(units[5], many), "filled anew")
endfunction

function test_a_huge_group_is_emptied_and_filled_in_any_order takes nothing returns nothing
    local group many = CreateGroup()
    local unit array units
    local integer index = 0
    loop
        exitwhen index == 700
        set units[index] = CreateUnit(Player(0), 'hfoo', ModuloInteger(index, 30) * 64, index / 30 * 64, 0)
        set index = index + 1
    endloop
    loop
        set index = index - 1
        call GroupAddUnit(many, units[ModuloInteger(index * 263, 700)])
        exitwhen index == 0
    endloop
    loop
        exitwhen index == 400
        call TestAssert(GroupRemoveUnit(many, units[100 + ModuloInteger(index * 263, 400)]), "it was there")
        set index = index + 1
    endloop
    call TestEqualInt(BlzGroupGetSize(many), 300)
    call TestAssert(BlzGroupUnitAt(many, 99) == units[99], "the last before the gap")
    call TestAssert(BlzGroupUnitAt(many, 100) == units[500], "the first after it")
    call TestAssert(BlzGroupUnitAt(many, 299) == units[699] and BlzGroupUnitAt(many, 300) == null, "the end")
    call TestAssert(IsUnitInGroup(units[500], many) and not IsUnitInGroup(units[499], many), "members")
    set index = 0
    loop
        exitwhen not GroupRemoveUnit(many, FirstOfGroup(many))
        set index = index + 1
    endloop
    call TestEqualInt(index, 300)
endfunction
