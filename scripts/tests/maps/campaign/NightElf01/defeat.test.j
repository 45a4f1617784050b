// The elves cut down their own two buildings. Granted: 200 gold and 50 lumber, and six huntresses at
// the base.

function test_losing_every_building_is_a_defeat takes nothing returns nothing
    call TakeCommand(4300, -100)
    call GrantResources(200, 50)
    call Build('ewsp', 'emow', 5500, 0)
    call AwaitOwning(1, 'emow')
    call GrantSoldiers(6, 'esen')

    call Destroy(AtHome('etol'))
    call Play()
    call TestAssert(not IsOver(), "lost with a Moon Well standing")
    call Destroy(AtHome('emow'))
    call AwaitEnd("Defeat!", gg_trg_Defeat)
endfunction
