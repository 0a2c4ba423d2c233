// An input is tried as a file, and as the contents of a save of each version.
#include "fuzz.h"
#include "timeline/save.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    script *sc = fuzz_begin();
    if (!script_line(sc, (char[]){"create Mobile"}, &(problem){0})) abort();
    byte_array seed = {0};
    session_save(sc->session, NULL, &seed, &(problem){0});
    fuzz_offer_seed(&seed);
    array_free(&seed);
    fuzz_load(sc->session, data, size);
    for (uint32_t version = 1; version <= SAVE_VERSION; version++)
        session_load(sc->session, &(byte_array){(unsigned char *)data, size, size}, version,
                     &sc->timeline->input, &(bool){0}, &(problem){0});
    fuzz_end(sc);
    return 0;
}
