#include "platform/lanes.h"

#include "base/log.h"

#include <stdlib.h>
#include <string.h>

// The filters keep a test by counting it, not by branching: whether boxes meet cannot be predicted.

static size_t filter_portable(const lanes_boxes *ones, const lanes_boxes *others, lanes_test *tests,
                              size_t count) {
    const lanes_boxes a = *ones, b = *others;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        lanes_test test = tests[i];
        uint32_t hits = 0;
        for (uint32_t lane = 0; test.mask >> lane; lane++) {
            uint32_t one = test.one, other = test.first + lane;
            hits |= (uint32_t)((a.left[one] < b.right[other]) & (b.left[other] < a.right[one]) &
                               (a.top[one] < b.bottom[other]) & (b.top[other] < a.bottom[one]))
                    << lane;
        }
        test.mask &= hits;
        tests[kept] = test;
        kept += test.mask != 0;
    }
    return kept;
}

#ifdef __SSE2__
#include <immintrin.h>

static inline uint32_t hits_sse2(const lanes_boxes *a, size_t one, const lanes_boxes *b,
                                 size_t first) {
    __m128 x = _mm_and_ps(_mm_cmplt_ps(_mm_set1_ps(a->left[one]), _mm_loadu_ps(b->right + first)),
                          _mm_cmplt_ps(_mm_loadu_ps(b->left + first), _mm_set1_ps(a->right[one])));
    __m128 y = _mm_and_ps(_mm_cmplt_ps(_mm_set1_ps(a->top[one]), _mm_loadu_ps(b->bottom + first)),
                          _mm_cmplt_ps(_mm_loadu_ps(b->top + first), _mm_set1_ps(a->bottom[one])));
    return (uint32_t)_mm_movemask_ps(_mm_and_ps(x, y));
}

static size_t filter_sse2(const lanes_boxes *ones, const lanes_boxes *others, lanes_test *tests,
                          size_t count) {
    const lanes_boxes a = *ones, b = *others;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        lanes_test test = tests[i];
        test.mask &= hits_sse2(&a, test.one, &b, test.first) |
                     hits_sse2(&a, test.one, &b, test.first + 4) << 4;
        tests[kept] = test;
        kept += test.mask != 0;
    }
    return kept;
}

#define AVX2 __attribute__((target("avx2")))

AVX2 static size_t filter_avx2(const lanes_boxes *ones, const lanes_boxes *others,
                               lanes_test *tests, size_t count) {
    const lanes_boxes a = *ones, b = *others;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        lanes_test test = tests[i];
        const size_t one = test.one, first = test.first;
        __m256 x = _mm256_and_ps(_mm256_cmp_ps(_mm256_set1_ps(a.left[one]),
                                               _mm256_loadu_ps(b.right + first), _CMP_LT_OQ),
                                 _mm256_cmp_ps(_mm256_set1_ps(a.right[one]),
                                               _mm256_loadu_ps(b.left + first), _CMP_GT_OQ));
        __m256 y = _mm256_and_ps(_mm256_cmp_ps(_mm256_set1_ps(a.top[one]),
                                               _mm256_loadu_ps(b.bottom + first), _CMP_LT_OQ),
                                 _mm256_cmp_ps(_mm256_set1_ps(a.bottom[one]),
                                               _mm256_loadu_ps(b.top + first), _CMP_GT_OQ));
        test.mask &= (uint32_t)_mm256_movemask_ps(_mm256_and_ps(x, y));
        tests[kept] = test;
        kept += test.mask != 0;
    }
    return kept;
}
#endif

lanes_filter *lanes_choose(void) {
    struct {
        const char *name;
        lanes_filter *filter;
    } paths[] = {{"portable", filter_portable}, {"sse2", NULL}, {"avx2", NULL}};
    size_t best = 0;
#ifdef __SSE2__
    paths[++best].filter = filter_sse2;
    if (__builtin_cpu_supports("avx2")) paths[++best].filter = filter_avx2;
#endif
    const char *wanted = getenv("GRAFT_SIMD");
    if (!wanted || !*wanted) return paths[best].filter;
    for (size_t i = 0; i <= best; i++)
        if (strcmp(wanted, paths[i].name) == 0) return paths[i].filter;
    log_line("graft: GRAFT_SIMD: this processor has no path \"%s\"; using \"%s\"", wanted,
             paths[best].name);
    return paths[best].filter;
}
