// An input is tried as a file, and as the contents of a save whose checksum is right.
#include "fuzz.h"
#include "timeline/save.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    script *sc = fuzz_begin();
    game *g = &sc->session->game;
    byte_array bytes = {0};
    save_write_contents(g, NULL, &bytes);
    fuzz_offer_seed(&bytes);
    problem why;
    save_apply(g, data, size, &why);
    bytes.count = 0;
    if (save_pack(&(byte_array){(unsigned char *)data, size, size}, &bytes, &why) &&
        save_apply(g, bytes.at, bytes.count, &why))
        session_jumped(sc->session);
    array_free(&bytes);
    fuzz_end(sc);
    return 0;
}
