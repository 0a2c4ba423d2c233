# The part of GraftPackage.cmake that gives a site its player. `graft` adds the page, the decoders
# and the list of files, and strips the plugins.

# A plugin has its libraries linked into it, and the page fetches no others.
function(find_libraries)
  file(GLOB_RECURSE shared "${BUILT}/lib*.so")
  foreach(library IN LISTS shared)
    cmake_path(GET library FILENAME name)
    message(FATAL_ERROR " ${name}: a site has no shared libraries; make it STATIC for the web")
  endforeach()
endfunction()

function(copy_program_and_libraries)
  copy_recorded(copy "${ENGINE}/lib/graft/player.js" "")
  copy_recorded(copy "${ENGINE}/lib/graft/player.wasm" "")
endfunction()
