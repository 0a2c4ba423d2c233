// Answering queries, through an index that is built on demand.
#ifndef KERNEL_BACKENDS_QUERIES_SPACE_H
#define KERNEL_BACKENDS_QUERIES_SPACE_H

#include "core/managers/collision/space.h"

/// Gives the hits, which are good until the next query, and writes how many there are.
const gr_hit *space_search(space *s, const space_query *asked, int *count);

void space_free(space *s);

#endif
