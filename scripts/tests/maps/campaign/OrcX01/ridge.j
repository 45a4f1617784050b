// Thunder Ridge.

function GatherHerbs takes nothing returns nothing
    local integer herbs = 0
    call Arrive()
    loop
        exitwhen herbs == 6
        call BotPickUp(udg_Rexxar, 'shwd')
        set herbs = herbs + 1
    endloop
    call BotAwaitRequirement("Thunder Herb", 1)
    call Leave(gg_rct_Zone_Orgrimmar_Tripwire, "ReportHerbsAndHarpies")
endfunction

function FetchEgg takes rect nest returns nothing
    call MarchInto(nest)
    call BotPickUp(udg_Rexxar, 'thle')
endfunction

function HuntLizards takes nothing returns nothing
    call Arrive()
    call TestEqualInt(GetTriggerExecCount(gg_trg_Game_Load), 1)
    call Talk(gg_rct_TripwireDrekTharQuests)
    call BotAwaitQuestGiven("Thunder Lizards")
    call FetchEgg(gg_rct_Egg03)
    call BotMarchUntil(2672, 928, gg_trg_PlayerMeetsHumans)
    call Listen()
    call FetchEgg(gg_rct_Egg02)
    call BotDestroyType(Player(PLAYER_NEUTRAL_AGGRESSIVE), 0)
    call BotAwaitTrigger(gg_trg_All_Lizards_Dead_Q)
    call FetchEgg(gg_rct_Egg01)
    call BotAwaitQuestDone("Collect Lizard Eggs")
    call Leave(gg_rct_Zone_Orgrimmar_Tripwire, "GoToTheBorder")
endfunction

function RevisitRidge takes nothing returns nothing
    call Arrive()
    call BotAwaitQuestDone("The Signal Pyres")
    call FallAndRise()
    call SaveAndLoad("LeaveRidge")
endfunction

function LeaveRidge takes nothing returns nothing
    call Arrive()
    call Leave(gg_rct_Zone_Orgrimmar_Tripwire, "EndTheRound")
endfunction
