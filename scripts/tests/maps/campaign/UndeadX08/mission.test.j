// Arthas and Illidan race for the four obelisks of the Frozen Throne. Illidan sets out only if he has
// his AI script.

function Begin takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("The Frozen Throne")
    call BotPickUp(udg_Arthas, 'skul')
    call BotMarchTo(-6000, -8000)
    call BotStartBuilding('unpl', -6800, -7400)
endfunction

function IllidanRaces takes nothing returns boolean
    call BotWait(90)
    return GetTriggerExecCount(gg_trg_Illidan_Leaves_Home) > 0
endfunction

function IllidanHasTwo takes nothing returns boolean
    return udg_ObeliskIllidanCount >= 2
endfunction

function ArthasIsFree takes nothing returns boolean
    return not udg_ArthasSummoning
endfunction

// The army kills the slaves of Illidan's town there, and Arthas stands in the obelisk's
// circle for half a minute.
function Capture takes player town, rect circle returns nothing
    call BotMarchTo(GetRectCenterX(circle), GetRectCenterY(circle))
    call BotDestroyType(town, 'nmpe')
    call BotEnter(udg_Arthas, circle)
    call BotWait(2)
    call BotAwait("the obelisk is taken", function ArthasIsFree)
endfunction

// Illidan may take one back meanwhile.
function CaptureAll takes nothing returns nothing
    loop
        exitwhen udg_ObeliskArthasCount >= 4
        if not udg_Obelisk04ArthasOwned then
            call Capture(udg_P10_COP_04, gg_rct_Obelisk_04)
        elseif not udg_Obelisk03ArthasOwned then
            call Capture(udg_P09_COP_03, gg_rct_Obelisk_03)
        elseif not udg_Obelisk02ArthasOwned then
            call Capture(udg_P08_COP_02, gg_rct_Obelisk_02)
        else
            call Capture(udg_P07_COP_01, gg_rct_Obelisk_01)
        endif
    endloop
    call BotAwaitQuestDone("The Frozen Throne")
    call BotAwaitVictory(gg_trg_Victory_All_Obelisks)
    call BotAwaitNextLevel("War3XBonusCredits.w3x")
endfunction

// Illidan gets a start of two obelisks, and builds a town at each.
function test_win_watching takes nothing returns nothing
    call Begin()
    call BotSetPatience(1500)
    if IllidanRaces() then
        call BotAwait("Illidan has two obelisks", function IllidanHasTwo)
    endif
    call CaptureAll()
endfunction

// Arthas builds at three obelisks before he takes them.
function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Begin()
    call BotHeadFor(-4600, -1100)
    call BotStartBuilding('unpl', -4700, -2000)
    call BotHeadFor(-450, -4600)
    call BotStartBuilding('unpl', -1400, -5000)
    call BotHeadFor(3400, -1000)
    call BotBuild('unpl', 3600, -1500)
    call BotMarchTo(-5000, 3300)
    call CaptureAll()
endfunction

// The map sends a new Acolyte when the last has died. He follows the others.
function AllHaveFallen takes nothing returns boolean
    call BotEnlist(BotFindUnit(BotPlayer(), 'uaco'))
    return udg_GameOver
endfunction

// Without his script Illidan stays at home, and Arthas's whole force walks to its death instead.
function test_lose_the_obelisks_or_the_army takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetStrong(true)
    call BotSetPatience(2400)
    if IllidanRaces() then
        call BotAwaitDefeat(gg_trg_Defeat_Obelisks_Lost)
        return
    endif
    call BotWeaken()
    call BotHeadFor(3700, -8000)
    call BotAwait("all have fallen", function AllHaveFallen)
    call BotAwaitDefeat(gg_trg_Defeat_Units_Dead)
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetStrong(true)
    call BotAwaitControl()
    call BotMarchTo(-4600, -1100)
    call BotBuild('unpl', -4700, -2000)
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat_All_Buildings_Dead)
endfunction
