# Cross-compiling for the browser, against the libraries that tools/libraries has built into the
# user's cache.
include("${CMAKE_CURRENT_LIST_DIR}/../../sdk/cmake/GraftEmscripten.cmake")

if(NOT GRAFT_WASM_OPTIMISER)
  execute_process(COMMAND "${GRAFT_EM_CONFIG}" BINARYEN_ROOT OUTPUT_VARIABLE _graft_binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(GRAFT_WASM_OPTIMISER "${_graft_binaryen}/bin/wasm-opt" CACHE FILEPATH "For the bundled plugins")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES GRAFT_WASM_OPTIMISER)

set(GRAFT_LIBRARIES "$ENV{HOME}/.cache")
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(GRAFT_LIBRARIES "$ENV{XDG_CACHE_HOME}")
endif()
string(APPEND GRAFT_LIBRARIES "/graft/emscripten-${EMSCRIPTEN_VERSION}/prefix")
list(PREPEND CMAKE_FIND_ROOT_PATH "${GRAFT_LIBRARIES}")
set(ENV{PKG_CONFIG_LIBDIR} "${GRAFT_LIBRARIES}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "$ENV{PKG_CONFIG_LIBDIR}") # A newer Emscripten sets the former again.
