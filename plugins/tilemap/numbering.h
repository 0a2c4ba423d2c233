// Tiled numbers a map's tiles through all its tilesets, so one tile has other numbers once those
// have grown or changed places.
#ifndef TILEMAP_NUMBERING_H
#define TILEMAP_NUMBERING_H

#include <graft/graft.h>

// Of one tileset. It is known again by the digests of three names, each 0 if it has none.
#define TILE_NUMBERS_FIELDS(F) \
    F(u64, file, 0) F(u64, name, 0) F(u64, image, 0) F(u32, first, 0) F(u32, columns, 0)
GR_FIELDS(TileNumbers, TILE_NUMBERS_FIELDS);

typedef struct numbering {
    const TileNumbers *sets; ///< in order of first id
    int count;
} numbering;

/// The global id, with its flips, that a tile has in another numbering. 0 if it has none there.
uint32_t numbering_carry(numbering from, numbering to, uint32_t gid);

#endif
