// WebAssembly's memory has no pages to protect, so a watchpoint sees nothing.
#include "backends/guards/watchpoint.h"

void watchpoint_open(watchpoint_hook hook, void *context) { (void)hook, (void)context; }

void watchpoint_set(const void *at, size_t size) { (void)at, (void)size; }

void watchpoint_close(void) {}
