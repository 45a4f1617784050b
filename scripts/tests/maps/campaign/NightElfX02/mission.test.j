// Maiev sails among the Broken Isles, lays Drak'thul's ghosts, and fights her way to the tomb.

globals
    unit ship = null
endglobals

function BuyShip takes unit shipyard returns nothing
    call TestSelectUnit(BotPlayer(), shipyard)
    call BotBuy(udg_Maiev, shipyard, 'etrs')
    set ship = BotFindUnit(BotPlayer(), 'etrs')
endfunction

// The army goes down to the shore first, or the ship would seek it under the cliffs.
function Sail takes real fromX, real fromY, real toX, real toY returns nothing
    call BotMarchTo(fromX, fromY)
    call BotFerry(ship, fromX, fromY, toX, toY)
endfunction

function SilenceTheGhosts takes nothing returns nothing
    call BotMarchUntil(336, -1750, gg_trg_Player_Meets_Hermit)
    call BotAwaitQuestGiven("Silence the Ghosts")
    call BuyShip(gg_unit_nshp_0013)
    call Sail(-200, -400, 2400, 600)
    call BotMarchTo(3920, -688)
    call BotRaze(udg_P5_SummoningPits)
    call BotPickUp(udg_Maiev, 'skrt')
    call Sail(2150, 600, -200, -600)
    call BotEnter(udg_Maiev, gg_rct_Hermit_Tripwire_A)
    call BotAwaitQuestDone("Silence the Ghosts")
endfunction

// The way north leads by the naga's outpost, the twin trees and the library.
function SeeTheSights takes nothing returns nothing
    call Sail(-200, -400, -3700, -1600)
    call BotRaze(udg_P1_Naga)
    call BotMarchTo(-5072, -864)
    call BotMarchTo(-3900, 2200)
    call Sail(-3400, 1900, -3200, 7300)
    call BotMarchTo(-3824, 8500)
    // The naga have a new taunt for each fight, if four minutes have passed since the last.
    call BotWait(250)
    call Sail(-3200, 6900, -1200, 6500)
endfunction

// Illidan is found by coming near the tomb, or by razing the base before it.
function Win takes boolean tours returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Locate Illidan")
    call SilenceTheGhosts()
    if tours then
        call SeeTheSights()
        call BotRaze(udg_P3_Naga2)
        call BotWait(250)
    else
        call Sail(-200, -400, 0, 4500)
    endif
    call BotBreak(1120, 8032)
    call BotMarchTo(1632, 8200)
    call BotAwaitQuestGiven("Naga Guardians")
    call BotDestroyGroup(udg_TombGuards)
    call BotAwaitVictory(gg_trg_Victory_Naga_Dead)
    call BotAwaitNextLevel("NightElfX03.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(true)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(false)
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call TestSelectUnit(BotPlayer(), gg_unit_nshp_0016)
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat_Base_Dead)
endfunction
