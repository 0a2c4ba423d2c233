#include "backends/broad_phase/lanes.h"

#include "core/base/log.h"

#include <stdlib.h>
#include <string.h>

// A sift tests each box against this many that follow it. One that reaches further is not cleared.
enum { NEIGHBOURS = 4 };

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

// One box at a time, sifting would cost what it saves.
static uint64_t sift_portable(const lanes_boxes *boxes, size_t first, size_t count, float scale) {
    (void)boxes, (void)first, (void)count, (void)scale;
    return UINT64_MAX;
}

// SSE2 earns its place by sifting, which pays where most boxes touch nothing.
#ifdef __SSE2__
#include <emmintrin.h>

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

static uint64_t sift_sse2(const lanes_boxes *boxes, size_t first, size_t count, float scale) {
    const lanes_boxes b = *boxes;
    const __m128 scales = _mm_set1_ps(scale);
    uint64_t bits = 0;
    for (size_t done = 0; done < count; done += 4) {
        const size_t at = first + done;
        const __m128 left = _mm_loadu_ps(b.left + at), right = _mm_loadu_ps(b.right + at);
        const __m128 top = _mm_loadu_ps(b.top + at), bottom = _mm_loadu_ps(b.bottom + at);
        const __m128i width = _mm_sub_epi32(_mm_cvttps_epi32(_mm_mul_ps(right, scales)),
                                            _mm_cvttps_epi32(_mm_mul_ps(left, scales)));
        const __m128i room =
            _mm_sub_epi32(_mm_loadu_si128((const void *)(b.column + at + NEIGHBOURS + 1)),
                          _mm_loadu_si128((const void *)(b.column + at)));
        __m128 alone = _mm_castsi128_ps(_mm_cmpgt_epi32(room, width));
#pragma GCC unroll NEIGHBOURS
        for (size_t next = at + 1; next <= at + NEIGHBOURS; next++) {
            __m128 x = _mm_and_ps(_mm_cmplt_ps(left, _mm_loadu_ps(b.right + next)),
                                  _mm_cmplt_ps(_mm_loadu_ps(b.left + next), right));
            __m128 y = _mm_and_ps(_mm_cmplt_ps(top, _mm_loadu_ps(b.bottom + next)),
                                  _mm_cmplt_ps(_mm_loadu_ps(b.top + next), bottom));
            alone = _mm_andnot_ps(_mm_and_ps(x, y), alone);
        }
        bits |= (uint64_t)_mm_movemask_ps(alone) << done;
    }
    return ~bits;
}
#endif

// GCC for Windows does not align its stack for the wider vectors.
#if defined(__SSE2__) && !defined(__wasm__) && (defined(__clang__) || !defined(_WIN32))
#include <immintrin.h>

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

AVX2 static inline __m256 below(__m256 a, __m256 b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }

AVX2 static uint64_t sift_avx2(const lanes_boxes *boxes, size_t first, size_t count, float scale) {
    const lanes_boxes b = *boxes;
    const __m256 scales = _mm256_set1_ps(scale);
    uint64_t bits = 0;
    for (size_t done = 0; done < count; done += LANES) {
        const size_t at = first + done;
        const __m256 left = _mm256_loadu_ps(b.left + at), right = _mm256_loadu_ps(b.right + at);
        const __m256 top = _mm256_loadu_ps(b.top + at), bottom = _mm256_loadu_ps(b.bottom + at);
        const __m256i width = _mm256_sub_epi32(_mm256_cvttps_epi32(_mm256_mul_ps(right, scales)),
                                               _mm256_cvttps_epi32(_mm256_mul_ps(left, scales)));
        const __m256i room =
            _mm256_sub_epi32(_mm256_loadu_si256((const void *)(b.column + at + NEIGHBOURS + 1)),
                             _mm256_loadu_si256((const void *)(b.column + at)));
        __m256 alone = _mm256_castsi256_ps(_mm256_cmpgt_epi32(room, width));
#pragma GCC unroll NEIGHBOURS
        for (size_t next = at + 1; next <= at + NEIGHBOURS; next++) {
            __m256 x = _mm256_and_ps(below(left, _mm256_loadu_ps(b.right + next)),
                                     below(_mm256_loadu_ps(b.left + next), right));
            __m256 y = _mm256_and_ps(below(top, _mm256_loadu_ps(b.bottom + next)),
                                     below(_mm256_loadu_ps(b.top + next), bottom));
            alone = _mm256_andnot_ps(_mm256_and_ps(x, y), alone);
        }
        bits |= (uint64_t)_mm256_movemask_ps(alone) << done;
    }
    return ~bits;
}
#endif

const lanes_path *lanes_choose(void) {
    static const lanes_path paths[] = {
        {"portable", filter_portable, sift_portable},
#ifdef __SSE2__
        {"sse2", filter_sse2, sift_sse2},
#endif
#ifdef AVX2
        {"avx2", filter_avx2, sift_avx2},
#endif
    };
    size_t best = sizeof paths / sizeof *paths - 1;
#ifdef AVX2
    best -= !__builtin_cpu_supports("avx2");
#endif
    const char *wanted = getenv("GRAFT_SIMD");
    if (!wanted || !*wanted) return &paths[best];
    for (size_t i = 0; i <= best; i++)
        if (strcmp(wanted, paths[i].name) == 0) return &paths[i];
    log_line("graft: GRAFT_SIMD: this processor has no path \"%s\"; using \"%s\"", wanted,
             paths[best].name);
    return &paths[best];
}
