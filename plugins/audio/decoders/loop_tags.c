#include "loop_tags.h"

#include <SDL_stdinc.h>
#include <ogg/ogg.h>

#include <stdio.h>
#include <string.h>

// A whole number counts samples. With a colon or a point it is a time: [[hours:]minutes:]seconds.
// The C library's readers would follow the player's locale.
static bool parse_position(const char *text, int rate, int64_t *position) {
    double whole = 0, part = 0, place = 1;
    bool is_time = false, is_fraction = false, has_digit = false;
    for (text += strspn(text, " \t"); *text && !strchr(" \t\r\n", *text); text++) {
        if (*text >= '0' && *text <= '9') {
            part = part * 10 + (*text - '0');
            if (is_fraction) place *= 10;
            has_digit = true;
        } else if (*text == ':' && !is_fraction) {
            whole = (whole + part) * 60;
            part = 0;
            is_time = true;
        } else if (*text == '.' && !is_fraction) {
            is_time = is_fraction = true;
        } else {
            return false;
        }
    }
    double samples = is_time ? (whole + part / place) * rate + 0.5 : part;
    if (!has_digit || text[strspn(text, " \t\r\n")] || !(samples < 1e15)) return false;
    *position = (int64_t)samples;
    return true;
}

static int64_t *point_named(const char *name, loop_points *points) {
    if (SDL_strncasecmp(name, "LOOP", 4) != 0) return NULL;
    name += 4 + strspn(name + 4, "_- ");
    if (SDL_strcasecmp(name, "START") == 0) return &points->start;
    if (SDL_strcasecmp(name, "END") == 0) return &points->end;
    return SDL_strcasecmp(name, "LENGTH") == 0 ? &points->length : NULL;
}

void loop_tags_take(const decoder *d, const char *name, const char *value, loop_points *points,
                    flaw *why) {
    int64_t *point = point_named(name, points);
    if (point && !parse_position(value, d->rate, point))
        flawed(why, "its tag %s is \"%.40s\", and must be a count of samples or a time like 1:02.5",
               name, value);
}

void loop_tags_take_comment(const decoder *d, const char *comment, size_t size, loop_points *points,
                            flaw *why) {
    char text[80];
    snprintf(text, sizeof text, "%.*s", (int)SDL_min(size, sizeof text), comment);
    char *equals = strchr(text, '=');
    if (!equals) return;
    *equals = 0;
    loop_tags_take(d, text, equals + 1, points, why);
}

// The encoder's name, a count, and the comments. Each text follows its size.
static void take_comments(const decoder *d, const unsigned char *at, int64_t left,
                          loop_points *points, flaw *why) {
    if (left < 8 || format_u32(at) > left - 8) return;
    int64_t head = 8 + (int64_t)format_u32(at);
    uint32_t count = format_u32(at + head - 4);
    for (at += head, left -= head; count-- && left >= 4 && format_u32(at) <= left - 4;) {
        int64_t size = format_u32(at);
        loop_tags_take_comment(d, (const char *)at + 4, (size_t)size, points, why);
        at += 4 + size;
        left -= 4 + size;
    }
}

static bool next_page(const decoder *d, ogg_sync_state *sync, int64_t *fed, ogg_page *page) {
    while (ogg_sync_pageout(sync, page) != 1) {
        long size = (long)SDL_min(d->size - *fed, 8192);
        char *buffer = size ? ogg_sync_buffer(sync, size) : NULL;
        if (!buffer) return false;
        memcpy(buffer, d->bytes + *fed, (size_t)size);
        ogg_sync_wrote(sync, size);
        *fed += size;
    }
    return true;
}

// They are the second packet, which a cover's picture spreads over many pages.
void loop_tags_take_from_opus(const decoder *d, loop_points *points, flaw *why) {
    ogg_sync_state sync;
    ogg_stream_state stream;
    ogg_page page;
    ogg_packet packet;
    ogg_sync_init(&sync);
    ogg_stream_init(&stream, (int)format_u32(d->bytes + 14));
    int count = 0;
    for (int64_t fed = 0; count < 2 && next_page(d, &sync, &fed, &page);) {
        ogg_stream_pagein(&stream, &page);
        while (count < 2 && ogg_stream_packetout(&stream, &packet) == 1) count++;
    }
    if (count == 2 && packet.bytes > 8)
        take_comments(d, packet.packet + 8, packet.bytes - 8, points, why);
    ogg_stream_clear(&stream);
    ogg_sync_clear(&sync);
}
