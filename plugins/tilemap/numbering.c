#include "numbering.h"

#include <graft/tilemap.h>

static int likeness(const TileNumbers *a, const TileNumbers *b) {
    return (a->file && a->file == b->file) + (a->name && a->name == b->name) +
           (a->image && a->image == b->image);
}

// Of equals, the one that has kept its place. -1 if none is like it.
static int most_like(const TileNumbers *set, int place, numbering among) {
    int best = -1, most = 1;
    for (int i = 0; i < among.count; i++) {
        const int score = 2 * likeness(set, &among.sets[i]) + (i == place);
        if (score > most) most = score, best = i;
    }
    return best;
}

// One that is all new, in the place of one that is gone, has replaced it.
static int successor(numbering from, numbering to, int place) {
    const int found = most_like(&from.sets[place], place, to);
    return found < 0 && place < to.count && most_like(&to.sets[place], place, from) < 0 ? place
                                                                                        : found;
}

uint32_t numbering_carry(numbering from, numbering to, uint32_t gid) {
    const uint32_t number = gid & GR_TILE_NUMBER;
    int place = from.count - 1;
    while (place >= 0 && from.sets[place].first > number) place--;
    if (place < 0) return gid;
    const int heir = successor(from, to, place);
    if (heir < 0) return 0;
    const TileNumbers *was = &from.sets[place], *now = &to.sets[heir];
    uint64_t id = number - was->first;
    // As in Tiled, a tile keeps its place in an image that gets wider.
    if (was->columns && now->columns) {
        if (id % was->columns >= now->columns) return 0;
        id = id / was->columns * now->columns + id % was->columns;
    }
    const uint64_t end = heir + 1 < to.count ? now[1].first : GR_TILE_NUMBER + 1;
    return now->first + id < end ? (gid & ~GR_TILE_NUMBER) | (uint32_t)(now->first + id) : 0;
}
