// Natives that set how something looks or what it is called.

function test_a_tilted_or_coloured_destructable_is_an_ordinary_one takes nothing returns nothing
    local destructable d = BlzCreateDestructableZWithSkinPitchRollColor('LTlt', 256, 512, 9, 0, 1, 2, 1, 0, 'LTlt', PLAYER_COLOR_RED)
    call TestAssert(GetDestructableY(d) == 512 and GetDestructableLife(d) > 0, "alive")
    set d = BlzCreateDeadDestructablePitchRoll('LTlt', 0, 0, 0, 1, 2, 1, 0)
    call TestAssert(d != null and GetDestructableLife(d) == 0, "dead")
endfunction

function test_a_name_is_set_by_its_field takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call TestAssert(BlzSetUnitStringField(u, UNIT_SF_NAME, "Tom"), "accepted")
    call TestEqualString(GetUnitName(u), "Tom")
endfunction

function test_animation_tags_are_added_and_taken_off takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call AddUnitAnimationProperties(u, "Alternate, upgrade", true)
    call AddUnitAnimationProperties(u, "upgrade", false)
    call TestAssert(TestHasAnimationProperty(u, "alternate"), "added")
    call TestAssert(not TestHasAnimationProperty(u, "upgrade"), "taken off")
endfunction
