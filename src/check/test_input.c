#include "check/test_input.h"

#include "base/memory.h"
#include "base/text.h"
#include "math/scalar.h"

static const double ROUNDING = 1e-9;

static bool drags(const TestInput *test_input) {
    return test_input->drag.x != 0 || test_input->drag.y != 0;
}

static Pixels mouse_at(const TestInput *test_input, double time) {
    double share = fmin(1, time / test_input->seconds);
    Pixels drag = test_input->drag;
    if (test_input->circles == 0) return (Pixels){drag.x * share, drag.y * share};
    double whole = 2 * PI * test_input->circles, radius = hypot(drag.x, drag.y) / whole;
    return (Pixels){radius * sin(whole * share), radius * (1 - cos(whole * share))};
}

static void hold(const TestInput *test_input, Input *input, bool held) {
    for (int i = 0; i < TEST_INPUT_KEY_COUNT; i++)
        if (test_input->keys[i])
            input_apply(input, (Event){held ? EVENT_DOWN : EVENT_UP, .key = test_input->keys[i]});
    if (test_input->tilt != 0 && input->now.axes[test_input->axis] != (held ? test_input->tilt : 0))
        input_apply(input, (Event){EVENT_AXIS, .axis = test_input->axis,
                                   .amount = held ? test_input->tilt : 0});
}

void test_input_play(const TestInput *test_input, Input *input, int step, double time, double dt) {
    input_begin_step(input);
    bool lasts = time < test_input->seconds - ROUNDING;
    if (!lasts && test_input->blur && keys_have(input->now.held, test_input->keys[0]))
        input_apply(input, (Event){.kind = EVENT_BLUR});
    hold(test_input, input, lasts);
    if (step < abs(test_input->notches))
        input_apply(input, (Event){EVENT_WHEEL, .amount = test_input->notches > 0 ? 1 : -1});
    if (!lasts || !drags(test_input)) return;
    Pixels from = mouse_at(test_input, time), to = mouse_at(test_input, time + dt);
    input_apply(input, (Event){EVENT_MOVE, .pixels = {to.x - from.x, to.y - from.y}});
}

Take test_input_take(const TestInput *test_input, double rate, double seconds) {
    Take take = {0};
    Input input = input_create(DEFAULT_VIEWPORT);
    for (int step = 0; step / rate < seconds - ROUNDING; step++) {
        test_input_play(test_input, &input, step, step / rate, 1 / rate);
        // Times that are rounded down are short to read, and stay within their steps.
        double time = floor(1e4 * step / rate + ROUNDING) / 1e4;
        for (int i = 0; i < arrlen(input.events); i++) {
            Event event = input.events[i];
            if (event.kind == EVENT_MOVE)
                event.pixels =
                    (Pixels){round(1e3 * event.pixels.x) / 1e3, round(1e3 * event.pixels.y) / 1e3};
            take_add(&take, time, event);
        }
    }
    input_free(&input);
    take.duration = round(1e4 * seconds) / 1e4;
    take.has_end = true;
    return take;
}

const char *test_input_describe(const TestInput *test_input, char text[TEST_INPUT_TEXT_CAPACITY]) {
    text_copy(text, TEST_INPUT_TEXT_CAPACITY,
              test_input->notches ? "turning the wheel" : "with no input");
    if (test_input->tilt != 0)
        text_format(text, TEST_INPUT_TEXT_CAPACITY, "pushing %s", axis_name(test_input->axis));
    if (test_input->keys[0])
        text_format(text, TEST_INPUT_TEXT_CAPACITY, "%s %s",
                    drags(test_input) ? "dragging with" : "holding", key_name(test_input->keys[0]));
    for (int i = 1; i < TEST_INPUT_KEY_COUNT; i++)
        if (test_input->keys[i])
            text_append(text, TEST_INPUT_TEXT_CAPACITY, " and %s", key_name(test_input->keys[i]));
    return text;
}
