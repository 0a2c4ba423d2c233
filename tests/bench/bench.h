// What the benchmarks share: clocks, samples, and the rows of the table. A benchmark writes its
// rows to standard output, and anything else to standard error.
#ifndef BENCH_H
#define BENCH_H

#include <stdbool.h>
#include <stddef.h>

/// Milliseconds of this thread's processor time, which other programs disturb least.
double bench_cpu_ms(void);

/// Milliseconds of real time, for work that waits or has other threads.
double bench_wall_ms(void);

/// Sorts the samples, and gives the one that `share` of them do not exceed: 0.5 for the median.
double bench_quantile(double *samples, size_t count, double share);

typedef enum bench_goal {
    BENCH_FOR_THE_RECORD, ///< shows graft / other, and has no goal
    BENCH_TIMES_AS_FAST,  ///< other / graft is at least `bound`, unless that is 0
    BENCH_WITHIN,         ///< graft / other is at most `bound`
    BENCH_AT_MOST,        ///< graft is at most `bound`
} bench_goal;

typedef struct bench_row {
    const char *work;
    double graft;
    const char *other_name; ///< the peer or baseline; null if there is none
    double other;
    const char *unit; ///< "ms" if null
    bench_goal goal;
    double bound;
} bench_row;

/// Prints a row, in Markdown: | Work | Graft | Beside | Ratio | Goal | Holds |
void bench_print(bench_row row);

/// Writes the cause to standard error, and ends the program with status 1.
__attribute__((format(printf, 1, 2), noreturn)) void bench_fail(const char *format, ...);

#endif
