// Which creeps and neutral buildings are drawn on Lordaeron Summer, in 600 draws.
// Probes: units-random-creeps

globals
    hashtable seen = InitHashtable()
    integer kinds = 0
endglobals

function Drawn takes integer id returns boolean
    return LoadBoolean(seen, 0, id)
endfunction

function Note takes integer id returns nothing
    if not Drawn(id) then
        call SaveBoolean(seen, 0, id, true)
        set kinds = kinds + 1
    endif
endfunction

// Gives how many types were drawn.
function DrawCreeps takes integer level returns integer
    local integer draws = 0
    call FlushChildHashtable(seen, 0)
    set kinds = 0
    loop
        exitwhen draws == 600
        call Note(ChooseRandomCreep(level))
        set draws = draws + 1
    endloop
    call TriggerSleepAction(1)
    return kinds
endfunction

function test_each_level_has_its_creeps takes nothing returns nothing
    call TestEqualInt(ChooseRandomCreep(-2), 0)
    call TestEqualInt(DrawCreeps(1), 5)
    call TestAssert(Drawn('ngna') and Drawn('ngno') and Drawn('nmrl') and Drawn('nspb') and Drawn('nspg'), "a type was never drawn")
    call TestEqualInt(DrawCreeps(2), 4)
    call TestAssert(Drawn('nfsp') and Drawn('nftr') and Drawn('ngrk') and Drawn('nmrr'), "a type was never drawn")
    call TestEqualInt(DrawCreeps(3), 7)
    call TestAssert(Drawn('nftt') and Drawn('ngnb') and Drawn('ngns') and Drawn('ngnw') and Drawn('nmrm') and Drawn('nogr') and Drawn('nrdk'), "a type was never drawn")
    call TestEqualInt(DrawCreeps(4), 2)
    call TestAssert(Drawn('nfsh') and Drawn('nftb'), "a type was never drawn")
    call TestEqualInt(DrawCreeps(5), 3)
    call TestAssert(Drawn('ngnv') and Drawn('nogm') and Drawn('nomg'), "a type was never drawn")
    call TestEqualInt(DrawCreeps(7), 1)
    call TestAssert(Drawn('nogl'), "a type was never drawn")
    call TestEqualInt(ChooseRandomCreep(8), 0)
    call TestEqualInt(DrawCreeps(10), 1)
    call TestAssert(Drawn('nrwm'), "a type was never drawn")
    call TestEqualInt(ChooseRandomCreep(12), 0)
endfunction

function test_there_are_nine_neutral_buildings takes nothing returns nothing
    local integer draws = 0
    loop
        exitwhen draws == 600
        call Note(ChooseRandomNPBuilding())
        set draws = draws + 1
    endloop
    call TestEqualInt(kinds, 9)
    call TestAssert(Drawn('ndrr') and Drawn('nfoh') and Drawn('ngad') and Drawn('ngme') and Drawn('nmer') and Drawn('nmoo') and Drawn('nmrk') and Drawn('nshp') and Drawn('ntav'), "a type was never drawn")
endfunction

function test_the_campaigns_plain_creeps_are_drawn_too takes nothing returns nothing
    call TestEqualInt(DrawCreeps(0), 1)
    call TestAssert(Drawn('nglm'), "a type was never drawn")
    call TestEqualInt(DrawCreeps(6), 5)
    call TestAssert(Drawn('nftk') and Drawn('nggd') and Drawn('ngow') and Drawn('ngst') and Drawn('nrdr'), "a type was never drawn")
    call TestEqualInt(DrawCreeps(9), 3)
    call TestAssert(Drawn('nggg') and Drawn('nggm') and Drawn('nggr'), "a type was never drawn")
    call TestEqualInt(DrawCreeps(11), 1)
    call TestAssert(Drawn('ngos'), "a type was never drawn")
    call TestEqualInt(DrawCreeps(-1), 33)
    call TestAssert(Drawn('nfsh') and Drawn('nfsp') and Drawn('nftb') and Drawn('nftk') and Drawn('nftr') and Drawn('nftt') and Drawn('nggd') and Drawn('nggg') and Drawn('nggm') and Drawn('nggr') and Drawn('nglm') and Drawn('ngna') and Drawn('ngnb') and Drawn('ngno') and Drawn('ngns') and Drawn('ngnv') and Drawn('ngnw') and Drawn('ngos') and Drawn('ngow') and Drawn('ngrk') and Drawn('ngst') and Drawn('nmrl') and Drawn('nmrm') and Drawn('nmrr') and Drawn('nogl') and Drawn('nogm') and Drawn('nogr') and Drawn('nomg') and Drawn('nrdk') and Drawn('nrdr') and Drawn('nrwm') and Drawn('nspb') and Drawn('nspg'), "a type was never drawn")
endfunction
