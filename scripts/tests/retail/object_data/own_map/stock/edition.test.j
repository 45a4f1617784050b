// A map of The Frozen Throne lacks the objects of Forsaken Kingdom.
// Probes: data-sets-melee data-sets-tft

function test_they_cannot_be_made takes nothing returns nothing
    call TestAssert(Make('fapo') == null, "a unit")
    call TestAssert(CreateItem('ckdk', 0, 0) == null, "an item")
    call TestAssert(not UnitAddAbility(Make('hfoo'), 'AA12'), "an ability")
endfunction

function test_they_have_names takes nothing returns nothing
    call TestEqualString(GetObjectName('fapo'), "Apothecary")
endfunction
