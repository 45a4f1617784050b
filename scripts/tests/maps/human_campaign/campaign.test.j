// Three missions and two interludes of The Scourge of Lordaeron, with the same Arthas throughout.

function test_arthas_goes_from_andorhal_to_northrend takes nothing returns nothing
    call PlayOn()
endfunction
