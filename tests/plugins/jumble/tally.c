#include "jumble.h"

#include <math.h>

enum { ENOUGH = 3, COMPLAINTS_MAX = 10 };

static const char *const names[] = {"contact", "box", "point", "ray", "shape", "cast"};

static struct {
    int met, missed; ///< the latter only where the boxes around them meet
} cases[QUESTIONS][FORMS][FORMS];

void jumble_holds(bool holds, const char *what, double a, double b) {
    static int complaints;
    if (!holds && complaints++ < COMPLAINTS_MAX)
        gr_log("WRONG in frame %d: %s (%g, %g)", (int)gr_frame(), what, a, b);
}

static figure box_around(const figure *f) {
    const double left = -model_reach(f, (spot){-1, 0}), right = model_reach(f, (spot){1, 0}),
                 top = -model_reach(f, (spot){0, -1}), bottom = model_reach(f, (spot){0, 1});
    return (figure){4, 0, {{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

static double least_distance(const figure *f, spot way) {
    return way.x == 0 && way.y == 0 ? model_distance(f, way) : model_least_distance(f, way);
}

bool tally_answer(question asked, int form, const piece *of, const figure *difference, spot way,
                  bool found) {
    const figure bounds = box_around(difference);
    const double coarse = least_distance(&bounds, way);
    const double distance = coarse > HAIR ? coarse : least_distance(difference, way);
    if (fabs(distance) <= HAIR) return false;
    jumble_holds(found == (distance < 0), names[asked], 10 * form + of->outline.form, distance);
    cases[asked][form][of->outline.form].met += distance < 0;
    cases[asked][form][of->outline.form].missed += distance > 0 && coarse < 0;
    return found && distance < 0;
}

void tally_report(void) {
    for (question asked = 0; asked < QUESTIONS; asked++) {
        const int forms = asked == BOX || asked == POINT || asked == RAY ? 1 : FORMS;
        int met = 0, missed = 0;
        for (int i = 0; i < forms * FORMS; i++) {
            const int a = i / FORMS, b = i % FORMS;
            const bool are_their_bounds = a == FORM_UPRIGHT_BOX && b == FORM_UPRIGHT_BOX;
            met += cases[asked][a][b].met;
            missed += cases[asked][a][b].missed;
            if (cases[asked][a][b].met < ENOUGH ||
                (cases[asked][a][b].missed < ENOUGH && !are_their_bounds))
                gr_log("WRONG: too few cases of %s for the forms %d and %d", names[asked], a, b);
        }
        gr_log("%s: %d met, %d missed narrowly", names[asked], met, missed);
    }
}
