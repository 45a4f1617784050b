// Arthas and Jaina follow the plagued grain into Andorhal, and kill Kel'Thuzad.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Investigate Andorhal")

    // The country east of the camp has gnolls, a gold mine and a merchant.
    call BotMarchTo(2064, -3792)
    call BotMarchUntil(4480, -1792, gg_trg_GoldmineHint_Safeties)
    call BotMarchUntil(1184, -1600, gg_trg_Merchant_Hint)

    // The road leads past a burnt farm, and through the undead's base.
    call BotMarchTo(-5296, -2544)
    call BotMarchUntil(-3424, 1984, gg_trg_Granary01)
    call BotAwaitQuestDone("Investigate Andorhal")
    call BotAwaitQuestGiven("Confront Kel'Thuzad")

    // In the town a ghoul sits in a cage, and the buildings fall as they pass.
    call BotDestroyType(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'ngni')
    call BotDestroy(gg_dest_LOcg_2148)
    call BotAwaitTrigger(gg_trg_Timmy)
    call BotDestroy(udg_Timmy)
    call BotMarchUntil(-336, 2816, gg_trg_BarracksBlowUp)
    call BotMarchUntil(-1616, 3344, gg_trg_TowerBlowUp)
    call BotAttackUntil(udg_KelThuzad, gg_trg_Ending)
    call BotAwaitVictory(gg_trg_Ending)
    call BotAwaitNextLevel("Human05.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

// Arthas falls first, and there is no altar to bring him back.
function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDismiss(udg_Arthas)
    call BotDestroy(udg_Arthas)
    call BotAwaitTrigger(gg_trg_Hero_Revive_Hint_No_Altar)
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_TownIsDestroyed)
endfunction
