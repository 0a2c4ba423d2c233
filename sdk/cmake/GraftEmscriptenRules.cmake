# A plugin is a side module, so all code is position-independent, that of a game's libraries too.
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_SHARED_MODULE_SUFFIX .wasm)
