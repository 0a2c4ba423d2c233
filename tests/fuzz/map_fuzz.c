// An input is a map from Tiled, a world that may list it, and their project, with a zero byte
// between them. The seed's map is XML, which is read into the same tree as JSON.
#include "fuzz.h"

#include "backends/files/store.h"

#include <stdlib.h>
#include <string.h>

static const char seed[] =
    "<map class='A' tiledversion='1.12.2' skewx='3' orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16' infinite='0'"
    " staggeraxis='x' hexsidelength='4'>"
    "<tileset firstgid='1' tilewidth='16' tileheight='16' margin='1' spacing='1'>"
    "<image source='tiles.png'/><tileoffset x='1' y='2'/><tile id='1'>"
    "<objectgroup><object x='0' y='0'><polygon points='0,16 16,0 16,16'/></object></objectgroup>"
    "<animation><frame tileid='2' duration='9'/></animation></tile></tileset>"
    "<group opacity='0.5' offsetx='3' tintcolor='#ff8000'><layer name='a' width='2' height='2'>"
    "<properties><property name='solid' type='bool' value='true'/></properties>"
    "<data encoding='csv'>1,2,2147483650,0</data></layer>"
    "<imagelayer repeatx='1' parallaxx='0.5'><image source='tiles.png'/></imagelayer></group>"
    "<layer width='2' height='1'><data encoding='base64'>"
    "<chunk x='0' y='0' width='2' height='1'>AQAAAAIAAAA=</chunk></data></layer>"
    "<objectgroup><object id='1' gid='2' x='4' y='20' rotation='30'/>"
    "<object id='2' type='Rioter' x='1' y='1' width='5' height='5'><properties>"
    "<property name='rival' type='object' value='2'/>"
    "<property name='l' type='list'><item type='class' propertytype='B'/><item type='file' "
    "value='../a'/></property></properties></object><object id='3' type='A' width='9' height='4'>"
    "<capsule/></object></objectgroup></map>\0"
    "{\"type\":\"world\",\"maps\":[{\"fileName\":\"part1_2.map\",\"x\":4}],"
    "\"patterns\":[{\"regexp\":\"t(\\\\d+)_(\\\\d+)\",\"multiplierX\":9,\"offsetY\":1}]}\0"
    "{\"folders\":[\".\"],\"propertyTypes\":[{\"name\":\"E\",\"values\":[\"X\",\"Y\"],"
    "\"valuesAsFlags\":true},{\"name\":\"B\",\"members\":[{\"name\":\"e\",\"propertyType\":\"E\","
    "\"value\":\"X,Y\"}]},{\"name\":\"A\",\"useAs\":[\"map\",\"object\"],\"members\":["
    "{\"name\":\"solid\",\"value\":true},{\"name\":\"b\",\"type\":\"class\","
    "\"propertyType\":\"B\",\"value\":{\"l\":[{\"type\":\"int\",\"value\":1}]}}]}]}";

// Takes what comes before the next zero byte.
static wire take_part(wire *rest) {
    const unsigned char *end = rest->left ? memchr(rest->at, 0, rest->left) : NULL;
    wire part = {rest->at, end ? (size_t)(end - rest->at) : rest->left, NULL};
    size_t taken = part.left + (end != NULL);
    *rest = (wire){rest->at + taken, rest->left - taken, NULL};
    return part;
}

static void write_part(const char *path, wire part) {
    if (!store_write(path, part.at, part.left, false, &(problem){0})) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_offer_seed(&(byte_array){(unsigned char *)seed, sizeof seed - 1, 0});
    wire rest = {data, size, NULL}, map = take_part(&rest), world = take_part(&rest);
    wire shown = world.left ? world : map;
    write_part(GAME "/assets/part1_2.map", map);
    write_part(GAME "/assets/fuzzed.tiled-project", rest);
    fuzz_asset("assets/fuzzed.map", shown.at, shown.left, "Hall");
    return 0;
}
