// A second plugin with the C++ library in it.
#include "shapes.h"

#include <sstream>

#define BEE_FIELDS(F) F(text(32), song, "")
GR_FIELDS(Bee, BEE_FIELDS);

static bool init(gr_object *self, Bee *) {
    self->collider.size = {100, 100};
    return true;
}

static void update(gr_object *self, Bee *, float) {
    try {
        throw Square();
    } catch (const Shape &shape) {
        std::ostringstream song;
        song << std::hex << 250 + shape.corners() << ' ' << (calls() += 10);
        gr_set(self->id, "song", song.str());
    }
}

GR_TYPE(Bee, .group = 1, .init = init, .update = update);

GR_PLUGIN("bee") { gr_register(Bee); }
