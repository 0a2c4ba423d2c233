// Putting a picture's spans in the order in which they are painted.
#ifndef KERNEL_BACKENDS_PAINTERS_ORDER_H
#define KERNEL_BACKENDS_PAINTERS_ORDER_H

#include "core/managers/render/draw.h"

void order_spans(draw_queue *queue);

#endif
