// Thrall fights through the Warsong clan, traps Grom in the soul gem, and carries him to Jaina.

// The order is lost if Grom falls or vanishes first.
function Capture takes nothing returns nothing
    loop
        call BotUseItemOn(udg_Thrall, 'gsou', udg_Grom)
        exitwhen BotCarried(udg_Thrall, 'gsou') == null
    endloop
    call BotAwaitRequirement("Hellscream", 1)
endfunction

// Thrall falls, which sets Grom free. The altar brings him back with a new gem.
function FallAndReturn takes nothing returns nothing
    call BotWeaken()
    call BotDismiss(udg_Thrall)
    call BotDestroy(udg_Thrall)
    call BotSetStrong(true)
    call BotMarchTo(-200, -7200)
    call BotRevive(udg_Thrall)
    call BotRecall()
    call BotAwaitTrigger(gg_trg_Thrall_Dead_New_Gem)
endfunction

function Win takes boolean falls returns nothing
    call BotSetStrong(true)
    call BotSetAllyStrong(Player(9), true)
    call BotAwaitControl()

    // The first fight with the clan brings down the infernals. Trolls are caged along the way.
    call BotMarchTo(5776, -9376)
    call BotDestroy(gg_dest_LOcg_2857)
    call BotDestroy(gg_dest_LOcg_2856)
    call BotDestroy(gg_dest_LOcg_2858)
    call BotAwaitTrigger(gg_trg_First_Infernal_Wave)
    call BotDestroy(gg_dest_LOcg_2859)
    call BotDestroy(gg_dest_LOcg_2861)
    call BotDestroy(gg_dest_LOcg_2862)

    call BotMarchTo(2900, 5200)
    call BotEnter(udg_Thrall, gg_rct_Grom_Throne)
    call BotAwaitTrigger(gg_trg_Confront_Grom_Cin_Que)
    call BotAwaitControl()
    call Capture()
    if falls then
        call FallAndReturn()
        call BotAttackUntil(udg_Grom, gg_trg_Grom_Dead)
        call Capture()
    endif
    call BotEnter(udg_Thrall, gg_rct_Jaina_COP)
    call BotAwaitQuestDone("Hellscream")
    call BotAwaitVictory(gg_trg_Thrall_Gets_to_COP_with_Grom_Cin)
    call BotAwaitNextLevel("")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(true)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(false)
endfunction

// This leaves Jaina no way back from death.
function RazeHerTown takes nothing returns nothing
    call BotDestroyType(Player(9), 'htow')
    call BotDestroyType(Player(9), 'hkee')
    call BotDestroyType(Player(9), 'hcas')
    call BotDestroyType(Player(9), 'hpea')
    call BotDestroyType(Player(9), 'hmil')
    call BotDestroyType(Player(9), 'halt')
endfunction

// The orcs turn on their ally.
function test_lose_jaina takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetStrong(true)
    call RazeHerTown()
    call BotWait(10)
    call RazeHerTown()
    call BotDestroy(udg_Jaina)
    call BotAwaitDefeat(gg_trg_Jaina_Killed_Defeat)
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_No_Buildings)
endfunction
