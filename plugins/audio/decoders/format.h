// Which decoder a file of sound needs. The plugin chooses by this, and `graft package` ships by it,
// so it needs no source file and no library.
#ifndef AUDIO_FORMAT_H
#define AUDIO_FORMAT_H

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/// A whole file, or a part of one.
typedef struct format_bytes {
    const unsigned char *at;
    int64_t size;
} format_bytes;

typedef enum format_kind {
    FORMAT_PCM, ///< a WAV of plain integers or floats, mono or stereo, which needs no library
    FORMAT_VORBIS,
    FORMAT_FLAC,
    FORMAT_MPEG,
    FORMAT_SNDFILE,
    FORMAT_TRACKER, ///< all else, since modules have too many marks to list, and some have none
    FORMAT_COUNT
} format_kind;

enum { WAVE_INTEGERS = 1, WAVE_FLOATS = 3, WAVE_MP3 = 0x55, WAVE_EXTENSIBLE = 0xfffe };

static inline uint32_t format_u16(const unsigned char *little_endian) {
    return little_endian[0] | (uint32_t)little_endian[1] << 8;
}

static inline uint32_t format_u32(const unsigned char *little_endian) {
    return format_u16(little_endian) | format_u16(little_endian + 2) << 16;
}

/// Whether these bytes stand at that offset.
#define format_has(file, offset, mark) format_has_(file, offset, mark, sizeof(mark) - 1)
static inline bool format_has_(format_bytes file, int64_t offset, const char *mark, size_t size) {
    return offset + (int64_t)size <= file.size && memcmp(file.at + offset, mark, size) == 0;
}

/// Taggers put ID3 before files of any format, and some leave zeros after it.
static inline format_bytes format_after_tags(format_bytes file) {
    int64_t at = 0;
    while (format_has(file, at, "ID3") && at + 10 <= file.size) {
        const unsigned char *head = file.at + at;
        at += (head[5] & 0x10 ? 20 : 10) + (head[6] << 21 | head[7] << 14 | head[8] << 7 | head[9]);
        while (format_has(file, at, "\0")) at++;
    }
    if (at > file.size) at = file.size;
    return (format_bytes){file.at + at, file.size - at};
}

static inline bool format_is_named_(format_bytes file, int64_t at) {
    for (int i = 0; i < 4; i++)
        if (at + i >= file.size || file.at[at + i] < ' ' || file.at[at + i] > '~') return false;
    return true;
}

/// The contents of a WAV's chunk, or zeros. The file's own size is not believed: a program that
/// writes to a pipe cannot go back to fill in sizes, and leaves them zero or huge.
static inline format_bytes format_chunk(format_bytes file, const char name[static 4]) {
    if (!format_has(file, 0, "RIFF") || !format_has(file, 8, "WAVE")) return (format_bytes){0};
    for (int64_t at = 12; at + 8 <= file.size;) {
        int64_t size = format_u32(file.at + at + 4), left = file.size - at - 8;
        if (size > left ||
            (!size && format_has(file, at, "data") && !format_is_named_(file, at + 8)))
            size = left;
        if (format_has_(file, at, name, 4)) return (format_bytes){file.at + at + 8, size};
        at += 8 + size;
        // An odd size is padded, though some writers forget.
        bool lacks_pad = format_is_named_(file, at) && at + 8 <= file.size &&
                         format_u32(file.at + at + 4) <= file.size - at - 8;
        if (size % 2 && !lacks_pad) at++;
    }
    return (format_bytes){0};
}

/// What a WAV's chunk "fmt " says. It is all zero if that is too short.
typedef struct wave_format {
    uint32_t encoding, channels, rate, block_size, bits;
} wave_format;

static inline wave_format format_of_wave(format_bytes chunk) {
    if (chunk.size < 16) return (wave_format){0};
    const unsigned char *at = chunk.at;
    wave_format format = {format_u16(at), format_u16(at + 2), format_u32(at + 4),
                          format_u16(at + 12), format_u16(at + 14)};
    if (format.encoding == WAVE_EXTENSIBLE && format_has(chunk, 24 + 2, "\0\0\0\0\x10\0\x80\0") &&
        format_has(chunk, 24 + 10, "\0\xaa\0\x38\x9b\x71") && format_u16(at + 24) <= WAVE_FLOATS)
        format.encoding = format_u16(at + 24);
    return format;
}

static inline format_kind format_kind_of_wave_(format_bytes file) {
    if (!format_chunk(file, "data").at) return FORMAT_SNDFILE;
    const wave_format f = format_of_wave(format_chunk(file, "fmt "));
    if (f.encoding == WAVE_MP3) return FORMAT_MPEG;
    bool is_plain = f.encoding == WAVE_INTEGERS
                        ? f.bits == 8 || f.bits == 16 || f.bits == 24 || f.bits == 32
                        : f.encoding == WAVE_FLOATS && (f.bits == 32 || f.bits == 64);
    return is_plain && (f.channels == 1 || f.channels == 2) && f.rate <= INT32_MAX &&
                   f.block_size == f.channels * f.bits / 8
               ? FORMAT_PCM
               : FORMAT_SNDFILE;
}

/// libsndfile could take Vorbis, FLAC and MP3 too, but not every kind, nor in each system's
/// version, and it hides their tags.
static inline format_kind format_kind_of(format_bytes whole) {
    enum { FIRST_PACKET = 28 }; // of Ogg
    static const char others[][5] = {"RIFX", "RF64", "riff", "FORM", "caff", ".snd", "Crea"};
    const format_bytes file = format_after_tags(whole);
    if (format_has(file, 0, "RIFF")) return format_kind_of_wave_(file);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (format_has(file, 0, others[i])) return FORMAT_SNDFILE;
    if (format_has(file, 0, "fLaC")) return FORMAT_FLAC;
    if (format_has(file, 0, "OggS")) {
        if (format_has(file, FIRST_PACKET, "OpusHead")) return FORMAT_SNDFILE;
        return format_has(file, FIRST_PACKET, "\177FLAC") ? FORMAT_FLAC : FORMAT_VORBIS;
    }
    bool has_sync = file.size > 1 && file.at[0] == 0xff && file.at[1] >= 0xe0;
    return file.size < whole.size || has_sync ? FORMAT_MPEG : FORMAT_TRACKER;
}

/// On the web, the decoder is lib/graft/decoders/NAME.wasm. FORMAT_PCM has none, and gives null.
static inline const char *format_decoder_name(format_kind kind) {
    static const char *const names[FORMAT_COUNT] = {NULL,   "vorbis",  "flac",
                                                    "mpeg", "sndfile", "tracker"};
    return names[kind];
}

static inline bool format_is_module_(const char *path, format_bytes file) {
    static const char endings[] = ".669.abk.amf.dbm.digi.dtm.emod.far.flx.fnk.gdm.ice.imf.it.j2b"
                                  ".liq.m15.mdl.med.mfp.mgt.mod.mtm.mtn.nst.okt.psm.ptm.rtm.s3m"
                                  ".sfx.stk.stm.stx.ult.umx.wow.xm.xmf.";
    const char *dot = strrchr(path, '.');
    char ending[8] = "";
    if (dot && strlen(dot) + 2 <= sizeof ending) {
        for (size_t i = 0; dot[i]; i++) ending[i] = (char)tolower((unsigned char)dot[i]);
        ending[strlen(dot)] = '.';
        if (strstr(endings, ending)) return true;
    }
    return format_has(file, 0, "Extended Module:") || format_has(file, 0, "IMPM") ||
           format_has(file, 44, "SCRM") || format_has(file, 1080, "M.K.");
}

/// For any asset, given whole: the name of the decoder that must be shipped with it. Null if it
/// needs none, or is not sound. A module is known by its name, or by the mark of MOD, S3M, XM or
/// IT.
static inline const char *format_decoder_to_ship(const char *path, const void *bytes, size_t size) {
    if (!size) return NULL;
    const format_bytes file = {bytes, (int64_t)size};
    const format_kind kind = format_kind_of(file);
    if (kind == FORMAT_TRACKER && !format_is_module_(path, file)) return NULL;
    if (format_has(file, 0, "RIFF") && !format_has(file, 8, "WAVE")) return NULL; // as WebP is
    if (format_has(file, 0, "Crea") && !format_has(file, 0, "Creative Voice")) return NULL;
    return format_decoder_name(kind);
}

#endif
