#include "lab/stimulus.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "base/text.h"

static const double ROUNDING = 1e-9;

static bool drags(const Stimulus *stimulus) {
    return stimulus->drag.x != 0 || stimulus->drag.y != 0;
}

static Pixels mouse_at(const Stimulus *stimulus, double time) {
    double share = fmin(1, time / stimulus->seconds);
    Pixels drag = stimulus->drag;
    if (stimulus->circles == 0) return (Pixels){drag.x * share, drag.y * share};
    double whole = 2 * PI * stimulus->circles, radius = hypot(drag.x, drag.y) / whole;
    return (Pixels){radius * sin(whole * share), radius * (1 - cos(whole * share))};
}

static void hold(const Stimulus *stimulus, Input *input, bool held) {
    for (int i = 0; i < STIMULUS_KEY_COUNT; i++)
        if (stimulus->keys[i])
            input_apply(input, (Event){held ? EVENT_DOWN : EVENT_UP, .key = stimulus->keys[i]});
    if (stimulus->tilt != 0 && input->now.axes[stimulus->axis] != (held ? stimulus->tilt : 0))
        input_apply(input, (Event){EVENT_AXIS, .axis = stimulus->axis,
                                   .amount = held ? stimulus->tilt : 0});
}

void stimulus_play(const Stimulus *stimulus, Input *input, int step, double time, double dt) {
    input_begin_step(input);
    bool lasts = time < stimulus->seconds - ROUNDING;
    if (!lasts && stimulus->blur && keys_have(input->now.held, stimulus->keys[0]))
        input_apply(input, (Event){.kind = EVENT_BLUR});
    hold(stimulus, input, lasts);
    if (step < abs(stimulus->notches))
        input_apply(input, (Event){EVENT_WHEEL, .amount = stimulus->notches > 0 ? 1 : -1});
    if (!lasts || !drags(stimulus)) return;
    Pixels from = mouse_at(stimulus, time), to = mouse_at(stimulus, time + dt);
    input_apply(input, (Event){EVENT_MOVE, .pixels = {to.x - from.x, to.y - from.y}});
}

const char *stimulus_describe(const Stimulus *stimulus, char text[STIMULUS_TEXT_CAPACITY]) {
    text_copy(text, STIMULUS_TEXT_CAPACITY,
              stimulus->notches ? "turning the wheel" : "with no input");
    if (stimulus->tilt != 0)
        text_format(text, STIMULUS_TEXT_CAPACITY, "pushing %s", axis_name(stimulus->axis));
    if (stimulus->keys[0])
        text_format(text, STIMULUS_TEXT_CAPACITY, "%s %s",
                    drags(stimulus) ? "dragging with" : "holding", key_name(stimulus->keys[0]));
    for (int i = 1; i < STIMULUS_KEY_COUNT; i++)
        if (stimulus->keys[i])
            text_append(text, STIMULUS_TEXT_CAPACITY, " and %s", key_name(stimulus->keys[i]));
    return text;
}
