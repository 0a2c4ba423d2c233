# Fills the cache of a package's build, as `cmake -C`, with the options that were set by hand in the
# build that is played. Defaults are left to the project, which may have others for a package.
cmake_policy(VERSION 3.22)

function(_graft_take name type value)
  set(${name} "${value}" CACHE ${type} "As in the build that is played" FORCE)
  set(GRAFT_PLAYED_OPTIONS ${GRAFT_PLAYED_OPTIONS} ${name} CACHE INTERNAL "")
  message("As in build/, ${name} is ${value}")
endfunction()

# Those that optimise, instrument, warn or suit one processor are not for players.
function(_graft_take_flags name flags)
  string(REGEX MATCHALL "([^ \"'\\]|\\\\.|\"[^\"]*\"|'[^']*')+" words "${flags}")
  list(FILTER words EXCLUDE REGEX "^-(O|g|m|pg$|-coverage|W([^l]|l[^,]|$)|f(no-)?(sanitize|profile))")
  list(JOIN words " " flags)
  if(CMAKE_SYSTEM_NAME) # another system, with another compiler
    string(REGEX REPLACE "(^| )-([DU]) +" "\\1-\\2" flags "${flags}")
    string(REGEX MATCHALL "([^ \"'\\]|\\\\.|\"[^\"]*\"|'[^']*')+" words "${flags}")
    list(FILTER words INCLUDE REGEX "^-[DU]")
    list(JOIN words " " flags)
  endif()
  if(NOT flags STREQUAL "")
    _graft_take(${name} STRING "${flags}")
  endif()
endfunction()

# A cache does not say what was set by hand, so it is compared with a new one. The project may fail
# without an option; those that it has not reached then count as set.
function(_graft_configure_defaults folder package)
  file(REMOVE "${folder}/CMakeCache.txt" "${folder}/graft-plugins-v1.txt")
  if(NOT EXISTS "${package}/GraftConfig.cmake")
    set(package "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  endif()
  execute_process(COMMAND "${CMAKE_COMMAND}" -GNinja -S "${CMAKE_SOURCE_DIR}" -B "${folder}"
                          "-DGraft_DIR:PATH=${package}" OUTPUT_QUIET ERROR_QUIET)
endfunction()

function(_graft_take_played_options played)
  foreach(name IN LISTS GRAFT_PLAYED_OPTIONS ITEMS GRAFT_PLAYED_OPTIONS)
    unset(${name} CACHE)
  endforeach()
  if(NOT EXISTS "${played}/CMakeCache.txt")
    return()
  endif()
  set(flags CMAKE_C_FLAGS CMAKE_CXX_FLAGS CMAKE_MODULE_LINKER_FLAGS CMAKE_SHARED_LINKER_FLAGS)
  load_cache("${played}" READ_WITH_PREFIX played_
             ${flags} CMAKE_CACHEFILE_DIR CMAKE_HOME_DIRECTORY Graft_DIR)
  foreach(name IN LISTS flags)
    _graft_take_flags(${name} "${played_${name}}")
  endforeach()

  file(READ "${played}/CMakeCache.txt" cache)
  string(REGEX MATCHALL "\n[A-Za-z0-9_.+-]+:(BOOL|STRING|PATH|FILEPATH|UNINITIALIZED)=" entries "${cache}")
  list(TRANSFORM entries REPLACE "[\n=]" "")
  set(settable ${entries})
  list(FILTER settable INCLUDE REGEX "^CMAKE_(PREFIX_PATH|MODULE_PATH|C_STANDARD|CXX_STANDARD):")
  list(FILTER entries EXCLUDE REGEX "^(CMAKE_.*|Graft_DIR|GRAFT_SANITIZE_PLUGINS|GRAFT_PACKAGING):")
  if(NOT entries AND NOT settable)
    return()
  endif()
  set(defaults "${CMAKE_BINARY_DIR}/defaults")
  _graft_configure_defaults("${defaults}" "${played_Graft_DIR}")

  foreach(entry IN LISTS entries settable)
    string(REGEX MATCH "(.*):(.*)" entry "${entry}")
    set(name "${CMAKE_MATCH_1}")
    string(REPLACE UNINITIALIZED STRING type "${CMAKE_MATCH_2}")
    load_cache("${played}" READ_WITH_PREFIX played_ ${name})
    load_cache("${defaults}" READ_WITH_PREFIX default_ ${name})
    string(FIND "${played_${name}}" "${played_CMAKE_CACHEFILE_DIR}" in_build)
    string(FIND "${played_${name}}" "${played_CMAKE_HOME_DIRECTORY}/" in_game)
    string(REPLACE "${played_CMAKE_HOME_DIRECTORY}/" "${CMAKE_SOURCE_DIR}/" value "${played_${name}}")
    if(NOT in_build EQUAL -1)
      continue()
    elseif(CMAKE_SYSTEM_NAME AND (name MATCHES "^CMAKE_PREFIX_PATH$|_(ROOT|LIBRARY|LIBRARIES)$" OR
           (type MATCHES PATH AND in_game EQUAL -1 AND NOT name MATCHES "^FETCHCONTENT_")))
      continue() # It was found for this system, and not for the package's.
    elseif(value STREQUAL "${default_${name}}")
      unset(${name} CACHE) # An earlier package may have left an earlier default.
    else()
      _graft_take(${name} ${type} "${value}")
    endif()
  endforeach()
endfunction()

_graft_take_played_options("${CMAKE_SOURCE_DIR}/build")
