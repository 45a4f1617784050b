// Haunted Gold Mines with --proportional-income.

function test_each_acolyte_earns_two_gold_a_second takes nothing returns nothing
    local unit mine = Haunted(5000)
    call Send(2, 'uaco', mine)
    call Wait(0.5)
    call TestEqualInt(GoldOver(20), 80)
    call Send(1, 'uaco', mine)
    call TestEqualInt(GoldOver(20), 120)
    call Send(1, 'uaco', mine)
    call TestEqualInt(GoldOver(20), 160)
endfunction
