# Cross-compiling for the browser, against the libraries that tools/libraries has built into the
# user's cache.
include("${CMAKE_CURRENT_LIST_DIR}/../../sdk/cmake/GraftEmscripten.cmake")

set(GRAFT_LIBRARIES "$ENV{HOME}/.cache")
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(GRAFT_LIBRARIES "$ENV{XDG_CACHE_HOME}")
endif()
string(APPEND GRAFT_LIBRARIES "/graft/emscripten-${EMSCRIPTEN_VERSION}/prefix")
list(PREPEND CMAKE_FIND_ROOT_PATH "${GRAFT_LIBRARIES}")
set(ENV{PKG_CONFIG_LIBDIR} "${GRAFT_LIBRARIES}/lib/pkgconfig")
unset(ENV{PKG_CONFIG_PATH})
