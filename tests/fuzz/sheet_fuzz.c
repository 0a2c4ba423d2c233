// An input is the JSON of a sheet from Aseprite or TexturePacker.
#include "fuzz.h"

static const char seed[] =
    "{\"frames\":{\"a (b) #run 0.ase\":{\"frame\":{\"x\":0,\"y\":0,\"w\":8,\"h\":8},\"duration\":100},"
    "\"a (b) #run 1.ase\":{\"vertices\":[[0,0],[4,0]],\"verticesUV\":[[8,0],[12,0]],\"triangles\":[[0,1,0]],"
    "\"frame\":{\"x\":8,\"y\":0,\"w\":4,\"h\":6},\"rotated\":false,\"trimmed\":true,\"duration\":30,"
    "\"spriteSourceSize\":{\"x\":1,\"y\":2,\"w\":4,\"h\":6},\"sourceSize\":{\"w\":8,\"h\":8}}},"
    "\"meta\":{\"image\":\"tiles.png\",\"frameTags\":["
    "{\"name\":\"run\",\"from\":0,\"to\":1,\"direction\":\"pingpong\",\"repeat\":\"3\"}]}}";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_offer_seed(&(byte_array){(unsigned char *)seed, sizeof seed - 1, 0});
    fuzz_asset("assets/fuzzed.json", data, size, "Exhibit");
    return 0;
}
