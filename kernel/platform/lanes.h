// Testing one box against eight at once, with the widest instructions that the processor has.
#ifndef KERNEL_PLATFORM_LANES_H
#define KERNEL_PLATFORM_LANES_H

#include <stddef.h>
#include <stdint.h>

enum { LANES = 8 };

/// Boxes, an array for each side. Each array can be read for LANES items past the last box.
typedef struct lanes_boxes {
    float *left, *top, *right, *bottom;
} lanes_boxes;

/// Box `one` against box `first + n` for each bit n of `mask`.
typedef struct lanes_test {
    uint32_t one, first, mask;
} lanes_test;

/// Clears the bits of the boxes that do not overlap strictly, drops the tests that have no bit
/// left, and returns how many remain. Every implementation gives the same result.
typedef size_t lanes_filter(const lanes_boxes *ones, const lanes_boxes *others, lanes_test *tests,
                            size_t count);

/// The fastest filter, or the one that GRAFT_SIMD names: portable, sse2 or avx2. A name that this
/// processor cannot serve is logged, and ignored.
lanes_filter *lanes_choose(void);

#endif
