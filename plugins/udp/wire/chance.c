#include "chance.h"

#include <mbedtls/ctr_drbg.h>
#include <mbedtls/entropy.h>

static mbedtls_entropy_context entropy;
static mbedtls_ctr_drbg_context generator;
static bool is_open;

static bool seed(void) {
    mbedtls_entropy_init(&entropy);
    mbedtls_ctr_drbg_init(&generator);
    is_open = true;
    if (mbedtls_ctr_drbg_seed(&generator, mbedtls_entropy_func, &entropy, NULL, 0)) chance_close();
    return is_open;
}

bool chance_fill(void *bytes, size_t size) {
    if (!is_open && !seed()) return false;
    for (size_t done = 0; done < size; done += MBEDTLS_CTR_DRBG_MAX_REQUEST) {
        const size_t left = size - done;
        const size_t part =
            left < MBEDTLS_CTR_DRBG_MAX_REQUEST ? left : MBEDTLS_CTR_DRBG_MAX_REQUEST;
        if (mbedtls_ctr_drbg_random(&generator, (unsigned char *)bytes + done, part)) return false;
    }
    return true;
}

void chance_close(void) {
    if (!is_open) return;
    mbedtls_ctr_drbg_free(&generator);
    mbedtls_entropy_free(&entropy);
    is_open = false;
}
