# The plugins that ship with the engine. They use nothing that a game's own could not.

# The files <name>/assets/gr.* are assets of the engine. Their list tells `graft package` whose they are.
function(bundle_assets name)
  set(folder "${GRAFT_ROOT}/lib/graft/assets")
  set(record "${GRAFT_ROOT}/lib/graft/asset-lists/${name}.txt")
  set(sources "${CMAKE_CURRENT_SOURCE_DIR}/${name}/assets")
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${sources}" "${sources}/gr.*")
  if(EXISTS "${record}")
    file(READ "${record}" former)
    list(TRANSFORM former PREPEND "${folder}/")
    file(REMOVE "${record}" ${former})
  endif()
  foreach(file IN LISTS files)
    configure_file("${sources}/${file}" "${folder}/${file}" COPYONLY)
  endforeach()
  if(files)
    file(WRITE "${record}" "${files}")
  endif()
endfunction()

# bundle(<name> [<module of pkg-config>...]): the sources in the folder <name> are the target gr_<name>.
function(bundle name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c ${name}/*.cpp)
  if(EMSCRIPTEN) # Only tools write to a game's files.
    list(FILTER sources EXCLUDE REGEX "/tilemap/edit/[^/]*$")
  endif()
  graft_add_plugin(gr_${name} ${sources}
                   OUTPUT_NAME ${name} OUTPUT_DIRECTORY "${GRAFT_ROOT}/lib/graft/${folder}")
  if(TARGET graft)
    add_dependencies(graft gr_${name})
  endif()
  bundle_assets(${name})
  target_link_libraries(gr_${name} PRIVATE plugin_common)
  if(ARGN)
    graft_find_libraries(libraries_of_${name} ${ARGN})
    target_link_libraries(gr_${name} PRIVATE libraries_of_${name})
  endif()
endfunction()

# What several of them share. Each links its own copy of the parts that it uses.
file(GLOB sources CONFIGURE_DEPENDS common/*.c)
add_library(plugin_common STATIC ${sources})
graft_find_libraries(common_libraries SDL2_image jansson libxxhash)
target_link_libraries(plugin_common PUBLIC Graft::sdk Graft::exact_math common_libraries)
set_target_properties(plugin_common PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

if(NOT WIN32 AND NOT EMSCRIPTEN)
  add_link_options(LINKER:--as-needed)
endif()
set(folder plugins)
bundle(actions)
if(EMSCRIPTEN)
  bundle(audio sdl2)
  include(audio/decoders/web.cmake)
else()
  bundle(audio sdl2 sndfile vorbisfile vorbis flac ogg libmpg123 libxmp)
endif()
bundle(camera)
bundle(effects)
bundle(light)
# Without these, compilers do not work on a bundle's edges at once.
target_compile_options(gr_light PRIVATE "$<$<NOT:$<BOOL:${MSVC}>>:-fno-math-errno;-fno-trapping-math>")
bundle(lobby)
bundle(menu)
bundle(motion)
bundle(notice)
include(physics/box2d/box2d.cmake)
bundle(scene_list)
bundle(shader)
bundle(sprite)
bundle(text freetype2 harfbuzz fribidi libutf8proc)
if(EMSCRIPTEN) # where a library does not bring those that it uses
  target_link_libraries(gr_text PRIVATE "-L${GRAFT_LIBRARIES}/lib" graphite2 png z)
endif()
bundle(tilemap expat zlib libzstd libpcre2-8)
if(NOT EMSCRIPTEN) # A browser has no UDP.
  include(udp/udp.cmake)
endif()
set(folder tools) # A run under --release does not look there.
bundle(colliders)
if(VCPKG_TOOLCHAIN) # Its ImGui has no file for pkg-config.
  find_package(imgui CONFIG REQUIRED)
  bundle(inspector)
  target_link_libraries(gr_inspector PRIVATE imgui::imgui)
else()
  bundle(inspector imgui)
endif()
target_precompile_headers(gr_inspector PRIVATE <algorithm> <cmath> <string> <vector> <imgui.h>)

# The fonts come from the system's packages, and travel with the engine, so that text has the same
# widths wherever a game is played.
set(font_folders /usr/share/fonts /usr/local/share/fonts "$ENV{MINGW_PREFIX}/share/fonts"
                 "$ENV{WINDIR}/Fonts")
set(font_subfolders truetype/nanum truetype/dejavu TTF nanum dejavu)
find_file(GRAFT_FONT NAMES NanumGothic.ttf malgun.ttf DejaVuSans.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} DOC "The default font")
find_file(GRAFT_SPARE_FONT NAMES DejaVuSans.ttf segoeui.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} DOC "For what the default font lacks")
configure_file("${GRAFT_FONT}" "${GRAFT_ROOT}/lib/graft/assets/gr.font.ttf" COPYONLY)
configure_file("${GRAFT_SPARE_FONT}" "${GRAFT_ROOT}/lib/graft/assets/gr.spare.ttf" COPYONLY)
foreach(package IN ITEMS fonts-nanum fonts-dejavu-core)
  if(EXISTS /usr/share/doc/${package}/copyright)
    configure_file(/usr/share/doc/${package}/copyright
                   "${GRAFT_ROOT}/lib/graft/licenses/${package}.txt" COPYONLY)
  endif()
endforeach()
configure_file(../LICENSE "${GRAFT_ROOT}/lib/graft/licenses/graft.txt" COPYONLY)

install(DIRECTORY "${GRAFT_ROOT}/lib/graft" DESTINATION lib USE_SOURCE_PERMISSIONS)
