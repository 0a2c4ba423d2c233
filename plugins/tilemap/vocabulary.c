// All that Tiled writes, in XML or JSON and up to version 1.12. What is not here may change how a
// map looks or plays, so it is named in a warning.
#include "document.h"

#include <stdio.h>

#define ANY " name class type properties propertytypes "
#define FILES "version tiledversion editorsettings "
#define IMAGES "image imagewidth imageheight transparentcolor "

static const char *const known[] = {
    [NODE_MAP] = ANY FILES "orientation renderorder compressionlevel width height tilewidth "
                           "tileheight skewx skewy hexsidelength staggeraxis staggerindex "
                           "parallaxoriginx parallaxoriginy backgroundcolor nextlayerid "
                           "nextobjectid infinite tilesets layers ",
    [NODE_TILESET] = ANY FILES IMAGES "firstgid source tilewidth tileheight spacing margin "
                                      "tilecount columns objectalignment tilerendersize fillmode "
                                      "backgroundcolor tileoffset grid terrains wangsets "
                                      "transformations tiles tileproperties tilepropertytypes ",
    [NODE_TILE] = ANY IMAGES "id terrain probability x y width height objectgroup animation ",
    [NODE_LAYER] = ANY IMAGES "id x y width height opacity visible locked tintcolor offsetx "
                              "offsety parallaxx parallaxy mode encoding compression data chunks "
                              "startx starty color draworder objects repeatx repeaty layers ",
    [NODE_OBJECT] = ANY "id x y width height rotation opacity gid visible template ellipse "
                        "capsule point polygon polyline text ",
    [NODE_WORLD] = ANY "maps patterns onlyShowAdjacentMaps gridWidth gridHeight ",
};

void node_check_keys(const document *d, const json_t *node, node_kind kind) {
    json_t *members = (json_t *)node;
    for (void *at = json_object_iter(members); at; at = json_object_iter_next(members, at)) {
        const char *key = json_object_iter_key(at);
        char word[40];
        snprintf(word, sizeof word, " %.32s ", key);
        bool is_markup = *key == '@' || strchr(key, ':') || strcmp(key, "xmlns") == 0;
        if (!is_markup && !strstr(known[kind], word))
            node_unsupported(d, node, "the attribute \"%.32s\"", key);
    }
}
