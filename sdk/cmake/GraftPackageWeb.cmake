# The part of GraftPackage.cmake that gives a site its player. `graft` adds the page, the decoders
# and the list of files, and strips the plugins.

# Emscripten links even a shared library into the plugin, so there are none to copy.
function(find_libraries)
  file(GLOB_RECURSE shared "${BUILT}/lib*.so")
  foreach(library IN LISTS shared)
    cmake_path(GET library FILENAME name)
    message("On the web, each plugin that links ${name} has its own copy, and its own variables.")
  endforeach()
endfunction()

function(copy_program_and_libraries)
  copy_recorded(copy "${ENGINE}/lib/graft/player.js" "")
  copy_recorded(copy "${ENGINE}/lib/graft/player.wasm" "")
endfunction()
