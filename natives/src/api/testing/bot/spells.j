// Skills, spells and any other order of one unit. An order is given again while it is refused, as for
// a cooldown or for mana, and the move ends when the unit has carried it out.

// Spends a hero's skill point, once he has one.
function BotLearn takes unit hero, integer skill returns nothing
    call bot_BeginErrand(hero, "learn " + bot_Kind(skill))
    set bot_envoy = null
    loop
        exitwhen bot_Accepts(TestTrainOrder(bot_player, hero, skill))
        call bot_Turn()
    endloop
endfunction

// Waits while the envoy is busy with the order that it has just taken. It may die of that.
function bot_FinishOrder takes nothing returns nothing
    local integer order = GetUnitCurrentOrder(bot_envoy)
    set bot_refusal = null
    loop
        exitwhen order == 0 or GetUnitCurrentOrder(bot_envoy) != order or not bot_Lives(bot_envoy) or bot_HasWon()
        call bot_Turn()
    endloop
    call bot_EndErrand()
endfunction

// A turn after an order at a target was refused. One that is out of sight is walked towards.
function bot_SeekTurn takes widget target returns nothing
    if TestLastRefusal() == "TargetNotVisible" then
        call bot_WalkTurn(GetWidgetX(target), GetWidgetY(target))
    else
        call bot_ErrandTurn()
    endif
endfunction

function BotCast takes unit who, string order returns nothing
    call bot_BeginErrand(who, "order \"" + order + "\"")
    loop
        exitwhen bot_Accepts(TestImmediateOrder(bot_player, who, order))
        call bot_ErrandTurn()
    endloop
    call bot_FinishOrder()
endfunction

function BotCastAt takes unit who, string order, real x, real y returns nothing
    call bot_BeginWalk(who, "order \"" + order + "\" at " + bot_Point(x, y))
    loop
        exitwhen bot_Accepts(TestPointOrder(bot_player, who, order, x, y))
        call bot_ErrandTurn()
    endloop
    call bot_FinishOrder()
endfunction

function BotCastOn takes unit who, string order, widget target returns nothing
    call bot_BeginWalk(who, "order \"" + order + "\" on what was at " + bot_Place(target))
    loop
        exitwhen bot_Accepts(TestTargetOrder(bot_player, who, order, target))
        call bot_SeekTurn(target)
    endloop
    call bot_FinishOrder()
endfunction
