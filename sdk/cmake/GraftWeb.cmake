# How a plugin is built for the browser. See docs/web.md.
include_guard(GLOBAL)

# Makes a MODULE library one that the player can load, with these symbols for dlsym.
function(_graft_make_side_module target)
  list(TRANSFORM ARGN PREPEND --export-if-defined= OUTPUT_VARIABLE exports)
  # The player has all of the C library, so these are empty.
  set(empty "${CMAKE_BINARY_DIR}/empty-libraries")
  foreach(name IN ITEMS m dl rt pthread)
    file(CONFIGURE OUTPUT "${empty}/lib${name}.a" CONTENT "!<arch>\n")
  endforeach()
  target_link_options(${target} PRIVATE
    --import-memory --no-entry "-L${empty}" --export=__wasm_call_ctors
    --export-if-defined=__wasm_apply_data_relocs ${exports})
  # A float that is too large for an int then gives what it gives on x86.
  target_compile_options(${target} PRIVATE -mno-nontrapping-fptoint)

  if(TARGET graft_player) # The engine's own. The player exports whatever they import.
    target_link_options(${target} PRIVATE --allow-undefined --strip-debug)
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
                       COMMAND "${GRAFT_WASM_OPTIMISER}" -Os "$<TARGET_FILE:${target}>" -o "$<TARGET_FILE:${target}>")
    target_link_options(graft_player PRIVATE "$<TARGET_FILE:${target}>")
    set_property(TARGET graft_player APPEND PROPERTY LINK_DEPENDS "$<TARGET_FILE:${target}>")
    add_dependencies(graft_player ${target})
  else()
    target_link_options(${target} PRIVATE
      "--allow-undefined-file=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/player-exports.txt")
  endif()
endfunction()

# The player has no C++ library, so each plugin takes the parts that it uses, and is then on its own.
function(_graft_add_cxx_library target)
  set(kind except)
  set(flag -fwasm-exceptions)
  if(TARGET graft_player) # The engine's own throw nothing.
    set(kind noexcept)
    set(flag -fno-exceptions)
  elseif(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4.0.1)
    set(kind legacyexcept)
  endif()
  foreach(name IN ITEMS libc++-${kind} libc++abi-${kind} libunwind-${kind})
    set(archive "${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten/pic/${name}.a")
    if(NOT EXISTS "${archive}") # Only Debian's come built.
      execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/embuilder" --pic build ${name}
                      COMMAND_ERROR_IS_FATAL ANY)
    endif()
    target_link_options(${target} PRIVATE "$<$<LINK_LANGUAGE:CXX>:${archive}>")
  endforeach()
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:${flag}>)
endfunction()

# A plugin uses the player's C library, whose types differ between versions, as time_t does.
function(_graft_check_emscripten)
  file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/player-emscripten.txt" wanted)
  if(NOT wanted STREQUAL EMSCRIPTEN_VERSION)
    message(FATAL_ERROR " This Graft for the web was built with Emscripten ${wanted}, and the one on the path is "
                        "${EMSCRIPTEN_VERSION}; use the former, or run \"make web install\" in Graft's checkout again")
  endif()
endfunction()

function(_graft_make_web_plugin target)
  if(NOT TARGET graft_player)
    _graft_check_emscripten()
  endif()
  if(CMAKE_CXX_COMPILER_LOADED)
    _graft_add_cxx_library(${target})
  endif()
  _graft_make_side_module(${target} graft_plugin __dso_handle
                          __start_grneeds __stop_grneeds __start_grclass __stop_grclass)
  if(NOT TARGET graft_player) # Nothing else would notice a null pointer, in a package either.
    target_compile_options(${target} PRIVATE -fsanitize=null -fno-sanitize-recover=null
                           -fsanitize-undefined-strip-path-components=-1)
  endif()
  if(GRAFT_PACKAGING OR TARGET graft_player)
    target_compile_options(${target} PRIVATE -g0)
  endif()
endfunction()
