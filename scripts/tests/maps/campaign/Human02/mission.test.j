// Arthas builds a camp, hunts a drake with the dwarves, and kills the Blademaster.

// The dwarves make an orb of its heart, even if their forge has been wrecked.
function HuntSearinox takes boolean wrecks returns nothing
    call BotMarchUntil(-100, -3100, gg_trg_Dwarves_Queue)
    call BotAwaitQuestGiven("Searinox")
    if wrecks then
        call BotWeaken()
        call BotDestroy(udg_DwarvenBlacksmith)
        call BotSetStrong(true)
    endif
    call BotMarchTo(3376, -5888)
    call BotDestroy(udg_Searinox)
    call BotPickUp(udg_Arthas, 'sehr')
    call BotEnter(udg_Arthas, gg_rct_Dwarves)
    call BotAwaitQuestDone("Searinox")
    call TestAssert(BotCarried(udg_Arthas, 'ofir') != null, "no orb")
endfunction

function BuildCamp takes nothing returns nothing
    call TestSelectUnit(BotPlayer(), BotFindUnit(BotPlayer(), 'hwtw'))
    call TestSelectUnit(BotPlayer(), BotStartBuilding('hbar', -3000, -3600))
    call BotStartBuilding('hhou', -2900, -4400)
    call BotStartBuilding('hhou', -3200, -4600)
    call BotStartBuilding('hhou', -2600, -4400)
    call BotStartBuilding('hhou', -2600, -4100)
    call BotDestroy(udg_Crate01)
    call BotDestroy(udg_Crate02)
    call BotTrain(6, 'hfoo')
    call BotAwaitQuestDone("Establish Base")
endfunction

// The Blademaster shows himself when the camp stands, or when Arthas comes near him before that.
function Win takes boolean buildsFirst returns nothing
    call BotSetStrong(true)
    call BotAwaitControl()
    call HuntSearinox(not buildsFirst)
    call BotMarchTo(-3408, 16)
    if buildsFirst then
        call BuildCamp()
    else
        call BotMarchUntil(3100, 2137, gg_trg_Blademaster_Cinematic_Failsafe)
    endif
    call BotAwaitQuestGiven("Blademaster")
    call BotDestroy(udg_Blademaster)
    call BotAwaitQuestDone("Blademaster")
    if not buildsFirst then
        call BuildCamp()
    endif
    call BotAwaitVictory(gg_trg_Victory_Cinematic)
    call BotAwaitNextLevel("Human02Interlude.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(true)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(false)
endfunction

// The army turns on Arthas, and then on its own camp.
function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetStrong(true)
    call BotBuild('hhou', -3200, -4600)
    call BotBuild('hbar', -3000, -3600)
    call BotTrain(3, 'hfoo')
    call BotDismiss(udg_Arthas)
    call BotWeaken()
    call BotDestroy(udg_Arthas)
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_All_Buildings_Destroyed)
endfunction
