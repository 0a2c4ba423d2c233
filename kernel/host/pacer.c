#include "host/pacer.h"

#include <math.h>

// A slow machine catches up on this many seconds between two pictures, and beyond that plays
// slowly. A pause that is longer still is a stall.
static const double catch_up = 1.0 / 15, stall = 0.25;

int pacer_frames_due(pacer *p, double elapsed) {
    if (elapsed > fmax(stall, 2 * p->step)) elapsed = p->step;
    if (elapsed > 0) p->owed += fmin(elapsed, fmax(catch_up, 2 * p->step));
    double due = floor(p->owed / p->step);
    p->owed = fmax(p->owed - due * p->step, 0);
    return (int)due;
}

float pacer_fraction(const pacer *p) { return (float)fmin(p->owed / p->step, 1); }

// One picture a second more than the display shows, so that vsync sets the pace where there is any,
// even if a rate of 59.94 is given as 59.
double pacer_picture_period(double refresh_period) { return 1 / (1 / refresh_period + 1); }

// A sleep ends late, by up to a millisecond. Counting from when it was due makes up for that.
double pacer_next_picture(double due, double now, double period) {
    return fmax(due + period, now + period / 4);
}
