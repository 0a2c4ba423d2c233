# What the kernel's targets need on Windows.
enable_language(RC)
target_sources(graft_cli INTERFACE platform/windows/graft.rc)
set_source_files_properties(platform/windows/graft.rc PROPERTIES
                            OBJECT_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/graft.manifest")
target_compile_definitions(graft_core PUBLIC _WIN32_WINNT=0x0A00 _CRT_SECURE_NO_WARNINGS)

find_package(dlfcn-win32 CONFIG QUIET)
if(dlfcn-win32_FOUND)
  target_link_libraries(graft_core PUBLIC dlfcn-win32::dl)
else()
  target_sources(graft_core PRIVATE platform/windows/dlfcn/dlfcn.c)
  target_include_directories(graft_core PRIVATE platform/windows/dlfcn)
endif()

# The stack is as large as on Linux, so that a game which runs there runs here.
if(MSVC)
  find_package(unofficial-getopt-win32 CONFIG REQUIRED)
  target_link_libraries(graft_cli PRIVATE unofficial::getopt-win32::getopt)
  target_link_options(graft_cli INTERFACE /MANIFEST:NO /STACK:8388608 /ENTRY:mainCRTStartup)
else()
  target_link_libraries(graft_core PUBLIC z) # for libdwarf
  target_link_options(graft_cli INTERFACE -static-libgcc LINKER:--stack,8388608)
endif()
