// Small maps, written as rows of letters.
#ifndef TESTS_BUNDLED_TILE_ROWS_H
#define TESTS_BUNDLED_TILE_ROWS_H

#include "support/support.h"

#define SHAPE(id, points)                                             \
    "<tile id='" id "'><objectgroup><object><polygon points='" points \
    "'/></object></objectgroup></tile>"

/// Writes assets/a.tmx, and returns the game. Its tiles are of 16 px, in rows with "|" between: #
/// is solid, - is one-way, and / and \ are slopes.
static inline const char *tile_rows_write(const char *game, const char *rows) {
    const char *cells = "";
    static const char kinds[] = " #-/\\";
    int width = (int)strcspn(rows, "|"), height = (int)(strlen(rows) + 1) / (width + 1);
    for (const char *at = rows; *at; at++)
        if (*at != '|') cells = format("%s%d,", cells, (int)(strchr(kinds, *at) - kinds));
    file_write(
        game, "assets/a.tmx",
        format(
            "<map width='%d' height='%d' tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' tileheight='16'>"
            "<tile id='0'><properties><property name='solid' type='bool' value='true'/></properties></tile>"
            "<tile id='1'><properties><property name='one_way' type='bool' value='true'/></properties></tile>" SHAPE(
                "2", "0,16 16,0 16,16")
                SHAPE(
                    "3",
                    "0,0 16,16 0,16") "</tileset><layer name='land' width='%d' height='%d'><data encoding='csv'>%s</data></layer></map>",
            width, height, width, height, cells));
    return game;
}

#endif
