#include "check/controls.h"

enum { DRAG_PIXELS = 200 };

// The least effects that count, so that a token twitch does not.
static const double HOLD_SECONDS = 1, LEAST_METRES = 0.05, LEAST_DEGREES = 1, LEAST_PERCENT = 1;

typedef struct Effect {
    bool moves, turns, zooms;
} Effect;

static Effect effect_of(Prober *prober, TestInput test_input, const Sample *idle) {
    Effect effect = {0};
    Sample *samples = idle ? probe_run(prober, test_input, PROBE_SLOW, HOLD_SECONDS) : NULL;
    for (int i = 0; i < arrlen(samples); i++) {
        effect.moves |= measure_moving.between(&samples[i], &idle[i]) >= LEAST_METRES;
        effect.turns |= measure_turning.between(&samples[i], &idle[i]) >= LEAST_DEGREES;
        effect.zooms |= measure_zooming.between(&samples[i], &idle[i]) >= LEAST_PERCENT;
    }
    arrfree(samples);
    return effect;
}

static TestInput dragging(Key button, double x, double y) {
    return (TestInput){HOLD_SECONDS / 2, .keys = {button}, .drag = {x, y}};
}

unsigned controls_obeyed(Prober *prober) {
    TestInput *inputs = probe_held_inputs(prober, HOLD_SECONDS);
    for (Key button = KEY_MOUSE_LEFT; key_is_mouse(button); button++) {
        if (!probe_drags_with(prober, button)) continue;
        arrput(inputs, dragging(button, DRAG_PIXELS, 0));
        arrput(inputs, dragging(button, 0, DRAG_PIXELS));
        arrput(inputs, dragging(button, 0, -DRAG_PIXELS)); // It may start at a limit of its pitch.
    }
    Sample *idle = probe_run(prober, (TestInput){0}, PROBE_SLOW, HOLD_SECONDS);
    unsigned obeyed = 0;
    for (int i = 0; i < arrlen(inputs); i++) {
        Effect effect = effect_of(prober, inputs[i], idle);
        Key key = inputs[i].keys[0];
        if (effect.moves || effect.turns || effect.zooms) obeyed |= CONTROL_ANY;
        if (effect.moves) obeyed |= CONTROL_TRAVEL;
        if (effect.moves && probe_steers(prober, key, ACTION_FORWARD, ACTION_BACK))
            obeyed |= CONTROL_AHEAD;
        if (effect.moves && probe_steers(prober, key, ACTION_LEFT, ACTION_RIGHT))
            obeyed |= CONTROL_SIDEWAYS;
        if (effect.turns && inputs[i].drag.x != 0) obeyed |= CONTROL_DRAG_ACROSS;
        if (effect.turns && inputs[i].drag.y != 0) obeyed |= CONTROL_DRAG_DOWN;
    }
    arrfree(idle);
    arrfree(inputs);
    return obeyed;
}

const char *controls_complain(Prober *prober, unsigned ignored) {
    const struct {
        TestInput test_input;
        const char *complaint;
    } controls[] = {
        {{HOLD_SECONDS, .keys = {probe_key(prober, ACTION_FORWARD)}},
         "the camera must move, and no key, drag or wheel moves it"},
        {{HOLD_SECONDS, .keys = {probe_key(prober, ACTION_FORWARD)}},
         "the forward and back keys must move the camera"},
        {{HOLD_SECONDS, .keys = {probe_key(prober, ACTION_RIGHT)}},
         "the left and right keys must move the camera"},
        {dragging(KEY_MOUSE_LEFT, DRAG_PIXELS, 0), "a drag across must turn the camera"},
        {dragging(KEY_MOUSE_LEFT, 0, DRAG_PIXELS), "a drag up or down must turn the camera"},
        {{HOLD_SECONDS, .keys = {probe_key(prober, ACTION_FORWARD)}},
         "the camera must move, and it only turns or zooms"},
    };
    int first = 0;
    while (first + 1 < COUNT_OF(controls) && !(ignored >> first & 1)) first++;
    prober->latest = (ProbeInput){controls[first].test_input, PROBE_SLOW, HOLD_SECONDS};
    return controls[first].complaint;
}
