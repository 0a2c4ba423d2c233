#include "dev/script/travel.h"

bool travel_save(script *sc, words given, problem *why) {
    return script_confirm(sc, why) && timeline_save(sc->timeline, given.at[0], why);
}

bool travel_load(script *sc, words given, problem *why) {
    return timeline_load(sc->timeline, given.at[0], why);
}

bool travel_record(script *sc, words given, problem *why) {
    return script_confirm(sc, why) && timeline_record(sc->timeline, given.at[0], why);
}

bool travel_replay(script *sc, words given, problem *why) {
    if (session_fault(sc->session)) return fail(why, "the game is paused until new code comes");
    if (!timeline_replay(sc->timeline, given.at[0], true, why)) return false;
    while (timeline_replaying(sc->timeline) && session_can_step(sc->session))
        if (!script_step(sc, 1, why)) return false;
    return true;
}

bool travel_rewind(script *sc, words given, problem *why) {
    uint64_t frames = 0;
    return word_to_whole(given.at[0], &frames, why) && timeline_rewind(sc->timeline, frames, why);
}

bool travel_forward(script *sc, words given, problem *why) {
    uint64_t frames = 0;
    return word_to_whole(given.at[0], &frames, why) && timeline_forward(sc->timeline, frames, why);
}
