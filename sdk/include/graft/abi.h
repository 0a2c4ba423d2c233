// The binary boundary between the kernel and a plugin. The other headers hold the contracts, and
// their macros fill these tables, so a plugin has no need to read this one.
//
// Everything here only grows at the end. A struct crosses with its size: as its first member if
// the SDK fills it, or as an argument if the user does. Members past that size count as zero,
// and one that the other side is too old to know is logged unless it is zero. `reserved_` fills
// padding, so that a new member changes the size; leave it 0. A struct that never grows says so.
#ifndef GRAFT_ABI_H
#define GRAFT_ABI_H

#include "base.h"
#include "compiler.h"

#include <stdarg.h>

/// A kernel loads the plugins of its own ABI only.
#define GR_ABI 1

typedef struct gr_object gr_object;
typedef struct gr_spawn gr_spawn;
typedef struct gr_filter gr_filter;
typedef struct gr_hit gr_hit;
typedef struct gr_track gr_track;
typedef struct gr_shape gr_shape;
typedef struct gr_hull gr_hull;
typedef struct gr_contact gr_contact;
typedef struct gr_attachment gr_attachment;
typedef struct gr_event gr_event;
typedef struct gr_timing gr_timing;
typedef struct gr_camera gr_camera;
typedef struct gr_image gr_image;
typedef struct gr_quad gr_quad;
typedef struct gr_mesh gr_mesh;
typedef struct gr_cursor gr_cursor;
typedef struct gr_target gr_target;
typedef struct gr_view gr_view;
typedef struct gr_material gr_material;
typedef struct gr_uniform gr_uniform;
typedef struct gr_field_table gr_field_table;
typedef struct gr_field_info gr_field_info;
typedef struct gr_tool_input gr_tool_input;

/// A picture that the kernel holds; see draw.h. Zero is none. It is not game state.
typedef struct gr_texture {
    uint64_t bits;
} gr_texture;

/// A compiled shader that the kernel holds; see material.h. Zero is none. It is not game state.
typedef struct gr_shader {
    uint64_t bits;
} gr_shader;

/// A growable array that the kernel holds; see list.h. It cannot be assigned to.
typedef struct gr_list {
    GR_READONLY_ uint64_t handle;
} gr_list;

typedef void (*gr_hook)(void);
typedef void (*gr_painter)(void *context);
typedef bool (*gr_tool_input_hook)(const gr_tool_input *input);
typedef const char *(*gr_command)(int count, const char *const *words);

typedef struct gr_enum_item {
    const char *name;
    int64_t value;
} gr_enum_item;

typedef struct gr_enum_table {
    uint32_t size, stride;
    const gr_enum_item *items; ///< ends at a null name
} gr_enum_table;

typedef struct gr_field {
    const char *name;
    const char *former_name;
    const gr_field_table *(*fields)(void); ///< of a struct
    const gr_enum_table *names;            ///< of an enum
    uint32_t kind;
    uint32_t item_size; ///< of one value of that kind
    uint32_t container; ///< 0, GR_KIND_ARRAY or GR_KIND_LIST
    uint32_t length;    ///< of an array
    uint32_t offset;
    uint32_t reserved_;
    const char *description, *file;
    double min, max;
    uint32_t flags;
    uint32_t more_reserved_;
} gr_field;

enum { GR_FIELD_RANGE = 1, GR_FIELD_TUNING = 2, GR_FIELD_TRANSIENT = 4 };

struct gr_field_table {
    uint32_t size, stride;
    const gr_field *fields; ///< ends at a null name
    const void *defaults;
    uint32_t struct_size, struct_align;
};

/// Consecutive objects. Each has its fields at `fields_offset`, and the next object follows them
/// at a multiple of 8 bytes. That rule is compiled into plugins, so it never changes.
typedef struct gr_run {
    uint32_t size;
    uint32_t fields_offset;
    gr_object *end;
    gr_object *volatile current; ///< whose callback is running
    float dt;
    uint32_t reserved_;
} gr_run;

/// Calls `first` and the objects after it that have the same key. Returns the one that has not.
/// A scene or a system is a run of one.
typedef gr_object *(*gr_run_thunk)(gr_object *first, gr_run *run);
typedef void (*gr_contact_thunk)(gr_object *self, void *fields, const gr_object *other);

typedef enum gr_role { GR_ROLE_TYPE, GR_ROLE_SCENE, GR_ROLE_SYSTEM } gr_role;

/// An object type, a scene or a system.
typedef struct gr_class {
    uint32_t size;
    uint32_t role;
    const char *name;
    const gr_field_table *fields;
    const void *tag; ///< stands for the class inside its own plugin
    int32_t group;
    int32_t order;
    bool (*init)(gr_object *self, void *fields);
    gr_run_thunk update, final_update;
    void (*draw)(const gr_object *self, const void *fields);
    gr_contact_thunk collision_enter, collision_stay, collision_exit;
    void (*event)(gr_object *self, void *fields, const gr_event *event);
    void (*destroy)(gr_object *self, void *fields);
    gr_hook wire;
} gr_class;

/// The section GR_CLASSES_SECTION_ lists the classes that the plugin defines, so that the kernel
/// can name one that is not registered. The size of an entry never changes.
typedef struct gr_defined {
    const char *name; ///< of its struct
    const void *tag;
} gr_defined;

/// A call that the plugin's code makes. Compilers emit only the inline functions that are used,
/// so the section GR_NEEDS_SECTION_ lists just what the plugin needs, and the kernel can refuse it
/// by name before it runs. The size of an entry never changes.
typedef struct gr_need {
    const char *service; ///< null for the kernel
    const char *call;
    uint32_t version;    ///< of the service
    uint32_t table_size; ///< the least size of a table that has the call
    uint64_t reserved_;
} gr_need;

#define GR_NEED_(name, service, version, Table, call)                                              \
    GR_IN_SECTION_(GR_NEEDS_SECTION_)                                                              \
    static const gr_need name = {service, #call, version, offsetof(Table, call) + sizeof(gr_hook), \
                                 0};                                                               \
    GR_KEEP_(name)

// The kernel's calls, in the order of the table. R gives a result, and V does not.
// clang-format off
#define GR_CALLS_(R, V) \
    V(void, gr_register_class_, (const gr_class *a), (a)) \
    V(void, gr_register_command, (const char *a, gr_command b), (a, b)) \
    V(void, gr_on_load, (gr_hook a), (a)) \
    V(void, gr_on_unload, (gr_hook a), (a)) \
    V(void, gr_on_overlay, (gr_hook a), (a)) \
    V(void, gr_on_jump, (gr_hook a), (a)) \
    V(void, gr_on_assets, (gr_hook a), (a)) \
    V(void, gr_on_tool, (gr_hook a, gr_tool_input_hook b), (a, b)) \
    V(void, gr_register_tool_command, (const char *a, gr_command b), (a, b)) \
    V(void, gr_provide, (const char *a, uint32_t b, const void *c, size_t d), (a, b, c, d)) \
    V(void, gr_require, (const char *a, uint32_t b), (a, b)) \
    R(const void *, gr_service, (const char *a, uint32_t b, size_t c), (a, b, c)) \
    R(const void *const *, gr_service_slot_, (const char *a, uint32_t b), (a, b)) \
    R(gr_id, gr_create_, (const gr_spawn *a, size_t b), (a, b)) \
    R(bool, gr_delete, (gr_id a), (a)) \
    R(bool, gr_alive, (gr_id a), (a)) \
    R(const gr_object *, gr_read, (gr_id a), (a)) \
    R(gr_object *, gr_edit, (gr_id a), (a)) \
    R(void *, gr_fields_, (const void *a, gr_id b), (a, b)) \
    R(bool, gr_is, (const gr_object *a, const char *b), (a, b)) \
    R(const char *, gr_type_of, (gr_id a), (a)) \
    R(const char *, gr_name_of, (gr_id a), (a)) \
    R(bool, gr_rename, (gr_id a, const char *b), (a, b)) \
    V(void, gr_enable, (gr_id a, bool b), (a, b)) \
    V(void, gr_teleport, (gr_id a, gr_vec2 b), (a, b)) \
    R(bool, gr_set_owner, (gr_id a, gr_id b), (a, b)) \
    V(void, gr_pause_group, (int a, bool b), (a, b)) \
    R(bool, gr_group_paused, (int a), (a)) \
    R(int, gr_find_, (const gr_filter *a, size_t b, gr_id *c, int d), (a, b, c, d)) \
    R(gr_value, gr_get_value, (gr_id a, const char *b, gr_kind c), (a, b, c)) \
    R(bool, gr_set_value, (gr_id a, const char *b, gr_value c), (a, b, c)) \
    R(gr_kind, gr_field_kind, (gr_id a, const char *b), (a, b)) \
    R(int, gr_field_count, (gr_id a, const char *b), (a, b)) \
    R(const char *, gr_field_name, (gr_id a, const char *b, int c), (a, b, c)) \
    R(int, gr_list_count, (gr_list a), (a)) \
    R(void *, gr_list_at_, (gr_list a, int b, size_t c), (a, b, c)) \
    R(void *, gr_list_insert_, (gr_list a, int b, size_t c), (a, b, c)) \
    R(bool, gr_list_remove, (gr_list a, int b), (a, b)) \
    R(bool, gr_list_resize, (gr_list a, int b), (a, b)) \
    R(bool, gr_change_scene, (const char *a), (a)) \
    R(gr_id, gr_scene_id, (void), ()) \
    R(gr_id, gr_system_id, (const char *a), (a)) \
    R(void *, gr_system_, (const void *a), (a)) \
    R(gr_id, gr_self, (void), ()) \
    R(const char *, gr_registered, (gr_role a, int b), (a, b)) \
    V(void, gr_check_groups, (int a, int b, bool c), (a, b, c)) \
    R(bool, gr_groups_checked, (int a, int b), (a, b)) \
    V(void, gr_place_collider, (gr_id a), (a)) \
    R(int, gr_query_box_, (gr_vec2 a, gr_vec2 b, const gr_filter *c, size_t d, gr_id *e, int f), (a, b, c, d, e, f)) \
    R(int, gr_query_point_, (gr_vec2 a, const gr_filter *b, size_t c, gr_id *d, int e), (a, b, c, d, e)) \
    R(int, gr_query_ray_, (gr_vec2 a, gr_vec2 b, const gr_filter *c, size_t d, gr_hit *e, size_t f, int g), (a, b, c, d, e, f, g)) \
    V(void, gr_emit_values, (const gr_value *a, int b), (a, b)) \
    V(void, gr_post_values, (const gr_value *a, int b), (a, b)) \
    R(bool, gr_send_values, (gr_id a, const gr_value *b, int c), (a, b, c)) \
    R(gr_id, gr_connect_values, (gr_id a, const gr_value *b, int c), (a, b, c)) \
    R(bool, gr_disconnect, (gr_id a), (a)) \
    R(gr_id, gr_schedule_, (const gr_timing *a, size_t b, const gr_value *c, int d), (a, b, c, d)) \
    R(bool, gr_cancel, (gr_id a), (a)) \
    R(gr_value, gr_arg_value, (const gr_event *a, int b, gr_kind c), (a, b, c)) \
    R(int, gr_key_, (int a), (a)) \
    R(gr_vec2, gr_mouse_pos, (void), ()) \
    R(gr_vec2, gr_mouse_wheel, (void), ()) \
    R(int, gr_pad_key_, (int a, int b), (a, b)) \
    R(float, gr_pad_axis_, (int a, int b), (a, b)) \
    R(bool, gr_pad_connected, (int a), (a)) \
    V(void, gr_text_input, (bool a), (a)) \
    V(void, gr_text_input_at, (gr_vec2 a, gr_vec2 b), (a, b)) \
    R(const char *, gr_key_name_, (int a, bool b), (a, b)) \
    R(const char *, gr_pad_button_name_, (int a), (a)) \
    R(const char *, gr_guess, (const char *a, const char *const *b, int c), (a, b, c)) \
    V(void, gr_set_camera_, (const gr_camera *a, size_t b), (a, b)) \
    V(void, gr_get_camera_, (gr_camera *a, size_t b), (a, b)) \
    R(gr_vec2, gr_to_world, (gr_vec2 a), (a)) \
    R(gr_vec2, gr_to_screen, (gr_vec2 a), (a)) \
    V(void, gr_draw_background, (gr_color a), (a)) \
    V(void, gr_draw_layer, (int a), (a)) \
    V(void, gr_draw_on_screen, (bool a), (a)) \
    V(void, gr_draw_additive, (bool a), (a)) \
    V(void, gr_draw_clip, (gr_vec2 a, gr_vec2 b), (a, b)) \
    V(void, gr_draw_unclip, (void), ()) \
    V(void, gr_draw_rect, (gr_vec2 a, gr_vec2 b, gr_color c), (a, b, c)) \
    V(void, gr_draw_rect_outline, (gr_vec2 a, gr_vec2 b, float c, gr_color d), (a, b, c, d)) \
    V(void, gr_draw_ellipse, (gr_vec2 a, gr_vec2 b, gr_color c), (a, b, c)) \
    V(void, gr_draw_ellipse_outline, (gr_vec2 a, gr_vec2 b, float c, gr_color d), (a, b, c, d)) \
    V(void, gr_draw_line, (gr_vec2 a, gr_vec2 b, float c, gr_color d), (a, b, c, d)) \
    V(void, gr_draw_quad_, (const gr_quad *a, size_t b, gr_color c), (a, b, c)) \
    V(void, gr_draw_mesh_, (const gr_mesh *a, size_t b, size_t c), (a, b, c)) \
    R(bool, gr_draw_offscreen, (gr_color *a, int b, int c, gr_painter d, void *e), (a, b, c, d, e)) \
    R(float, gr_draw_fraction, (void), ()) \
    R(gr_vec2, gr_drawn_pos, (gr_id a), (a)) \
    R(float, gr_draw_density, (void), ()) \
    R(gr_texture, gr_texture_create_, (const gr_image *a, size_t b), (a, b)) \
    R(bool, gr_texture_update_, (gr_texture a, int b, int c, const gr_image *d, size_t e), (a, b, c, d, e)) \
    V(void, gr_texture_destroy, (gr_texture a), (a)) \
    R(uint64_t, gr_frame, (void), ()) \
    R(double, gr_time, (void), ()) \
    R(double, gr_real_time, (void), ()) \
    R(gr_vec2, gr_screen_size, (void), ()) \
    R(const char *, gr_asset_path, (const char *a), (a)) \
    R(const char *, gr_notice, (void), ()) \
    R(const char *, gr_status, (void), ()) \
    V(void, gr_log_, (bool a, const char *b, va_list c), (a, b, c)) \
    R(bool, gr_headless, (void), ()) \
    R(bool, gr_may_change, (const char *a), (a)) \
    R(bool, gr_repeating, (void), ()) \
    V(void, gr_save, (const char *a), (a)) \
    V(void, gr_load, (const char *a), (a)) \
    V(void, gr_save_delete, (const char *a), (a)) \
    R(bool, gr_save_exists, (const char *a), (a)) \
    R(const char *, gr_setting, (const char *a, const char *b), (a, b)) \
    R(bool, gr_set_setting, (const char *a, const char *b), (a, b)) \
    V(void, gr_quit, (void), ()) \
    R(uint32_t, gr_random_bits, (void), ()) \
    R(float, gr_sin, (float a), (a)) \
    R(float, gr_cos, (float a), (a)) \
    R(float, gr_atan2, (float a, float b), (a, b)) \
    V(void, gr_pause_watchdog, (void), ()) \
    V(void, gr_resume_watchdog, (void), ()) \
    V(void, gr_track_of_, (gr_id a, gr_track *b, size_t c), (a, b, c)) \
    V(void, gr_draw_still, (bool a), (a)) \
    V(void, gr_draw_cursor_, (const gr_cursor *a, size_t b), (a, b)) \
    V(void, gr_rumble, (int a, float b, float c, float d), (a, b, c, d)) \
    R(uint64_t, gr_type_changes, (const char *a), (a)) \
    V(void, gr_draw_blend_, (int a), (a)) \
    V(void, gr_draw_sort_y, (float a), (a)) \
    V(void, gr_draw_target_, (const gr_target *a, size_t b), (a, b)) \
    V(void, gr_draw_push, (void), ()) \
    V(void, gr_draw_pop, (void), ()) \
    R(uint64_t, gr_picture_number, (void), ()) \
    V(void, gr_set_view_, (int a, const gr_view *b, size_t c), (a, b, c)) \
    V(void, gr_get_view_, (int a, gr_view *b, size_t c), (a, b, c)) \
    R(int, gr_current_view, (void), ()) \
    R(bool, gr_has_shaders, (void), ()) \
    R(gr_shader, gr_shader_create, (const char *a, const char *b, char *c, size_t d), (a, b, c, d)) \
    V(void, gr_shader_destroy, (gr_shader a), (a)) \
    R(bool, gr_shader_uniform_, (gr_shader a, int b, gr_uniform *c, size_t d), (a, b, c, d)) \
    V(void, gr_draw_material_, (const gr_material *a, size_t b), (a, b)) \
    V(void, gr_draw_repaint_, (const gr_material *a, size_t b, gr_texture c, gr_texture d), (a, b, c, d)) \
    R(bool, gr_may_draw, (const char *a), (a)) \
    R(bool, gr_picture_is_kept, (void), ()) \
    R(gr_vec2, gr_draw_target_size, (void), ()) \
    V(void, gr_set_angle, (gr_id a, float b), (a, b)) \
    R(float, gr_angle_of, (gr_id a), (a)) \
    R(bool, gr_set_shape_, (gr_id a, const gr_shape *b), (a, b)) \
    V(void, gr_shape_of_, (gr_id a, gr_shape *b), (a, b)) \
    V(void, gr_hull_of_, (gr_id a, gr_hull *b), (a, b)) \
    V(void, gr_hull_at_, (const gr_shape *a, gr_vec2 b, gr_vec2 c, float d, gr_hull *e), (a, b, c, d, e)) \
    R(bool, gr_attach, (gr_id a, gr_vec2 b, float c), (a, b, c)) \
    V(void, gr_detach, (gr_id a), (a)) \
    V(void, gr_attachment_of_, (gr_id a, gr_attachment *b, size_t c), (a, b, c)) \
    R(int, gr_query_shape_, (const gr_hull *a, const gr_filter *b, size_t c, gr_id *d, int e), (a, b, c, d, e)) \
    R(int, gr_cast_shape_, (const gr_hull *a, gr_vec2 b, const gr_filter *c, size_t d, gr_hit *e, size_t f, int g), (a, b, c, d, e, f, g)) \
    V(void, gr_contact_of_, (gr_id a, gr_id b, gr_contact *c, size_t d), (a, b, c, d)) \
    V(void, gr_report_contact_, (gr_id a, gr_id b, const gr_contact *c, size_t d), (a, b, c, d)) \
    R(void *, gr_raw_fields, (gr_id a, size_t *b), (a, b)) \
    V(void, gr_seed_random, (uint64_t a), (a)) \
    V(void, gr_set_time_scale, (int a, float b), (a, b)) \
    R(float, gr_time_scale, (int a), (a)) \
    R(int, gr_match_seats, (void), ()) \
    R(int, gr_player_presence_, (int a), (a)) \
    R(int, gr_local_player, (void), ()) \
    R(int, gr_player_key_, (int a, int b), (a, b)) \
    R(gr_vec2, gr_player_mouse_pos, (int a), (a)) \
    R(gr_vec2, gr_player_mouse_wheel, (int a), (a)) \
    R(const char *, gr_player_setting, (int a, const char *b, const char *c), (a, b, c)) \
    R(bool, gr_set_player_setting, (int a, const char *b, const char *c), (a, b, c)) \
    R(const char *, gr_local_setting, (const char *a, const char *b), (a, b)) \
    R(bool, gr_once, (const char *a), (a))                                    \
    V(void, gr_field_info_of_, (gr_id a, const char *b, gr_field_info *c, size_t d), (a, b, c, d))\
    R(const char *, gr_variant_of, (gr_id a), (a))                            \
    R(const char *, gr_base_of, (const char *a), (a))                         \
    R(const char *, gr_type_file, (const char *a), (a))                       \
    R(bool, gr_read_data, (gr_id a, const char *b, const char *c), (a, b, c)) \
    R(const void *, gr_asset_bytes, (const char *a, size_t *b), (a, b))       \
    V(void, gr_name_group, (int a, const char *b), (a, b))                    \
    R(const char *, gr_group_name, (int a), (a))                              \
    R(bool, gr_put_away, (gr_id a), (a))                                      \
    R(bool, gr_bring_back, (gr_id a), (a))                                    \
    R(bool, gr_is_away, (gr_id a), (a))                                       \
    R(int, gr_game_version, (void), ())

// NOLINTBEGIN(bugprone-macro-parentheses)
#define GR_MEMBER_(Result, name, parameters, arguments) Result (*name) parameters;
#define GR_RESULT_CALL_(Result, name, parameters, arguments) \
    static inline Result name parameters { GR_NEED_(gr_need_, NULL, 0, gr_api, name); return gr_api_->name arguments; }
#define GR_VOID_CALL_(Result, name, parameters, arguments) \
    static inline Result name parameters { GR_NEED_(gr_need_, NULL, 0, gr_api, name); gr_api_->name arguments; }
// NOLINTEND(bugprone-macro-parentheses)

typedef struct gr_api {
    uint32_t size;
    uint32_t abi;
    GR_CALLS_(GR_MEMBER_, GR_MEMBER_)
} gr_api;

GR_EXTERN_ GR_HIDDEN_ const gr_api *gr_api_;

GR_CALLS_(GR_RESULT_CALL_, GR_VOID_CALL_)
// clang-format on

/// What the one exported function, `graft_plugin`, returns. It is given the kernel's table.
typedef struct gr_plugin {
    uint32_t size;
    uint32_t abi;
    const char *name;
    const char *sdk_version;
    gr_hook declare;
    const char *tool_mark; ///< null but for a tool. It is text, so that packaging can find it
} gr_plugin;

#endif
