function PlayOn takes nothing returns nothing
    call CountMap()
    call MeetArthas()
    call TestContinueWith("PlayOn")
    call test_win_skipping()
endfunction
