// N units with an aura each stroll about.
globals
    constant integer N = 2000
    unit array U
endglobals

function Tick takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i >= N
        call IssuePointOrder(U[i], "move", GetUnitX(U[i]) + GetRandomReal(-300, 300), GetUnitY(U[i]) + GetRandomReal(-300, 300))
        set i = i + 1
    endloop
endfunction

function main takes nothing returns nothing
    local integer i = 0
    call InitBlizzard()
    loop
        exitwhen i >= N
        set U[i] = CreateUnit(Player(0), 'hfoo', -3000 + ModuloInteger(i, 64) * 96, -3000 + (i / 64) * 96, 0)
        call UnitAddAbility(U[i], 'ACav')
        set i = i + 1
    endloop
    call TimerStart(CreateTimer(), 1, true, function Tick)
endfunction
