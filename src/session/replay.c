#include "session/replay.h"

#include "base/memory.h"
#include "system/file.h"

#include <math.h>

Replay replay_start(const Take *take, FrameTiming frame_timing, Viewport viewport) {
    Replay replay = {.input = input_create(viewport), .frame_timing = frame_timing};
    replay.playback = playback_start(take, frame_timing.rate, PLAYBACK_WHOLE, &replay.input);
    return replay;
}

void replay_free(Replay *replay) {
    input_free(&replay->input);
    *replay = (Replay){0};
}

double replay_peek(const Replay *replay) {
    const Playback *playback = &replay->playback;
    if (!replay->frame_timing.uneven) return playback_peek(playback);
    double left = playback->end - playback->time;
    return left < 1e-9 ? 0 : fmin(frame_timing_frame(replay->frame_timing, playback->step), left);
}

bool replay_is_before(const Replay *replay, double time) {
    double dt = replay_peek(replay);
    return dt > 0 && replay->playback.time + dt / 2 < time;
}

double replay_next(Replay *replay) {
    double dt = replay_peek(replay);
    if (dt == 0) return 0;
    if (replay->frame_timing.uneven)
        playback_advance(&replay->playback, &replay->input, dt);
    else
        playback_next(&replay->playback, &replay->input, &dt);
    replay->last_step = dt;
    return dt;
}

bool take_read(Take *take, const char *path, Error *error) {
    size_t size;
    char *text = file_read_or_pipe(path, TAKE_SIZE_LIMIT, &size, error);
    bool ok = text && take_parse(take, text, size, path, error);
    free(text);
    return ok;
}
