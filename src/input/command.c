#include "input/command.h"

#include "base/memory.h"
#include "math/scalar.h"
#include "math/vec3.h"

static const double key_zoom_rate = 6; // Wheel notches a second.

bool cursor_is_captured(const InputState *state, MouseMode mouse) {
    if (state->capture == CAPTURE_UNASKED) return mouse == MOUSE_CAPTURE;
    return state->capture == CAPTURE_WANTED;
}

Pixels cursor_position(const InputState *state, MouseMode mouse) {
    return cursor_is_captured(state, mouse) ? input_state_at_rest(state->viewport).cursor
                                            : state->cursor;
}

static bool is_asked(const Input *input, const Bindings *bindings, Action action) {
    return keys_overlap(input->moves, bindings->keys[action]);
}

static bool is_newly_asked(const Input *input, const Bindings *bindings, Action action) {
    return is_asked(input, bindings, action) &&
           keys_overlap(input->pressed, bindings->keys[action]);
}

// Sums two opposite actions and a stick, limited to -1..1.
static double action_axis(const Input *input, const Bindings *bindings, Action positive,
                          Action negative, double analogue) {
    int keys = is_asked(input, bindings, positive) - is_asked(input, bindings, negative);
    return clamp(keys + analogue, -1, 1);
}

// Which total a mouse movement belongs to, by the buttons held at that moment; NULL for none.
static Pixels *drag_total(Command *command, Pixels *look, const InputState *state,
                          MouseMode mouse) {
    if (keys_have(state->held, KEY_MOUSE_LEFT))
        return keys_have(state->held, KEY_CTRL) ? &command->ctrl_drag : look;
    if (keys_have(state->held, KEY_MOUSE_RIGHT)) return &command->right_drag;
    if (keys_have(state->held, KEY_MOUSE_MIDDLE)) return &command->middle_drag;
    return cursor_is_captured(state, mouse) ? look : NULL;
}

// Goes through the events in order, since a whole drag may begin and end within one step. Returns
// the movement that looks.
static Pixels split_mouse_movement(Command *command, const Input *input, MouseMode mouse) {
    Pixels look = {0};
    InputState state = input->before;
    for (int i = 0; i < arrlen(input->events); i++) {
        Event event = input->events[i];
        input_state_apply(&state, event);
        command->clicks += event.kind == EVENT_DOWN && event.key == KEY_MOUSE_LEFT;
        Pixels *total = event.kind == EVENT_MOVE ? drag_total(command, &look, &state, mouse) : NULL;
        if (total) *total = (Pixels){total->x + event.pixels.x, total->y + event.pixels.y};
    }
    return look;
}

static void add_movement(Command *command, const Input *input, const Controls *controls,
                         const Bindings *bindings) {
    double zone = controls->dead_zone;
    double triggers =
        input_axis(input, AXIS_RIGHT_TRIGGER, zone) - input_axis(input, AXIS_LEFT_TRIGGER, zone);
    Vec3 move = {
        action_axis(input, bindings, ACTION_RIGHT, ACTION_LEFT,
                    input_axis(input, AXIS_LEFT_X, zone)),
        action_axis(input, bindings, ACTION_UP, ACTION_DOWN, triggers),
        action_axis(input, bindings, ACTION_FORWARD, ACTION_BACK,
                    -input_axis(input, AXIS_LEFT_Y, zone)),
    };
    double length = fmax(vec3_length(move), 1);
    command->right = move.x / length;
    command->up = move.y / length;
    command->forward = move.z / length;
}

static void add_turning(Command *command, const Input *input, const Controls *controls,
                        const Bindings *bindings, double dt) {
    double y_sign = controls->invert_y ? 1 : -1;
    double stick_yaw = -input_axis(input, AXIS_RIGHT_X, controls->dead_zone);
    double stick_pitch = y_sign * input_axis(input, AXIS_RIGHT_Y, controls->dead_zone);
    double full = controls->turn_speed * dt;
    command->steady = (Angles){
        .yaw = full * action_axis(input, bindings, ACTION_TURN_LEFT, ACTION_TURN_RIGHT, stick_yaw),
        .pitch = full * action_axis(input, bindings, ACTION_LOOK_UP, ACTION_LOOK_DOWN, stick_pitch),
        .roll = full * action_axis(input, bindings, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT, 0),
    };

    Pixels look = split_mouse_movement(command, input, controls->mouse);
    command->yaw = command->steady.yaw - look.x * controls->sensitivity;
    command->pitch = command->steady.pitch + y_sign * look.y * controls->sensitivity;
    command->roll = command->steady.roll;
}

Command command_from_input(const Input *input, const Controls *controls, const Bindings *bindings,
                           double dt) {
    const InputState *now = &input->now;
    double key_zoom =
        key_zoom_rate * dt * action_axis(input, bindings, ACTION_ZOOM_IN, ACTION_ZOOM_OUT, 0);
    Command command = {
        .zoom = input->wheel + key_zoom,
        .steady_zoom = key_zoom,
        .run = is_asked(input, bindings, ACTION_RUN),
        .frame = is_newly_asked(input, bindings, ACTION_FRAME),
        .jump = is_asked(input, bindings, ACTION_JUMP),
        .jump_pressed = is_newly_asked(input, bindings, ACTION_JUMP),
        .cursor = cursor_position(now, controls->mouse),
        .viewport = now->viewport,
        .pixel_ratio = now->pixel_ratio,
    };
    add_movement(&command, input, controls, bindings);
    add_turning(&command, input, controls, bindings, dt);
    return command;
}
