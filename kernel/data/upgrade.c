#include "data/upgrade.h"

#include "core/managers/call.h"
#include "data/defaults.h"

enum { FOLLOWS = GR_FIELD_TUNING | GR_FIELD_TRANSIENT };

/// A field whose default has changed.
typedef struct changed_default {
    const layout *form;
    size_t offset;
    bool follows;
} changed_default;

struct upgrade {
    migration *migration;
    migration_mode mode;
    // In the new layout: the old defaults as they were and as a migration leaves them, the new
    // ones, and a value that has an item in each list that is not new.
    loose_value kept, migrated, fresh, probe;
    ARRAY(changed_default) changes;
};

static void give_item(void *lists, const layout *form, void *field) {
    if (list_in(lists, form, field)) list_splice(lists, *(gr_list *)field, 0, 0, 1);
}

static loose_value carry_defaults(const layout *from, const layout *to, migration_mode mode,
                                  bool with_items) {
    loose_value old = loose_new(from);
    if (with_items) lists_visit(from, old.at, give_item, &old.lists);
    unsigned char *moved = memory_alloc(to->size + 1);
    migration *plan = migration_plan(from, to, "", mode);
    migration_run(plan, &old.lists, old.at, moved);
    migration_free(plan);
    free(old.at);
    return (loose_value){old.lists, moved};
}

static loose_value *old_defaults(upgrade *plan, const layout *form) {
    return form->kind == GR_KIND_LIST ? &plan->migrated : &plan->kept;
}

static value_pair beside(list_store *lists, unsigned char *at, loose_value *other, size_t offset) {
    return (value_pair){lists, &other->lists, at + offset, other->at + offset};
}

static bool is_new_list(const upgrade *plan, const layout *form, size_t offset) {
    const list *items = list_in(&plan->probe.lists, form, plan->probe.at + offset);
    return items && !items->bytes.count;
}

static void find_changes(upgrade *plan, const layout *form, size_t offset, bool follows) {
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *m = &form->members.at[i];
        find_changes(plan, m->layout, offset + m->offset, follows || m->flags & FOLLOWS);
    }
    const bool of_structs = form->kind == GR_KIND_ARRAY && form->item->kind == GR_KIND_STRUCT;
    for (size_t i = 0; of_structs && i < form->length; i++)
        find_changes(plan, form->item, offset + i * form->item->size, follows);
    if (of_structs || form->kind == GR_KIND_STRUCT) return;
    const bool may_change =
        follows || (form->kind == GR_KIND_LIST &&
                    (plan->mode == MIGRATE_TUNING || is_new_list(plan, form, offset)));
    if (may_change && !values_are_equal(form, beside(&plan->fresh.lists, plan->fresh.at,
                                                     old_defaults(plan, form), offset)))
        *array_push(&plan->changes) = (changed_default){form, offset, follows};
}

upgrade *upgrade_plan(const layout *from, const layout *to, const char *name, migration_mode mode) {
    upgrade *plan = memory_alloc(sizeof *plan);
    *plan = (upgrade){.migration = migration_plan(from, to, name, mode), .mode = mode};
    if (!from->filled.count && !to->filled.count && !layout_has_flag(to, FOLLOWS)) return plan;
    plan->kept = carry_defaults(from, to, MIGRATE_KEEPING, false);
    plan->migrated = carry_defaults(from, to, mode, false);
    plan->probe = carry_defaults(from, to, mode, true);
    plan->fresh = loose_new(to);
    find_changes(plan, to, 0, false);
    return plan;
}

void upgrade_run(upgrade *plan, list_store *lists, void *from, void *to, bool owned) {
    migration_run(plan->migration, lists, from, to);
    for (size_t i = 0; i < plan->changes.count; i++) {
        const changed_default *c = &plan->changes.at[i];
        if ((c->follows && !owned) ||
            values_are_equal(c->form, beside(lists, to, old_defaults(plan, c->form), c->offset)))
            values_assign(c->form, beside(lists, to, &plan->fresh, c->offset));
    }
}

static void warn(void *calls, const char *text) { call_mistake(calls, "%s", text); }

void upgrade_finish(upgrade *plan, call_state *calls, const char *plugin) {
    if (!plan) return;
    call outer = call_begin(calls, plugin, NULL, gr_no_id());
    migration_report(plan->migration, warn, calls);
    call_end(calls, outer);
    migration_free(plan->migration);
    loose_free(&plan->kept);
    loose_free(&plan->migrated);
    loose_free(&plan->fresh);
    loose_free(&plan->probe);
    array_free(&plan->changes);
    free(plan);
}
