-- DotF, which is built from TypeScript. Two users have a hero each.

local function heroOf(who)
    local owned = GetUnitsOfPlayerAll(who)
    local hero = FirstOfGroup(owned)
    DestroyGroup(owned)
    return hero
end

function setup()
    TestWaitUntil(function() return heroOf(Player(1)) ~= nil end, 60)
end

function test_the_users_swap_heroes_by_chat()
    local red, blue = heroOf(Player(0)), heroOf(Player(1))
    TestChat(Player(1), "-swap")
    TriggerSleepAction(1)
    TestAssert(heroOf(Player(0)) == blue and heroOf(Player(1)) == red, "the heroes are swapped")
end

function test_a_hero_walks_where_its_user_sends_it()
    local hero = heroOf(Player(0))
    local x, y = GetUnitX(hero), GetUnitY(hero) + 200
    TestAssert(TestPointOrder(Player(0), hero, "move", x, y), "the order is accepted")
    TestWaitUntil(function() return IsUnitInRangeXY(hero, x, y, 50) end, 10)
end
