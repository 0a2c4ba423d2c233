#include "dev/script/expect.h"

#include "core/world/value.h"
#include "dev/script/literal.h"
#include "dev/script/place.h"
#include "dev/script/subject.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

// How the actual value compares to the expected one. An operator is the set of those that pass.
enum { BELOW = 1, SAME = 2, ABOVE = 4, APART = 8 };

typedef struct comparison {
    unsigned passing;
    words expected;
    double tolerance;
    bool tolerant;
} comparison;

static unsigned operator_named(const char *word) {
    static const struct {
        const char *name;
        unsigned passing;
    } operators[] = {{"==", SAME},        {"=", SAME},          {"!=", BELOW | ABOVE | APART},
                     {"<", BELOW},        {"<=", BELOW | SAME}, {">", ABOVE},
                     {">=", ABOVE | SAME}};
    for (size_t i = 0; i < sizeof operators / sizeof *operators; i++)
        if (!strcmp(word, operators[i].name)) return operators[i].passing;
    return 0;
}

static unsigned order_reals(double actual, double expected, double tolerance) {
    if (isnan(actual) || isnan(expected)) return isnan(actual) && isnan(expected) ? SAME : APART;
    if (actual == expected || fabs(actual - expected) <= tolerance) return SAME;
    return actual < expected ? BELOW : ABOVE;
}

// Doubles would lose the low bits of large integers.
static unsigned order_integers(gr_value actual, gr_value expected, double tolerance) {
    bool actual_negative = !kind_is_unsigned(actual.kind) && actual.as.i < 0;
    bool expected_negative = !kind_is_unsigned(expected.kind) && expected.as.i < 0;
    bool across_zero = actual_negative != expected_negative;
    bool below = across_zero ? actual_negative : actual.as.u < expected.as.u;
    uint64_t low = below ? actual.as.u : expected.as.u, high = below ? expected.as.u : actual.as.u;
    double distance = across_zero ? (double)high + (double)(0 - low) : (double)(high - low);
    if (distance <= tolerance) return SAME;
    return below ? BELOW : ABOVE;
}

static bool near(double actual, double expected, double tolerance) {
    return order_reals(actual, expected, tolerance) == SAME;
}

static unsigned order(const place *p, gr_value expected, double tolerance) {
    gr_value actual = value_load(&p->form, p->at);
    bool same = false;
    switch (p->form.kind) {
    case GR_KIND_VEC2:
        same = near(actual.as.vec2.x, expected.as.vec2.x, tolerance) &&
               near(actual.as.vec2.y, expected.as.vec2.y, tolerance);
        break;
    case GR_KIND_COLOR: {
        gr_color a = actual.as.color, b = expected.as.color;
        same = near(a.r, b.r, tolerance) && near(a.g, b.g, tolerance) &&
               near(a.b, b.b, tolerance) && near(a.a, b.a, tolerance);
        break;
    }
    case GR_KIND_ID: same = gr_same(actual.as.id, expected.as.id); break;
    case GR_KIND_TEXT:
        same = strlen(expected.as.text) <= p->form.size &&
               !strncmp(actual.as.text, expected.as.text, p->form.size);
        break;
    default:
        return kind_is_float(p->form.kind) ? order_reals(actual.as.f, expected.as.f, tolerance)
                                           : order_integers(actual, expected, tolerance);
    }
    return same ? SAME : APART;
}

// `tail` starts at the operator.
static bool read_comparison(words tail, gr_kind kind, comparison *c, problem *why) {
    *c = (comparison){operator_named(tail.at[0]), words_after(tail, 1), 0, false};
    c->tolerant = tail.count > 3 && text_is(tail.at[tail.count - 2], "within");
    if (c->tolerant) {
        c->expected.count -= 2;
        if (!word_to_real(tail.at[tail.count - 1], &c->tolerance, why)) return false;
        if (c->tolerance < 0) return fail(why, "a tolerance cannot be negative");
    }
    bool number = kind_is_number(kind) && kind != GR_KIND_BOOL;
    if (c->tolerant && !number && kind != GR_KIND_VEC2 && kind != GR_KIND_COLOR)
        return fail(why, "only numbers have a tolerance, and this is %s", kind_name(kind));
    if (!number && c->passing != SAME && !(c->passing & APART))
        return fail(why, "only numbers have an order, and this is %s", kind_name(kind));
    return true;
}

static void fail_showing(const session *s, const place *p, words tail, problem *why) {
    char *expected = words_join(words_after(tail, operator_named(tail.at[0]) == SAME));
    char *actual = place_show(&session_game(s)->world, p);
    fail(why, "expected %.300s, actual %.300s%s", *expected ? expected : "\"\"", actual,
         session_fault(s) ? " (a fault has stopped the game)" : "");
    free(expected);
    free(actual);
}

typedef enum verdict { HOLDS, FAILS, MALFORMED } verdict; // the last can never come to hold

static verdict check(const session *s, const place *p, words tail, problem *why) {
    comparison c;
    gr_value expected;
    if (!read_comparison(tail, p->form.kind, &c, why)) return MALFORMED;
    if (!literal_read(session_game(s), &p->form, c.expected, &expected, why))
        return p->form.kind == GR_KIND_ID ? FAILS : MALFORMED;
    if (order(p, expected, c.tolerance) & c.passing) return HOLDS;
    fail_showing(s, p, tail, why);
    return FAILS;
}

static bool is_count(words given) { return !strcmp(given.at[0], "count"); }

// The words that name the value: a subject and a path, or `count` and its filters.
static words head_of(words given) {
    if (!is_count(given)) return (words){given.at, 2};
    words head = {given.at, 1};
    while (head.count < given.count && !operator_named(given.at[head.count])) head.count++;
    return head;
}

static bool find_value(const session *s, words head, place *p, problem *why) {
    if (!is_count(head)) return place_find(s, head.at[0], head.at[1], p, why);
    uint64_t count = 0;
    if (!subject_count(session_game(s), words_after(head, 1), &count, why)) return false;
    place_hold_number(p, count);
    return true;
}

static bool check_grammar(const char *keyword, words condition, problem *why) {
    size_t at = condition.count ? head_of(condition).count : 0;
    return (at + 1 < condition.count && operator_named(condition.at[at])) ||
           fail(why,
                "%s needs SUBJECT PATH or count [FILTER...], then one of "
                "== != < <= > >= between spaces, then a value",
                keyword);
}

static verdict evaluate(const session *s, words condition, problem *why) {
    words head = head_of(condition);
    place p;
    if (!find_value(s, head, &p, why)) return FAILS;
    const verdict found = check(s, &p, words_after(condition, head.count), why);
    if (found == HOLDS) return found;
    char *what = words_join(head);
    fail(why, "%.200s: %s", what, why->text);
    free(what);
    return found;
}

bool expect_run(script *sc, words given, problem *why) {
    return check_grammar("expect", given, why) && evaluate(sc->session, given, why) == HOLDS;
}

bool expect_print(script *sc, words given, problem *why) {
    if (head_of(given).count != given.count)
        return fail(why, "print needs SUBJECT PATH or count [FILTER...], and nothing more");
    place p;
    if (!find_value(sc->session, given, &p, why)) return false;
    char *shown = place_show(&session_game(sc->session)->world, &p);
    fprintf(sc->out, "%s\n", shown);
    free(shown);
    return true;
}

// A subject or a field that is missing may yet come, so that is no failure before the last frame.
bool expect_await(script *sc, uint64_t most, words condition, problem *why) {
    const session *s = sc->session;
    if (!check_grammar("until", condition, why)) return false;
    for (uint64_t frames = 0;; frames++) {
        const verdict found = evaluate(s, condition, why);
        if (found != FAILS) return found == HOLDS;
        if (frames == most || !timeline_can_step(sc->timeline))
            return fail(why, "%s after %" PRIu64 " frame%s: %s",
                        timeline_can_step(sc->timeline) ? "gave up" : "the game stopped", frames,
                        frames == 1 ? "" : "s", why->text);
        if (!script_step(sc, 1, why)) return false;
    }
}
