function PlayOn takes nothing returns nothing
    call TestEqualInt(CountMap(), 6)
    call MeetArthas()
endfunction
