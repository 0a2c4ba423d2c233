// An input is a map from Tiled. The seed is XML, which is read into the same tree as JSON.
#include "fuzz.h"

static const char seed[] =
    "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16' infinite='0'"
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
    "<property name='rival' type='object' value='2'/></properties></object></objectgroup></map>";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_offer_seed(&(byte_array){(unsigned char *)seed, sizeof seed - 1, 0});
    fuzz_asset("assets/fuzzed.map", data, size, "Hall");
    return 0;
}
