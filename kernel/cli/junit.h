// The results of a game's tests as JUnit XML, which CI services read.
#ifndef KERNEL_CLI_JUNIT_H
#define KERNEL_CLI_JUNIT_H

#include "cli/trial.h"

#include <stdio.h>

void junit_write(FILE *out, const trial *trials, size_t count);

#endif
