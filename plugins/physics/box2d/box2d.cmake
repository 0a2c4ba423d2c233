# Box2D, compiled from its source with the SDK's sines: the system's binary calls the C library's,
# so its results differ between systems. `make` unpacks the source package into the user's cache.
set(cache "$ENV{HOME}/.cache")
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(cache "$ENV{XDG_CACHE_HOME}")
endif()
find_path(GRAFT_BOX2D_SOURCE src/dynamics/b2_world.cpp PATHS "${cache}/graft/sources/prefix/box2d"
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The folder of Box2D 2.4.1's source")
if(NOT GRAFT_BOX2D_SOURCE)
  message(WARNING "The plugin physics is left out, since Box2D's source is not here. Run `make`, or "
                  "give the folder of Box2D 2.4.1's source as -DGRAFT_BOX2D_SOURCE=FOLDER.")
  return()
endif()
if(EXISTS "${GRAFT_BOX2D_SOURCE}/src/common/b2_settings.cpp")
  file(STRINGS "${GRAFT_BOX2D_SOURCE}/src/common/b2_settings.cpp" version REGEX "^b2Version")
endif()
if(NOT EXISTS "${GRAFT_BOX2D_SOURCE}/include/box2d/b2_api.h" OR NOT version MATCHES "2, 4, [01]")
  message(FATAL_ERROR "GRAFT_BOX2D_SOURCE is ${GRAFT_BOX2D_SOURCE}, which does not hold the source of "
                      "Box2D 2.4.1. Another version would give games other results.")
endif()

# As one file, it compiles sooner and runs faster. system.cpp stands in for the two that are left out.
file(GLOB sources RELATIVE "${GRAFT_BOX2D_SOURCE}/src" "${GRAFT_BOX2D_SOURCE}/src/[cd]*/*.cpp")
list(FILTER sources EXCLUDE REGEX "b2_(settings|timer)")
list(TRANSFORM sources REPLACE ".+" "#include <\\0>\n")
string(JOIN "" text "#include <settings.h>\n" ${sources})
file(CONFIGURE OUTPUT box2d.cpp CONTENT "${text}")
set(box2d "${CMAKE_CURRENT_BINARY_DIR}/box2d.cpp")

bundle(physics)
target_sources(gr_physics PRIVATE "${box2d}")
target_include_directories(gr_physics PRIVATE "${CMAKE_CURRENT_LIST_DIR}")
target_include_directories(gr_physics SYSTEM PRIVATE "${GRAFT_BOX2D_SOURCE}/include" "${GRAFT_BOX2D_SOURCE}/src")
if(NOT MSVC)
  target_compile_options(gr_physics PRIVATE -fno-math-errno
                         "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-threadsafe-statics>")
  # Its stack allocator aligns to 4 bytes.
  set_source_files_properties("${box2d}" PROPERTIES COMPILE_OPTIONS "-w;-O3;-fno-sanitize=alignment")
endif()
if(NOT WIN32 AND NOT EMSCRIPTEN) # A package need not carry the C++ library for `delete`.
  target_link_options(gr_physics PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
endif()
configure_file("${GRAFT_BOX2D_SOURCE}/LICENSE" "${GRAFT_ROOT}/lib/graft/licenses/box2d.txt" COPYONLY)
