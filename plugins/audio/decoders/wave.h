// Finding the parts of a WAV. Editors leave all kinds of chunks in one, some empty or of odd size,
// and libsndfile refuses the file over any that it knows and cannot read. So it is shown only the
// format and the samples.
#ifndef AUDIO_WAVE_H
#define AUDIO_WAVE_H

#include "codec.h"

/// If the decoder's bytes are a WAV, narrows them to the samples, puts the format in its head, and
/// takes its loop points. Returns the length of ADPCM without the padding of its last block, or 0
/// if that is not known.
int64_t wave_narrow(decoder *d, loop_points *points);

#endif
