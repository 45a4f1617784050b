// A fault behind each thing that a player can do. Each marked line names the call that leads there.
globals
    integer zero = 0
    unit unset
    unit hero
endglobals

function Bought takes nothing returns nothing
    set zero = 1 / zero // TestBuy
endfunction

function Used takes nothing returns nothing
    call KillUnit(unset) // TestUseItem
endfunction

function Sold takes nothing returns nothing
    set zero = 1 / zero // TestGiveItem
endfunction

function Dropped takes nothing returns nothing
    if GetUnitCurrentOrder(hero) == OrderId("dropitem") and GetItemTypeId(GetManipulatedItem()) == 'rat6' then
        set zero = 1 / zero // TestCarriedItem
    endif
endfunction

function Picked takes nothing returns nothing
    if GetItemTypeId(GetManipulatedItem()) == 'rde1' then
        set zero = 1 / zero // TestNearestItem
    endif
endfunction

function Built takes nothing returns nothing
    set zero = 1 / zero // TestBuildOrder
endfunction

function Trained takes nothing returns nothing
    set zero = 1 / zero // TestTrainOrder
endfunction

function Broken takes nothing returns nothing
    set zero = 1 / zero // TestNearestDestructable
endfunction

function Pause takes nothing returns nothing
    call TriggerSleepAction(1)
endfunction

function Later takes nothing returns nothing
    call Pause() // TestPointOrder
endfunction

function Sooner takes nothing returns nothing
    call Pause() // TestSelectUnit
endfunction

function Entered takes nothing returns nothing
    call TimerStart(bj_lastStartedTimer, 3, false, function Later)
endfunction

function Selected takes nothing returns nothing
    call ForForce(bj_FORCE_PLAYER[0], function Sooner)
endfunction

function Pressed takes nothing returns nothing
    set zero = 1 / zero // OSKEY_K
endfunction

function Tracked takes nothing returns nothing
    set zero = 1 / zero // TestClickTrackable
endfunction

function Clicked takes nothing returns nothing
    call GetUnitLoc(hero) // TestClickFrame
endfunction

function Rolled takes nothing returns nothing
    if GetLocalPlayer() == GetTriggerPlayer() then
        call GetRandomInt(1, 6) // "-roll"
    endif
endfunction

function Left takes nothing returns nothing
    call CustomVictoryDialogBJ(GetTriggerPlayer())
    set zero = 1 / zero // TestLeaveGame
endfunction

function With takes code action returns trigger
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, action)
    return t
endfunction

function On takes playerunitevent which, code action returns nothing
    call TriggerRegisterPlayerUnitEvent(With(action), Player(0), which, null)
endfunction

function main takes nothing returns nothing
    local unit shop = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngme', -900, 0, 0)
    local region gate = CreateRegion()
    local framehandle ui = BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)
    local framehandle panel = BlzCreateFrame("Button", ui, 0, 0)
    call InitBlizzardGlobals()
    set hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call UnitAddItemById(hero, 'rat6')
    call UnitAddItemById(hero, 'pnvl')
    call CreateItem('rde1', 400, 400)
    call CreateUnit(Player(0), 'hpea', 200, -200, 0)
    call CreateUnit(Player(0), 'htow', 0, -1000, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 9000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 9000)
    call AddItemToStock(shop, 'phea', 5, 5)
    call RegionAddRect(gate, Rect(1500, 1500, 1700, 1700))

    call TriggerRegisterUnitEvent(With(function Bought), shop, EVENT_UNIT_SELL_ITEM)
    call On(EVENT_PLAYER_UNIT_USE_ITEM, function Used)
    call On(EVENT_PLAYER_UNIT_PAWN_ITEM, function Sold)
    call On(EVENT_PLAYER_UNIT_DROP_ITEM, function Dropped)
    call On(EVENT_PLAYER_UNIT_PICKUP_ITEM, function Picked)
    call On(EVENT_PLAYER_UNIT_CONSTRUCT_START, function Built)
    call On(EVENT_PLAYER_UNIT_TRAIN_START, function Trained)
    call On(EVENT_PLAYER_UNIT_SELECTED, function Selected)
    call TriggerRegisterDeathEvent(With(function Broken), CreateDestructable('LTbr', 500, -100, 0, 1, 0))
    call TriggerRegisterEnterRegion(With(function Entered), gate, null)
    call BlzTriggerRegisterPlayerKeyEvent(With(function Pressed), Player(0), OSKEY_K, 0, true)
    call TriggerRegisterTrackableHitEvent(With(function Tracked), CreateTrackable("", 0, 0, 0))
    call BlzTriggerRegisterFrameEvent(With(function Clicked), BlzCreateFrame("Button", panel, 0, 0), FRAMEEVENT_CONTROL_CLICK)
    call TriggerRegisterPlayerChatEvent(With(function Rolled), Player(1), "-roll", true)
    call TriggerRegisterPlayerEvent(With(function Left), Player(1), EVENT_PLAYER_LEAVE)
endfunction
