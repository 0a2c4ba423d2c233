// The probe: a plugin that makes SDK calls on order and logs its callbacks. support/probe.h
// describes its language.
#ifndef TESTS_PLUGINS_PROBE_H
#define TESTS_PLUGINS_PROBE_H

#include "../check.h"

enum { WORD_MAX = 40, TEXT_MAX = 1024 };

typedef struct order {
    const char *words[WORD_MAX]; ///< the verb first; "" past the last
    int count;
    char answer[TEXT_MAX];
} order;

typedef struct verb {
    const char *name;
    void (*run)(order *o);
} verb;

/// Each ends at a null name.
extern const verb object_verbs[], shape_verbs[], event_verbs[], game_verbs[];

/// What the innermost callback was given, and what `create` tells `init`.
typedef struct scope {
    gr_id other;
    const gr_event *event;
    const char *label;
    gr_vec2 size;
    bool refused;
} scope;
extern scope now;

/// Carries out orders that are parted by semicolons.
void orders_run(const char *orders);

/// Logs a callback if it is watched, and carries out the rules for it.
void orders_hear(const char *callback, gr_id self, const char *detail);

/// Fails the test for each rule that never ran.
void orders_finish(void);

/// Adds a word to the answer.
GR_PRINTF_(2) void answer(order *o, const char *format, ...);
void answer_bool(order *o, bool value);
void answer_id(order *o, gr_id id);
void answer_value(order *o, gr_value value);

/// Gives the id a label, by which orders and the trace know it even when it is stale.
void label_set(const char *label, gr_id id);
const char *label_of(gr_id id);

/// The value after "key=" among the order's words, or `otherwise`.
const char *word_option(const order *o, const char *key, const char *otherwise);
gr_id word_id(const char *word);
int word_int(const char *word);
float word_float(const char *word);
gr_vec2 word_vec2(const char *word);
const char *word_text(const char *word);
gr_kind word_kind(const char *word);
gr_value word_value(const char *word);

/// Whether gr_fields takes the id for a Probe.
bool probe_has_fields(gr_id id);

#endif
