// Runs with a map: shows each unit that stands on it, with what the editor can set.

function Show takes nothing returns nothing
    local unit u = GetEnumUnit()
    local string line = I2S(GetUnitTypeId(u)) + " of " + I2S(GetPlayerId(GetOwningPlayer(u)))
    set line = line + " gold " + I2S(GetResourceAmount(u)) + " life " + R2S(GetWidgetLife(u))
    set line = line + " range " + R2S(GetUnitAcquireRange(u))
    set line = line + " to " + R2S(WaygateGetDestinationX(u)) + " " + R2S(WaygateGetDestinationY(u))
    call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, line)
endfunction

function scenario takes nothing returns nothing
    local group all = CreateGroup()
    call GroupEnumUnitsInRect(all, GetWorldBounds(), null)
    call ForGroup(all, function Show)
    call EndGame(false)
endfunction
