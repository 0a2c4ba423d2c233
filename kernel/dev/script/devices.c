#include "dev/script/devices.h"

#include "backends/window/keys.h"

#include <string.h>

static bool report(script *sc, device_event event) {
    timeline_report(sc->timeline, &event);
    return true;
}

static bool report_key(script *sc, words given, bool down, problem *why) {
    char *name = words_join(given);
    gr_key_code key = GR_KEY_A;
    bool known = device_key_named(name, &key, why);
    free(name);
    return known && report(sc, (device_event){.kind = DEVICE_KEY, .number = key, .on = down});
}

static bool report_point(script *sc, words given, device_event_kind kind, problem *why) {
    device_event event = {.kind = kind};
    return words_to_vec2(given, &event.at, why) && report(sc, event);
}

bool devices_press(script *sc, words given, problem *why) {
    return report_key(sc, given, true, why);
}

bool devices_release(script *sc, words given, problem *why) {
    return report_key(sc, given, false, why);
}

bool devices_mouse(script *sc, words given, problem *why) {
    return report_point(sc, given, DEVICE_MOUSE, why);
}

bool devices_wheel(script *sc, words given, problem *why) {
    const char *const upright[] = {"0", given.at[0]};
    return report_point(sc, given.count == 1 ? (words){upright, 2} : given, DEVICE_WHEEL, why);
}

static bool will_be_plugged(const script *sc, int pad) {
    if (sc->timeline->driver) return sc->timeline->devices.pads >> pad & 1;
    const device_event_array *input = &sc->timeline->input;
    input_state after = *session_status_of(sc->session).input;
    for (size_t i = 0; i < input->count; i++) input_apply(&after, &input->at[i]);
    return after.pads >> pad & 1;
}

static bool report_axis(script *sc, int pad, int axis, float value) {
    int number = pad * DEVICE_PAD_AXES + axis;
    return report(sc, (device_event){.kind = DEVICE_AXIS, .number = number, .at.x = value});
}

static bool plug(script *sc, int pad, words given, problem *why) {
    (void)why;
    const char *name = given.count ? given.at[0] : "Controller";
    device_event event = {.kind = DEVICE_ADDED, .number = pad};
    device_take_text(&event, &name);
    return report(sc, event);
}

static bool unplug(script *sc, int pad, words given, problem *why) {
    (void)given, (void)why;
    return report(sc, (device_event){.kind = DEVICE_REMOVED, .number = pad});
}

static bool report_button(script *sc, int pad, words given, bool down, problem *why) {
    char *name = words_join(given);
    gr_pad_button button = GR_PAD_A;
    bool known = device_button_named(name, &button, why);
    free(name);
    if (!known) return false;
    float sign;
    int axis = device_button_axis((int)button, &sign), key = device_pad_key(pad, (int)button);
    if (axis >= 0) return report_axis(sc, pad, axis, down ? sign : 0);
    return report(sc, (device_event){.kind = DEVICE_KEY, .number = key, .on = down});
}

static bool press(script *sc, int pad, words given, problem *why) {
    return report_button(sc, pad, given, true, why);
}

static bool release(script *sc, int pad, words given, problem *why) {
    return report_button(sc, pad, given, false, why);
}

// A stick has two axes from -1, and a trigger one from 0.
static bool report_axes(script *sc, int pad, words given, int left_axis, problem *why) {
    int count = (int)given.count - 1, least = 1 - count;
    bool right = text_is(given.at[0], "right");
    if (!right && !text_is(given.at[0], "left"))
        return fail(why, "\"%.64s\" is not a side; write left or right", given.at[0]);
    double values[2] = {0};
    for (int i = 0; i < count; i++) {
        if (!word_to_real(given.at[i + 1], &values[i], why)) return false;
        if (values[i] < least || values[i] > 1)
            return fail(why, "%.64s is not from %d to 1", given.at[i + 1], least);
    }
    for (int i = 0; i < count; i++)
        report_axis(sc, pad, left_axis + right * count + i, (float)values[i]);
    return true;
}

static bool stick(script *sc, int pad, words given, problem *why) {
    return report_axes(sc, pad, given, GR_AXIS_LEFT_X, why);
}

static bool trigger(script *sc, int pad, words given, problem *why) {
    return report_axes(sc, pad, given, GR_AXIS_LEFT_TRIGGER, why);
}

typedef struct verb {
    const char *name, *usage;
    size_t least, most; ///< words after the name
    bool (*run)(script *sc, int pad, words given, problem *why);
} verb;

static const verb verbs[] = {
    {"plug", " [\"NAME\"]", 0, 1, plug},       {"unplug", "", 0, 0, unplug},
    {"press", " BUTTON", 1, 3, press},         {"release", " BUTTON", 1, 3, release},
    {"stick", " left|right X Y", 3, 3, stick}, {"trigger", " left|right AMOUNT", 2, 2, trigger},
};

static bool run_verb(script *sc, const verb *asked, int pad, words given, problem *why) {
    if (given.count < asked->least || given.count > asked->most)
        return fail(why, "too %s words; write pad N %s%s",
                    given.count < asked->least ? "few" : "many", asked->name, asked->usage);
    bool plugged = will_be_plugged(sc, pad);
    if (asked->run == plug && plugged) return fail(why, "controller %d is plugged in already", pad);
    if (asked->run != plug && !plugged)
        return fail(why, "controller %d is not plugged in; write pad %d plug first", pad, pad);
    return asked->run(sc, pad, given, why);
}

bool devices_pad(script *sc, words given, problem *why) {
    uint64_t pad = 0;
    if (!word_to_whole(given.at[0], &pad, why) || pad >= GR_PAD_COUNT)
        return fail(why, "no controller \"%.64s\"; they run from 0 to %d", given.at[0],
                    GR_PAD_COUNT - 1);
    guess best = {.wrong = given.at[1]};
    for (size_t i = 0; i < sizeof verbs / sizeof *verbs; i++) {
        if (text_is(given.at[1], verbs[i].name))
            return run_verb(sc, &verbs[i], (int)pad, words_after(given, 2), why);
        guess_offer(&best, verbs[i].name);
    }
    return fail(why, "a controller cannot \"%.64s\"%s", given.at[1], best.hint);
}

static bool report_text(script *sc, device_event_kind kind, const char *text, problem *why) {
    size_t length = strlen(text);
    if (length > DEVICE_TEXT_MAX) return fail(why, "the text is over %d bytes", DEVICE_TEXT_MAX);
    device_event event = {.kind = kind, .number = kind == DEVICE_COMPOSE ? (int)length : 0};
    do {
        device_take_text(&event, &text);
        report(sc, event);
    } while (event.on);
    return true;
}

bool devices_type(script *sc, words given, problem *why) {
    return report_text(sc, DEVICE_TEXT, given.at[0], why);
}

bool devices_compose(script *sc, words given, problem *why) {
    return report_text(sc, DEVICE_COMPOSE, given.at[0], why);
}
