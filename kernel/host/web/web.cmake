# The player for the browser, and the page around it.
set(web "${CMAKE_CURRENT_LIST_DIR}")
set(GRAFT_WEB_STACK 8388608)

set(page "")
foreach(part IN ITEMS engine files storage stage full_screen text_entry input builds game)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${web}/page/${part}.js")
  file(READ "${web}/page/${part}.js" text)
  string(APPEND page "\n${text}")
endforeach()
file(CONFIGURE OUTPUT "${GRAFT_ROOT}/lib/graft/page.js" @ONLY CONTENT "'use strict';\n{${page}}\n")
configure_file("${web}/index.html" "${GRAFT_ROOT}/lib/graft/index.html" COPYONLY)

add_executable(graft_player "${web}/player.c")
set(calls "${CMAKE_CURRENT_SOURCE_DIR}/backends/web/page_calls.js")
set(exports "${CMAKE_CURRENT_BINARY_DIR}/exports.txt")
include("${web}/exports.cmake")
target_link_options(graft_player PRIVATE
  -O2 -g0 --no-entry "SHELL:--js-library \"${calls}\"" -sMAIN_MODULE=2 -sAUTOLOAD_DYLIBS=0
  -sWASM_BIGINT -sMODULARIZE
  -sEXPORT_NAME=GraftPlayer -sENVIRONMENT=web -sFORCE_FILESYSTEM -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=64MB -sGLOBAL_BASE=${GRAFT_WEB_STACK} -sTOTAL_STACK=64KB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 "-sEXPORTED_FUNCTIONS=@${exports}"
  -sEXPORTED_RUNTIME_METHODS=FS,ccall,stackSave,stackRestore,UTF8ToString,stringToUTF8
  -sINCOMING_MODULE_JS_API=wasmBinary,canvas,stdin,print,printErr)
set_target_properties(graft_player PROPERTIES LINK_DEPENDS "${calls};${exports}")
