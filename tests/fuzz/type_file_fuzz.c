// An input is a type file, or a table that one names if it does not start as JSON does.
#include "backends/files/store.h"
#include "fuzz.h"

static const char seed[] =
    "{\"version\":1,\"base\":\"Rioter\",\"group\":3,\"scale\":[1,2],\"collider\":{\"size\":[3,4]},"
    "\"shape\":[[0,0],[4,0],[0,4]],\"owns\":[{\"type\":\"Rioter\",\"name\":\"a\",\"attached\":true,"
    "\"angle\":1,\"fields\":{\"purses\":\"fuzzed.csv\"}}],\"fields\":{\"temper\":\"TEMPER_CALM\","
    "\"tint\":\"#010203\",\"bumps\":[1],\"shout\":\"a\",\"purses\":[{\"coins\":2,\"debts\":[0.5]}]}}";

static void write_file(const char *path, const void *bytes, size_t size) {
    if (!store_write(path, bytes, size, false, &(problem){0})) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char table[] = "coins,debts\n1,\"[2,3]\"\n";
    fuzz_offer_seed(&(byte_array){(unsigned char *)seed, sizeof seed - 1, 0});
    script *sc = fuzz_begin();
    const bool is_json = size && *data == '{';
    write_file("assets/Fuzzed.type.json", is_json ? data : (const void *)seed,
               is_json ? size : sizeof seed - 1);
    write_file("assets/fuzzed.csv", is_json ? (const void *)table : data,
               is_json ? sizeof table - 1 : size);
    session_assets_changed(sc->session);
    session_reload_data(sc->session);
    script_line(sc, "create Fuzzed", &(problem){0});
    fuzz_end(sc);
    remove("assets/Fuzzed.type.json");
    return 0;
}
