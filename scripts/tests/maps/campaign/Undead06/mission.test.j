// Arthas and Kel'Thuzad kill the heroes of the five Blackrock villages, and raze the last of them.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Orc Heroes")
    call BotDestroy(udg_Blademaster01)
    call BotDestroy(udg_Blademaster02)
    call BotRaze(Player(11))
    call BotDestroy(udg_Farseer02)
    call BotMarchTo(2000, 1200)
    call BotDestroy(gg_dest_LOcg_0401)
    call BotDestroy(udg_Farseer01)

    call BotMarchTo(2832, 4512)
    call BotDestroy(udg_BlademasterBlackrock)
    call BotAwaitQuestDone("Orc Heroes")
    call BotRaze(Player(0))
    call BotAwaitQuestDone("Demon Gate")
    call BotAwaitVictory(gg_trg_Red_Town_Dead)
    call BotAwaitNextLevel("Undead07.w3m")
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
    call BotAwaitDefeat(gg_trg_No_More_Buildings)
endfunction
