// A token bucket, which bounds the rate of something.
#ifndef UDP_WIRE_BUCKET_H
#define UDP_WIRE_BUCKET_H

#include <stdbool.h>
#include <stdint.h>

typedef struct bucket_rate {
    uint32_t per_second, burst;
} bucket_rate;

/// All zero is full.
typedef struct bucket {
    uint64_t spent; ///< in thousandths
    uint64_t time;  ///< in milliseconds
} bucket;

/// Takes the amount, if it is there. `now` is in milliseconds, and never goes back.
static inline bool bucket_take(bucket *b, bucket_rate rate, uint64_t amount, uint64_t now) {
    const uint64_t elapsed = now - b->time < UINT32_MAX ? now - b->time : UINT32_MAX;
    const uint64_t earned = elapsed * rate.per_second;
    *b = (bucket){b->spent > earned ? b->spent - earned : 0, now};
    if (b->spent + amount * 1000 > rate.burst * UINT64_C(1000)) return false;
    b->spent += amount * 1000;
    return true;
}

static inline void bucket_give_back(bucket *b, uint64_t amount) {
    b->spent -= b->spent < amount * 1000 ? b->spent : amount * 1000;
}

#endif
