#include "core/state/hasher.h"

#include "core/world/value.h"

#include <math.h>
#include <string.h>

void hasher_flush(hasher *h) {
    XXH3_64bits_update(&h->state, h->words, h->count * sizeof *h->words);
    h->count = 0;
}

void hash_bytes(hasher *h, const void *bytes, size_t size) {
    hash_word(h, XXH3_64bits(bytes, size));
}
void hash_text(hasher *h, const char *text) { hash_bytes(h, text, strlen(text)); }

// Compilers differ in which NaN they make.
void hash_real(hasher *h, double number) {
    uint64_t bits = UINT64_MAX;
    if (!isnan(number)) memcpy(&bits, &number, sizeof bits);
    hash_word(h, bits);
}

void hash_vec2(hasher *h, gr_vec2 v) {
    hash_real(h, v.x);
    hash_real(h, v.y);
}

static void hash_single(hasher *h, const layout *form, const unsigned char *at) {
    gr_value value = value_load(form, at);
    const char *constant =
        form->kind == GR_KIND_ENUM ? layout_constant_name(form, value.as.i) : NULL;
    if (constant) {
        hash_text(h, constant);
    } else if (form->kind == GR_KIND_TEXT) {
        const unsigned char *end = memchr(at, 0, form->size);
        hash_bytes(h, at, end ? (size_t)(end - at) : form->size);
    } else if (kind_is_float(form->kind)) {
        hash_real(h, value.as.f);
    } else {
        hash_word(h, value.as.u);
    }
}

// A match hashes every frame, so the commonest kinds skip value_load, which is slow.
void hash_value(hasher *h, const layout *form, const unsigned char *at) {
    union {
        gr_vec2 vec2;
        int32_t i32;
        uint32_t u32;
    } plain;
    if (form->kind == GR_KIND_VEC2) {
        memcpy(&plain, at, sizeof plain.vec2);
        hash_vec2(h, plain.vec2);
    } else if (form->kind == GR_KIND_F32) {
        memcpy(&plain, at, sizeof plain.vec2.x);
        hash_real(h, plain.vec2.x);
    } else if (form->kind == GR_KIND_I32 || form->kind == GR_KIND_U32) {
        memcpy(&plain, at, sizeof plain.u32);
        hash_word(h, form->kind == GR_KIND_U32 ? plain.u32 : (uint64_t)plain.i32);
    } else if (form->kind == GR_KIND_STRUCT) {
        for (size_t i = 0; i < form->by_name.count; i++)
            hash_value(h, form->by_name.at[i].layout, at + form->by_name.at[i].offset);
    } else if (form->item) {
        const list *items = form->kind == GR_KIND_LIST ? list_in(h->lists, form, at) : NULL;
        size_t count = items ? list_count(items) : form->length;
        const unsigned char *first = items ? items->bytes.at : at;
        hash_word(h, count);
        for (size_t i = 0; i < count; i++) hash_value(h, form->item, first + i * form->item->size);
    } else {
        hash_single(h, form, at);
    }
}
