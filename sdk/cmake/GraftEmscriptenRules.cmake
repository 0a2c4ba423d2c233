# A plugin is a side module, so all code is position-independent, that of a game's libraries too.
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_SHARED_MODULE_SUFFIX .wasm)

# Without this, no `catch` would run, in a game's libraries either.
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 3.1.32)
  # It is the default, until a target's -fno-exceptions brings back one that Clang then refuses.
  string(APPEND CMAKE_CXX_FLAGS_INIT " -sSUPPORT_LONGJMP=wasm")
endif()

# It is linked by the linker itself, as a program that can be moved. Emscripten's SIDE_MODULE takes
# eight times as long, and would have plugins share one another's weak symbols.
# Only a link at a fixed place reports undefined symbols, so that comes first.
set(link "\"${GRAFT_WASM_LINKER}\" <LINK_FLAGS> -o <TARGET> <OBJECTS> <LINK_LIBRARIES>")
foreach(language IN ITEMS C CXX)
  set(CMAKE_${language}_CREATE_SHARED_MODULE "${link}" "${link} --experimental-pic -pie")
endforeach()
unset(link)
