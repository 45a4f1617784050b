// The map's own tables are older than the column `stockInitial`, which the stock pack's have.
function test_a_tavern_opens_with_its_heroes takes nothing returns nothing
    call StartAllPick()
    call Pick(sentinel, taverns[0], TestWare(taverns[0], 0))
endfunction
