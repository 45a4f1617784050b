// Equipment, bags and stacks.

globals
    string story = ""
endglobals

function Note takes nothing returns nothing
    set story = story + I2S(GetHandleId(GetTriggerEventId()))
    if BlzGetStackingItemTarget() != null then
        set story = story + ":" + I2S(BlzGetStackingItemTargetPreviousCharges())
    elseif BlzGetManipulatedItemWasAbsorbed() then
        set story = story + ">" + I2S(GetItemCharges(BlzGetAbsorbingItem()))
    endif
    set story = story + " "
endfunction

function Hero takes nothing returns unit
    local trigger t = CreateTrigger()
    call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_PICKUP_ITEM)
    call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_STACK_ITEM)
    call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_EQUIP_ITEM)
    call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_UNEQUIP_ITEM)
    call TriggerAddAction(t, function Note)
    return CreateUnit(Player(0), 'Hpal', 0, 0, 0)
endfunction

function test_charges_stack_up_to_the_limit takes nothing returns nothing
    local unit hero = Hero()
    local item first = UnitAddItemById(hero, 'puhe')
    local item many = CreateItem('puhe', 0, 0)
    call UnitAddItemById(hero, 'puhe')
    call TestEqualString(story, "49 319:1 49>2 ")
    call TestAssert(UnitItemInSlot(hero, 1) == null, "the second is gone")
    call SetItemCharges(many, 7)
    call UnitAddItem(hero, many)
    call TestEqualInt(GetItemCharges(first), 5)
    call TestEqualInt(GetItemCharges(UnitItemInSlot(hero, 1)), 4)
endfunction

function test_equipment_acts_only_while_it_is_worn takes nothing returns nothing
    local unit hero = Hero()
    local real bare = BlzGetUnitArmor(hero)
    local item helmet = CreateItem('ecgh', 0, 0)
    call TestAssert(not BlzUnitEquipItem(hero, helmet), "it has no slots yet")
    call UnitAddAbility(hero, 'AEqu')
    call UnitAddAbility(hero, 'AInx')
    call UnitAddItem(hero, helmet)
    call TestAssert(BlzUnitItemInBagSlot(hero, 0) == helmet, "it is picked up into the bag")
    call TestEqualReal(BlzGetUnitArmor(hero), bare, 0.01)
    call TestAssert(BlzUnitEquipItem(hero, helmet), "it is put on")
    call TriggerSleepAction(1)
    call TestEqualReal(BlzGetUnitArmor(hero), bare + 1, 0.01)
    call TestAssert(BlzUnitHasItemEquipmentOfType(hero, EQUIPMENT_TYPE_HEAD), "it is on the head")
    call TestAssert(BlzUnitUnequipItemFromSlot(hero, EQUIPMENT_LOADOUT_SLOT_HEAD) == helmet, "off")
    call TestAssert(BlzIsItemInBag(helmet) and not BlzUnitHasAnyItemEquipped(hero), "in the bag")
    call TestEqualReal(BlzGetUnitArmor(hero), bare, 0.01)
    call TestEqualString(story, "49 321 323 ")
    call UnitRemoveAbility(hero, 'AInx')
    call TestAssert(not IsItemOwned(helmet), "it falls with the bag")
endfunction

function test_a_third_ring_replaces_the_first takes nothing returns nothing
    local unit hero = Hero()
    local item first = CreateItem('ecav', 0, 0)
    call UnitAddAbility(hero, 'AEqu')
    call BlzUnitEquipItem(hero, first)
    call BlzUnitEquipItem(hero, CreateItem('ecav', 0, 0))
    call TestAssert(not BlzUnitHasLoadoutSlotEmpty(hero, EQUIPMENT_LOADOUT_SLOT_RINGALT), "two")
    call BlzUnitEquipItem(hero, CreateItem('ecav', 0, 0))
    call TestAssert(not IsItemOwned(first), "with no bag it falls")
    call TestEqualInt(UnitEquipmentCount(hero), 2)
endfunction

function test_a_random_item_passes_the_filter takes nothing returns nothing
    local integer id = ChooseRandomItemExWithFilterAndIncludes(ITEM_TYPE_ANY, -1, EQUIPMENT_TYPE_BOOTS, ITEMTAG_TYPE_DROPPABLE, true, true)
    local item drawn = CreateItem(id, 0, 0)
    call TestAssert(BlzGetItemEquipmentType(drawn) == EQUIPMENT_TYPE_BOOTS, "boots")
    call TestAssert(BlzGetItemTag(drawn) == ITEMTAG_TYPE_DROPPABLE, "droppable")
endfunction
