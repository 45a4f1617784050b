// Each of N units looks for items around it, on a map with N items and N trees.
globals
    constant integer N = 2000
    unit array U
    rect AROUND = Rect(0, 0, 256, 256)
endglobals

function Tick takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i >= N
        call MoveRectTo(AROUND, GetUnitX(U[i]), GetUnitY(U[i]))
        call EnumItemsInRect(AROUND, null, function DoNothing)
        set i = i + 1
    endloop
endfunction

function main takes nothing returns nothing
    local integer i = 0
    call InitBlizzard()
    loop
        exitwhen i >= N
        set U[i] = CreateUnit(Player(0), 'hfoo', -3000 + ModuloInteger(i, 64) * 96, -3000 + (i / 64) * 96, 0)
        call CreateDestructable('LTlt', -4096 + ModuloInteger(i, 64) * 128, 1000 + (i / 64) * 128, 0, 1, 0)
        call CreateItem('phea', -4096 + ModuloInteger(i, 64) * 128, -7500 + (i / 64) * 64)
        set i = i + 1
    endloop
    call TimerStart(CreateTimer(), 0.03, true, function Tick)
endfunction
