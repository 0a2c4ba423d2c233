// A fixture that jumbles shapes of every kind, and holds the kernel to the model in model.h.
#ifndef JUMBLE_H
#define JUMBLE_H

#include "model.h"

enum { PIECES = 24 };

/// A form is twice a gr_shape_kind, and 1 more if it is turned.
enum { FORMS = 8, FORM_UPRIGHT_BOX = 0 };

/// Shapes that are nearer to touching than this may be found to overlap, or not.
static const double HAIR = 0.001;

typedef struct outline {
    int form;
    gr_shape shape;
    gr_collider collider;
    gr_vec2 pos;
    float angle;
} outline;

typedef struct piece {
    gr_id id;
    outline outline;
    figure figure;
} piece;

extern piece pieces[PIECES];

outline outline_any(int form);

static inline figure outline_figure(const outline *o) {
    return model_figure(o->shape, o->collider, o->pos, o->angle);
}

typedef enum question { CONTACT, BOX, POINT, RAY, SHAPE, CAST, QUESTIONS } question;

/// Holds the kernel's answer to the model's distance, and counts the case. `difference` is of what
/// has asked, in that form, and of the piece. Returns whether the two surely meet.
bool tally_answer(question asked, int form, const piece *of, const figure *difference, spot way,
                  bool found);

/// Logs each pair of forms that has not been seen both ways, and how many cases there were.
void tally_report(void);

/// One query of each kind.
void queries_check(void);

#define NEAR(a, b, within) jumble_holds(fabs((a) - (b)) <= (within), #a " is not " #b, a, b)
#define HOLDS(condition) jumble_holds(condition, #condition, 0, 0)
void jumble_holds(bool holds, const char *what, double a, double b);

#endif
