// From a stock start to the third tier, with an expansion, a hero and an army.

function CheckEnd takes integer lastHall, integer hero, integer soldier returns nothing
    call Await(1, lastHall)
    call TestEqualInt(GetUnitTypeId(hall), lastHall)
    call TestAssert(GetHeroXP(Own(hero)) > 0, "the hero lives, and has fought")
    call TestAssert(Finished(soldier) >= 4, "an army stands")
    call TestAssert(GetPlayerState(me, PLAYER_STATE_RESOURCE_FOOD_USED) <= GetPlayerState(me, PLAYER_STATE_RESOURCE_FOOD_CAP), "all are fed")
endfunction

function PlayHuman takes player who returns nothing
    local unit mine
    call TakeCommand(who, 'htow', 'ngol', 'hpea', 'hpea')
    call Train(3, 'hpea', 'htow')
    call Build('hhou', 80, 20)
    call Build('hbar', 160, 60)
    call Build('halt', 180, 50)
    call Train(3, 'hpea', 'htow')
    call Build('hhou', 80, 20)
    call Train(1, 'Hpal', 'halt')
    call Build('hhou', 80, 20)
    call Train(6, 'hfoo', 'hbar')
    call Train(1, 'hkee', 'htow')
    call Await(6, 'hfoo')
    set mine = ClearExpansion()
    call Expand(mine, 'htow', 704, 385, 205)
    call Train(1, 'hcas', 'hkee')
    call Await(1, 'htow')
    call Work(mine)
    call Reinforce(6, 'hfoo', 'hbar')
    call CheckEnd('hcas', 'Hpal', 'hfoo')
endfunction

function PlayOrc takes player who returns nothing
    local unit mine
    call TakeCommand(who, 'ogre', 'ngol', 'opeo', 'opeo')
    call Train(3, 'opeo', 'ogre')
    call Build('otrb', 160, 40)
    call Build('obar', 180, 50)
    call Build('oalt', 180, 50)
    call Train(3, 'opeo', 'ogre')
    call Train(1, 'Obla', 'oalt')
    call Build('otrb', 160, 40)
    call Train(4, 'ogru', 'obar')
    call Train(1, 'ostr', 'ogre')
    call Await(4, 'ogru')
    set mine = ClearExpansion()
    call Expand(mine, 'ogre', 704, 385, 185)
    call Train(1, 'ofrt', 'ostr')
    call Await(1, 'ogre')
    call Work(mine)
    call Reinforce(4, 'ogru', 'obar')
    call CheckEnd('ofrt', 'Obla', 'ogru')
endfunction

function PlayUndead takes player who returns nothing
    local unit mine
    call TakeCommand(who, 'unpl', 'ugol', 'uaco', 'ugho')
    call Train(3, 'uaco', 'unpl')
    call Build('usep', 200, 50)
    call Build('uzig', 150, 50)
    call Build('uaod', 180, 50)
    call Train(2, 'ugho', 'usep')
    call Build('ugrv', 215, 0)
    call Train(1, 'Udea', 'uaod')
    call Build('uzig', 150, 50)
    call Train(4, 'ucry', 'usep')
    call Build('uzig', 150, 50)
    call Train(2, 'ucry', 'usep')
    call Train(1, 'unp1', 'unpl')
    call Await(6, 'ucry')
    set mine = ClearExpansion()
    call Expand(mine, 'ugol', 0, 225, 210)
    call Train(1, 'unp2', 'unp1')
    call Await(2, 'ugol')
    call Work(OwnNear('ugol', mine))
    call Reinforce(4, 'ucry', 'usep')
    call CheckEnd('unp2', 'Udea', 'ucry')
endfunction

function PlayNightElf takes player who returns nothing
    local unit mine
    call TakeCommand(who, 'etol', 'egol', 'ewsp', 'ewsp')
    call Train(3, 'ewsp', 'etol')
    call Build('emow', 180, 40)
    call Build('eaom', 150, 60)
    call Build('eate', 180, 50)
    call Train(6, 'ewsp', 'etol')
    call Build('emow', 180, 40)
    call Train(1, 'Edem', 'eate')
    call Train(6, 'earc', 'eaom')
    call Train(1, 'etoa', 'etol')
    call Await(6, 'earc')
    set mine = ClearExpansion()
    call Expand(mine, 'etol', 576, 340, 185)
    call Train(1, 'etoe', 'etoa')
    call Await(1, 'etol')
    call Await(2, 'egol')
    call Work(OwnNear('egol', mine))
    call Reinforce(6, 'earc', 'eaom')
    call CheckEnd('etoe', 'Edem', 'earc')
endfunction
