// An undead and a night elf start, on the empty map. It needs no game and no download:
//     jassrun run scripts/examples/two_mines.j --player 0=undead --player 1=nightelf --for 5m

globals
    unit haunted = null
    unit entangled = null
endglobals

function YesOrNo takes boolean answer returns string
    if answer then
        return "yes"
    endif
    return "no"
endfunction

function Describe takes unit mine returns nothing
    local string gold = I2S(GetResourceAmount(mine))
    local string blight = YesOrNo(IsPointBlighted(GetUnitX(mine), GetUnitY(mine)))
    call BJDebugMsg(GetUnitName(mine) + ": " + gold + " gold, on blight: " + blight)
endfunction

function StartUndead takes player owner, real x returns nothing
    call CreateUnit(owner, 'unpl', x, 0, 270)
    set haunted = CreateBlightedGoldmine(owner, x, 768, 270)
    call SetResourceAmount(haunted, 12500)
endfunction

function StartNightElf takes player owner, real x returns nothing
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', x, 640, 270)
    local group shown = CreateGroup()
    call IssueTargetOrder(CreateUnit(owner, 'etol', x, 0, 270), "entangleinstant", mine)

    // The plain mine is now hidden under the entangled one.
    call GroupEnumUnitsInRange(shown, GetUnitX(mine), GetUnitY(mine), 32, null)
    set entangled = FirstOfGroup(shown)
    call DestroyGroup(shown)
    set shown = null
    set mine = null
endfunction

function main takes nothing returns nothing
    call StartUndead(Player(0), -2048)
    call StartNightElf(Player(1), 2048)
    call TriggerSleepAction(10)
    call Describe(haunted)
    call Describe(entangled)
endfunction
