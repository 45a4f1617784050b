// Each test starts from a fresh game, just after the `main` of shop.j.

function test_buying_costs_gold takes nothing returns nothing
    call TestChat(Player(0), "-buy")
    call TestEqualInt(potions[0], 1)
    call TestEqualInt(Gold(Player(0)), 50)
endfunction

function test_income_pays_for_a_second_potion takes nothing returns nothing
    call TestChat(Player(0), "-buy")
    call TestChat(Player(0), "-buy")
    call TestAssert(TestWasShown(Player(0), "Not enough gold"), "the second is refused at first")
    call TriggerSleepAction(30)
    call TestChat(Player(0), "-buy")
    call TestEqualInt(potions[0], 2)
endfunction
