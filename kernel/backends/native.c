#include "backends/native.h"

#include "backends/broad_phase/reported.h"
#include "backends/broad_phase/search.h"
#include "backends/files/files.h"
#include "backends/geometry/geometry.h"
#include "backends/guards/blame.h"
#include "backends/guards/damage.h"
#include "backends/guards/guard.h"
#include "backends/libraries/choice.h"
#include "backends/libraries/layout_table.h"
#include "backends/libraries/library.h"
#include "backends/queries/space.h"
#include "backends/window/keys.h"
#include "backends/window/window.h"

const platform native_platform = {
    .files_list = files_list,
    .files_list_free = files_list_free,
    .files_exists = files_exists,
    .files_true_spelling = files_true_spelling,
    .library_is_plugin_name = library_is_plugin_name,
    .library_prepare = library_prepare,
    .library_load = library_load,
    .library_symbol = library_symbol,
    .library_section = library_section,
    .library_close = library_close,
    .layout_from_table = layout_from_table,
    .choice_make = choice_make,
    .guard_open = guard_open,
    .guard_close = guard_close,
    .guard_run = guard_run,
    .guard_raise = guard_raise,
    .guard_check = guard_check,
    .guard_pause_watchdog = guard_pause_watchdog,
    .damage_find = damage_find,
    .blame_plugin_at = blame_plugin_at,
    .blame_describe = blame_describe,
    .blame_damage = blame_damage,
    .blame_locate = blame_locate,
    .blame_mistake = blame_mistake,
    .device_key_name = device_key_name,
    .device_key_label = device_key_label,
    .device_button_name = device_button_name,
    .window_place_text = window_place_text,
    .window_show_cursor = window_show_cursor,
    .window_rumble = window_rumble,
    .broad_phase_run = broad_phase_run,
    .broad_phase_add_reports = broad_phase_add_reports,
    .broad_phase_free = broad_phase_free,
    .geometry_check = geometry_check,
    .geometry_hull = geometry_hull,
    .geometry_bounds = geometry_bounds,
    .geometry_overlaps = geometry_overlaps,
    .space_search = space_search,
    .space_free = space_free,
    .clock_seconds = clock_seconds,
};
