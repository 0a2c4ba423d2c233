// An input is a script that goes on after a line has failed.
#include "backends/files/store.h"
#include "fuzz.h"

#include <string.h>

static const char seed[] =
    "\xef\xbb\xbfstep 2\r\npress \"Left Shift\" # held\nrelease A\nmouse 1 2.5\nwheel -1\n"
    "create Rioter 1 2 name me owner Cart[0] group 3 scale 4 5\nset me purses.count 2\n"
    "set me purses[1].coins 0xff\nset me tint 1 2 3\nset me rival @3\nset me temper TEMPER_SLY\n"
    "set me shout \"a\\\"b\"\nexpect me pos == 1 2 within 0.5\nexpect count type:Cart group:2 > 0\n"
    "expect game frame != 3\nexpect system:ledger sum >= 0\ndelete name:me\nscene alley\ndump\n"
    "save a\nload a\nrewind 2\nforward 1\nrecord b\nstep\nreplay b\nexpect screenshot c but 1\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size && memchr(data, '/', size)) return 0; // Its files stay in the game's folder.
    script *sc = fuzz_begin();
    fuzz_offer_seed(&(byte_array){(unsigned char *)seed, sizeof seed - 1, 0});
    problem why;
    if (!store_write("fuzz.script", data, size, false, &why)) abort();
    reader lines = {.from = stream_open("fuzz.script", &why)};
    while (reader_next(&lines, 1, &why) == STREAM_READY) script_line(sc, lines.line, &why);
    reader_close(&lines);
    fuzz_end(sc);
    return 0;
}
