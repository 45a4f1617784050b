// Thrall gathers the crews of the wrecks along the coast, and defends Cairne's village.

function Pass takes rect place, trigger tripwire returns nothing
    call BotMarchUntil(GetRectCenterX(place), GetRectCenterY(place), tripwire)
endfunction

function Repel takes trigger spawn, group wave returns nothing
    call BotAwaitTrigger(spawn)
    call BotMarchTo(8800, 1300)
    call BotDestroyGroup(wave)
endfunction

function ReachCairne takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitTrigger(gg_trg_Troll_Message)
    call BotWait(20)
    call BotDestroy(gg_dest_LTcr_1178)
    call Pass(gg_rct_TriggerVoiceOver03, gg_trg_VoiceOver03)
    call Pass(gg_rct_TriggerChainLightningHint, gg_trg_Chain_Lightning_Hint)
    call Pass(gg_rct_TriggerVoiceOver02, gg_trg_VoiceOver02)
    call BotDestroy(gg_dest_LTcr_0357)
    call Pass(gg_rct_TriggerEvent04, gg_trg_ScriptedEvent04)
    call Pass(gg_rct_TriggerEvent01, gg_trg_ScriptedEvent01)
    call Pass(gg_rct_TriggerEvent02A, gg_trg_ScriptedEvent02)
    call Pass(gg_rct_TriggerVoiceOver01, gg_trg_VoiceOver01)
    call Pass(gg_rct_TriggerRescue01, gg_trg_RescueTrolls01)
    call BotDestroy(gg_dest_LTcr_0762)
    call Pass(gg_rct_TriggerEvent03A, gg_trg_ScriptedEvent03)

    // From the first wreck the way leads inland, past the centaurs' canyon, to the second.
    call Pass(gg_rct_TriggerShip01C, gg_trg_RescueShip01)
    call Pass(gg_rct_TriggerEvent05, gg_trg_ScriptedEvent05)
    call Pass(gg_rct_CentaurReveal, gg_trg_Reveal_Centaur_Canyon)
    call Pass(gg_rct_SpotShip02, gg_trg_SpotShip02)
    call Pass(gg_rct_TriggerShip02, gg_trg_RescueShip02)
    call BotDestroy(gg_dest_LTcr_0978)
    call BotDestroy(gg_dest_LTcr_2152)
    call BotDestroyGroup(udg_CentaurGroup02)
    call BotAwaitQuestDone("Rally the Horde")
    call BotAwaitQuestGiven("Protect Cairne")
endfunction

// Scouts are at the village already, and three waves follow them.
function Win takes nothing returns nothing
    call ReachCairne()
    call BotSetAllyStrong(Player(5), true)
    call Pass(gg_rct_EnterVillage, gg_trg_Player_Enters_Village)
    call BotDestroyGroup(udg_AttackWave00)
    call Repel(gg_trg_AttackWave01Spawn, udg_AttackWave01)
    call BotHeadFor(8800, 1300)
    call BotAwaitQuestDone("Protect Cairne")
    call BotAwaitVictory(gg_trg_AttackWave03Defeated)
    call BotAwaitNextLevel("Orc02.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

// Thrall leaves the tauren to fight alone.
function test_lose_cairne takes nothing returns nothing
    call BotSkipCinematics(true)
    call ReachCairne()
    call Pass(gg_rct_EnterVillage, gg_trg_Player_Enters_Village)
    call BotDestroy(gg_dest_LTcr_1469)
    call BotSetPatience(1200)
    call BotAwaitDefeat(gg_trg_Cairne_Defeat)
endfunction

function test_lose_thrall takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDismiss(udg_Thrall)
    call BotDestroy(udg_Thrall)
    call BotAwaitDefeat(gg_trg_Thrall_Defeat)
endfunction
