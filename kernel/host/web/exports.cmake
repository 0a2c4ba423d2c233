# What the player offers a game's plugins: the C library, but for what has no meaning on a page.
# Writes the names to ${exports} for Emscripten, and beside GraftWeb.cmake for the plugins' linker.
set(libraries "${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten")
execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/embuilder" build libc libcompiler_rt
                OUTPUT_QUIET ERROR_QUIET) # if they do not come built
execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/emnm" -g -j --defined-only "${libraries}/libc.a"
                        "${libraries}/libcompiler_rt.a"
                OUTPUT_VARIABLE listed ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" listed "${listed}")
list(FILTER listed INCLUDE REGEX "^[A-Za-z0-9_]+$")

# An older Emscripten has these in JavaScript.
set(scripted time clock difftime strftime strftime_l clock_gettime gettimeofday timespec_get
    getentropy getTempRet0 setTempRet0)
list(REMOVE_ITEM scripted ${listed})
list(JOIN scripted "," joined)
target_link_options(graft_player PRIVATE -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=${joined})

# Of the reserved names, those that the headers and the compiler use.
set(reserved ${listed})
list(FILTER reserved INCLUDE REGEX
     "^__(ctype_|small_|fpclassify|signbit|errno_location|cxa_atexit|flt_rounds|THREW|threwValue|wasm_setjmp)|^__[a-z]+(t[fic]|[sd]c)[a-z]*[23]?$|^__pow")
list(FILTER reserved EXCLUDE REGEX "xf|_data$")

set(absent
    _ emscripten_ stack atomic_ "[a-z_]*64(_r)?$"
    # processes, users and terminals
    exec fexec fork wait kill posix_spawn "[gs]et(e|re|res)?[ugps]+id" "[gs]et(pg|prio|rl|rus|it|login|groups)" nice
    pause ualarm sig[a-mo-z] bsd_ "(cf|tc)[a-z]*(speed|raw|attr|pgrp|size|sid|drain|flow|flush|break)" "[a-z_]*(pt|pty|tty|ptsname|ttyname)(_r)?$"
    # the network
    accept recv send sockat inet_ ether_ if_ res_ ns_ dn_ gai_ "h(_|str)?err" "[a-z]*(host|net|serv|domain|ifaddr|mnt)"
    # the system's own services
    acct crypt encrypt setkey shm_ "[a-z]*(syslog|openlog|closelog|logmask)" "[a-z_]*gettext" bind_ cat[cgo] fmtmsg
    iconv strfmon "m(un)?lock" mincore "f?statv?fs" "mk(fifo|nod)" "[a-z]*chown" select pselect)
foreach(start IN LISTS absent)
  list(FILTER listed EXCLUDE REGEX "^${start}")
endforeach()

# These come from other archives, or from the player itself.
set(names ${listed} ${reserved} ${scripted} emscripten_longjmp isatty
    malloc calloc realloc free posix_memalign aligned_alloc
    __cxa_atexit abort exit _Exit __assert_fail __ubsan_handle_type_mismatch_v1_abort)
list(REMOVE_DUPLICATES names)
list(JOIN names "\n" lines)
file(CONFIGURE OUTPUT "${GRAFT_ROOT}/lib/cmake/Graft/player-exports.txt"
     CONTENT "${lines}\n__cpp_exception\n")
file(CONFIGURE OUTPUT "${GRAFT_ROOT}/lib/cmake/Graft/player-emscripten.txt"
     CONTENT "${EMSCRIPTEN_VERSION}\n")
install(FILES "${GRAFT_ROOT}/lib/cmake/Graft/player-exports.txt"
              "${GRAFT_ROOT}/lib/cmake/Graft/player-emscripten.txt" DESTINATION lib/cmake/Graft)
list(JOIN names "\n_" lines)
file(CONFIGURE OUTPUT "${exports}" CONTENT "_${lines}\n")
