// Small maps for the suites of gr.tilemap. Their tiles are 2 by 2: RG/BW, then all Y, G and B.
#ifndef TESTS_BUNDLED_TILEMAP_MAPS_H
#define TESTS_BUNDLED_TILEMAP_MAPS_H

#include "kit.h"

#define TILES(inside) \
    "<tileset firstgid='1' tilewidth='2' tileheight='2'><image source='t.png'/>" inside "</tileset>"
#define MAP(attributes, inside) \
    "<map width='2' height='1' tilewidth='2' tileheight='2' " attributes ">" inside "</map>"
#define LAYER(attributes, cells) \
    "<layer width='2' height='1' " attributes "><data encoding='csv'>" cells "</data></layer>"
#define PROPERTY(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"
#define PROPERTIES(all) "<properties>" all "</properties>"

/// Writes JSON in which ' stands for ".
static inline void json_write(const char *game, const char *name, const char *text) {
    file_write(game, name, g_strdelimit((char *)format("%s", text), "'", '"'));
}

static inline const char *with_map(const char *game, const char *map) {
    picture_write(game, "assets/t.png", "RGYYGGBB/BWYYGGBB");
    file_write(game, "assets/a.tmx", map);
    return game;
}

/// What map-image makes of assets/a.tmx, from a run that logs nothing.
static inline picture image_of(const char *game) {
    play_quietly(game, "map-image assets/a.tmx out.png\n");
    return picture_read(path_in(game, "out.png"));
}

static inline const char *rows_in(const char *game) {
    picture image = image_of(game);
    return picture_rows(image, 0, 0, image.width, image.height);
}

#define rows_of(map) rows_in(with_map(game_with("walker"), map))

#endif
