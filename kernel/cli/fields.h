// Listing fields for a person to read.
#ifndef KERNEL_CLI_FIELDS_H
#define KERNEL_CLI_FIELDS_H

#include "world/shape.h"

/// Prints "name: kind = default" for each member of a struct, with nested members indented below.
void fields_print(const shape *form);

#endif
