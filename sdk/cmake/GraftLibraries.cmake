# Finding the libraries that built programs and plugins need at run time, in a script or at
# install time.
include_guard(GLOBAL)
cmake_policy(VERSION 3.22)

# graft_find_dlls(<result> <objdump> <folders> <file>...)
#
# Lists the DLLs in the folders that the files need, however indirectly. The rest are the system's.
function(graft_find_dlls result objdump folders)
  set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
  if(objdump)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND "${objdump}")
  endif()
  # CMake asks for every name in lower case, which only Windows' own file systems forgive.
  set(dlls "")
  set(known "")
  foreach(folder IN LISTS folders)
    file(GLOB found "${folder}/*.dll")
    list(APPEND known ${found})
  endforeach()
  set(waiting ${ARGN})
  while(waiting)
    file(GET_RUNTIME_DEPENDENCIES MODULES ${waiting} RESOLVED_DEPENDENCIES_VAR names
         UNRESOLVED_DEPENDENCIES_VAR more CONFLICTING_DEPENDENCIES_PREFIX twins
         PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32")
    list(APPEND names ${more} ${twins_FILENAMES})
    list(TRANSFORM names REPLACE ".*/" "")
    list(TRANSFORM names TOLOWER)
    set(waiting "")
    foreach(dll IN LISTS known)
      cmake_path(GET dll FILENAME name)
      string(TOLOWER "${name}" name)
      if(name IN_LIST names AND NOT taken_${name})
        set(taken_${name} ON)
        list(APPEND waiting "${dll}")
      endif()
    endforeach()
    list(APPEND dlls ${waiting})
  endwhile()
  set(${result} ${dlls} PARENT_SCOPE)
endfunction()
