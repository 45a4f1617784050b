// The tunnels of the kobolds, which Gazlowe's sappers bring down.

function HasSapper takes nothing returns boolean
    return BotFindUnit(BotPlayer(), 'ngsp') != null
endfunction

function BlowUp takes rect hall, destructable column returns nothing
    call MarchInto(hall)
    loop
        exitwhen GetWidgetLife(column) < 1
        call BotAwait("a sapper comes", function HasSapper)
        call BotCastOn(BotFindUnit(BotPlayer(), 'ngsp'), "selfdestruct", column)
        call Listen()
    endloop
endfunction

function SealTunnels takes nothing returns nothing
    call Arrive()
    call Talk(gg_rct_GoblinTripwire)
    // Either column brings a tunnel down.
    if IsWatching() then
        call BlowUp(gg_rct_NearTunnel01, gg_dest_BTsc_0453)
        call BlowUp(gg_rct_NearTunnel02, gg_dest_BTsc_0073)
        call BlowUp(gg_rct_NearTunnel03, gg_dest_BTsc_0463)
    else
        call BlowUp(gg_rct_NearTunnel03, gg_dest_BTsc_0461)
        call BlowUp(gg_rct_NearTunnel02, gg_dest_BTsc_0460)
        call BlowUp(gg_rct_NearTunnel01, gg_dest_BTsc_0462)
    endif
    call BotAwaitTrigger(gg_trg_Quest_SealTunnel_Update2)
    call Leave(gg_rct_Zone_Orgrimmar_Tripwire, "EarnKeep")
endfunction

function RevisitTunnels takes nothing returns nothing
    call Arrive()
    call TestAssert(GetWidgetLife(gg_dest_BTsc_0453) < 1, "the column stands again")
    call BotAwaitQuestDone("Seal the Tunnel")
    call FallAndRise()
    call SaveAndLoad("LeaveTunnels")
endfunction

function LeaveTunnels takes nothing returns nothing
    call Arrive()
    call Leave(gg_rct_Zone_Orgrimmar_Tripwire, "OnToTheIsles")
endfunction
