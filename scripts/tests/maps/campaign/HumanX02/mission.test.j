// Kael loses his outposts, takes a gold mine back with the Naga, and razes Dalvengyr's base.

// The story waits for the outposts to fall, so the elves are not strong until they have.
function AwaitTheNaga takes nothing returns nothing
    call BotSetPatience(600)
    call BotAwaitQuestGiven("Acquire Gold Mine")
endfunction

// The army sails to a shore, and a worker builds where the undead's town was.
function Resettle takes real shoreX, real shoreY, player owner, real x, real y returns nothing
    local unit worker
    call AwaitTheNaga()
    call BotSetStrong(true)
    call BotTrain(1, 'nhew')
    set worker = BotFindUnit(BotPlayer(), 'nhew')
    call BotEnlist(worker)
    call BotMarchTo(2000, -500)
    call BotFerry(gg_unit_hbot_0125, 1900, -1000, shoreX, shoreY)
    call BotRaze(owner)
    call BotDismiss(worker)
    call BotVisit(worker, x, y)
    call BotBuild('htow', x, y)
    call BotAwaitQuestDone("Acquire Gold Mine")
endfunction

function RazeTheBase takes nothing returns nothing
    call BotRaze(udg_P4_Undead)
    call BotAwaitQuestDone("Crush and Destroy")
    call BotAwaitVictory(gg_trg_Ending_Cinematic_Q)
    call BotAwaitNextLevel("HumanX03.w3x")
endfunction

function Win takes nothing returns nothing
    call Resettle(2500, -2400, udg_P7_Undead, 2200, -4200)
    call BotRaze(udg_P3_Undead)
    call BotMarchTo(-7000, 1500)
    call RazeTheBase()
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_win_from_the_north takes nothing returns nothing
    call BotSkipCinematics(true)
    call Resettle(2400, 7100, udg_P6_Undead, 1100, 8000)
    call BotMarchUntil(5400, 8400, gg_trg_Make_Lizard_Drop_Item)
    call BotRaze(udg_P5_Undead)
    call RazeTheBase()
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call AwaitTheNaga()
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat_Units_Dead)
endfunction
