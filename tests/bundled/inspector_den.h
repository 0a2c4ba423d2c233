// A game of tests/plugins/den.c, for the suites of the inspector's edits.
#ifndef TESTS_BUNDLED_INSPECTOR_DEN_H
#define TESTS_BUNDLED_INSPECTOR_DEN_H

#include "support/travel.h"

/// Ann's centre is at (200, 200), and Bob's at (400, 200). Bob's target is Ann.
#define DEN_MAP                                                                                        \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n"                                                   \
    "<map width=\"80\" height=\"45\" tilewidth=\"16\" tileheight=\"16\" nextobjectid=\"3\">\r\n"       \
    " <!-- by hand -->\r\n"                                                                            \
    " <objectgroup id=\"1\" name=\"foes\">\r\n"                                                        \
    "  <object id=\"1\" name=\"Ann\" type=\"Foe\" x=\"184\" y=\"184\" width=\"32\" height=\"32\">\r\n" \
    "   <properties>\r\n"                                                                              \
    "    <property name=\"hp\" type=\"int\" value=\"30\"/>\r\n"                                        \
    "   </properties>\r\n"                                                                             \
    "  </object>\r\n"                                                                                  \
    "  <object id=\"2\" name=\"Bob\" type=\"Foe\" x=\"384\" y=\"184\" width=\"32\" height=\"32\">\r\n" \
    "   <properties>\r\n"                                                                              \
    "    <property name=\"target\" type=\"object\" value=\"1\"/>\r\n"                                  \
    "   </properties>\r\n"                                                                             \
    "  </object>\r\n"                                                                                  \
    " </objectgroup>\r\n"                                                                              \
    "</map>\r\n"

static inline const char *replaced(const char *text, const char *old, const char *now) {
    const char *at = strstr(text, old);
    cr_assert(at, "no %s", old);
    return format("%.*s%s%s", (int)(at - text), text, now, at + strlen(old));
}

#define WALK "press W\nstep 9\nrelease W\nstep\n"

static inline const char *den_in(const char *game) {
    file_write(game, "game.json",
               "{\"title\": \"inspected\", \"size\": [1280, 720], \"start\": \"den\"}");
    file_write(game, "assets/den.tmx", DEN_MAP);
    return game;
}

static inline const char *den_new(void) { return den_in(game_with("den")); }

static inline const char *den_file(const char *game, const char *name) {
    return file_read(path_in(game, format("assets/%s", name)), NULL);
}

/// As another run begins.
static inline json_t *den_restarted(const char *game) {
    return dump_at(play_well(game, "step\ndump"), 0);
}

#endif
