// Units that are made from others. The other half of each test is in game/Scripts/economy.ai.

function test_archers_mount_hippogryphs takes nothing returns nothing
    call SetPlayerTechResearched(AI, 'Reht', 1)
    call MakeSome(3, 'earc', 0, 0)
    call MakeSome(3, 'ehip', 300, 0)
    call Play("Merging")
endfunction

function test_a_statue_is_converted takes nothing returns nothing
    call SetPlayerTechResearched(AI, 'Rusp', 1)
    call MakeSome(2, 'uobs', 0, 0)
    call MakeSome(2, 'uzig', 640, 0)
    call Give(1000, 1000)
    call Play("Converting")
endfunction

function test_riders_are_made_from_parts_that_are_trained_for_them takes nothing returns nothing
    call SetPlayerTechResearched(AI, 'Reht', 1)
    call Make('etoa', 0, 0)
    call Make('eaom', 700, 0)
    call Make('eaow', -700, 0)
    call Make('edob', 0, -700)
    call MakeSome(2, 'emow', 0, 700)
    call Give(3000, 3000)
    call Play("Riders")
endfunction

function test_a_destroyer_is_made_from_a_statue_that_is_trained_for_it takes nothing returns nothing
    call SetPlayerTechResearched(AI, 'Rusp', 1)
    call Make('unp2', 0, 0)
    call Make('uslh', 700, 0)
    call Make('utom', -700, 0)
    call Give(3000, 3000)
    call Play("Destroyer")
endfunction
