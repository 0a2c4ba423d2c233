// The data layer, as the table that the core calls.
#ifndef KERNEL_DATA_DATA_H
#define KERNEL_DATA_DATA_H

#include "core/data_layer.h"

extern const data_layer data_calls;

#endif
