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

static void apply_to_pad(InputState *state, Event event) {
    PadState *pad = &state->pads[event.pad - 1];
    state->has_several_pads = true;
    if (event.kind == EVENT_AXIS)
        pad->axes[event.axis] = event.amount;
    else
        keys_put(&pad->held, event.key, event.kind == EVENT_DOWN);
}

void input_state_apply(InputState *state, Event event) {
    if (event.pad > 0) {
        apply_to_pad(state, event);
        return;
    }
    if (event.kind == EVENT_MOVE || event.kind == EVENT_CURSOR) state->cursor_has_left = false;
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
        memset(state->pads, 0, sizeof state->pads);
        state->cursor_has_left = true;
        break;
    case EVENT_LEAVE: state->cursor_has_left = true; break;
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
    KeySet held = event.pad > 0 ? input->now.pads[event.pad - 1].held : input->now.held;
    if (event.kind == EVENT_DOWN && keys_have(held, event.key)) return;
    if (event.kind == EVENT_UP && !keys_have(held, event.key)) return;
    arrput(input->events, event);
    input_state_apply(&input->now, event);
    if (event.pad > 0) return;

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
    case EVENT_LEAVE:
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

Input input_of_pad(const Input *input, int pad) {
    Input own = *input;
    if (pad == 1 && !input->now.has_several_pads) return own;
    PadState state = pad <= PAD_LIMIT ? input->now.pads[pad - 1] : (PadState){0};
    memcpy(own.now.axes, state.axes, sizeof state.axes);
    KeySet pressed = {0};
    for (int i = 0; i < arrlen(input->events); i++)
        if (input->events[i].pad == pad && input->events[i].kind == EVENT_DOWN)
            keys_put(&pressed, input->events[i].key, true);
    for (Key key = KEY_PAD_A; key < KEY_COUNT; key++) {
        keys_put(&own.pressed, key, keys_have(pressed, key));
        keys_put(&own.moves, key, keys_have(pressed, key) || keys_have(state.held, key));
    }
    return own;
}

bool input_is_idle(const Input *input) {
    if (arrlen(input->events) > 0 || !keys_are_empty(input->now.held)) return false;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (input_axis(input, axis, DEFAULT_DEAD_ZONE) != 0) return false;
    }
    return true;
}
