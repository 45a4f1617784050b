// An example map for docs/gui.md. Its script has the form that the World Editor gives GUI triggers.
globals
    integer udg_Lives = 0
    rect gg_rct_Forest = null
    rect gg_rct_Village = null
    trigger gg_trg_Send_a_Wolf = null
    trigger gg_trg_Lose_a_Life = null
    trigger gg_trg_Pay_the_Bounty = null
endglobals

function InitGlobals takes nothing returns nothing
    set udg_Lives = 3
endfunction

function CreateAllUnits takes nothing returns nothing
    call CreateUnit(Player(0), 'hkni', 0.0, 0.0, 180.0)
endfunction

function CreateRegions takes nothing returns nothing
    set gg_rct_Forest = Rect(-1408.0, -128.0, -1152.0, 128.0)
    set gg_rct_Village = Rect(1152.0, -128.0, 1408.0, 128.0)
endfunction

//===========================================================================
// Trigger: Send a Wolf
//===========================================================================
function Trig_Send_a_Wolf_Actions takes nothing returns nothing
    call CreateNUnitsAtLoc( 1, 'nwlt', Player(1), GetRectCenter(gg_rct_Forest), bj_UNIT_FACING )
    call IssuePointOrderLocBJ( GetLastCreatedUnit(), "attack", GetRectCenter(gg_rct_Village) )
endfunction

//===========================================================================
function InitTrig_Send_a_Wolf takes nothing returns nothing
    set gg_trg_Send_a_Wolf = CreateTrigger(  )
    call TriggerRegisterTimerEventPeriodic( gg_trg_Send_a_Wolf, 30.00 )
    call TriggerAddAction( gg_trg_Send_a_Wolf, function Trig_Send_a_Wolf_Actions )
endfunction

//===========================================================================
// Trigger: Lose a Life
//===========================================================================
function Trig_Lose_a_Life_Conditions takes nothing returns boolean
    if ( not ( GetOwningPlayer(GetEnteringUnit()) == Player(1) ) ) then
        return false
    endif
    return true
endfunction

function Trig_Lose_a_Life_Func003C takes nothing returns boolean
    if ( not ( udg_Lives == 0 ) ) then
        return false
    endif
    return true
endfunction

function Trig_Lose_a_Life_Actions takes nothing returns nothing
    call RemoveUnit( GetEnteringUnit() )
    set udg_Lives = ( udg_Lives - 1 )
    if ( Trig_Lose_a_Life_Func003C() ) then
        call CustomDefeatBJ( Player(0), "The village is lost." )
    else
    endif
endfunction

//===========================================================================
function InitTrig_Lose_a_Life takes nothing returns nothing
    set gg_trg_Lose_a_Life = CreateTrigger(  )
    call TriggerRegisterEnterRectSimple( gg_trg_Lose_a_Life, gg_rct_Village )
    call TriggerAddCondition( gg_trg_Lose_a_Life, Condition( function Trig_Lose_a_Life_Conditions ) )
    call TriggerAddAction( gg_trg_Lose_a_Life, function Trig_Lose_a_Life_Actions )
endfunction

//===========================================================================
// Trigger: Pay the Bounty
//===========================================================================
function Trig_Pay_the_Bounty_Conditions takes nothing returns boolean
    if ( not ( GetUnitTypeId(GetKillingUnitBJ()) == 'nwlt' ) ) then
        return false
    endif
    return true
endfunction

function Trig_Pay_the_Bounty_Actions takes nothing returns nothing
    call AdjustPlayerStateBJ( 25, GetOwningPlayer(GetKillingUnitBJ()), PLAYER_STATE_RESOURCE_GOLD )
endfunction

//===========================================================================
function InitTrig_Pay_the_Bounty takes nothing returns nothing
    set gg_trg_Pay_the_Bounty = CreateTrigger(  )
    call TriggerRegisterAnyUnitEventBJ( gg_trg_Pay_the_Bounty, EVENT_PLAYER_UNIT_DEATH )
    call TriggerAddCondition( gg_trg_Pay_the_Bounty, Condition( function Trig_Pay_the_Bounty_Conditions ) )
    call TriggerAddAction( gg_trg_Pay_the_Bounty, function Trig_Pay_the_Bounty_Actions )
endfunction

//===========================================================================
function InitCustomTriggers takes nothing returns nothing
    call InitTrig_Send_a_Wolf(  )
    call InitTrig_Lose_a_Life(  )
    call InitTrig_Pay_the_Bounty(  )
endfunction

function main takes nothing returns nothing
    call CreateRegions(  )
    call CreateAllUnits(  )
    call InitBlizzard(  )
    call InitGlobals(  )
    call InitCustomTriggers(  )
endfunction

function config takes nothing returns nothing
    call SetMapName( "Wolves" )
    call SetPlayers( 2 )
    call SetTeams( 2 )
    call SetPlayerRacePreference( Player(0), RACE_PREF_HUMAN )
    call SetPlayerController( Player(0), MAP_CONTROL_USER )
    call SetPlayerRacePreference( Player(1), RACE_PREF_HUMAN )
    call SetPlayerController( Player(1), MAP_CONTROL_COMPUTER )
    call SetPlayerTeam( Player(1), 1 )
endfunction
