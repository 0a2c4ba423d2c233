include_guard(GLOBAL)
cmake_policy(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/GraftChecks.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GraftNames.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GraftWeb.cmake")

# Floating point that gives the same bits under every compiler.
if(NOT TARGET Graft::exact_math)
  add_library(Graft::exact_math INTERFACE IMPORTED GLOBAL)
  target_compile_options(Graft::exact_math INTERFACE $<IF:$<BOOL:${MSVC}>,/fp:strict,-ffp-contract=off>)
  target_link_libraries(Graft::exact_math INTERFACE $<$<NOT:$<BOOL:${MSVC}>>:m>)
endif()

# Lists the files below a folder that have one of the endings, and has each build look again. CMake
# pastes their names into code for that, so they are checked first.
function(_graft_watch result folder)
  list(TRANSFORM ARGN PREPEND "[!.#]*." OUTPUT_VARIABLE patterns)
  _graft_glob(names GLOB_RECURSE "${folder}" "[\"#|<>]|\\$\\(|\\$[A-Za-z0-9_.+-]*{" ${patterns})
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${folder}")
  list(TRANSFORM patterns PREPEND "${literal}/")
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" ${patterns})
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

function(_graft_check_source target source)
  # CMake would skip the file, or fail without naming it.
  if(source MATCHES "\\.(cpp|cc|cxx)$" AND NOT CMAKE_CXX_COMPILER_LOADED)
    cmake_path(GET source FILENAME name)
    message(FATAL_ERROR " ${name} is C++: add CXX to the languages of project() in CMakeLists.txt")
  endif()
  # One such path would make all of compile_commands.json unreadable.
  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  _graft_fits_json(fits "${source}")
  if(NOT fits)
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
  # CMake tells Ninja the wrong name for the list of what such a source includes.
  string(REPLACE "${CMAKE_CURRENT_SOURCE_DIR}/" "" relative "${source}")
  if(relative MATCHES "['`&$*^()~]" AND EXISTS "${source}")
    string(REGEX MATCH "^/?[^/]+/" top "${relative}")
    if(IS_ABSOLUTE "${relative}" OR top STREQUAL "")
      cmake_path(GET source PARENT_PATH folder)
    else()
      string(REGEX REPLACE "/$" "" folder "${CMAKE_CURRENT_SOURCE_DIR}/${top}")
    endif()
    _graft_watch(headers "${folder}" h hh hpp hxx def inc inl)
    list(TRANSFORM headers PREPEND "${folder}/")
    set_property(SOURCE "${source}" APPEND PROPERTY OBJECT_DEPENDS ${headers})
  endif()
endfunction()

# The game is the top project, for which the others make plugins, unless that only gathers games.
function(_graft_find_game result)
  set(game "${CMAKE_SOURCE_DIR}")
  set(is_fetched OFF)
  if(FETCHCONTENT_BASE_DIR)
    cmake_path(IS_PREFIX FETCHCONTENT_BASE_DIR "${PROJECT_BINARY_DIR}" is_fetched)
  endif()
  if(NOT EXISTS "${game}/game.json" AND EXISTS "${PROJECT_SOURCE_DIR}/game.json" AND NOT is_fetched)
    set(game "${PROJECT_SOURCE_DIR}")
  endif()
  set(${result} "${game}" PARENT_SCOPE)
endfunction()

# A package takes the build folder's plugins/, so just what would be played goes there. Its build
# leaves the files that are played alone, as does one for the web.
function(_graft_divert variable game target)
  string(REGEX REPLACE "/$" "" folder "${${variable}}")
  set(aside "${game}/plugins" "${game}/tools" "${CMAKE_BINARY_DIR}/plugins")
  if(folder STREQUAL "${CMAKE_SOURCE_DIR}/plugins")
    set(${variable} "${CMAKE_BINARY_DIR}/plugins" PARENT_SCOPE)
  elseif(folder STREQUAL "${CMAKE_SOURCE_DIR}/tools" AND NOT GRAFT_PACKAGING)
    set(${variable} "${CMAKE_BINARY_DIR}/tools" PARENT_SCOPE)
  elseif(folder IN_LIST aside)
    set(${variable} "${CMAKE_BINARY_DIR}/unplayed/${target}" PARENT_SCOPE)
  endif()
  if(CMAKE_C_COMPILER_LOADED)
    set(GRAFT_COMPILER "${CMAKE_C_COMPILER}" CACHE INTERNAL "For GraftPackage.cmake")
  else()
    set(GRAFT_COMPILER "${CMAKE_CXX_COMPILER}" CACHE INTERNAL "For GraftPackage.cmake")
  endif()
endfunction()

# graft_add_plugin(<target> <source>... [TOOL] [OUTPUT_NAME <name>] [OUTPUT_DIRECTORY <folder>])
#
# Builds C or C++ sources into <folder>/<name>.so, .dll or .wasm, by default <game>/plugins/<target>.
# A TOOL goes to <game>/tools, and is not built for a package.
# With no CMAKE_BUILD_TYPE the code is optimised and keeps its asserts.
function(graft_add_plugin target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "TOOL" "OUTPUT_NAME;OUTPUT_DIRECTORY" "")
  if(NOT DEFINED arg_OUTPUT_NAME)
    set(arg_OUTPUT_NAME "${target}")
  endif()
  set(folder plugins)
  if(arg_TOOL)
    set(folder tools)
  endif()
  _graft_find_game(game)
  if(NOT DEFINED arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY "${game}/${folder}")
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY NORMALIZE)
  if(GRAFT_PACKAGING OR EMSCRIPTEN)
    _graft_divert(arg_OUTPUT_DIRECTORY "${game}" ${target})
  endif()

  add_library(${target} MODULE ${arg_UNPARSED_ARGUMENTS})
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS ON)
  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    _graft_check_source(${target} "${source}")
  endforeach()
  set_target_properties(${target} PROPERTIES
                        PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/linked"
                        C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden
                        VISIBILITY_INLINES_HIDDEN ON)
  if(arg_TOOL AND GRAFT_PACKAGING)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_compile_features(${target} PRIVATE $<$<BOOL:${CMAKE_C_COMPILER_LOADED}>:c_std_11>
                          $<$<BOOL:${CMAKE_CXX_COMPILER_LOADED}>:cxx_std_20>)
  target_link_libraries(${target} PRIVATE Graft::sdk Graft::exact_math)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 $<$<CONFIG:>:/O2>
                           $<$<OR:$<C_COMPILER_ID:MSVC>,$<CXX_COMPILER_ID:MSVC>>:/Zc:preprocessor>)
  else()
    # A unique symbol would pin the old library, and share its statics with the new one. GCC takes a
    # designated initialiser that leaves members out for a mistake, in C++ alone.
    target_compile_options(${target} PRIVATE -g $<$<CONFIG:>:-O2>
                           $<$<COMPILE_LANGUAGE:C>:-Werror=implicit-function-declaration>
                           "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique;-Wno-missing-field-initializers>")
  endif()
  if(EMSCRIPTEN)
    _graft_make_web_plugin(${target})
  elseif(NOT MSVC)
    # Players have none of MinGW's own DLLs.
    target_link_options(${target} PRIVATE
                        "$<IF:$<BOOL:${MINGW}>,-static-libgcc;-static-libstdc++,LINKER:--no-undefined>")
  endif()

  _graft_add_checks(${target})

  # A linker that fails deletes its output, so it must not write where a running game looks. The
  # system's own commands start much sooner than `cmake -E`, in the middle of every edit.
  set(make_folder mkdir -p)
  set(copy cp)
  set(move mv -f)
  if(CMAKE_HOST_WIN32)
    set(make_folder "${CMAKE_COMMAND}" -E make_directory)
    set(copy "${CMAKE_COMMAND}" -E copy)
    set(move "${CMAKE_COMMAND}" -E rename)
  endif()
  set(output "${arg_OUTPUT_DIRECTORY}/${arg_OUTPUT_NAME}${CMAKE_SHARED_MODULE_SUFFIX}")
  set(draft "${arg_OUTPUT_DIRECTORY}/.${arg_OUTPUT_NAME}.new")
  add_custom_command(TARGET ${target} POST_BUILD BYPRODUCTS "${output}" VERBATIM
                     COMMAND ${make_folder} "${arg_OUTPUT_DIRECTORY}"
                     COMMAND ${copy} "$<TARGET_FILE:${target}>" "${draft}"
                     COMMAND ${move} "${draft}" "${output}")
  file(RELATIVE_PATH output "${CMAKE_BINARY_DIR}" "${output}")
  set_property(GLOBAL APPEND PROPERTY GRAFT_PLUGIN_FILES "${output}")
endfunction()

# graft_add_plugins(<folder> [TOOL])
#
# Makes a plugin of each source file in <folder>, and of each folder in it that holds sources. Files
# that come and go are noticed by the next build. The targets are named <plugin>_plugin, and listed
# in GRAFT_PLUGINS; those of tools <tool>_tool, and in GRAFT_TOOLS.
function(graft_add_plugins folder)
  set(kind plugin)
  set(option "")
  if("TOOL" IN_LIST ARGN)
    set(kind tool)
    set(option TOOL)
  endif()
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  string(REGEX REPLACE "/$" "" folder "${folder}")
  _graft_watch(sources "${folder}" c cpp cc cxx)
  list(FILTER sources EXCLUDE REGEX "(^|/)[.#]") # editors' locks and drafts

  set(targets "")
  foreach(source IN LISTS sources)
    string(REGEX REPLACE "/.*$|\\.[a-z]+$" "" name "${source}")
    set(target "${name}_${kind}")
    if(NOT name MATCHES "^[A-Za-z0-9_.+-]+$") # all that a target's name may hold
      string(HEX "${name}" target)
      string(APPEND target "_${kind}")
    endif()
    if(target IN_LIST targets)
      _graft_check_source(${target} "${folder}/${source}")
      target_sources(${target} PRIVATE "${folder}/${source}")
    else()
      graft_add_plugin(${target} "${folder}/${source}" ${option} OUTPUT_NAME "${name}")
      target_include_directories(${target} PRIVATE "${folder}")
      list(APPEND targets ${target})
    endif()
  endforeach()
  string(TOUPPER "GRAFT_${kind}s" list)
  set(${list} ${targets} PARENT_SCOPE)
endfunction()

# Removes the plugins that an earlier build made and this one does not. Left there, a renamed plugin
# would hold on to the names of its types.
function(_graft_remove_former_plugins)
  get_property(present GLOBAL PROPERTY GRAFT_PLUGIN_FILES)
  set(record "${CMAKE_BINARY_DIR}/graft-plugins-v1.txt")
  if(EXISTS "${record}")
    file(READ "${record}" former)
    foreach(file IN LISTS former)
      if(NOT file IN_LIST present)
        file(REMOVE "${CMAKE_BINARY_DIR}/${file}")
      endif()
    endforeach()
  endif()
  file(WRITE "${record}" "${present}")
endfunction()
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _graft_remove_former_plugins)
