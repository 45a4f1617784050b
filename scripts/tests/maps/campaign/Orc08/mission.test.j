// Thrall fights through the Warsong clan, traps Grom in the soul gem, and carries him to Jaina.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotSetAllyStrong(Player(9), true)
    call BotAwaitControl()

    // The first fight with the clan brings down the infernals. Trolls are caged along the way.
    call BotMarchTo(5000, -9376)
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
    call BotUseItemOn(udg_Thrall, 'gsou', udg_Grom)
    call BotAwaitRequirement("Hellscream", 1)
    call BotEnter(udg_Thrall, gg_rct_Jaina_COP)
    call BotAwaitQuestDone("Hellscream")
    call BotAwaitVictory(gg_trg_Thrall_Gets_to_COP_with_Grom_Cin)
    call BotAwaitNextLevel("")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_No_Buildings)
endfunction
