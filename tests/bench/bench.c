#define _POSIX_C_SOURCE 200809L
#include "bench.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double bench_cpu_ms(void) { return read_clock(CLOCK_THREAD_CPUTIME_ID); }
double bench_wall_ms(void) { return read_clock(CLOCK_MONOTONIC); }

static int compare(const void *left, const void *right) {
    const double *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

double bench_quantile(double *samples, size_t count, double share) {
    if (!count) bench_fail("nothing was measured");
    qsort(samples, count, sizeof *samples, compare);
    size_t rank = (size_t)ceil(share * (double)count);
    return samples[rank ? rank - 1 : 0];
}

// Three figures, and never an exponent.
static void print_number(double number) {
    int decimals = number > 0 ? 2 - (int)floor(log10(number)) : 0;
    printf("%.*f", decimals > 0 ? decimals : 0, number);
}

void bench_print(bench_row row) {
    const char *unit = row.unit ? row.unit : "ms";
    const bool fast = row.goal == BENCH_TIMES_AS_FAST;
    double judged = row.graft;
    printf("| %s | ", row.work);
    print_number(row.graft);
    printf(" %s | ", unit);
    if (row.other_name) {
        double ratio = fast ? row.other / row.graft : row.graft / row.other;
        if (row.goal != BENCH_AT_MOST) judged = ratio;
        printf("%s: ", row.other_name);
        print_number(row.other);
        printf(" %s | ", unit);
        print_number(ratio);
        printf("%s | ", fast ? "× as fast" : "× as much");
    } else {
        printf("| | ");
    }
    if (row.goal == BENCH_FOR_THE_RECORD || (fast && row.bound == 0)) {
        printf("| |\n");
    } else {
        printf("%s %g", fast ? "≥" : "≤", row.bound);
        printf(row.goal == BENCH_AT_MOST ? " %s" : "%s", row.goal == BENCH_AT_MOST ? unit : "×");
        printf(" | %s |\n", (fast ? judged >= row.bound : judged <= row.bound) ? "yes" : "**no**");
    }
    fflush(stdout);
}

void bench_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}
