# Cross-compiling for 64-bit Windows with MinGW-w64, against the libraries that tools/libraries has
# built into the user's cache.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-win32)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(GRAFT_WINDOWS_LIBRARIES "$ENV{HOME}/.cache")
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(GRAFT_WINDOWS_LIBRARIES "$ENV{XDG_CACHE_HOME}")
endif()
execute_process(COMMAND ${CMAKE_C_COMPILER} -dumpversion
                OUTPUT_VARIABLE mingw_version OUTPUT_STRIP_TRAILING_WHITESPACE)
string(APPEND GRAFT_WINDOWS_LIBRARIES "/graft/mingw-${mingw_version}/prefix")
set(CMAKE_FIND_ROOT_PATH ${GRAFT_WINDOWS_LIBRARIES} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

list(TRANSFORM CMAKE_FIND_ROOT_PATH APPEND /lib/pkgconfig OUTPUT_VARIABLE pkg_config_folders)
list(JOIN pkg_config_folders : pkg_config_folders)
set(ENV{PKG_CONFIG_LIBDIR} "${pkg_config_folders}")
unset(ENV{PKG_CONFIG_PATH})
