#include "moments.h"

#include "../common/shelf.h"
#include "label.h"

#include <SDL_stdinc.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct clue {
    label name;
    int tag;         ///< that the name gives, or -1
    uint64_t source; ///< a hash of the name without its layer, tag and number
    uint64_t strand; ///< likewise, but with its layer and a marked tag
} clue;

typedef struct reading {
    sheet *made;
    clue *clues;        ///< one for each frame
    int *sprite_firsts; ///< the first frame of each sprite
    int *tag_sprites;
    int sprite_count;
    bool split;    ///< names have marked tags or layers
    bool has_gaps; ///< numbers skip, so empty frames have been left out
} reading;

static const char *meta_text(const sheet *made, const char *key) {
    const char *text = json_string_value(json_object_get(sheet_meta(made), key));
    return text ? text : "";
}

static bool is_from_another_tool(const sheet *made) {
    const char *app = meta_text(made, "app");
    return *app && !strstr(app, "aseprite") && !strstr(app, "ibre");
}

// From 1.1.8 to 1.2.34, and in the first 14 betas of 1.3, tags moved up over empty frames.
static bool tags_count_kept_frames(const sheet *made) {
    char *rest = NULL;
    const char *version = meta_text(made, "version");
    if (strncmp(version, "1.", 2) != 0) return false;
    long minor = strtol(version + 2, &rest, 10),
         patch = *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
    long beta = strncmp(rest, "-beta", 5) == 0 ? strtol(rest + 5, NULL, 10) : 0;
    return minor == 1 ? patch >= 8 : minor == 2 ? patch < 35 : minor == 3 && beta && beta < 15;
}

// The longest of the names in a list of "meta" that is a word of `text`.
static span find_listed(const sheet *made, const char *list, span text, int *index) {
    const json_t *items = json_object_get(sheet_meta(made), list);
    span longest = {text.at, 0};
    for (size_t i = 0; i < json_array_size(items); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(items, i), "name"));
        span found = span_find_word(text, span_of(name ? name : ""));
        if (found.length <= longest.length) continue;
        longest = found;
        *index = (int)i;
    }
    return longest;
}

static bool holds(span part, const char *at) { return at >= part.at && at < part.at + part.length; }

static uint64_t hash(span part, uint64_t seed) {
    return part.at ? XXH64(part.at, part.length, seed) : XXH64("", 0, seed);
}

static clue read_clue(const sheet *made, const char *name) {
    clue found = {.name = label_read(name), .tag = -1};
    label *l = &found.name;
    span tag = {name, 0}, layer = {name, 0};
    if (!l->tag.length) tag = find_listed(made, "frameTags", span_of(name), &found.tag);
    if (!l->layer.length) layer = find_listed(made, "layers", span_of(name), &(int){0});
    // In "hit20", the tag "hit2" leaves the number 0.
    if (tag.length && l->digits.length && holds(l->digits, tag.at + tag.length - 1))
        l->number = label_read(tag.at + tag.length).number;
    for (const char *at = l->title.at; holds(l->title, at); at++)
        if (!holds(tag, at) && !holds(layer, at) && !holds(l->digits, at) && !strchr(" _-/", *at))
            found.source = hash((span){at, 1}, found.source);
    found.strand = hash(l->tag, hash(l->layer.length ? l->layer : layer, found.source));
    return found;
}

static void read_clues(reading *r) {
    for (int i = 0; i < r->made->frame_count; i++) {
        clue *c = &r->clues[i];
        *c = read_clue(r->made, r->made->frames[i].name);
        bool follows = i && c[-1].strand == c->strand && c[-1].tag == c->tag;
        if (c->name.number < 0) c->name.number = follows ? c[-1].name.number + 1 : 0;
        r->has_gaps |= follows && c->name.number > c[-1].name.number + 1;
        r->split |= c->name.tag.length || c->name.layer.length;
        int sprite = 0;
        while (sprite < r->sprite_count && r->clues[r->sprite_firsts[sprite]].source != c->source)
            sprite++;
        if (sprite == r->sprite_count) r->sprite_firsts[r->sprite_count++] = i;
        r->made->frames[i].sprite = sprite;
    }
}

static int sprite_named_by(const reading *r, const sheet_tag *tag) {
    int best = -1;
    size_t longest = 0;
    for (int sprite = 0; sprite < r->sprite_count; sprite++) {
        span found =
            span_find_word(span_of(tag->name), r->clues[r->sprite_firsts[sprite]].name.title);
        if (found.length > longest) best = sprite;
        longest = SDL_max(longest, found.length);
    }
    return best;
}

// The tags of each file come in the order of its timeline, outer ones first. Returns false if
// that and their names leave it open whose they are.
static bool assign_tags(reading *r) {
    int run = 0, unnamed = 0;
    for (int t = 0; r->sprite_count > 1 && t < r->made->tag_count; t++) {
        const sheet_tag *tag = &r->made->tags[t];
        run +=
            t && (tag->from < tag[-1].from || (tag->from == tag[-1].from && tag->to >= tag[-1].to));
        int named = sprite_named_by(r, tag);
        unnamed += named < 0;
        r->tag_sprites[t] = named >= 0 ? named : SDL_min(run, r->sprite_count - 1);
    }
    return !unnamed || run + 1 == r->sprite_count || !r->clues[0].name.usual;
}

// A format for the tags' names may have added to them, so a whole word will do.
static void find_marked_tags(reading *r) {
    for (int i = 0; i < r->made->frame_count; i++) {
        clue *c = &r->clues[i];
        for (int t = r->made->tag_count - 1, best = 0; c->name.tag.length && t >= 0; t--) {
            span name = span_of(r->made->tags[t].name);
            int fit = span_is(name, c->name.tag) ? 2 : span_find_word(name, c->name.tag).length > 0;
            if (fit && r->tag_sprites[t] == r->made->frames[i].sprite) fit += 2;
            if (!fit || fit < best) continue;
            best = fit;
            c->tag = t;
        }
        if (c->name.tag.length && c->tag >= 0) r->tag_sprites[c->tag] = r->made->frames[i].sprite;
    }
}

// The number of a timeline's first frame: 0 for {frame}, and 1 for {frame1} or {frame001}.
static int first_number(const reading *r) {
    int least = SHEET_MOMENT_MAX, most = 0, last_tagged = 0;
    for (int i = 0; i < r->made->frame_count; i++) {
        least = SDL_min(least, r->clues[i].name.number);
        most = SDL_max(most, r->clues[i].name.number);
    }
    for (int t = 0; t < r->made->tag_count; t++)
        last_tagged = SDL_max(last_tagged, r->made->tags[t].to);
    if (!least || last_tagged == most) return 0;
    return !r->clues[0].name.usual || (least == 1 && !r->split && last_tagged == most - 1);
}

// Whether the numbers start again in each tag, as in "Split Tags" and {tagframe}.
static bool numbers_are_the_tags(const reading *r, int first) {
    for (int i = 0; i < r->made->frame_count; i++) {
        const clue *c = &r->clues[i];
        if (c->tag >= 0 &&
            c->name.number - first > r->made->tags[c->tag].to - r->made->tags[c->tag].from)
            return false;
    }
    return true;
}

static void place_by_name(reading *r) {
    const bool by_rank = tags_count_kept_frames(r->made);
    const int first = first_number(r);
    const bool in_tags = numbers_are_the_tags(r, first);
    for (int i = 0, rank = 0; i < r->made->frame_count; i++) {
        const clue *c = &r->clues[i];
        rank = i && c[-1].strand == c->strand ? rank + 1 : 0;
        bool in_tag = c->tag >= 0 && (by_rank ? c->name.tag.length > 0 : in_tags);
        r->made->frames[i].moment =
            (in_tag ? r->made->tags[c->tag].from : 0) + (by_rank ? rank : c->name.number - first);
    }
}

static void place_in_order(reading *r) {
    for (int i = 0; i < r->made->frame_count; i++) {
        r->made->frames[i].moment = i;
        r->made->frames[i].sprite = 0;
    }
    memset(r->tag_sprites, 0, (size_t)r->made->tag_count * sizeof *r->tag_sprites);
}

// Of the frames of one moment it takes the first, and one that is named after the tag before
// others.
static void fill_tag(const reading *r, int t) {
    sheet_tag *tag = &r->made->tags[t];
    const int length = SDL_max(tag->to - tag->from + 1, 0);
    int *chosen = shelf_alloc((size_t)length, sizeof *chosen); // from 1
    for (int i = 0; i < r->made->frame_count; i++) {
        const sheet_frame *frame = &r->made->frames[i];
        if (frame->sprite != r->tag_sprites[t] || frame->moment < tag->from ||
            frame->moment > tag->to)
            continue;
        int *place = &chosen[frame->moment - tag->from];
        if (!*place || (r->clues[i].tag == t && r->clues[*place - 1].tag != t)) *place = i + 1;
    }
    free(tag->frames);
    tag->frames = chosen;
    tag->count = 0;
    for (int i = 0; i < length; i++)
        if (chosen[i]) chosen[tag->count++] = chosen[i] - 1;
}

static void fill_tags(const reading *r) {
    for (int t = 0; t < r->made->tag_count; t++) fill_tag(r, t);
}

// Names can have numbers that mean something else, such as a duration.
static bool order_fits_better(const reading *r) {
    bool some_lack = false, all_empty = true;
    for (const sheet_tag *tag = r->made->tags; tag < r->made->tags + r->made->tag_count; tag++) {
        if (tag->to >= r->made->frame_count) return false;
        some_lack |= tag->count <= tag->to - tag->from;
        all_empty &= !tag->count;
    }
    return some_lack && !r->split && (all_empty || (!r->has_gaps && !r->clues[0].name.usual));
}

// A range of frames is numbered from 0 too, and nothing tells where it began.
static void warn_of_overhang(const reading *r) {
    int count = 0;
    for (int i = 0; i < r->made->frame_count; i++) {
        if (r->has_gaps || r->clues[i].name.tag.length) return;
        count = SDL_max(count, r->made->frames[i].moment + 1);
    }
    for (const sheet_tag *tag = r->made->tags; tag < r->made->tags + r->made->tag_count; tag++) {
        if (tag->to < count) continue;
        asset_warn(&r->made->file,
                   "tag \"%s\": it runs from frame %d to %d, and there are %d. If the last frames "
                   "are empty, export without \"Ignore Empty\"; if this is a range of frames, its "
                   "tags may play the wrong ones, so export them all",
                   tag->name, tag->from, tag->to, count);
        return;
    }
}

static void link_neighbors(sheet *made) {
    int most = 0;
    for (int i = 0; i < made->frame_count; i++) most = SDL_max(most, made->frames[i].moment);
    int *latest = shelf_alloc((size_t)most + 1, sizeof *latest); // from 1
    for (int i = 0; i < made->frame_count; i++) {
        int *before = &latest[SDL_max(made->frames[i].moment, 0)];
        made->frames[i].neighbor = *before ? made->frames[*before - 1].neighbor : i;
        if (*before) made->frames[*before - 1].neighbor = i;
        *before = i + 1;
    }
    free(latest);
}

void moments_resolve(sheet *made) {
    reading r = {made, shelf_alloc((size_t)made->frame_count, sizeof *r.clues),
                 shelf_alloc((size_t)made->frame_count, sizeof *r.sprite_firsts),
                 .tag_sprites = shelf_alloc((size_t)made->tag_count, sizeof *r.tag_sprites)};
    bool in_order = is_from_another_tool(made), certain = true;
    if (!in_order) {
        read_clues(&r);
        certain = assign_tags(&r);
        find_marked_tags(&r);
        place_by_name(&r);
        fill_tags(&r);
        in_order = order_fits_better(&r);
    }
    if (in_order) {
        place_in_order(&r);
        fill_tags(&r);
    } else if (!certain && !r.clues[0].name.tag.length) {
        asset_warn(&made->file,
                   "it holds %d sprites, and does not say which each tag is of; export "
                   "it with --tagname-format \"{title}-{tag}\"",
                   r.sprite_count);
    }
    warn_of_overhang(&r);
    link_neighbors(made);
    free(r.clues);
    free(r.sprite_firsts);
    free(r.tag_sprites);
}
