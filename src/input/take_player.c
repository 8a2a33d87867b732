#include "input/take_player.h"

#include "base/memory.h"

#include <math.h>

// Times that differ by less than this are the same moment, written with different rounding.
static const double ROUNDING = 1e-6;

static double rate_of(FrameTiming timing) {
    return timing.rate > 0 ? timing.rate : DEFAULT_RATE;
}

// The time of the last event that does more than release a control; negative if there is none.
static double last_action_time(const Take *take) {
    for (ptrdiff_t i = arrlen(take->events) - 1; i >= 0; i--) {
        Event event = take->events[i].event;
        bool releases = event.kind == EVENT_UP || event.kind == EVENT_BLUR ||
                        (event.kind == EVENT_AXIS && event.amount == 0);
        if (!releases) return take->events[i].time;
    }
    return -1;
}

// A take with no `end` lasts until the step of its last action is over, or a closing `move` would
// never count.
static double whole_duration(const Take *take, double rate) {
    double last = take->has_end ? -1 : last_action_time(take);
    if (last < 0) return take->duration;
    return fmax(take->duration, (ceil((last - ROUNDING) * rate) + 1) / rate);
}

TakePlayer take_player_start(const Take *take, FrameTiming timing, double seconds,
                             Viewport viewport) {
    TakePlayer player = {
        .take = take,
        .timing = timing,
        .input = input_create(viewport),
        .end = seconds < 0 ? whole_duration(take, rate_of(timing)) : seconds,
    };
    if (take->has_start) input_reset(&player.input, take->start);
    return player;
}

void take_player_free(TakePlayer *player) {
    input_free(&player->input);
    *player = (TakePlayer){0};
}

// How many steps take their dt from the recording.
static long recorded_steps(const TakePlayer *player) {
    return player->take && player->timing.rate <= 0 ? (long)arrlen(player->take->frames) : 0;
}

double take_player_peek(const TakePlayer *player) {
    double dt = player->timing.uneven ? frame_timing_dt(player->timing, player->step)
                : player->step < recorded_steps(player) ? player->take->frames[player->step]
                                                        : 1 / rate_of(player->timing);
    double left = player->end - player->time;
    if (left <= fmin(ROUNDING, dt / 2)) return 0;
    return left < dt - ROUNDING ? left : dt;
}

bool take_player_is_before(const TakePlayer *player, double time) {
    double dt = take_player_peek(player);
    return dt > 0 && player->time + dt / 2 < time;
}

bool take_player_next(TakePlayer *player) {
    double dt = take_player_peek(player);
    if (dt == 0) return false;
    const TimedEvent *events = player->take->events;
    double due = player->time + fmin(ROUNDING, dt / 2);
    input_begin_step(&player->input);
    while (player->next_event < arrlen(events) && events[player->next_event].time <= due)
        input_apply(&player->input, events[player->next_event++].event);
    player->dt = dt;
    player->step++;

    // Equal steps are counted and not summed, so that rounding cannot build up over hours.
    long equal_steps = player->timing.uneven ? 0 : player->step - recorded_steps(player);
    if (equal_steps <= 0)
        player->time = player->summed_time = player->time + dt;
    else
        player->time =
            fmin(player->summed_time + (double)equal_steps / rate_of(player->timing), player->end);
    return true;
}
