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
