// The tagged sections of a save, read and written here as docs/formats.md describes them.
#include "support/travel.h"

#include <xxhash.h>
#include <zstd.h>

typedef struct head {
    char magic[8];
    uint32_t version, contents_size, packed_size;
    unsigned char checksum[8];
} head;

enum { TAG = 4, SECTION_HEAD = 8 };

static GByteArray *contents_of(const char *game, const char *script) {
    play_well(game, format("%ssave a.save\n", script));
    const char *file = file_read(path_in(game, "a.save"), NULL);
    head read;
    memcpy(&read, file, sizeof read);
    GByteArray *contents = g_byte_array_set_size(keep(g_byte_array_new()), read.contents_size);
    cr_assert_eq(
        ZSTD_decompress(contents->data, contents->len, file + sizeof read, read.packed_size),
        contents->len);
    return contents;
}

static guint section_end(const GByteArray *contents, guint start) {
    uint32_t size;
    memcpy(&size, contents->data + start + TAG, sizeof size);
    return start + SECTION_HEAD + size;
}

static const char *tags_of(const GByteArray *contents) {
    const char *tags = "";
    for (guint at = 0; at < contents->len; at = section_end(contents, at))
        tags = format("%s%s%.4s", tags, at ? " " : "", (const char *)contents->data + at);
    return tags;
}

static child *load(const char *game, const GByteArray *contents) {
    size_t room = ZSTD_compressBound(contents->len);
    char *file = keep(g_malloc(sizeof(head) + room));
    size_t size = ZSTD_compress(file + sizeof(head), room, contents->data, contents->len, 1);
    head made = {"GRAFTSAV", 2, contents->len, (uint32_t)size, {0}};
    memcpy(made.checksum, &(uint64_t){XXH3_64bits(file + sizeof made, size)}, sizeof made.checksum);
    memcpy(file, &made, sizeof made);
    file_write_bytes(game, "b.save", file, sizeof made + size);
    return game_play(game, "load b.save\nexpect game frame == 5\n");
}

Test(save_section, one_that_is_unused_is_absent) {
    const char *game = game_of_rabble();
    assert_text(tags_of(contents_of(game, "step 5\n")), "TIME KEYS TYPE SCEN OBJS COLL EVNT CAMR");
    assert_text(tags_of(contents_of(game, "step 5\npress A\n")),
                "TIME KEYS WAIT TYPE SCEN OBJS COLL EVNT CAMR");
}

Test(save_section, one_from_a_newer_graft_is_refused_by_its_tag) {
    const char *game = game_of_rabble();
    GByteArray *contents = contents_of(game, "step 5\n");
    assert_status(load(game, contents), 0);
    child *run = load(game, g_byte_array_append(contents, (const guint8 *)"WIND\1\0\0\0x", 9));
    assert_status(run, 1);
    assert_logged(run, "b.save", "\"WIND\"", "newer Graft");
}

Test(save_section, one_that_is_missing_repeated_or_too_long_is_damage) {
    const char *game = game_of_rabble();
    GByteArray *contents = contents_of(game, "step 5\n");
    guint first_size = section_end(contents, 0);
    const guint8 *first = keep(g_memdup2(contents->data, first_size));
    assert_logged(load(game, g_byte_array_append(contents, first, first_size)), "damaged", "past");
    assert_logged(load(game, g_byte_array_remove_range(contents, 0, first_size)), "damaged",
                  "a section is missing");
    contents = contents_of(game, "step 5\n");
    contents->data[TAG]++;
    assert_logged(load(game, contents), "b.save", "damaged");
}

#define POSED                                                                                       \
    "create Pebble name hub\ncreate Pebble name arm owner hub\nset hub shape polygon 0 0 9 0 0 9\n" \
    "set arm attachment.angle 1\nstep 5\n"

Test(save_section, that_of_poses_goes_two_frames_after_the_last_is_upright) {
    const char *game = game_with("exhibit"),
               *start = "create Pebble\nset Pebble collider.size 9 5\n";
    const char *plain = tags_of(contents_of(game, format("%sstep 5\n", start)));
    const char *turned = format("%sstep\nset Pebble angle 1\nstep 2\n", start);
    assert_text(tags_of(contents_of(game, turned)), format("%s POSE", plain));
    const char *back = format("%sset Pebble angle 0\nstep 2\n", turned);
    cr_assert_null(strstr(tags_of(contents_of(game, back)), "POSE"));
    assert_same_hash(dump_at(play_well(game, format("%sdump\n", back)), 0),
                     dump_at(play_well(game, format("%sstep 5\ndump\n", start)), 0));
}

static guint section_start(const GByteArray *contents, const char *tag) {
    guint at = 0;
    while (at < contents->len && memcmp(contents->data + at, tag, TAG) != 0)
        at = section_end(contents, at);
    cr_assert_lt(at, contents->len);
    return at;
}

Test(save_section, a_scale_of_time_that_is_out_of_range_is_damage) {
    const char *game = game_with("bodies");
    cr_assert_null(
        strstr(tags_of(contents_of(game, "do scale 4 2\nstep\ndo scale 4 1\n")), "RATE"));
    GByteArray *contents = contents_of(game, "do scale 4 2\nstep 5\n");
    guint8 *scales = contents->data + section_start(contents, "RATE") + SECTION_HEAD;
    assert_status(load(game, contents), 0);
    const float damages[] = {-1, 17, NAN};
    for (size_t i = 0; i < G_N_ELEMENTS(damages); i++) {
        memcpy(scales + 31 * sizeof(float), &damages[i], sizeof(float));
        assert_logged(load(game, contents), "b.save", "damaged", "scale of time");
    }
}

Test(save_section, a_pose_that_is_invalid_is_damage) {
    enum { TURNS = 4, TURN = 40, POLYGON = TURNS + 2 * TURN + 4, ATTACHMENT = POLYGON + 80 + 4 };
    const char *game = game_with("exhibit");
    GByteArray *contents = contents_of(game, POSED);
    const guint start = section_start(contents, "POSE");
    guint8 *poses = contents->data + start + SECTION_HEAD;
    uint32_t hub, arm;
    memcpy(&hub, poses + POLYGON, sizeof hub);
    memcpy(&arm, poses + ATTACHMENT, sizeof arm);
    const uint32_t nan = 0x7fc00000;
    const struct {
        int at;
        uint32_t word;
    } damages[] = {{0, 2 * TURN - 1},     {0, 1 << 30},          {TURNS, 999},
                   {TURNS + TURN, hub},   {POLYGON, arm},        {POLYGON + 8, 1},
                   {POLYGON + 12, 9},     {POLYGON + 16, nan},   {ATTACHMENT, hub},
                   {ATTACHMENT + 8, nan}, {ATTACHMENT + 16, nan}};
    assert_status(load(game, contents), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(damages); i++) {
        uint32_t good;
        memcpy(&good, poses + damages[i].at, sizeof good);
        memcpy(poses + damages[i].at, &damages[i].word, sizeof good);
        assert_logged(load(game, contents), "b.save", "damaged");
        memcpy(poses + damages[i].at, &good, sizeof good);
    }
    g_byte_array_remove_range(contents, start, section_end(contents, start) - start);
    assert_logged(load(game, contents), "b.save", "damaged", "polygon");
}
