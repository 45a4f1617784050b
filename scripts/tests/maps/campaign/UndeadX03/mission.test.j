// Sylvanas's banshees possess the leaders of the ogres and the bandits, and she razes the base of
// Varimathras.

// A banshee who stays behind keeps her mana.
function SpareBanshee takes nothing returns unit
    local unit banshee = BotFindUnit(BotPlayer(), 'uban')
    call BotDismiss(banshee)
    call BotCast(banshee, "curseoff")
    return banshee
endfunction

// She goes alone, since the army would kill the leader.
function Possess takes unit banshee, unit leader, string title returns nothing
    call BotCastOn(banshee, "possession", leader)
    call BotAwaitQuestDone(title)
endfunction

function IsQuiet takes nothing returns boolean
    return IsTriggerQueueEmptyBJ()
endfunction

// Sylvanas has a word for the hireling if nobody else is speaking.
function Hire takes unit camp, integer kind returns nothing
    call BotApproach(udg_Sylvanas, camp)
    call BotAwait("all is said", function IsQuiet)
    call BotBuy(udg_Sylvanas, camp, kind)
endfunction

// The enemy has `siege` seconds for his attacks before the player sets out.
function Win takes integer siege returns nothing
    local unit banshee
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Varimathras")
    set banshee = SpareBanshee()
    call BotWait(siege)
    call BotMarchTo(1300, -5300)

    // The bandit lord is behind a gate.
    call BotMarchTo(-800, 0)
    call BotMarchTo(2200, 0)
    call BotDestroy(gg_dest_LTg1_2757)
    call BotMarchTo(1200, 1500)
    call BotMarchTo(2200, -600)
    call Possess(banshee, udg_UnitBanditLord, "Bandit Lord")
    call Hire(udg_UnitMercenaryCamp01, 'n00F')

    // Gnolls and murlocs live on the way to the ogres, whose warlord is behind a wall of rocks.
    call BotMarchTo(-4800, 0)
    set banshee = SpareBanshee()
    call BotMarchTo(-6900, -1400)
    call BotMarchTo(-6400, -4700)
    call BotMarchTo(-4600, 1800)
    call BotMarchTo(-3200, 4600)
    call BotMarchTo(-6100, 5300)
    call BotMarchTo(-6700, 3400)
    call BotFellTrees(-6700, 2700, -6400, 2950)
    call BotMarchTo(-2500, 3800)
    call Possess(banshee, udg_UnitOgreWarlord, "Ogre Warlord")
    call Hire(udg_UnitMercenaryCamp02, 'n00B')
    call Hire(udg_UnitMercenaryCamp02, 'n00B')
    call BotMarchTo(-1100, 4900)
    call BotMarchTo(1000, 5200)

    call BotDestroy(udg_Varimathras)
    call BotDestroyGroup(udg_VarimathrasBuildings)
    call BotAwaitQuestDone("Varimathras")
    call BotAwaitVictory(gg_trg_Varimathras_Base_Destroyed)
    call BotAwaitNextLevel("UndeadX04.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(600)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(0)
endfunction

// First both optional quests fail, as the army kills the two leaders.
function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetStrong(true)
    call BotMarchTo(-4800, 0)
    call BotMarchTo(-6700, 3400)
    call BotFellTrees(-6700, 2700, -6400, 2950)
    call BotDestroy(udg_UnitOgreWarlord)
    call BotAwaitQuestFailed("Ogre Warlord")
    call BotMarchTo(-4800, 0)
    call BotDestroy(gg_dest_LTg1_2757)
    call BotDestroy(udg_UnitBanditLord)
    call BotAwaitQuestFailed("Bandit Lord")
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat_Units_Dead)
endfunction
