// A player's N units are counted once for each of them.
globals
    constant integer N = 2000
    unit array U
endglobals

function Tick takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i >= N
        call GetPlayerUnitCount(Player(0), true)
        call GetPlayerTechCount(Player(0), 'hfoo', true)
        set i = i + 1
    endloop
endfunction

function main takes nothing returns nothing
    local integer i = 0
    call InitBlizzard()
    loop
        exitwhen i >= N
        set U[i] = CreateUnit(Player(0), 'hfoo', -3000 + ModuloInteger(i, 64) * 96, -3000 + (i / 64) * 96, 0)
        set i = i + 1
    endloop
    call TimerStart(CreateTimer(), 0.1, true, function Tick)
endfunction
