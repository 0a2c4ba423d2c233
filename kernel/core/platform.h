// The platform: all that the core needs from the system, as a table that the host fills in. Each
// member does what the function of its name in backends/ does.
#ifndef KERNEL_CORE_PLATFORM_H
#define KERNEL_CORE_PLATFORM_H

#include "core/base/log.h"
#include "core/base/memory.h"

#include <graft/draw.h>

typedef struct library library;
typedef struct window window;
struct broad_phase;
struct call;
struct fault_report;
struct game;
struct object;
struct placement;
struct report_list;
struct space;
struct space_query;
struct world;

typedef struct file_entry {
    char *name;
    bool is_folder;
    uint64_t stamp; ///< differs whenever the file has been written or replaced
} file_entry;

typedef ARRAY(file_entry) file_list;
typedef ARRAY(struct plugin_file) plugin_file_array;
typedef ARRAY(struct plugin *) plugin_array;

enum { BACKTRACE_MAX = 48 };

typedef struct guard_fault {
    /// "bad pointer", "division by zero", "assertion", "abort", "illegal instruction",
    /// "stack overflow", "hang", "exit", "overrun", "damaged heap" or "sanitizer", or what
    /// guard_raise was given.
    const char *kind;
    char detail[256];                     ///< the address, or the assertion's text; may be empty
    const void *backtrace[BACKTRACE_MAX]; ///< innermost first, each inside its calling instruction
    size_t backtrace_count;
    bool damaged;       ///< the process may have lost more than a restore of the state puts right
    bool overran_block; ///< a write has gone past a block from malloc, which explains any damage
} guard_fault;

/// The part of a backtrace that lies in one library. It holds in any process.
typedef struct code_site {
    uint32_t count, offsets[BACKTRACE_MAX];
} code_site;

/// They are called from a signal handler. The watchdog's thread calls `progress` too, while the
/// main thread runs on.
typedef struct guard_hooks {
    void *context;
    /// A number that stays the same while one callback runs, and differs for the next. 0 while no
    /// plugin's callback is running, when a fault cannot be unwound.
    uint64_t (*progress)(void *context);
    /// Whether this is a plugin's code, where a hang can be interrupted safely.
    bool (*is_plugin_code)(void *context, const void *address);
    /// Called just before the stack is unwound, to note what was running. If the plugin has
    /// overwritten what it reads there, it may be cut short. May be null, as may `lost`.
    void (*caught)(void *context);
    /// The process cannot be trusted any more: the fault cannot be unwound, or has damaged the
    /// heap. It is called on any thread, must take no memory, and may end the process.
    void (*lost)(void *context, const guard_fault *fault, bool on_other_thread);
    bool traps_exit; ///< a plugin's exit() is a fault
} guard_hooks;

/// Edges that are exactly half-way through a pixel are common, and a middle that is a little off
/// keeps the rounding errors of floats from deciding those.
#define PIXEL_MIDDLE 0.515625

/// The mouse's cursor. All zero is the system's own.
typedef struct cursor_look {
    gr_cursor_mode mode;
    const gr_color *pixels;
    int width, height; ///< 0 for the system's arrow
    int hot_x, hot_y;
} cursor_look;

typedef struct platform {
    bool (*files_list)(const char *folder, file_list *files, problem *why);
    void (*files_list_free)(file_list *files);
    bool (*files_exists)(const char *path);
    char *(*files_true_spelling)(const char *folder, const char *name);

    bool (*library_is_plugin_name)(const char *name);
    library *(*library_prepare)(const char *path, bool copy, problem *why);
    bool (*library_load)(library *lib, problem *why);
    void *(*library_symbol)(const library *lib, const char *name);
    const void *(*library_section)(const library *lib, const char *name, size_t *size);
    void (*library_close)(library *lib);
    struct layout *(*layout_from_table)(const struct gr_field_table *table, problem *why);
    void (*choice_make)(plugin_file_array *files, const char *const *taken_commands,
                        plugin_array *order);

    void (*guard_open)(guard_hooks hooks, double hang_seconds);
    void (*guard_close)(void);
    bool (*guard_run)(void (*work)(void *context), void *context, guard_fault *fault);
    void (*guard_raise)(const char *kind, const char *detail);
    void (*guard_check)(void);
    void (*guard_pause_watchdog)(bool paused);
    struct damage (*damage_find)(const struct game *g);

    const struct plugin *(*blame_plugin_at)(const plugin_array *loaded, const void *address);
    void (*blame_describe)(const plugin_array *loaded, const struct game *g, struct call running,
                           const guard_fault *from, struct fault_report *fault);
    void (*blame_damage)(const plugin_array *loaded, const struct game *g, struct damage found,
                         struct fault_report *fault);
    void (*blame_locate)(struct fault_report *fault);
    void (*blame_mistake)(const plugin_array *loaded, const struct game *g, bool only_in_service,
                          problem *line);

    const char *(*device_key_name)(int key);
    const char *(*device_key_label)(int key);
    const char *(*device_button_name)(int button);
    void (*window_place_text)(window *w, gr_vec2 centre, gr_vec2 size);
    void (*window_show_cursor)(window *w, const cursor_look *look);
    void (*window_rumble)(window *w, int pad, float low, float high, float seconds);

    void (*broad_phase_run)(struct broad_phase *broad, const uint32_t *matrix);
    void (*broad_phase_add_reports)(struct report_list *reports, const struct world *w,
                                    struct broad_phase *broad);
    void (*broad_phase_free)(struct broad_phase *broad);
    bool (*geometry_check)(gr_shape *shape, problem *why);
    void (*geometry_hull)(const gr_shape *shape, const struct placement *in, gr_hull *made);
    struct box (*geometry_bounds)(const gr_shape *shape, const struct placement *in);
    bool (*geometry_overlaps)(const struct world *w, const struct object *a, const struct object *b,
                              gr_contact *how);
    const gr_hit *(*space_search)(struct space *s, const struct space_query *asked, int *count);
    void (*space_free)(struct space *s);

    double (*clock_seconds)(void);
} platform;

/// The process's one platform. Set it before any other call into the core.
extern const platform *the_platform;

#endif
