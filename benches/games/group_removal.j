// N units leave a group in a scattered order, and come back in the same order.
globals
    constant integer N = 2000
    // A prime, so that its multiples reach every unit.
    constant integer STRIDE = 7919
    unit array U
    group ALL = CreateGroup()
endglobals

function Tick takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i >= 2 * N
        if i < N then
            call GroupRemoveUnit(ALL, U[ModuloInteger(i * STRIDE, N)])
        else
            call GroupAddUnit(ALL, U[ModuloInteger(i * STRIDE, N)])
        endif
        set i = i + 1
    endloop
endfunction

function main takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i >= N
        set U[i] = CreateUnit(Player(0), 'hfoo', -7200 + ModuloInteger(i, 150) * 96, -7200 + (i / 150) * 96, 0)
        call GroupAddUnit(ALL, U[i])
        set i = i + 1
    endloop
    call TimerStart(CreateTimer(), 0.1, true, function Tick)
endfunction
