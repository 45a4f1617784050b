// The den of the quillboars, which leads to the observatory.

function SlayQuillboars takes nothing returns nothing
    call Arrive()
    call BotDestroyType(Player(3), 0)
    call BotAwaitQuestDone("Slay the Quillboars")
    call Talk(gg_rct_Resurrection_Stone_02_Tripwire)
    call Leave(gg_rct_Zone_Observatory_Tripwire, "ProtectTheBorder")
endfunction

// Other creatures have moved in.
function RevisitDen takes nothing returns nothing
    call Arrive()
    call BotAwaitQuestDone("Survey the Border")
    call BotWait(60)
    call MarchInto(gg_rct_BoarGodTripwire)
    call Talk(gg_rct_Resurrection_Stone_01_Tripwire)
    call FallAndRise()
    call SaveAndLoad("LeaveDen")
endfunction

function LeaveDen takes nothing returns nothing
    call Arrive()
    call Leave(gg_rct_Zone_Orgrimmar_Tripwire, "OnToTheRidge")
endfunction
