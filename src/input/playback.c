#include "input/playback.h"

#include "base/memory.h"

#include <math.h>

// Times that differ by less than this are the same moment, written with different rounding.
static const double rounding = 1e-6;

// When the last event happens that does more than let go; negative if there is none.
static double last_action_time(const Take *take) {
    for (ptrdiff_t i = arrlen(take->events) - 1; i >= 0; i--) {
        Event event = take->events[i].event;
        bool lets_go = event.kind == EVENT_UP || event.kind == EVENT_BLUR ||
                       (event.kind == EVENT_AXIS && event.amount == 0);
        if (!lets_go) return take->events[i].time;
    }
    return -1;
}

// A take with no `end` lasts until the step that its last action belongs to is over, or a closing
// `move` would never count.
static double whole_duration(const Take *take, double rate) {
    double last = take->has_end ? -1 : last_action_time(take);
    if (last < 0) return take->duration;
    return fmax(take->duration, (ceil((last - rounding) * rate) + 1) / rate);
}

Playback playback_start(const Take *take, double rate, double seconds, Input *input) {
    input_reset(input, take->has_start ? take->start : input_state_at_rest(input->now.viewport));
    Playback playback = {
        .take = take,
        .rate = rate > 0 ? rate : DEFAULT_RATE,
        .frames = rate > 0 ? 0 : (int)arrlen(take->frames),
    };
    playback.end = seconds < 0 ? whole_duration(take, playback.rate) : seconds;
    return playback;
}

double playback_peek(const Playback *playback) {
    bool recorded = playback->step < playback->frames;
    double dt = recorded ? playback->take->frames[playback->step] : 1 / playback->rate;
    double left = playback->end - playback->time;
    if (left <= fmin(rounding, dt / 2)) return 0;
    return left < dt - rounding ? left : dt;
}

void playback_advance(Playback *playback, Input *input, double dt) {
    const TimedEvent *events = playback->take->events;
    double due = playback->time + fmin(rounding, dt / 2);
    input_begin_step(input);
    while (dt > 0 && playback->next_event < arrlen(events) &&
           events[playback->next_event].time <= due)
        input_apply(input, events[playback->next_event++].event);
    playback->time += dt;
    if (dt > 0) playback->step++;
}

bool playback_next(Playback *playback, Input *input, double *dt) {
    *dt = playback_peek(playback);
    if (*dt == 0) return false;
    playback_advance(playback, input, *dt);

    // Steps at a rate are counted and not summed, so that rounding cannot build up over hours.
    long counted = playback->step - playback->frames;
    if (counted <= 0)
        playback->origin = playback->time;
    else
        playback->time = fmin(playback->origin + (double)counted / playback->rate, playback->end);
    return true;
}
