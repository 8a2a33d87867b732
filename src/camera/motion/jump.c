// When a body leaves the ground, and how fast. body.c moves it through the air.
#include "camera/motion/jump.h"

void jump_take_command(Body *body, const Command *command, double dt) {
    if (command->jump_pressed) body->buffer_left = body->jump_buffer;
    bool is_asked = command->jump_pressed || body->buffer_left > 0;
    if (is_asked && body->jump_height > 0 && (body->supported || body->coyote_left > 0)) {
        body->fall_speed = 0;
        body_push_up(body, sqrt(2 * body->gravity * body->jump_height));
        body->buffer_left = 0;
        body->may_cut = true;
    }
    // A replay or a reload begins with a step that has no input, which is no release.
    if (body->may_cut && !command->jump && dt > 0) {
        if (body->fall_speed < 0) body->fall_speed *= 1 - body->jump_cut;
        body->may_cut = false;
    }
    body->buffer_left = fmax(0, body->buffer_left - dt);
    body->coyote_left = fmax(0, body->coyote_left - dt);
}

void jump_land(Body *body) {
    body->fall_speed = body->jump_rise = 0;
    body->jumping = body->may_cut = false;
    body->supported = true;
    body->coyote_left = body->coyote_time;
}

void body_push_up(Body *body, double speed) {
    if (speed == 0) return;
    body->fall_speed = clamp(body->fall_speed - speed, -CAMERA_EXTENT, CAMERA_EXTENT);
    if (body->fall_speed >= 0) return;
    body->jumping = true;
    body->grounded = body->supported = body->may_cut = false;
    body->coyote_left = 0;
}
