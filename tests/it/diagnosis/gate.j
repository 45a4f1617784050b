globals
    rect gg_rct_Field = null
    rect gg_rct_Gate = null
    integer udg_n = 0
endglobals
function Either takes boolean a, boolean b returns boolean
    return a or b
endfunction

function Trig_Gate_Func001Func002Func002001 takes nothing returns boolean
    return ( udg_n == 3 )
endfunction

function Trig_Gate_Func001Func002Func002002 takes nothing returns boolean
    return ( udg_n == 4 )
endfunction

function Trig_Gate_Func001Func002C takes nothing returns boolean
    if ( not ( udg_n > 2 ) ) then
        return false
    endif
    if ( not Either( Trig_Gate_Func001Func002Func002001(), Trig_Gate_Func001Func002Func002002() ) ) then
        return false
    endif
    return true
endfunction

function Trig_Gate_Func001C takes nothing returns boolean
    if ( ( udg_n == 1 ) ) then
        return true
    endif
    if ( Trig_Gate_Func001Func002C() ) then
        return true
    endif
    return false
endfunction

function Trig_Gate_Conditions takes nothing returns boolean
    if ( not Trig_Gate_Func001C() ) then
        return false
    endif
    return true
endfunction

function main takes nothing returns nothing
    local trigger gate = CreateTrigger()
    local region area = CreateRegion()
    set gg_rct_Field = Rect(128, -256, 1024, 256)
    set gg_rct_Gate = Rect(128, -256, 512, 256)
    call RegionAddRect(area, gg_rct_Gate)
    call TriggerRegisterEnterRegion(gate, area, null)
    call TriggerAddCondition(gate, Condition(function Trig_Gate_Conditions))
    call IssuePointOrder(CreateUnit(Player(0), 'hfoo', 0, 0, 0), "move", 400, 0)
endfunction
