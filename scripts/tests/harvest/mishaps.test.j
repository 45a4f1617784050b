// Random orders and mishaps at mines of all three kinds.

globals
    constant integer STOCK = 300
    unit array mines
    unit array buildings
    integer lost = 0
endglobals

function WorkerType takes integer i returns integer
    if i < 6 then
        return 'hpea'
    elseif i < 12 then
        return 'uaco'
    endif
    return 'ewsp'
endfunction

function Restore takes integer i, integer kind, real x, real y returns nothing
    if not IsUnitAliveBJ(buildings[i]) then
        set buildings[i] = Make(kind, x, y)
    endif
endfunction

function Mishap takes unit u returns nothing
    local integer roll = GetRandomInt(0, 5)
    if roll <= 1 then
        set lost = lost + TestCarriedGold(u)
    endif
    if roll == 0 then
        call KillUnit(u)
    elseif roll == 1 then
        call RemoveUnit(u)
    elseif roll == 2 then
        call SetUnitOwner(u, Player(1), false)
    elseif roll == 3 then
        call PauseUnit(u, true)
    elseif roll == 4 and not IsUnitType(u, UNIT_TYPE_STRUCTURE) then
        call SetUnitPosition(u, GetRandomReal(-600, 600), GetRandomReal(-600, 600))
    else
        call IssueImmediateOrder(u, "stop")
    endif
    call Wait(0.3)
    call SetUnitOwner(u, Player(0), false)
    call PauseUnit(u, false)
endfunction

function CheckBooks takes nothing returns nothing
    local integer banked = Gold() + GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD)
    local integer buried = GetResourceAmount(mines[0]) + GetResourceAmount(mines[1]) + GetResourceAmount(mines[2])
    call TestEqualInt(banked + buried + GoldInHand() + lost, 3 * STOCK)
endfunction

function test_gold_is_conserved_and_nobody_stays_hidden takes nothing returns nothing
    local integer round = 0
    local integer i
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_PASSIVE, true)
    set mines[0] = MineAt(0, 0, STOCK)
    set mines[1] = MineAt(0, 640, STOCK)
    set mines[2] = MineAt(0, -640, STOCK)
    set crewSize = 18
    loop
        exitwhen round == 150
        call Restore(0, 'htow', -768, 0)
        call Restore(1, 'etol', 640, -768)
        if IsUnitAliveBJ(mines[1]) then
            call Restore(2, 'ugol', 0, 640)
        endif
        call IssueTargetOrder(buildings[1], "entangleinstant", mines[2])
        set buildings[3] = Owned('egol')
        set i = 0
        loop
            exitwhen i == crewSize
            if not IsUnitAliveBJ(crew[i]) then
                set crew[i] = Make(WorkerType(i), -300, 0)
            endif
            if IsIdle(crew[i]) then
                call IssueImmediateOrder(crew[i], "autoharvestgold")
            endif
            set i = i + 1
        endloop
        call Wait(0.3)
        if GetRandomInt(0, 4) == 0 then
            call Mishap(buildings[GetRandomInt(0, 3)])
        else
            call Mishap(crew[GetRandomInt(0, crewSize - 1)])
        endif
        call CheckBooks()
        set round = round + 1
    endloop
    call TestAssert(Gold() > STOCK, "mining went on through it all")
    call KillUnit(buildings[1])
    call RemoveUnit(mines[0])
    call RemoveUnit(mines[1])
    call RemoveUnit(mines[2])
    call Wait(0.1)
    call TestEqualInt(HiddenCrew(), 0)
endfunction
