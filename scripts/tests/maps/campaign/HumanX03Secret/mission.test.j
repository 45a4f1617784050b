// A tower defence: thirty waves of Garithos's men run for the portal by which the blood elves flee.
// No defeat: the map's needs every building to fall, but it is won as soon as the portal is near that.

// Towers from west to east, with room to walk between them.
function BuildRow takes integer kind, integer count, real x, real y returns nothing
    loop
        exitwhen count == 0
        set count = count - 1
        call BotBuild(kind, x + 256 * count, y)
    endloop
endfunction

function End takes trigger cause returns nothing
    call BotAwaitVictory(cause)
    call TestAssert(IsQuestCompleted(TestFindQuest("Defend the Portal")), "the quest is open")
    call BotAwaitNextLevel("HumanX03Interlude.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Defend the Portal")
    call BotHeadFor(1150, -900)
    call BuildRow('net1', 6, -1500, -850)
    call BuildRow('nbt1', 4, -200, -750)
    call BuildRow('net1', 8, -1000, 600)
    call BotDestroy(udg_Vault01)
    call BotDestroy(udg_Vault02)
    call BotDestroy(udg_Vault03)
    call BotHeadFor(1150, -900)
    call BotSetPatience(2400)
    call BotAwaitTrigger(gg_trg_New_Unit_Tower3)
    call BuildRow('nft1', 4, -900, 150)
    call BotAwaitTrigger(gg_trg_New_Unit_Tower4)
    call BuildRow('ndt1', 6, -600, 2500)
    call BotAwaitTrigger(gg_trg_New_Unit_Tower5)
    call BuildRow('ntt1', 6, -700, 3400)
    call End(gg_trg_Victory_Final_Wave)
endfunction

// With no towers the portal soon gives way, and that is a victory too.
function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetPatience(900)
    call End(gg_trg_Victory_Portal_Dying)
endfunction
