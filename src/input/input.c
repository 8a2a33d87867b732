#include "input/input.h"

#include "base/memory.h"
#include "math/scalar.h"

#include <string.h>

InputState input_state_at_rest(Viewport viewport) {
    return (InputState){
        .viewport = viewport,
        .pixel_ratio = 1,
        .cursor = {viewport.width / 2.0, viewport.height / 2.0},
    };
}

static bool is_modifier(Key key) {
    return key >= KEY_SHIFT && key <= KEY_SUPER;
}

static void press(InputState *state, Key key) {
    if (keys_have(state->held, key)) return;
    bool is_shortcut = key_is_keyboard(key) && !is_modifier(key) &&
                       (keys_have(state->held, KEY_CTRL) || keys_have(state->held, KEY_SUPER));
    keys_put(&state->held, key, true);
    keys_put(&state->shortcuts, key, is_shortcut);
    if (key == KEY_ESCAPE) state->capture = CAPTURE_REFUSED;
    if (key == KEY_C && !is_shortcut && keys_have(state->held, KEY_SHIFT))
        state->capture = CAPTURE_WANTED;
}

void input_state_apply(InputState *state, Event event) {
    switch (event.kind) {
    case EVENT_DOWN: press(state, event.key); break;
    case EVENT_UP:
        keys_put(&state->held, event.key, false);
        keys_put(&state->shortcuts, event.key, false);
        break;
    case EVENT_MOVE:
        state->cursor.x += event.pixels.x * state->pixel_ratio;
        state->cursor.y += event.pixels.y * state->pixel_ratio;
        break;
    case EVENT_CURSOR: state->cursor = event.pixels; break;
    case EVENT_WHEEL: break;
    case EVENT_AXIS: state->axes[event.axis] = event.amount; break;
    case EVENT_SIZE: state->viewport = event.viewport; break;
    case EVENT_SCALE: state->pixel_ratio = event.amount; break;
    case EVENT_BLUR:
        state->held = state->shortcuts = (KeySet){0};
        memset(state->axes, 0, sizeof state->axes);
        break;
    }
}

Input input_create(Viewport viewport) {
    Input input = {0};
    input_reset(&input, input_state_at_rest(viewport));
    return input;
}

void input_free(Input *input) {
    arrfree(input->events);
}

void input_reset(Input *input, InputState state) {
    input->now = state;
    input_begin_step(input);
}

void input_begin_step(Input *input) {
    input->before = input->now;
    arrclear(input->events);
    input->pressed = input->released = (KeySet){0};
    input->down = input->now.held;
    input->moves = keys_without(input->now.held, input->now.shortcuts);
    input->mouse_delta = (Pixels){0};
    input->wheel = 0;
}

static void note_press(Input *input, Key key) {
    keys_put(&input->pressed, key, true);
    keys_put(&input->down, key, true);
    if (!keys_have(input->now.shortcuts, key)) keys_put(&input->moves, key, true);
}

static void note_release(Input *input, Key key) {
    keys_put(&input->released, key, true);
    if (input_pressed(input, key)) return; // A tap shorter than the step counts for the whole step.
    keys_put(&input->down, key, false);
    keys_put(&input->moves, key, false);
}

void input_apply(Input *input, Event event) {
    KeySet held = input->now.held;
    if (event.kind == EVENT_DOWN && keys_have(held, event.key)) return;
    if (event.kind == EVENT_UP && !keys_have(held, event.key)) return;
    arrput(input->events, event);
    input_state_apply(&input->now, event);

    switch (event.kind) {
    case EVENT_DOWN: note_press(input, event.key); break;
    case EVENT_UP: note_release(input, event.key); break;
    case EVENT_MOVE:
        input->mouse_delta.x += event.pixels.x;
        input->mouse_delta.y += event.pixels.y;
        break;
    case EVENT_WHEEL: input->wheel += event.amount; break;
    case EVENT_BLUR:
        input->released = keys_with(input->released, held);
        input->down = input->moves = (KeySet){0};
        break;
    case EVENT_CURSOR:
    case EVENT_AXIS:
    case EVENT_SIZE:
    case EVENT_SCALE: break;
    }
}

double input_axis(const Input *input, Axis axis, double dead_zone) {
    const double *axes = input->now.axes;
    if (axes[axis] == 0) return 0;
    double travel = axis <= AXIS_LEFT_Y    ? hypot(axes[AXIS_LEFT_X], axes[AXIS_LEFT_Y])
                    : axis <= AXIS_RIGHT_Y ? hypot(axes[AXIS_RIGHT_X], axes[AXIS_RIGHT_Y])
                                           : fabs(axes[axis]);
    double within_rim = fmin(travel, 1); // A stick's diagonal may report more than 1.
    if (within_rim <= dead_zone) return 0;
    return axes[axis] / travel * (within_rim - dead_zone) / (1 - dead_zone);
}

bool input_is_idle(const Input *input) {
    if (arrlen(input->events) > 0 || keys_overlap(input->now.held, input->now.held)) return false;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (input_axis(input, axis, DEFAULT_DEAD_ZONE) != 0) return false;
    }
    return true;
}
