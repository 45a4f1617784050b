// What the tests of harvesting share. Mines stand at the origin unless a test says otherwise.

globals
    unit array crew
    integer crewSize = 0
endglobals

// A wait ends at the first tenth of a second after its timeout, so this one is exact for tenths.
function Wait takes real seconds returns nothing
    call TriggerSleepAction(seconds - 0.05)
endfunction

function Make takes integer kind, real x, real y returns unit
    return CreateUnit(Player(0), kind, x, y, 0)
endfunction

function MineAt takes real x, real y, integer gold returns unit
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', x, y, 270)
    call SetResourceAmount(mine, gold)
    return mine
endfunction

function Haunted takes integer gold returns unit
    return BlightGoldMineForPlayerBJ(MineAt(0, 0, gold), Player(0))
endfunction

function Tree takes real x, real y returns destructable
    return CreateDestructable('LTlt', x, y, 270, 1, 0)
endfunction

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Lumber takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER)
endfunction

function Owned takes integer kind returns unit
    local group found = GetUnitsOfPlayerAndTypeId(Player(0), kind)
    local unit u
    loop
        set u = FirstOfGroup(found)
        exitwhen u == null or IsUnitAliveBJ(u)
        call GroupRemoveUnit(found, u)
    endloop
    return u
endfunction

// Adds workers to the crew, west of the origin, and sends them to harvest.
function Send takes integer count, integer kind, widget target returns nothing
    loop
        exitwhen count == 0
        set crew[crewSize] = Make(kind, -300, 0)
        call TestAssert(IssueTargetOrder(crew[crewSize], "harvest", target), "refused: " + TestLastRefusal())
        set crewSize = crewSize + 1
        set count = count - 1
    endloop
endfunction

function HiddenCrew takes nothing returns integer
    local integer i = 0
    local integer count = 0
    loop
        exitwhen i == crewSize
        if IsUnitHidden(crew[i]) then
            set count = count + 1
        endif
        set i = i + 1
    endloop
    return count
endfunction

function GoldInHand takes nothing returns integer
    local integer i = 0
    local integer sum = 0
    loop
        exitwhen i == crewSize
        set sum = sum + TestCarriedGold(crew[i])
        set i = i + 1
    endloop
    return sum
endfunction

function AwaitInside takes unit worker returns nothing
    loop
        exitwhen IsUnitHidden(worker)
        call Wait(0.1)
    endloop
endfunction

function AwaitLoad takes unit worker returns nothing
    loop
        exitwhen TestCarriedGold(worker) + TestCarriedLumber(worker) > 0
        call Wait(0.1)
    endloop
endfunction

function GoldOver takes real seconds returns integer
    local integer before = Gold()
    call Wait(seconds)
    return Gold() - before
endfunction

function Refused takes boolean accepted, string key returns nothing
    call TestAssert(not accepted, "accepted, instead of " + key)
    call TestEqualString(TestLastRefusal(), key)
endfunction

function IsIdle takes unit u returns boolean
    return GetUnitCurrentOrder(u) == 0
endfunction
