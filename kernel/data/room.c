#include "data/room.h"

#include "core/state/record.h"
#include "core/state/wire_layout.h"
#include "core/world/shape.h"
#include "data/prefab.h"
#include "data/transient.h"
#include "data/upgrade.h"

#include <math.h>
#include <zstd.h>

enum { ROOM_BYTES_MAX = 1 << 30 };

/// How each object begins. Its name and its fields follow.
typedef struct packed_object {
    gr_id id;
    gr_vec2 pos, scale;
    gr_collider collider;
    float angle;
    uint32_t type; ///< counted as they first appear, which is when the name and the layout follow
    uint8_t group, enabled, still, shape;
    uint32_t reserved;
} packed_object;

typedef struct packed_link {
    gr_id id, owner;
    pose on_owner;
    uint32_t attached;
} packed_link;

_Static_assert(sizeof(packed_object) == 56 && sizeof(packed_link) == 32, "the format is fixed");

typedef struct packer {
    world *world;
    byte_array out;
    hasher hasher;
    uint32_t *numbers, type_count; ///< by class: 1 + its number here
} packer;

static void put_hashed(packer *p, const void *bytes, size_t size) {
    bytes_append(&p->out, bytes, size);
    hash_bytes(&p->hasher, bytes, size);
}

static void put_object(packer *p, object *self) {
    world *w = p->world;
    const gr_object *o = &self->public;
    const class_info *type = world_type(w, self);
    const gr_shape shape = shape_of(w, self);
    uint32_t *number = &p->numbers[o->key_ & KEY_TYPE];
    const bool is_new = !*number;
    if (is_new) *number = ++p->type_count;
    packed_object head = {o->id,
                          o->pos,
                          o->scale,
                          o->collider,
                          pose_of(w, self).angle,
                          *number - 1,
                          o->group,
                          o->enabled,
                          0,
                          (uint8_t)shape.kind,
                          0};
    hash_bytes(&p->hasher, &head, sizeof head);
    head.still = (o->flags_ & OBJECT_STILL) != 0;
    bytes_append(&p->out, &head, sizeof head);
    if (is_new) put_hashed(p, type->name, strlen(type->name) + 1);
    if (is_new) wire_put_layout(&p->out, type->layout);
    if (shape.kind == GR_SHAPE_POLYGON) put_hashed(p, &shape, sizeof shape);
    put_hashed(p, world_name(w, self), strlen(world_name(w, self)) + 1);
    transient_reset(&w->lists, type->layout, object_fields(self));
    hash_value(&p->hasher, type->layout, object_fields(self));
    wire_put_fields(&p->out, &w->lists, type->layout, object_fields(self));
}

// A timer is packed with the time that it has left.
static void put_subscriptions(packer *p, event_manager *events, subscription_array *all,
                              const bool *is_member) {
    const size_t count_at = wire_begin_count(&p->out);
    uint32_t count = 0;
    for (size_t i = 0; i < all->count; i++) {
        subscription *each = &all->at[i];
        if (!world_get_alive(p->world, each->listener) || !is_member[id_slot(each->listener)])
            continue;
        if (all == &events->timers) each->due -= (double)events->time->frame;
        subscription_write(&p->out, events, each);
        each->listener = gr_no_id();
        count++;
    }
    wire_end_count(&p->out, count_at, count);
    hash_bytes(&p->hasher, p->out.at + count_at, p->out.count - count_at);
}

static int compare_turns(const void *first, const void *second) {
    const object *a = *(const object *const *)first, *b = *(const object *const *)second;
    return a->public.group != b->public.group ? a->public.group - b->public.group
                                              : (a > b) - (a < b);
}

static byte_array compress_room(const byte_array *plain) {
    const size_t most = ZSTD_compressBound(plain->count);
    unsigned char *bytes = memory_resize(NULL, most);
    size_t size = ZSTD_compress(bytes, most, plain->at, plain->count, 1);
    if (ZSTD_isError(size)) size = 1; // It has run out of memory, and the room counts as damaged.
    return (byte_array){memory_resize(bytes, size), size, size};
}

void room_pack(event_manager *events, const gr_id *members, size_t count, const bool *is_member,
               stored_room *into) {
    world *w = events->world;
    packer p = {w, .hasher.lists = &w->lists,
                .numbers = memory_alloc(w->classes.all.count * sizeof(uint32_t))};
    XXH3_64bits_reset(&p.hasher.state);
    object_array in_turn = {0};
    for (size_t i = 0; i < count; i++) *array_push(&in_turn) = world_get(w, members[i]);
    if (count) qsort(in_turn.at, count, sizeof(object *), compare_turns);
    wire_put(&p.out, uint32_t, count);
    for (size_t i = 0; i < count; i++) put_object(&p, in_turn.at[i]);
    for (size_t i = 0; i < count; i++) {
        const object *self = world_get(w, members[i]);
        const attachment_row *row = pose_attachment(w, self);
        const packed_link link = {members[i], self->public.owner,
                                  row ? row->on_owner : (pose){.angle = 0}, row != NULL};
        put_hashed(&p, &link, sizeof link);
    }
    put_subscriptions(&p, events, &events->connections, is_member);
    put_subscriptions(&p, events, &events->timers, is_member);
    hasher_flush(&p.hasher);
    into->hash = XXH3_64bits_digest(&p.hasher.state);
    into->packed = compress_room(&p.out);
    array_free(&p.out);
    array_free(&in_turn);
    free(p.numbers);
}

typedef struct packed_type {
    const class_info *class;
    layout *form;
    upgrade *plan;
    unsigned char *fields; ///< room for a value of `form`
} packed_type;

typedef struct unpacker {
    event_manager *events;
    wire in;
    ARRAY(packed_type) types;
} unpacker;

static const char damaged[] = "it is damaged";

static void read_type(unpacker *u) {
    const class_table *classes = &u->events->world->classes;
    uint32_t index = 0;
    const bool known =
        map_get(&classes->by_name[GR_ROLE_TYPE], wire_text(&u->in, GR_NAME_MAX), &index);
    layout *form = wire_check(&u->in, known, damaged) ? wire_layout(&u->in) : NULL;
    if (!form) return;
    const class_info *class = &classes->all.at[index];
    *array_push(&u->types) =
        (packed_type){class, form, upgrade_plan(form, class->layout, class->name, MIGRATE_KEEPING),
                      memory_alloc(form->size + 1)};
}

static void read_object(unpacker *u, const stored_room *from) {
    world *w = u->events->world;
    wire *in = &u->in;
    packed_object head;
    wire_get(in, &head, sizeof head);
    if (head.type == u->types.count) read_type(u);
    gr_shape shape = {.kind = head.shape};
    if (head.shape == GR_SHAPE_POLYGON) wire_get(in, &shape, sizeof shape);
    const char *name = wire_text(in, GR_NAME_MAX);
    if (!wire_check(in,
                    head.type < u->types.count && head.group < GR_GROUP_COUNT && *name &&
                        the_platform->geometry_check(&shape, &(problem){0}),
                    damaged))
        return;
    const packed_type *type = &u->types.at[head.type];
    object *self = event_return_object(u->events, type->class, name, head.group, head.id);
    if (!wire_check(in, self, damaged) || !self) return;
    shape_set(w, self, &shape);
    pose_set_angle(w, self, head.angle);
    object_enable(self, head.enabled);
    self->public.flags_ |= head.still ? OBJECT_STILL : 0;
    self->public.pos = head.pos;
    self->public.scale = head.scale;
    self->public.collider = head.collider;
    prefab_follow_body(u->events->collision, self, type->form, MIGRATE_KEEPING);
    wire_fields(in, &w->lists, type->form, type->fields);
    fields_destroy(&w->lists, type->class->layout, object_fields(self));
    upgrade_run(type->plan, &w->lists, type->fields, object_fields(self),
                !gr_same(head.id, from->top) || !gr_is_null(from->owner));
}

static void read_link(unpacker *u) {
    packed_link link;
    wire_get(&u->in, &link, sizeof link);
    const pose on = link.on_owner;
    if (event_set_owner(u->events, link.id, link.owner) && link.attached &&
        !gr_is_null(link.owner) && isfinite((double)on.pos.x + on.pos.y + on.angle))
        pose_attach(u->events->world, world_get(u->events->world, link.id), on);
}

static int compare_ids(const void *first, const void *second) {
    const uint64_t a = ((const subscription *)first)->id.bits,
                   b = ((const subscription *)second)->id.bits;
    return (a > b) - (a < b);
}

static void read_subscriptions(unpacker *u, id_tag tag, subscription_array *all) {
    event_manager *events = u->events;
    for (uint32_t count = wire_count(&u->in, 1); count; count--) {
        subscription each = subscription_read(&u->in, &events->stored);
        if (!wire_check(&u->in, id_has_tag(each.id, tag), damaged)) break;
        if (tag == ID_TIMER) each.due += (double)events->time->frame;
        *array_push(all) = each;
    }
}

// The ended ones go, since those that have come back may be among them.
static void sort_subscriptions(subscription_array *all) {
    size_t kept = 0;
    for (size_t i = 0; i < all->count; i++)
        if (!gr_is_null(all->at[i].listener)) all->at[kept++] = all->at[i];
    all->count = kept;
    array_sort(all, compare_ids);
}

void room_sort_subscriptions(event_manager *events) {
    sort_subscriptions(&events->connections);
    sort_subscriptions(&events->timers);
    event_reindex(events);
}

bool room_unpack(event_manager *events, const stored_room *from) {
    const unsigned long long size = ZSTD_getFrameContentSize(from->packed.at, from->packed.count);
    if (size > ROOM_BYTES_MAX) return false;
    unsigned char *plain = memory_resize(NULL, (size_t)size + 1);
    unpacker u = {events, .in = {plain, (size_t)size, NULL}};
    wire_check(&u.in,
               ZSTD_decompress(plain, (size_t)size, from->packed.at, from->packed.count) == size,
               damaged);
    const uint32_t count = wire_count(&u.in, sizeof(packed_object));
    for (uint32_t i = 0; i < count && !u.in.error; i++) read_object(&u, from);
    for (uint32_t i = 0; i < count && !u.in.error; i++) read_link(&u);
    read_subscriptions(&u, ID_CONNECTION, &events->connections);
    read_subscriptions(&u, ID_TIMER, &events->timers);
    for (size_t i = 0; i < u.types.count; i++) {
        upgrade_finish(u.types.at[i].plan, events->calls, u.types.at[i].class->plugin);
        layout_free(u.types.at[i].form);
        free(u.types.at[i].fields);
    }
    array_free(&u.types);
    free(plain);
    return !u.in.error;
}
