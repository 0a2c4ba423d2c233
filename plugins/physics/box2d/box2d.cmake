# Box2D, compiled from its source with the SDK's sines: the system's binary calls the C library's,
# so its results differ between systems. `make` unpacks the source package into the user's cache.
set(cache "$ENV{HOME}/.cache")
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(cache "$ENV{XDG_CACHE_HOME}")
endif()
set(GRAFT_BOX2D_SOURCE "" CACHE PATH "The folder of Box2D 2.4.1's source, if not the one that make unpacks")
set(source "${GRAFT_BOX2D_SOURCE}")
if(source STREQUAL "")
  set(source "${cache}/graft/sources/prefix/box2d")
endif()

# Another version would give games other results. 2.4.1 calls itself 2.4.0, and is the first with b2_api.h.
set(box2d_version "")
if(EXISTS "${source}/src/common/b2_settings.cpp" AND EXISTS "${source}/include/box2d/b2_api.h")
  file(STRINGS "${source}/src/common/b2_settings.cpp" box2d_version REGEX "^b2Version.*2, 4, [01]")
endif()
if(NOT box2d_version AND NOT GRAFT_BOX2D_SOURCE STREQUAL "")
  message(FATAL_ERROR "GRAFT_BOX2D_SOURCE is ${source}, which does not hold the source of Box2D 2.4.1.")
elseif(NOT box2d_version)
  message(WARNING "The plugin physics is left out, since the source of Box2D 2.4.1 is not in ${source}. "
                  "On Debian, `make` unpacks it there. Or give its folder as -DGRAFT_BOX2D_SOURCE=FOLDER.")
  return()
endif()

# As one file, it compiles sooner and runs faster. system.cpp stands in for the two that are left out.
file(GLOB sources RELATIVE "${source}/src" "${source}/src/[cd]*/*.cpp")
list(FILTER sources EXCLUDE REGEX "b2_(settings|timer)")
list(TRANSFORM sources REPLACE ".+" "#include <\\0>\n")
string(JOIN "" text "#include <settings.h>\n" ${sources})
file(CONFIGURE OUTPUT box2d.cpp CONTENT "${text}")
set(box2d "${CMAKE_CURRENT_BINARY_DIR}/box2d.cpp")

bundle(physics)
target_sources(gr_physics PRIVATE "${box2d}")
target_include_directories(gr_physics PRIVATE "${CMAKE_CURRENT_LIST_DIR}")
target_include_directories(gr_physics SYSTEM PRIVATE "${source}/include" "${source}/src")
if(NOT MSVC)
  target_compile_options(gr_physics PRIVATE -fno-math-errno
                         "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-threadsafe-statics>")
  # Vectors of two floats slow its solver down. Its stack allocator aligns to 4 bytes.
  set_source_files_properties("${box2d}" PROPERTIES COMPILE_OPTIONS "-w;-O3;-fno-tree-vectorize;-fno-sanitize=alignment")
endif()
if(NOT WIN32 AND NOT EMSCRIPTEN) # A package need not carry the C++ library for `delete`.
  target_link_options(gr_physics PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
endif()
configure_file("${source}/LICENSE" "${GRAFT_ROOT}/lib/graft/licenses/box2d.txt" COPYONLY)
