# The checks that plugins are built with. See docs/checks.md.
include_guard(GLOBAL)

function(_graft_add_cheap_checks target)
  if(NOT TARGET graft_checks)
    # The copy gives the object file a short name. It keeps its time, or it would be built twice.
    file(REAL_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/graft_checks.c" original)
    file(COPY "${original}" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}")
    set(source "${CMAKE_CURRENT_BINARY_DIR}/graft_checks.c")
    if(NOT CMAKE_C_COMPILER_LOADED)
      set_source_files_properties("${source}" PROPERTIES LANGUAGE CXX)
    endif()
    add_library(graft_checks OBJECT "${source}")
    set_target_properties(graft_checks PROPERTIES POSITION_INDEPENDENT_CODE ON EXCLUDE_FROM_ALL ON)
    # Without lines of its own, a fault in it is reported at the line that failed the check.
    target_compile_options(graft_checks PRIVATE -g0 -w)
  endif()
  target_link_libraries(${target} PRIVATE graft_checks $<$<BOOL:${MINGW}>:-l:libssp.a>)
  # Fortifying needs the optimiser, and has the C library warn about unused results.
  set(fortify -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=$<IF:$<BOOL:${MINGW}>,2,3> -Wno-error=unused-result)
  target_compile_options(${target} PRIVATE
    -fsanitize=${bounds} -fno-sanitize-recover=${bounds} -fno-optimize-sibling-calls
    -D_GLIBCXX_ASSERTIONS $<$<NOT:$<BOOL:${MINGW}>>:-fstack-protector-strong>
    "$<$<NOT:$<CONFIG:Debug>>:${fortify}>")
endfunction()

# `graft` reads the file that this writes, since ASan's library must be the first in its process.
function(_graft_note_sanitizer_libraries compiler names)
  set(paths "")
  foreach(name IN LISTS names)
    execute_process(COMMAND "${compiler}" -print-file-name=${name}
                    OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(NOT EXISTS "${path}")
      message(FATAL_ERROR " --sanitize needs ${name}, which ${compiler} does not have")
    endif()
    file(REAL_PATH "${path}" path)
    list(APPEND paths "${path}")
  endforeach()
  list(JOIN paths ":" paths)
  file(WRITE "${CMAKE_BINARY_DIR}/graft-sanitizer-v1.txt" "${paths}")
endfunction()
file(REMOVE "${CMAKE_BINARY_DIR}/graft-sanitizer-v1.txt")

function(_graft_add_sanitizers target)
  set(flags -fsanitize=address,undefined -fno-sanitize-recover=all)
  if(WIN32) # MinGW has no sanitizer's library.
    set(flags -fsanitize=undefined -fsanitize-undefined-trap-on-error)
  elseif(compiler_id STREQUAL GNU)
    set(libraries libasan.so libubsan.so)
  else()
    set(libraries libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
    target_link_options(${target} PRIVATE -shared-libsan)
  endif()
  target_compile_options(${target} PRIVATE ${flags} -fsanitize=${bounds} -fno-sanitize-recover=all
                         -fno-omit-frame-pointer -fno-optimize-sibling-calls)
  target_link_options(${target} PRIVATE ${flags})
  if(NOT WIN32 AND NOT EXISTS "${CMAKE_BINARY_DIR}/graft-sanitizer-v1.txt")
    _graft_note_sanitizer_libraries("${compiler}" "${libraries}")
  endif()
endfunction()

function(_graft_add_checks target)
  set(language CXX)
  if(CMAKE_C_COMPILER_LOADED)
    set(language C)
  endif()
  set(compiler "${CMAKE_${language}_COMPILER}")
  set(compiler_id "${CMAKE_${language}_COMPILER_ID}")
  set(bounds array-bounds)
  if(compiler_id STREQUAL GNU)
    set(bounds bounds-strict) # also for an array at the end of a struct
  endif()
  if(GRAFT_PACKAGING)
    return()
  elseif(MSVC AND GRAFT_SANITIZE_PLUGINS)
    message(FATAL_ERROR " --sanitize needs GCC or Clang")
  elseif(GRAFT_SANITIZE_PLUGINS)
    _graft_add_sanitizers(${target})
  elseif(GRAFT_CHECKS AND NOT MSVC)
    _graft_add_cheap_checks(${target})
  endif()
endfunction()
