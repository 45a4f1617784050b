// Illidan's Naga swim down the river to the undead who beset Tyrande, while Malfurion holds his base.

function Win takes integer delay returns nothing
    call BotSetStrong(true)
    call BotSetAllyStrong(udg_P04_PurplePlayer, true)
    call BotSetAllyStrong(Player(2), true)
    call BotAwaitQuestGiven("Tyrande's Rescue")
    call BotDismiss(udg_Furion)

    call BotMarchTo(4200, 2000)
    call BotAwaitQuestGiven("Dam Trolls")
    call BotDestroyGroup(udg_TrollVillage)
    call BotAwaitQuestDone("Dam Trolls")

    // With their AI script, the undead meanwhile fly over to Tyrande's island.
    call BotWait(delay)
    call BotRaze(Player(4))
    call BotAwaitQuestDone("Tyrande's Rescue")
    call BotAwaitVictory(gg_trg_Victory_Illidan_Reaches_Tyrande)
    call BotAwaitNextLevel("NightElfX08Finale.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(900)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(0)
endfunction

function test_lose_illidans_base takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat_Units_Dead)
endfunction

function test_lose_malfurions_base takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotSetStrong(true)
    call BotDismissAll()
    call BotEnlist(udg_Furion)
    call BotSetPatience(900)
    call TestSelectUnit(BotPlayer(), BotFindUnit(udg_P04_PurplePlayer, 'etoa'))
    call BotRaze(udg_P04_PurplePlayer)
    call BotAwaitDefeat(gg_trg_Mission_Failed_Furion_Base_Dead)
endfunction
