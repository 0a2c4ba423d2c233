// A scene of tests/plugins/bodies.c that every system must play alike.
#ifndef TESTS_BUNDLED_HEAP_H
#define TESTS_BUNDLED_HEAP_H

#include "tile_rows.h"

/// Every form and joint, over a bowl of tiles.
#define BOWL "#        #|#        #|#        #|#  ----  #|#\\      /#|##\\    /##|##########"
#define HEAP "do map a.tmx\ndo heap 48\n"

#endif
