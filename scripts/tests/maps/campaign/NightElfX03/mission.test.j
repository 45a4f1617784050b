// Maiev searches the Tomb of Sargeras for Illidan and ten pieces of an orb, and flees as it floods.

globals
    destructable tree = null
endglobals

function NoteTree takes nothing returns nothing
    set tree = GetEnumDestructable()
endfunction

function Blink takes real fromX, real fromY, real x, real y returns nothing
    call BotVisit(udg_Maiev, fromX, fromY)
    // She may have to wait for mana, and must not chase anyone meanwhile.
    call TestImmediateOrder(BotPlayer(), udg_Maiev, "holdposition")
    call BotCastAt(udg_Maiev, "blink", x, y)
endfunction

// Blinks to a fragment of the orb, and back.
function Fetch takes real fromX, real fromY, real x, real y returns nothing
    call BotMarchTo(fromX, fromY)
    call Blink(fromX, fromY, x, y)
    call BotPickUp(udg_Maiev, 'sorf')
    call Blink(x, y, fromX, fromY)
endfunction

function SearchTheHalls takes nothing returns nothing
    call BotBreak(-4224, 320)
    call BotMarchTo(-4096, 896)
    call BotDestroy(gg_dest_ZTsg_2501)
    call BotMarchTo(-2600, -400)
    call BotBreak(-3840, -1792)
    call BotMarchUntil(1024, -3400, gg_trg_R1_Found)
    call BotAwaitQuestGiven("Barriers")
    call BotBreak(1024, -3776)
    call BotEnter(udg_Maiev, gg_rct_Door_Plate_Tripwire)
    call Blink(1000, -4100, 350, -4080)
    call BotPickUp(udg_Maiev, 'sorf')
    call Blink(350, -4080, 1000, -4100)
    call BotMarchTo(830, -1400)
    call Blink(800, -1720, 40, -1750)
    call BotPickUp(udg_Maiev, 'sorf')
    call Blink(-900, -1750, -800, -2450)
endfunction

// The plate has opened a door, from which Maiev blinks on from room to room.
function SearchTheCellars takes nothing returns nothing
    call BotMarchTo(-1664, -3300)
    call Blink(-1664, -4050, -1700, -4600)
    call Blink(-1800, -4600, -2400, -4600)
    call BotPickUp(udg_Maiev, 'sorf')
    call Blink(-2400, -4600, -1700, -4600)
    call Blink(-1700, -4560, -1664, -3950)
    call Blink(-3770, -3300, -3770, -3575)
    call Blink(-5440, -4280, -5430, -3470)
    call BotPickUp(udg_Maiev, 'sorf')
    call Blink(-5440, -3400, -5440, -3900)
    call BotBreak(-4608, -1792)
endfunction

// A huntress's owl sees over the cliffs from a tree.
function PostOwl takes unit huntress, real x, real y returns nothing
    call EnumDestructablesInRect(Rect(x - 128, y - 128, x + 128, y + 128), null, function NoteTree)
    call BotCastOn(huntress, "sentinel", tree)
endfunction

function SearchTheCaves takes nothing returns nothing
    call BotMarchUntil(960, 704, gg_trg_Glyph2_Reached)
    call BotMarchTo(-1408, 2600)
    call BotMarchTo(-4200, 4000)
    call PostOwl(udg_Naisha, -4416, 4544)
    call Fetch(-4200, 3850, -3780, 3900)
    call BotMarchTo(-5250, 3750)
    call BotFellTrees(-5600, 3600, -5400, 4000)
    call BotMarchTo(-5250, 5500)
    call Blink(-5330, 5420, -5820, 4900)
    call BotBreak(-5952, 4672)
    call BotPickUp(udg_Maiev, 'sorf')
    call Blink(-5800, 4800, -5300, 4750)
    call BotMarchTo(-2900, 4600)
    call PostOwl(udg_IntroHuntressB, -2880, 4928)
    call Blink(-2900, 4750, -2850, 5600)
    call BotDestroy(gg_unit_ntrt_0022)
    call BotPickUp(udg_Maiev, 'sorf')
    call Blink(-2850, 5550, -2900, 4700)

    // A plate on the far bank raises the bridge.
    call BotMarchTo(-650, 4480)
    call Blink(-520, 4480, 290, 4480)
    call BotEnter(udg_Maiev, gg_rct_Bridge_Plate_Tripwire)
endfunction

function SearchTheVaults takes nothing returns nothing
    call BotMarchUntil(3136, 3300, gg_trg_Serpents_Reached)
    call BotMarchTo(7200, 2500)
    call BotFellTrees(7500, 2400, 7650, 2600)
    call BotAwaitQuestDone("Barriers")
    call BotMarchTo(7100, 3500)
    call Blink(7100, 3600, 7100, 4200)
    call Blink(7200, 4500, 7530, 4800)
    call BotLearn(udg_Maiev, 'AEbl')
    call Blink(7600, 4520, 6620, 4500)
    call BotBreak(6464, 4352)
    call BotPickUp(udg_Maiev, 'sorf')
    call Blink(6560, 4400, 7100, 4200)
    call Blink(7100, 3950, 7100, 3300)
    call BotBreak(7168, 1984)
    call BotBreak(6144, 768)
    call BotMarchUntil(3584, -2048, gg_trg_Glyph3_Reached)
    call BotBreak(4160, -2176)
    call Blink(4350, -1550, 3900, -1150)
    call Blink(3900, -600, 3700, 320)
    call BotPickUp(udg_Maiev, 'sorf')
    call Blink(3400, 330, 3400, -200)
    call BotMarchTo(5200, -2176)
    call Blink(4350, -3200, 4670, -3750)
    call BotPickUp(udg_Maiev, 'sorf')
    call BotAwaitQuestDone("The Shadow Orb")
    call Blink(4670, -3750, 4350, -3150)
endfunction

function IsFleeing takes nothing returns boolean
    return not udg_Resetting and not udg_GameOver
endfunction

// Runs to a point, and blinks the last stretch if she can, over whoever bars the way.
function Dash takes real x, real y returns nothing
    loop
        exitwhen IsUnitInRangeXY(udg_Maiev, x, y, 150) or not IsFleeing()
        if not (IsUnitInRangeXY(udg_Maiev, x, y, 1000) and TestPointOrder(BotPlayer(), udg_Maiev, "blink", x, y)) then
            call TestPointOrder(BotPlayer(), udg_Maiev, "move", x, y)
        endif
        call BotWait(1)
    endloop
endfunction

// Runs up to a wall or a river, and blinks over it.
function Leap takes real fromX, real fromY, real x, real y returns nothing
    loop
        exitwhen not IsFleeing()
        exitwhen IsUnitInRangeXY(udg_Maiev, fromX, fromY, 60) and TestPointOrder(BotPlayer(), udg_Maiev, "blink", x, y)
        call TestPointOrder(BotPlayer(), udg_Maiev, "move", fromX, fromY)
        call BotWait(1)
    endloop
    call BotWait(1)
endfunction

// The bridge is down again. If the flood catches her, the map lets her try once more.
function Escape takes nothing returns nothing
    call BotLeaveArmy()
    loop
        call BotAwait("the flight begins", function IsFleeing)
        call BotAwaitControl()
        call Dash(3800, -2150)
        call Dash(4100, -50)
        call Dash(5300, 950)
        call Leap(5650, 1380, 5750, 2300)
        call Dash(3900, 3300)
        call Leap(400, 4500, -550, 4480)
        call Leap(-900, 4300, -1300, 3400)
        call Dash(200, 2800)
        call Dash(1000, -2100)
        call Dash(-3600, -2400)
        call Leap(-4200, -1600, -4200, -800)
        call Dash(-5888, -512)
        exitwhen udg_GameOver
    endloop
endfunction

// One who is too slow is put back, and tries again.
function Win takes boolean dawdles returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("The Search for Illidan")
    call SearchTheHalls()
    call SearchTheCellars()
    call SearchTheCaves()
    call SearchTheVaults()
    call BotMarchTo(6000, -2176)
    call BotAwaitTrigger(gg_trg_Eye_Warning_Q)
    call BotDestroy(gg_dest_ZTsg_0915)
    call BotAwaitQuestGiven("The Tomb of Sargeras")
    if dawdles then
        call BotHalt()
        call BotAwaitTrigger(gg_trg_Reset_Cleanup)
    endif
    call Escape()
    call BotAwaitVictory(gg_trg_Victory_Escaped)
    call BotAwaitNextLevel("NightElfX04.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(true)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(false)
endfunction

function test_lose_maiev takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDestroy(udg_Maiev)
    call BotAwaitDefeat(gg_trg_Defeat_Maiev_Dead)
endfunction
