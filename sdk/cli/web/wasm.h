// The sections of a WebAssembly module. Emscripten's own tools for this differ by its version.
#ifndef SDK_CLI_WEB_WASM_H
#define SDK_CLI_WEB_WASM_H

#include "core/base/memory.h"

/// Gives the section that has a module's strings and other data, which may be empty. False if it
/// is no whole module.
bool wasm_data(const byte_array *module, byte_array *data);

/// Gives the module without its debug information. The names of functions stay, for backtraces.
/// False if it is no whole module.
bool wasm_strip(const byte_array *module, byte_array *stripped);

#endif
