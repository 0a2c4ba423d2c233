// The pacer: how many frames the wall clock is owed. It reads no clock itself.
#ifndef KERNEL_HOST_PACER_H
#define KERNEL_HOST_PACER_H

/// Start with the step, and nothing owed.
typedef struct pacer {
    double step; ///< seconds of a frame
    double owed; ///< seconds that no frame has covered yet
} pacer;

/// How many frames to run now that `elapsed` more seconds have passed. A stall is not made up for.
int pacer_frames_due(pacer *p, double elapsed);

/// How far the wall clock is towards the next frame, from 0 to 1.
float pacer_fraction(const pacer *p);

/// Seconds between two pictures, on a display with that many between two refreshes.
double pacer_picture_period(double refresh_period);

/// When the next picture is due, after one that was due at `due` and is begun `now`.
double pacer_next_picture(double due, double now, double period);

#endif
