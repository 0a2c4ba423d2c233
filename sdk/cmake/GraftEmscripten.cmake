# The toolchain for the browser: that of the Emscripten on the path, made to build plugins too.
find_program(GRAFT_EM_CONFIG em-config NO_CMAKE_FIND_ROOT_PATH)
if(NOT GRAFT_EM_CONFIG)
  message(FATAL_ERROR " Building for the web needs Emscripten on the path; Debian's package is emscripten")
endif()
if(NOT GRAFT_EMSCRIPTEN)
  execute_process(COMMAND "${GRAFT_EM_CONFIG}" EMSCRIPTEN_ROOT OUTPUT_VARIABLE root
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(GRAFT_EMSCRIPTEN "${root}" CACHE PATH "Where Emscripten is")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES GRAFT_EM_CONFIG GRAFT_EMSCRIPTEN)
include("${GRAFT_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")

# CMake reads Emscripten's file again after this one, so what differs from it must come later.
set(CMAKE_USER_MAKE_RULES_OVERRIDE "${CMAKE_CURRENT_LIST_DIR}/GraftEmscriptenRules.cmake")
