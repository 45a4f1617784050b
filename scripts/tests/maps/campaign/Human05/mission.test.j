// Arthas holds Hearthglen until Uther comes, or else razes the undead's bases before that.

// The villagers who ate the grain rise as zombies. Those to the south take up arms.
function SecureTheTown takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitTrigger(gg_trg_Mission_Begins)
    call BotDestroyGroup(udg_CorruptVillagerGroup1)
    call BotMarchUntil(7100, -7500, gg_trg_Villagers_Greeting_QUE)
    call BotMarchTo(2576, -7568)
    call BotAwaitTrigger(gg_trg_Dark_Conversion_Outside_Farm)
    call BotDestroy(gg_dest_LTcr_2633)
endfunction

// The caravan is left to spread the plague through all four villages.
function HoldOut takes nothing returns nothing
    call BotMarchTo(5000, -5000)
    call BotSetPatience(1800)
    call BotAwaitQuestGiven("Grain Caravan")
    call BotAwaitQuestFailed("Grain Caravan")
    call BotAwaitTrigger(gg_trg_Dark_Conversion_Farm_04)
    call BotAwaitTrigger(gg_trg_ArthasHopeless)
endfunction

function Sally takes nothing returns nothing
    call BotDestroy(gg_dest_LOcg_1355)
    call BotRaze(Player(6))
    call BotMarchUntil(-6704, 2992, gg_trg_Ogres_QUE)
    call BotAwaitQuestGiven("Grain Caravan")
    call BotDestroyGroup(udg_TheCaravanWagons)
    call BotAwaitQuestDone("Grain Caravan")
    call BotPickUp(udg_Arthas, 'stwp')
    call BotRaze(Player(3))
    call BotRaze(Player(6))
    call BotAwaitTrigger(gg_trg_Victory1)
endfunction

function Win takes boolean holdsOut returns nothing
    call SecureTheTown()
    if holdsOut then
        call HoldOut()
    else
        call Sally()
    endif
    call BotAwaitVictory(gg_trg_Ending_Start)
    call BotAwaitNextLevel("Human05Interlude.w3m")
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
    call BotSetStrong(true)
    call BotAwaitTrigger(gg_trg_Mission_Begins)
    call BotDestroyGroup(udg_CorruptVillagerGroup1)
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat)
endfunction
