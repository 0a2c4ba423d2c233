# Users' names for files, and which of them CMake and Ninja can take.
include_guard(GLOBAL)
cmake_policy(VERSION 3.22)

# _graft_glob(<result> <GLOB or GLOB_RECURSE> <folder> <misread> <pattern>...)
#
# Lists the files, relative to the folder. It fails on a name that a list cannot hold, or that
# matches the regular expression <misread>.
function(_graft_glob result mode folder misread)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${folder}")
  list(TRANSFORM ARGN PREPEND "${literal}/" OUTPUT_VARIABLE patterns)
  file(${mode} paths ${patterns})
  set(names "")
  if(NOT paths STREQUAL "")
    set(paths ";${paths}")
  endif()
  string(LENGTH ";${folder}/" start)
  while(NOT paths STREQUAL "") # which is no list until the names have been checked
    string(SUBSTRING "${paths}" ${start} -1 paths)
    string(FIND "${paths}" ";${folder}/" end)
    string(SUBSTRING "${paths}" 0 ${end} name)
    string(LENGTH "${name}" end)
    string(SUBSTRING "${paths}" ${end} -1 paths)
    _graft_check_name("${folder}" "${name}" "${misread}")
    list(APPEND names "${name}")
  endwhile()
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

function(_graft_check_name folder name misread)
  set(unpaired "${name}")
  while(unpaired MATCHES "\\[[^][]*\\]")
    string(REGEX REPLACE "\\[[^][]*\\]" "" unpaired "${unpaired}")
  endwhile()
  if(name MATCHES "[\r\n]")
    set(cause "line break")
  elseif(name MATCHES "[;\\]|${misread}")
    set(cause "${CMAKE_MATCH_0}")
  elseif(unpaired MATCHES "[][]")
    set(cause "unpaired ${CMAKE_MATCH_0}")
  else()
    return()
  endif()
  string(REPLACE "\n" "\\n" name "${name}")
  string(REPLACE "\r" "\\r" name "${name}")
  message(FATAL_ERROR " ${folder}/${name}: CMake and Ninja misread the ${cause} in this name; rename it")
endfunction()

# Whether CMake can write the text into JSON, where it escapes no control character, and checks no
# encoding.
function(_graft_fits_json result text)
  string(HEX "${text}" bytes)
  string(REGEX REPLACE ".." " \\0" bytes "${bytes}")
  set(more " [89ab].")
  string(REGEX REPLACE " [2-7].| [cd].${more}| e.${more}${more}| f[0-4]${more}${more}${more}" ""
         rest "${bytes}")
  string(COMPARE EQUAL "${rest}" "" fits)
  set(${result} ${fits} PARENT_SCOPE)
endfunction()
