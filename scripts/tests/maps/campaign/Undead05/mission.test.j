// Arthas stops Sylvanas's runners, razes her base, and takes the Sunwell from its guardians.

function StopTheFirstRunner takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Silvermoon Runners")
    call BotAwaitTrigger(gg_trg_TriggerGargoyleCinematic)
    call BotAwaitTrigger(gg_trg_RunnerDies)
endfunction

function Win takes nothing returns nothing
    call StopTheFirstRunner()

    // The villagers flee, and the next runner is caught as he sets out.
    call BotMarchTo(-3500, 0)
    call BotMarchTo(-1191, 292)
    call BotMarchTo(-730, 1325)
    call BotAwaitTrigger(gg_trg_ReoccuringRunnerTimerExpiresMessage)
    call BotWait(2)
    call BotDestroy(udg_Runner)
    call BotMarchTo(-1600, 6000)
    call BotRaze(udg_PlayerSylvanus)
    call BotAwaitQuestDone("Sylvanas Windrunner")
    call BotAwaitQuestDone("Silvermoon Runners")

    call BotMarchTo(-4300, -2500)
    call BotMarchTo(-2500, -4500)
    call BotDestroyGroup(udg_GuardianGroup)
    call BotAwaitRequirement("The Sunwell", 1)
    call BotVisitUntil(udg_Arthas, -768, -6656, gg_trg_BothRequirementsMet)
    call BotAwaitVictory(gg_trg_BothRequirementsMetMessage)
    call BotAwaitNextLevel("Undead05Interlude.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

// The second runner gets through.
function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call StopTheFirstRunner()
    call BotMarchTo(-3500, 0)
    call BotMarchTo(5500, 1500)
    call BotSetPatience(600)
    call BotAwaitQuestFailed("Silvermoon Runners")
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_AllPlayerBuildingsDestroyed)
endfunction
