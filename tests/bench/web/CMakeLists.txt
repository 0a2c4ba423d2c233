# The browser is driven by the harness of tests/web, so this program is a suite of Criterion's.
pkg_check_modules(web_harness QUIET IMPORTED_TARGET criterion glib-2.0>=2.68 jansson libpng libcurl)
if(NOT web_harness_FOUND)
  return()
endif()
set(harness support/child.c support/dump.c support/files.c support/main.c support/screen.c
            support/text.c web/browser.c web/page.c web/site.c)
list(TRANSFORM harness PREPEND "${PROJECT_SOURCE_DIR}/tests/")
add_executable(bench_web EXCLUDE_FROM_ALL web.c ${harness})
target_include_directories(bench_web PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(bench_web PRIVATE bench_support PkgConfig::web_harness)
target_compile_definitions(bench_web PRIVATE _GNU_SOURCE
  "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "BUILD_DIR=\"${GRAFT_ROOT}\"")
