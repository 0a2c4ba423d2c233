// Declaring a plugin, and the object types, scenes and systems that it brings.
//
// GR_TYPE, GR_SCENE and GR_SYSTEM take a struct that GR_FIELDS or GR_NO_FIELDS declared, and then
// designated initialisers for the members listed at each (in that order, in C++). Any may be
// left out, and a function with the wrong signature does not compile. `name` is the struct's name
// unless it is given. Names that start with "gr." are reserved for the bundled plugins.
//
// Each may have a `wire`, which declares what it is connected to, with gr_connect(gr_self(), ...),
// and for a scene or a system which groups collide, with gr_check_groups. It runs before `init`,
// `enter` or `start`, and again before the first frame after a reload or a load. Then what it has
// added is made, and what it has dropped is ended. So it must not depend on the game's state, and
// cannot change that in another way. A system's pairs hold in every scene.
#ifndef GRAFT_PLUGIN_H
#define GRAFT_PLUGIN_H

#include "fields.h"
#include "object.h"

/// Inside GR_PLUGIN: adds a command to the script language. It runs between frames, with the
/// words of its line (the first is its name), and returns null, or the cause of its failure. One
/// that changes the game is recorded, and runs again, with gr_repeating true, in a replay. A
/// recording may come from anyone, so a command that writes files must then do nothing.
static inline void gr_register_command(const char *name, gr_command run);

/// Inside GR_PLUGIN: names a group, for tools, scripts and type files. Several plugins may name it
/// alike, as from a header that they share.
static inline void gr_name_group(int group, const char *name);

/// Inside GR_PLUGIN: `hook` runs once the plugin is accepted, after those of the services that it
/// needs. It is for what the plugin keeps outside the kernel, and cannot change the game.
static inline void gr_on_load(gr_hook hook);

/// Inside GR_PLUGIN: `hook` runs before the plugin's code goes, and undoes the load hook.
static inline void gr_on_unload(gr_hook hook);

/// Inside GR_PLUGIN: `hook` draws on the screen, over every layer of every picture.
static inline void gr_on_overlay(gr_hook hook);

/// Inside GR_PLUGIN: `hook` runs after time has jumped: a load, a rewind, a run forward, or the
/// undoing of a fault or a failed edit. It may read the game, to bring what the plugin keeps
/// outside the kernel, such as sounds, in line.
static inline void gr_on_jump(gr_hook hook);

/// Inside GR_PLUGIN: `hook` runs between frames after something in assets/ has changed, and at a
/// script's `reload`. It cannot change the game.
static inline void gr_on_assets(gr_hook hook);

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)

/// Opens the plugin's one registration function, in one of its files and outside any namespace. The
/// function only declares: the kernel checks all that it declared, and then accepts all or none.
#define GR_PLUGIN(name) GR_ENTRY_(name, NULL)

#define GR_ENTRY_(name, tool_mark) \
    static void gr_declare_(void); \
    GR_DEFINE_(GR_HIDDEN_ const gr_api *gr_api_) \
    GR_EXPORT_ const gr_plugin *graft_plugin(const gr_api *api_); \
    GR_EXPORT_ const gr_plugin *graft_plugin(const gr_api *api_) { \
        static const gr_plugin plugin_ = {sizeof plugin_, GR_ABI, name, GR_VERSION, gr_declare_, tool_mark}; \
        gr_api_ = api_; \
        return &plugin_; \
    } \
    static void gr_declare_(void)

/// Inside GR_PLUGIN: declares a type, scene or system from any of the plugin's files. One that is
/// left out is named in the log.
#define gr_register(T) \
    do { \
        GR_CALL_EXTERN_(const gr_hook, gr_gen_class_##T); \
    } while (0)

/// An object type. `group` is where its objects go, from 0 to 31.
/// - `init` runs inside gr_create. If it returns false, the object never was.
/// - `update`, then `final_update`, run once a frame; the latter also in the frame after death.
/// - `draw` gets the object at its interpolated position. Without it, a rectangle is drawn.
/// - `collision_enter`, `collision_stay` and `collision_exit` get the other object of a contact.
/// - `event` gets what the object is connected to, and what is sent to it.
/// - `destroy` runs once for every `init` that succeeded, just before the object is freed.
#define GR_TYPE(T, ...) \
    GR_VTABLE_(T, { \
        const char *name; \
        int group; \
        bool (*init)(gr_object *, T *); \
        void (*update)(gr_object *, T *, float); \
        void (*final_update)(gr_object *, T *, float); \
        void (*draw)(const gr_object *, const T *); \
        void (*collision_enter)(gr_object *, T *, const gr_object *); \
        void (*collision_stay)(gr_object *, T *, const gr_object *); \
        void (*collision_exit)(gr_object *, T *, const gr_object *); \
        void (*event)(gr_object *, T *, const gr_event *); \
        void (*destroy)(gr_object *, T *); \
        void (*wire)(void);                \
    }, __VA_ARGS__) \
    static bool gr_gen_init_##T(gr_object *self_, void *fields_) { \
        return !gr_gen_vtable_##T.init || gr_gen_vtable_##T.init(self_, (T *)fields_); \
    } \
    GR_RUN_THUNK_(T, update, (self_, fields_, dt_)) \
    GR_RUN_THUNK_(T, final_update, (self_, fields_, dt_)) \
    GR_THUNK_(T, draw, (const gr_object *self_, const void *fields_), (self_, (const T *)fields_)) \
    GR_CONTACT_THUNK_(T, collision_enter) \
    GR_CONTACT_THUNK_(T, collision_stay) \
    GR_CONTACT_THUNK_(T, collision_exit) \
    GR_THUNK_(T, event, (gr_object *self_, void *fields_, const gr_event *event_), (self_, (T *)fields_, event_)) \
    GR_THUNK_(T, destroy, (gr_object *self_, void *fields_), (self_, (T *)fields_)) \
    GR_CLASS_(T, GR_ROLE_TYPE, gr_gen_vtable_##T.group, 0, GR_SLOT_(T, init), GR_SLOT_(T, update), \
              GR_SLOT_(T, final_update), GR_SLOT_(T, draw), GR_SLOT_(T, collision_enter), \
              GR_SLOT_(T, collision_stay), GR_SLOT_(T, collision_exit), GR_SLOT_(T, event), \
              GR_SLOT_(T, destroy))

/// A scene. `enter` runs with fresh fields. `update` and `draw` run before those of the objects.
/// `exit` runs after the contacts have ended, and before the objects are destroyed.
#define GR_SCENE(T, ...) \
    GR_VTABLE_(T, { \
        const char *name; \
        void (*enter)(T *); \
        void (*update)(T *, float); \
        void (*draw)(const T *); \
        void (*event)(T *, const gr_event *); \
        void (*exit)(T *); \
        void (*wire)(void);\
    }, __VA_ARGS__) \
    GR_SINGLETON_THUNKS_(T, enter, exit) \
    GR_CLASS_(T, GR_ROLE_SCENE, 0, 0, GR_SLOT_(T, enter), GR_SLOT_(T, update), NULL, \
              GR_SLOT_(T, draw), NULL, NULL, NULL, GR_SLOT_(T, event), GR_SLOT_(T, exit))

/// A system: one set of fields that outlives scenes. `start` runs once, before the first scene,
/// and `stop` after the last. `update` runs before the scene's; `final_update` and `draw` run after
/// those of the objects. Systems take turns by rising `order`, and then by name.
#define GR_SYSTEM(T, ...) \
    GR_VTABLE_(T, { \
        const char *name; \
        int order; \
        void (*start)(T *); \
        void (*update)(T *, float); \
        void (*final_update)(T *, float); \
        void (*draw)(const T *); \
        void (*event)(T *, const gr_event *); \
        void (*stop)(T *); \
        void (*wire)(void);\
    }, __VA_ARGS__) \
    GR_SINGLETON_THUNKS_(T, start, stop) \
    GR_RUN_THUNK_(T, final_update, (fields_, dt_)) \
    GR_CLASS_(T, GR_ROLE_SYSTEM, 0, gr_gen_vtable_##T.order, GR_SLOT_(T, start), GR_SLOT_(T, update), \
              GR_SLOT_(T, final_update), GR_SLOT_(T, draw), NULL, NULL, NULL, GR_SLOT_(T, event), \
              GR_SLOT_(T, stop))

// Local names end in an underscore, so that they shadow none of the plugin's.
// The vtable is a constant, so the compiler inlines the user's functions into the thunks.
#define GR_VTABLE_(T, slots, ...) \
    GR_INITIALISERS_BEGIN_ \
    static const struct gr_gen_slots_##T slots gr_gen_vtable_##T = {__VA_ARGS__}; \
    GR_INITIALISERS_END_

#define GR_SLOT_(T, slot) (gr_gen_vtable_##T.slot ? gr_gen_##slot##_##T : NULL)

#define GR_THUNK_(T, slot, parameters, arguments) \
    static void gr_gen_##slot##_##T parameters { \
        (void)self_; \
        if (gr_gen_vtable_##T.slot) gr_gen_vtable_##T.slot arguments; \
    }

#define GR_CONTACT_THUNK_(T, slot) \
    GR_THUNK_(T, slot, (gr_object *self_, void *fields_, const gr_object *other_), (self_, (T *)fields_, other_))

#define GR_RUN_THUNK_(T, slot, arguments) \
    static gr_object *gr_gen_##slot##_##T(gr_object *self_, gr_run *run_) { \
        const size_t offset_ = run_->fields_offset; \
        const gr_object *const end_ = run_->end; \
        const uint32_t key_ = self_->key_; \
        const float dt_ = run_->dt; \
        do { \
            T *fields_ = (T *)(void *)((char *)self_ + offset_); \
            gr_read_ahead_(self_); \
            run_->current = self_; \
            if (gr_gen_vtable_##T.slot) gr_gen_vtable_##T.slot arguments; \
            self_ = (gr_object *)(void *)((char *)fields_ + gr_gen_size_##T); \
        } while (self_ != end_ && self_->key_ == key_); \
        return self_; \
    }

#define GR_SINGLETON_THUNKS_(T, first, last) \
    static bool gr_gen_##first##_##T(gr_object *self_, void *fields_) { \
        (void)self_; \
        if (gr_gen_vtable_##T.first) gr_gen_vtable_##T.first((T *)fields_); \
        return true; \
    } \
    GR_RUN_THUNK_(T, update, (fields_, dt_)) \
    GR_THUNK_(T, draw, (const gr_object *self_, const void *fields_), ((const T *)fields_)) \
    GR_THUNK_(T, event, (gr_object *self_, void *fields_, const gr_event *event_), ((T *)fields_, event_)) \
    GR_THUNK_(T, last, (gr_object *self_, void *fields_), ((T *)fields_))

#define GR_CLASS_(T, role, ...) \
    static void gr_gen_declare_##T(void) { \
        GR_IN_SECTION_(GR_CLASSES_SECTION_) static const gr_defined defined_ = {#T, &gr_gen_class_##T}; \
        GR_KEEP_(defined_); \
        const char *name_ = gr_gen_vtable_##T.name ? gr_gen_vtable_##T.name : #T; \
        const gr_class made_ = {sizeof made_, role, name_, gr_gen_table_##T(), &gr_gen_class_##T, __VA_ARGS__, gr_gen_vtable_##T.wire}; \
        gr_register_class_(&made_); \
    } \
    GR_EXTERN_C_ const gr_hook gr_gen_class_##T = gr_gen_declare_##T

// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#endif
