// Carrying out orders, now or when a callback comes.
#include "probe.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { RULE_MAX = 256 };

typedef struct rule {
    char callback[80], who[32], orders[TEXT_MAX];
    bool once, ran;
} rule;

scope now;
static rule rules[RULE_MAX];
static int rule_count;
static char watched[TEXT_MAX];

static bool starts(const char *text, const char *word) {
    size_t length = strlen(word);
    return strncmp(text, word, length) == 0 && (text[length] == ' ' || !text[length]);
}

static void add_rule(const char *text) {
    while (rule_count > 0 && rules[rule_count - 1].once && rules[rule_count - 1].ran) rule_count--;
    if (rule_count == RULE_MAX) abort();
    rule *made = &rules[rule_count++];
    *made = (rule){.once = starts(text, "once")};
    CHECK(sscanf(text, "%*s %79s %31s %1023[^\n]", made->callback, made->who, made->orders) == 3);
}

static void dispatch(order *o) {
    const verb *const tables[] = {object_verbs, shape_verbs, event_verbs, game_verbs};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        for (const verb *v = tables[i]; v->name; v++) {
            if (strcmp(v->name, o->words[0]) != 0) continue;
            v->run(o);
            return;
        }
    }
    gr_log("WRONG: no verb \"%s\"", o->words[0]);
}

static void run_one(const char *text, int length) {
    char line[TEXT_MAX];
    snprintf(line, sizeof line, "%.*s", length, text);
    char *expected = strstr(line, " = ");
    if (expected) *expected = '\0';

    order o = {.count = 0};
    for (int i = 0; i < WORD_MAX; i++) o.words[i] = "";
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " ")) o.words[o.count++] = word;
    dispatch(&o);
    // The kernel copies what it is passed.
    memset(line, '?', expected ? (size_t)(expected - line) : (size_t)length);

    const char *got = *o.answer ? o.answer : "nothing";
    if (expected && strcmp(got, expected + 3) != 0)
        gr_log("WRONG in frame %" PRIu64 ": %.*s, but it gave %s", gr_frame(), length, text, got);
}

void orders_run(const char *orders) {
    for (const char *at = orders; *(at += strspn(at, "; "));) {
        if (starts(at, "on") || starts(at, "once")) {
            add_rule(at);
            return;
        }
        int length = (int)strcspn(at, ";");
        if (starts(at, "watch")) {
            snprintf(watched, sizeof watched, "%.*s", length, at);
        } else if (starts(at, "repeat")) {
            char *rest;
            for (long left = strtol(at + strlen("repeat"), &rest, 10); left > 0; left--)
                run_one(rest, length - (int)(rest - at));
        } else {
            run_one(at, length);
        }
        at += length;
    }
}

static bool is_watched(const char *callback) {
    for (const char *at = strchr(watched, ' '); at; at = strchr(at + 1, ' '))
        if (starts(at + 1, callback)) return true;
    return false;
}

void orders_hear(const char *callback, gr_id self, const char *detail) {
    CHECK(gr_same(gr_self(), self));
    const char *who = label_of(self);
    bool is_event = strncmp(callback, "event.", strlen("event.")) == 0;
    const char *shown = is_event ? callback + strlen("event.") : callback;
    if (is_watched(is_event ? "event" : callback))
        gr_log("~%" PRIu64 ": %s %s%s%s", gr_frame(), shown, who, *detail ? " " : "", detail);

    for (int i = 0, count = rule_count; i < count && i < rule_count; i++) {
        rule *r = &rules[i];
        if ((r->once && r->ran) || strcmp(r->callback, callback) != 0) continue;
        if (strcmp(r->who, "*") != 0 && strcmp(r->who, label_of(self)) != 0) continue;
        r->ran = true;
        // Its own orders may add a rule in its place.
        rule copy = *r;
        orders_run(copy.orders);
        CHECK(gr_same(gr_self(), self));
    }
}

void orders_finish(void) {
    for (const rule *r = rules; r < rules + rule_count; r++)
        if (!r->ran) gr_log("WRONG: never ran: %s %s %s", r->callback, r->who, r->orders);
}
