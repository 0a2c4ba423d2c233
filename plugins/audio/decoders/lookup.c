#define _XOPEN_SOURCE 700
#include "lookup.h"

#ifndef __EMSCRIPTEN__

const codec *lookup_codec(format_kind kind, flaw *why) {
    static const codec *const codecs[FORMAT_COUNT] = {
        [FORMAT_PCM] = &codec_pcm,         [FORMAT_VORBIS] = &codec_vorbis,
        [FORMAT_FLAC] = &codec_flac,       [FORMAT_MPEG] = &codec_mpeg,
        [FORMAT_SNDFILE] = &codec_sndfile, [FORMAT_TRACKER] = &codec_tracker};
    (void)why;
    return codecs[kind];
}

#else

#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

static const char GAME[] = "/game/";

static const codec *load(format_kind kind, flaw *why) {
    const char *name = format_decoder_name(kind);
    char path[64], symbol[32];
    snprintf(path, sizeof path, "%slib/graft/decoders/%s.wasm", GAME, name);
    snprintf(symbol, sizeof symbol, "codec_%s", name);
    const char *shown = path + strlen(GAME);
    // dlopen never tries a path twice, and under `graft dev` the file may yet come.
    if (access(path, R_OK) != 0) {
        if (kind == FORMAT_TRACKER)
            flawed(why,
                   "it is not WAV, Ogg Vorbis, MP3 or another known format; if it is a tracker's "
                   "module, give it its usual ending, so that %s is packaged",
                   shown);
        flawed(why, "its decoder %s is missing; package the game again", shown);
        return NULL;
    }
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const codec *found = module ? dlsym(module, symbol) : NULL;
    if (!found) flawed(why, "its decoder %s cannot be loaded (%s)", shown, dlerror());
    return found;
}

const codec *lookup_codec(format_kind kind, flaw *why) {
    static const codec *codecs[FORMAT_COUNT] = {[FORMAT_PCM] = &codec_pcm};
    if (!codecs[kind]) codecs[kind] = load(kind, why);
    return codecs[kind];
}

#endif
