cmake_minimum_required(VERSION 3.22)

file(STRINGS sdk/include/graft/base.h version REGEX "^#define GR_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(Graft VERSION ${version} DESCRIPTION "A 2D game engine whose games are edited as they run"
        LANGUAGES C)

option(GRAFT_WERROR "Treat warnings as errors" OFF)
option(GRAFT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GRAFT_LTO "Optimise the kernel at link time" OFF)
option(GRAFT_TESTS "Build the tests" OFF)
option(GRAFT_BENCH "Build the benchmarks" OFF)
option(GRAFT_FUZZ "Build the fuzzers, with Clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(c_warnings -Wstrict-prototypes -Wmissing-prototypes -Wold-style-definition)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wundef -Wvla -Wwrite-strings
                    -Wformat-security "$<$<COMPILE_LANGUAGE:C>:${c_warnings}>")
if(GRAFT_WERROR)
  add_compile_options(-Werror)
endif()
if(GRAFT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()
if(GRAFT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  link_libraries(-Wl,-z,undefs) # Clang leaves its sanitizers' symbols for the program to bring.
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# The build tree is laid out like the installed one, so that its bin/graft works in place. The
# layout is the same everywhere, since bin/graft finds the rest from its own path.
set(GRAFT_ROOT "${PROJECT_BINARY_DIR}")

add_subdirectory(sdk)
add_subdirectory(kernel)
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
