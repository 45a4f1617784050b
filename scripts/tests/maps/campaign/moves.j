// The moves that a walkthrough is written in. Each gives its orders, and returns when the game
// shows that it has been made; one that takes too long fails the test at the walkthrough's line.

globals
    constant integer BEATS_FOR_A_MOVE = 300
    // How far the base reaches.
    constant real HOME = 2500
    boolean skipsCinematics = true
    integer deadline = 0
    integer wantedKind = 0
    item loot = null
    // Workers who have been given a task.
    group busy = CreateGroup()
endglobals

// A mission ends in a dialog, won or lost.
function IsOver takes nothing returns boolean
    return TestDialogCount(me) > 0
endfunction

function BeginMove takes nothing returns nothing
    set deadline = beats + BEATS_FOR_A_MOVE
endfunction

// Plays for one beat.
function Play takes nothing returns nothing
    call TestAssert(not IsOver(), "the mission has ended in " + TestDialogMessage(me))
    call TestAssert(beats < deadline, "stuck, with " + I2S(arrived) + " of " + I2S(soldiers) + " soldiers at the goal")
    if TestHasControl() then
        if ModuloInteger(beats, BEATS_BETWEEN_LEVIES) == 0 then
            call FillLevies()
        endif
        call CommandArmy()
    elseif skipsCinematics and ModuloInteger(beats, 3) == 2 then
        call TestPressEscape(me)
    endif
    call TriggerSleepAction(1)
    set beats = beats + 1
endfunction

function Require takes boolean isAccepted returns nothing
    call TestAssert(isAccepted, "the order was refused: " + TestLastRefusal())
endfunction

// Sits through the opening, and takes a point as the base.
function TakeCommand takes real x, real y returns nothing
    set me = GetLocalPlayer()
    set base = Location(x, y)
    set goal = Location(x, y)
    call BeginMove()
    loop
        call Play()
        exitwhen TestHasControl()
    endloop
endfunction

// Quests

function AwaitQuestGiven takes string title returns nothing
    call BeginMove()
    loop
        exitwhen IsQuestDiscovered(TestFindQuest(title))
        call Play()
    endloop
endfunction

// Requirements count from 1.
function AwaitRequirement takes string title, integer number returns nothing
    call BeginMove()
    loop
        exitwhen IsQuestItemCompleted(TestQuestItem(TestFindQuest(title), number - 1))
        call Play()
    endloop
endfunction

function AwaitQuestDone takes string title returns nothing
    call BeginMove()
    loop
        exitwhen IsQuestCompleted(TestFindQuest(title))
        call Play()
    endloop
endfunction

// Waits for something that the map does of its own accord.
function AwaitTrigger takes trigger which returns nothing
    call BeginMove()
    loop
        exitwhen GetTriggerExecCount(which) > 0
        call Play()
    endloop
endfunction

// Marching and fighting

function HeadFor takes real x, real y returns nothing
    call MoveLocation(goal, x, y)
    call GroupClear(sent)
    call BeginMove()
endfunction

// Fights on until most of the army stands at a point, with no enemy in sight there.
function MarchTo takes real x, real y returns nothing
    call HeadFor(x, y)
    loop
        call Play()
        exitwhen IsOver()
        exitwhen 2 * arrived >= soldiers and ThreatAtGoal() == null and (soldiers > 0 or FromGoal(hero[0]) <= CAMP)
    endloop
endfunction

// Waits where the army is for stragglers and new recruits.
function Regroup takes nothing returns nothing
    call BeginMove()
    loop
        call Play()
        exitwhen 5 * arrived >= 4 * soldiers
    endloop
endfunction

// Strikes first at whoever comes near a unit, until one of the map's triggers has run.
function Protect takes unit ward, trigger until returns nothing
    call BeginMove()
    loop
        exitwhen GetTriggerExecCount(until) > 0
        call TestAssert(Lives(ward), GetUnitName(ward) + " has fallen")
        set quarry = Nearest(GetUnitX(ward), GetUnitY(ward), CAMP, function IsThreat)
        call Play()
    endloop
    set quarry = null
endfunction

// Clears a point, and has a hero walk right up to it. Soldiers who are in the way fall back.
function Visit takes unit who, real x, real y returns nothing
    local integer patience
    call MarchTo(x, y)
    call MoveLocation(errand, x, y)
    set envoy = who
    set patience = beats + 5
    loop
        exitwhen Distance(who, x, y) < 90 or GetOwningPlayer(who) != me or IsOver()
        if beats == patience then
            call HeadFor(GetLocationX(base), GetLocationY(base))
        endif
        call Play()
    endloop
    set envoy = null
    call HeadFor(x, y)
endfunction

// Goes after a unit or a gate, wherever it is, until it is dead.
function Destroy takes widget what returns nothing
    set quarry = what
    call HeadFor(GetWidgetX(what), GetWidgetY(what))
    loop
        exitwhen GetWidgetLife(what) <= 0
        if Distance(what, GetLocationX(goal), GetLocationY(goal)) > CAMP then
            call MoveLocation(goal, GetWidgetX(what), GetWidgetY(what))
            call GroupClear(sent)
        endif
        call Play()
    endloop
    set quarry = null
endfunction

// Hunts down the units of a group, which the map may be changing meanwhile.
function DestroyAll takes group foes returns nothing
    loop
        exitwhen CountLiving(foes) == 0
        call Destroy(firstLiving)
    endloop
endfunction

function SpotTree takes nothing returns nothing
    if GetDestructableLife(GetEnumDestructable()) > 0 then
        set quarry = GetEnumDestructable()
    endif
endfunction

// Has the siege engines fell every tree in an area.
function FellTrees takes rect area returns nothing
    loop
        call EnumDestructablesInRect(area, null, function SpotTree)
        exitwhen quarry == null
        call Destroy(quarry)
    endloop
endfunction

// Goes after whoever comes near the base, until a player has no units left.
function BeatOff takes player raiders returns nothing
    local unit raider
    call BeginMove()
    loop
        exitwhen GetPlayerUnitCount(raiders, false) == 0
        set raider = Nearest(GetLocationX(base), GetLocationY(base), HOME, function IsThreat)
        if GetOwningPlayer(raider) == raiders then
            call Destroy(raider)
        else
            call Play()
        endif
    endloop
endfunction

function SpotLoot takes nothing returns nothing
    if GetItemTypeId(GetEnumItem()) == wantedKind then
        set loot = GetEnumItem()
    endif
endfunction

// Waits for an item to fall near the goal, and has a hero fetch it.
function PickUp takes unit who, integer kind returns nothing
    set wantedKind = kind
    set loot = null
    call BeginMove()
    loop
        call EnumItemsInRect(RectFromCenterSizeBJ(goal, 4 * FIELD, 4 * FIELD), null, function SpotLoot)
        exitwhen loot != null
        call Play()
    endloop
    call Visit(who, GetItemX(loot), GetItemY(loot))
    loop
        call TestTargetOrder(me, who, "smart", loot)
        call TriggerSleepAction(1)
        exitwhen UnitHasItem(who, loot)
        call Play()
    endloop
endfunction

// Sends the army through a Way Gate, and right-clicks the gate with a hero until he is through too.
// He must get from one side to the other in a single stride.
function TakeWayGate takes unit who, unit gate returns nothing
    local real fromGate
    local integer tries = 0
    call HeadFor(WaygateGetDestinationX(gate), WaygateGetDestinationY(gate))
    call ForGroup(army, function CommandSoldier)
    loop
        set fromGate = Distance(who, GetUnitX(gate), GetUnitY(gate))
        call Require(TestTargetOrder(me, who, "smart", gate))
        call TriggerSleepAction(0.25)
        exitwhen FromGoal(who) < CAMP
        set tries = tries + 1
        call TestAssert(tries < 200, "never got through the gate")
    endloop
    call TestAssert(fromGate < CAMP, "came by another way")
endfunction

// The base

function IsWanted takes nothing returns boolean
    local unit u = GetFilterUnit()
    return GetUnitTypeId(u) == wantedKind and Lives(u) and not IsUnitEnemy(u, me) and not IsUnitInGroup(u, busy)
endfunction

// The friendly or neutral unit of a type that is nearest to the base, and has no task yet.
function AtHome takes integer kind returns unit
    set wantedKind = kind
    return Nearest(GetLocationX(base), GetLocationY(base), HOME, function IsWanted)
endfunction

// Takes a worker for a task, so that the next one goes to another.
function Worker takes integer kind returns unit
    local unit u = AtHome(kind)
    call GroupAddUnit(busy, u)
    return u
endfunction

function Build takes integer worker, integer kind, real x, real y returns nothing
    call Require(TestBuildOrder(me, Worker(worker), kind, x, y))
endfunction

function Train takes integer count, integer kind, integer building returns nothing
    loop
        exitwhen count == 0
        call Require(TestTrainOrder(me, AtHome(building), kind))
        set count = count - 1
    endloop
endfunction

// Waits until the player has so many finished units or buildings of a type.
function AwaitOwning takes integer count, integer kind returns nothing
    call BeginMove()
    loop
        exitwhen GetPlayerTypedUnitCount(me, UnitId2String(kind), false, false) >= count
        call Play()
    endloop
endfunction

// The end

// Waits for the dialog that ends the mission, to which the map's trigger `cause` must have led.
function AwaitEnd takes string message, trigger cause returns nothing
    call BeginMove()
    loop
        exitwhen IsOver()
        call Play()
    endloop
    call TestEqualString(TestDialogMessage(me), message)
    call TestEqualInt(GetTriggerExecCount(cause), 1)
endfunction

// Waits for the victory, and goes on to the next mission.
function Win takes trigger cause, string next returns nothing
    call AwaitEnd(GetLocalizedString("GAMEOVER_VICTORY_MSG"), cause)
    call TestClickDialogButton(me, GetLocalizedString("GAMEOVER_CONTINUE"))
    call TestAssert(TestHasGameEnded(), "the game goes on")
    call TestEqualString(SubString(TestNextLevel(), StringLength(TestNextLevel()) - StringLength(next), 999), next)
endfunction
