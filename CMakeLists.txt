cmake_minimum_required(VERSION 3.22)

file(STRINGS sdk/include/graft/base.h version REGEX "^#define GR_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(Graft VERSION ${version} DESCRIPTION "A 2D game engine whose games are edited as they run"
        LANGUAGES C CXX)

option(GRAFT_WERROR "Treat warnings as errors" OFF)
option(GRAFT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GRAFT_LTO "Optimise the kernel at link time" OFF)
option(GRAFT_TESTS "Build the tests" OFF)
option(GRAFT_BENCH "Build the benchmarks" OFF)
option(GRAFT_FUZZ "Build the fuzzers, with Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The kind of build" FORCE)
endif()
if(NOT CMAKE_BUILD_TYPE AND NOT MSVC) # as part of a game's own project
  add_compile_options(-O2 -g)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(c_warnings -Wstrict-prototypes -Wmissing-prototypes -Wold-style-definition)
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wundef -Wvla -Wwrite-strings
                      -Wformat-security "$<$<COMPILE_LANGUAGE:C>:${c_warnings}>")
endif()
# By default xxHash 0.8.3 reads floats as integers, and GCC 14 then hashes what is not yet written.
add_compile_definitions(XXH_FORCE_MEMORY_ACCESS=0)
if(GRAFT_WERROR)
  add_compile_options(-Werror)
endif()
if(GRAFT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -fno-omit-frame-pointer -fno-optimize-sibling-calls)
  add_link_options(${sanitizers})
endif()
if(GRAFT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  link_libraries(-Wl,-z,undefs) # Clang leaves its sanitizers' symbols for the program to bring.
endif()

find_package(PkgConfig REQUIRED)

# Makes a target of modules of pkg-config, without what SDL adds to take over main() on Windows.
function(graft_find_libraries target)
  pkg_check_modules(${target} REQUIRED ${ARGN})
  list(FILTER ${target}_CFLAGS_OTHER EXCLUDE REGEX SDL_main)
  list(FILTER ${target}_LINK_LIBRARIES EXCLUDE REGEX "SDL2main|mingw32(\\.a)?$")
  if(EMSCRIPTEN AND TARGET graft_player) # A plugin uses the player's copy of these.
    list(FILTER ${target}_LINK_LIBRARIES EXCLUDE REGEX "/lib(SDL2|jansson|xxhash|zstd|utf8proc)[^/]*$")
  endif()
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${${target}_INCLUDE_DIRS})
  target_compile_options(${target} INTERFACE ${${target}_CFLAGS_OTHER} -DSDL_MAIN_HANDLED)
  target_link_libraries(${target} INTERFACE ${${target}_LINK_LIBRARIES})
endfunction()

# The build tree is laid out like the installed one, so that its bin/graft works in place. The
# layout is the same everywhere, since bin/graft finds the rest from its own path.
set(GRAFT_ROOT "${PROJECT_BINARY_DIR}")

add_subdirectory(sdk)
add_subdirectory(kernel)
if(NOT EMSCRIPTEN) # The desktop's command builds and packages for the web.
  add_subdirectory(sdk/cli)
endif()
add_subdirectory(plugins)
if(GRAFT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRAFT_BENCH)
  add_subdirectory(tests/bench)
endif()
if(GRAFT_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

install(FILES LICENSE DESTINATION share/doc/graft)
if(PROJECT_IS_TOP_LEVEL AND NOT WIN32 AND NOT EMSCRIPTEN)
  include(tools/dist/dist.cmake)
endif()
if(WIN32)
  set(dll_folders ${CMAKE_FIND_ROOT_PATH} ${CMAKE_PREFIX_PATH} "$ENV{MINGW_PREFIX}")
  list(TRANSFORM dll_folders APPEND /bin OUTPUT_VARIABLE bin_folders)
  list(TRANSFORM dll_folders APPEND /lib)
  install(CODE "
    include([[${PROJECT_SOURCE_DIR}/sdk/cmake/GraftLibraries.cmake]])
    file(GLOB plugins [[${GRAFT_ROOT}/lib/graft/*/*.dll]])
    graft_find_dlls(dlls [[${CMAKE_OBJDUMP}]] [[${bin_folders};${dll_folders}]]
                    [[$<TARGET_FILE:graft>]] \${plugins})
    file(INSTALL \${dlls} DESTINATION \"\${CMAKE_INSTALL_PREFIX}/bin\")")
  if(GRAFT_WINDOWS_LIBRARIES)
    install(DIRECTORY "${GRAFT_WINDOWS_LIBRARIES}/share/licenses" DESTINATION lib/graft)
    install(FILES /usr/share/doc/libz-mingw-w64/copyright DESTINATION lib/graft/licenses RENAME zlib.txt)
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION lib/graft/licenses RENAME mingw-w64.txt)
  endif()
endif()
if(EMSCRIPTEN)
  install(DIRECTORY "${GRAFT_LIBRARIES}/share/licenses" DESTINATION lib/graft)
  find_file(GRAFT_EMSCRIPTEN_LICENSE NAMES LICENSE copyright REQUIRED NO_DEFAULT_PATH
            NO_CMAKE_FIND_ROOT_PATH PATHS "${GRAFT_EMSCRIPTEN}" /usr/share/doc/emscripten)
  install(FILES "${GRAFT_EMSCRIPTEN_LICENSE}" DESTINATION lib/graft/licenses RENAME emscripten.txt)
endif()
