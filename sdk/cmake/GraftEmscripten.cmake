# The toolchain for the browser: that of the Emscripten on the path, made to build plugins too.
find_program(GRAFT_EM_CONFIG em-config NO_CMAKE_FIND_ROOT_PATH)
if(NOT GRAFT_EM_CONFIG)
  message(FATAL_ERROR " Building for the web needs Emscripten on the path; Debian's package is emscripten")
endif()
if(NOT GRAFT_WASM_LINKER)
  foreach(setting IN ITEMS EMSCRIPTEN_ROOT LLVM_ROOT LLVM_ADD_VERSION) # Only Debian sets the last.
    execute_process(COMMAND "${GRAFT_EM_CONFIG}" ${setting} OUTPUT_VARIABLE _graft_${setting}
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  endforeach()
  set(GRAFT_EMSCRIPTEN "${_graft_EMSCRIPTEN_ROOT}" CACHE PATH "Where Emscripten is")
  find_program(GRAFT_WASM_LINKER NAMES wasm-ld-${_graft_LLVM_ADD_VERSION} wasm-ld REQUIRED
               PATHS "${_graft_LLVM_ROOT}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES GRAFT_EM_CONFIG GRAFT_EMSCRIPTEN GRAFT_WASM_LINKER)
include("${GRAFT_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")

# CMake reads Emscripten's file again after this one, so what differs from it must come later.
set(CMAKE_USER_MAKE_RULES_OVERRIDE "${CMAKE_CURRENT_LIST_DIR}/GraftEmscriptenRules.cmake")
