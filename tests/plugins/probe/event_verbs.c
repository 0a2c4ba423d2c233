// Orders for event.h.
#include "probe.h"

typedef struct values {
    gr_value at[WORD_MAX];
    int count;
} values;

static values values_from(const order *o, int first) {
    values made = {.count = 0};
    for (int i = first; i < o->count; i++) made.at[made.count++] = word_value(o->words[i]);
    return made;
}

static void answer_labelled(order *o, gr_id id) {
    if (!gr_is_null(id)) label_set(o->words[1], id);
    answer_id(o, id);
}

static void do_emit(order *o) {
    values sent = values_from(o, 1);
    gr_emit_values(sent.at, sent.count);
}

static void do_post(order *o) {
    values sent = values_from(o, 1);
    gr_post_values(sent.at, sent.count);
}

static void do_send(order *o) {
    values sent = values_from(o, 2);
    answer_bool(o, gr_send_values(word_id(o->words[1]), sent.at, sent.count));
}

static void do_connect(order *o) {
    values bound = values_from(o, 3);
    answer_labelled(o, gr_connect_values(word_id(o->words[2]), bound.at, bound.count));
}

static void do_after(order *o) {
    answer_labelled(o, gr_after(word_id(o->words[2]), word_float(o->words[3]), o->words[4]));
}

static void do_every(order *o) {
    answer_labelled(o, gr_every(word_id(o->words[2]), word_float(o->words[3]), o->words[4]));
}

// schedule LABEL LISTENER DELAY PERIOD direct|broadcast NAME VALUES...
static void do_schedule(order *o) {
    gr_timing timing = {.listener = word_id(o->words[2]),
                        .delay = word_float(o->words[3]),
                        .period = word_float(o->words[4]),
                        .broadcast = strcmp(o->words[5], "broadcast") == 0};
    values sent = values_from(o, 6);
    answer_labelled(o, gr_schedule_values(timing, sent.at, sent.count));
}

static void do_arg(order *o) {
    answer_value(o, gr_arg_value(now.event, word_int(o->words[1]), word_kind(o->words[2])));
}

static void do_disconnect(order *o) { answer_bool(o, gr_disconnect(word_id(o->words[1]))); }
static void do_cancel(order *o) { answer_bool(o, gr_cancel(word_id(o->words[1]))); }
static void do_sender(order *o) { answer_id(o, now.event->sender); }
static void do_source(order *o) { answer_id(o, now.event->source); }

const verb event_verbs[] = {
    {"emit", do_emit},
    {"post", do_post},
    {"send", do_send},
    {"connect", do_connect},
    {"disconnect", do_disconnect},
    {"after", do_after},
    {"every", do_every},
    {"schedule", do_schedule},
    {"cancel", do_cancel},
    {"arg", do_arg},
    {"sender", do_sender},
    {"source", do_source},
    {NULL, NULL},
};
