function main takes nothing returns nothing
    call BJDebugMsg("the end")
endfunction
