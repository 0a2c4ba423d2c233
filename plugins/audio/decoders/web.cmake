# On the web each library's codec is a module of its own, which lookup.c loads.
set(decoders "${CMAKE_CURRENT_LIST_DIR}")

# Takes these sources out of the plugin, and gives their paths.
function(take_from_audio result)
  list(TRANSFORM ARGN PREPEND "${decoders}/" OUTPUT_VARIABLE taken)
  get_target_property(kept gr_audio SOURCES)
  list(REMOVE_ITEM kept ${taken})
  set_target_properties(gr_audio PROPERTIES SOURCES "${kept}")
  set(${result} ${taken} PARENT_SCOPE)
endfunction()

take_from_audio(sources downmix.c loop_tags.c codec.c)
add_library(decoder_common STATIC ${sources})
graft_find_libraries(libraries_of_decoders sdl2 ogg)
target_link_libraries(decoder_common PUBLIC plugin_common libraries_of_decoders)

# add_decoder(<name> <module of pkg-config>...)
function(add_decoder name)
  take_from_audio(source ${name}.c)
  add_library(decoder_${name} MODULE ${source})
  set_target_properties(decoder_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
                        LIBRARY_OUTPUT_DIRECTORY "${GRAFT_ROOT}/lib/graft/decoders")
  graft_find_libraries(libraries_of_${name} ${ARGN})
  target_link_libraries(decoder_${name} PRIVATE decoder_common libraries_of_${name})
  _graft_make_side_module(decoder_${name} codec_${name})
endfunction()

add_decoder(vorbis vorbisfile vorbis)
add_decoder(flac flac)
add_decoder(mpeg libmpg123)
add_decoder(sndfile sndfile opus)
add_decoder(tracker libxmp)
