globals
    trigger gg_trg_______u = null
    integer udg_n = 0
endglobals
//===========================================================================
// Trigger: Дар
//===========================================================================
function Trig_______u_Conditions takes nothing returns boolean
    if ( not ( GetTriggerPlayer() == Player(0) ) ) then
        return false
    endif
    if ( not ( udg_n == 0 ) ) then
        return false
    endif
    return true
endfunction

function Give takes nothing returns nothing
    call IssuePointOrderLoc(CreateUnit(Player(0), 1751543663, 0, 0, 0), "move", Location(9, 0))
endfunction

function Trig_______u_Actions takes nothing returns nothing
    set udg_n = 1
    call Give()
    set udg_n = 1 / (udg_n - 1)
endfunction

function InitTrig_______u takes nothing returns nothing
    set gg_trg_______u = CreateTrigger(  )
    call TriggerRegisterPlayerChatEvent( gg_trg_______u, Player(0), "-gift", true )
    call TriggerAddCondition( gg_trg_______u, Condition( function Trig_______u_Conditions ) )
    call TriggerAddAction( gg_trg_______u, function Trig_______u_Actions )
endfunction

function main takes nothing returns nothing
    call InitTrig_______u()
    call TriggerSleepAction(3.5)
    call DisableTrigger(gg_trg_______u)
endfunction
