// Picking up, buying, using, giving and dropping items. An item is named by its type.

globals
    constant integer bot_SLOTS = 6

    rect bot_world = null
    item bot_item = null
endglobals

// The item of a type that a unit carries, or null.
function BotCarried takes unit who, integer kind returns item
    local integer slot = 0
    loop
        exitwhen slot == bot_SLOTS
        if UnitItemInSlot(who, slot) != null and GetItemTypeId(UnitItemInSlot(who, slot)) == kind then
            return UnitItemInSlot(who, slot)
        endif
        set slot = slot + 1
    endloop
    return null
endfunction

function bot_ConsiderItem takes nothing returns nothing
    local item it = GetEnumItem()
    if GetItemTypeId(it) == bot_wantedKind and bot_Stands(it) and IsItemVisible(it) and bot_IsNearest(it) then
        set bot_item = it
    endif
endfunction

// Has a unit fetch the nearest item of a type, once there is one on the ground.
function BotPickUp takes unit who, integer kind returns nothing
    local item it
    local boolean isOrdered = false
    call bot_BeginErrand(who, "pick up " + bot_Kind(kind))
    if bot_world == null then
        set bot_world = GetWorldBounds()
    endif
    loop
        call bot_SearchFrom(GetUnitX(who), GetUnitY(who))
        set bot_wantedKind = kind
        set bot_item = null
        call EnumItemsInRect(bot_world, null, function bot_ConsiderItem)
        exitwhen bot_item != null
        set bot_refusal = "none, but no such item is on the ground"
        call bot_ErrandTurn()
    endloop
    set it = bot_item
    call bot_BeginWalk(who, "pick up " + bot_Kind(kind) + " at " + bot_Place(it))
    loop
        // A powerup is used up, and a map may take a quest's item away.
        exitwhen UnitHasItem(who, it) or (isOrdered and not bot_Stands(it)) or bot_HasWon()
        if isOrdered and GetUnitCurrentOrder(who) == OrderId("smart") then
            call bot_Unblock()
            call bot_ClearSpot(GetItemX(it), GetItemY(it))
            call bot_ErrandTurn()
        elseif bot_Accepts(TestTargetOrder(bot_player, who, "smart", it)) then
            set isOrdered = true
            call bot_ErrandTurn()
        else
            call bot_SeekTurn(it)
        endif
    endloop
    call bot_EndErrand()
endfunction

// Has a unit walk to a shop, and buy an item or hire a unit there.
function BotBuy takes unit who, unit shop, integer kind returns nothing
    call BotApproach(who, shop)
    call bot_BeginErrand(who, "buy " + bot_Kind(kind) + " from the " + bot_Unit(shop))
    loop
        // The first order shows that the player has control of the buyer.
        if not bot_Accepts(TestImmediateOrder(bot_player, who, "stop")) then
            call bot_ErrandTurn()
        else
            call IssueNeutralTargetOrder(bot_player, shop, "smart", who)
            loop
                if bot_Accepts(IssueNeutralImmediateOrderById(bot_player, shop, kind)) then
                    call bot_EndErrand()
                    return
                endif
                exitwhen not bot_Pays()
            endloop
            call bot_ErrandTurn()
        endif
    endloop
endfunction

function bot_BeginWithItem takes unit who, integer kind, string verb returns item
    call bot_BeginWalk(who, verb + " " + bot_Kind(kind))
    if BotCarried(who, kind) == null then
        call bot_Fail("the unit carries none")
    endif
    return BotCarried(who, kind)
endfunction

function BotUseItem takes unit who, integer kind returns nothing
    local item it = bot_BeginWithItem(who, kind, "use")
    loop
        exitwhen bot_Accepts(TestUseItem(bot_player, who, it))
        call bot_ErrandTurn()
    endloop
    call bot_FinishOrder()
endfunction

function BotUseItemAt takes unit who, integer kind, real x, real y returns nothing
    local item it = bot_BeginWithItem(who, kind, "use")
    loop
        exitwhen bot_Accepts(TestUseItemPoint(bot_player, who, it, x, y))
        call bot_ErrandTurn()
    endloop
    call bot_FinishOrder()
endfunction

function BotUseItemOn takes unit who, integer kind, widget target returns nothing
    local item it = bot_BeginWithItem(who, kind, "use")
    loop
        exitwhen bot_Accepts(TestUseItemTarget(bot_player, who, it, target))
        call bot_SeekTurn(target)
    endloop
    call bot_FinishOrder()
endfunction

// Has a unit put an item down, or with a `taker` hand it to that unit or sell it to that shop.
function bot_PartWith takes unit who, item it, unit taker returns nothing
    loop
        exitwhen not UnitHasItem(who, it)
        if (bot_spent == 0 or GetUnitCurrentOrder(who) == 0) and bot_Accepts(TestImmediateOrder(bot_player, who, "stop")) then
            if taker == null then
                call bot_Accepts(UnitDropItemPoint(who, it, GetUnitX(who), GetUnitY(who)))
            else
                call bot_Accepts(UnitDropItemTarget(who, it, taker))
            endif
        endif
        call bot_ErrandTurn()
    endloop
    call bot_EndErrand()
endfunction

function BotDropItem takes unit who, integer kind returns nothing
    call bot_PartWith(who, bot_BeginWithItem(who, kind, "drop"), null)
endfunction

// Has a unit hand an item to another, or sell it to a shop.
function BotGiveItem takes unit who, integer kind, unit taker returns nothing
    call BotApproach(who, taker)
    call bot_PartWith(who, bot_BeginWithItem(who, kind, "give away"), taker)
endfunction
