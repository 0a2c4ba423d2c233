// Defining classes: from what plugins declare and what the catalog's files add, to layouts and
// variants.
#ifndef KERNEL_DATA_DEFINE_H
#define KERNEL_DATA_DEFINE_H

#include "core/game.h"

enum { TYPE_FILE_VERSION = 1 };

/// Gives each class the layout that it is to have now, and logs the mistakes that are new. The
/// state is for the caller to migrate.
void define_classes(game *g);

#endif
