function PlayOn takes nothing returns nothing
    call CountMap()
    call TestContinueWith("PlayOn")
endfunction
