#include "password.h"

#include "wire/chance.h"
#include "wire/spelling.h"

#include <mbedtls/pkcs5.h>
#include <mbedtls/version.h>

#include <stdio.h>
#include <string.h>

// Both are part of the protocol. The salt is fixed, since the key is needed before anything is
// said.
enum { ITERATIONS = 30000 };
static const unsigned char SALT[] = "graft/1";

bool password_make_up(char text[PASSWORD_MADE_UP_SIZE]) {
    uint64_t number;
    char letters[12];
    if (!chance_fill(&number, sizeof number)) return false;
    spell(number, letters, sizeof letters);
    for (size_t i = 0; i < sizeof letters; i++)
        if (letters[i] >= 'A') letters[i] = (char)(letters[i] - 'A' + 'a');
    snprintf(text, PASSWORD_MADE_UP_SIZE, "%.4s-%.4s-%.4s", letters, letters + 4, letters + 8);
    return true;
}

bool password_stretch(const char *text, uint8_t key[PASSWORD_KEY_SIZE]) {
    const unsigned char *bytes = (const unsigned char *)text;
#if MBEDTLS_VERSION_NUMBER >= 0x03030000
    return !mbedtls_pkcs5_pbkdf2_hmac_ext(MBEDTLS_MD_SHA256, bytes, strlen(text), SALT,
                                          sizeof SALT - 1, ITERATIONS, PASSWORD_KEY_SIZE, key);
#else
    mbedtls_md_context_t hmac;
    mbedtls_md_init(&hmac);
    const bool done = !mbedtls_md_setup(&hmac, mbedtls_md_info_from_type(MBEDTLS_MD_SHA256), 1) &&
                      !mbedtls_pkcs5_pbkdf2_hmac(&hmac, bytes, strlen(text), SALT, sizeof SALT - 1,
                                                 ITERATIONS, PASSWORD_KEY_SIZE, key);
    mbedtls_md_free(&hmac);
    return done;
#endif
}
