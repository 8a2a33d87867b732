// A figure that walks, runs and jumps on a Body, with +y up. It is a plain value that owns nothing,
// and it knows nothing of keys. Metres, seconds and degrees.
#pragma once

#include "camera/motion/body.h"

typedef struct Character {
    Vec3 at;       // Its feet.
    Vec3 velocity; // The level part; the body has the rest.
    double yaw;
    double height, speed, run_factor, acceleration, air_control, turn_speed;
    int gamepad; // The option, which is for whoever steers it.
    Body body;
    bool teleported; // In this frame. Whoever steps it clears this.
} Character;

// What a player or a script asks of a character for one step.
typedef struct CharacterCommand {
    Vec3 move;   // Level, and no longer than 1.
    double turn; // How far `move` swings to the left during the step, as the camera turns.
    bool run, jump, jump_pressed;
} CharacterCommand;

extern const OptionTable character_options;
extern const OptionTable character_state; // The fields that a reload or a take saves.

// Assigns a checked value. A new `at` is a teleport, unless it is near the old one.
void character_set(Character *character, const Option *option, OptionValue value);

// Puts its feet at a point, at rest.
void character_teleport(Character *character, Vec3 at);

// Adds to its velocity. An upward push takes it off the ground.
void character_push(Character *character, Vec3 velocity);

void character_step(Character *character, CharacterCommand steering, const Collider *collider,
                    double dt);

// Its velocity, with the rise or fall of a jump, and without that of a platform.
Vec3 character_velocity(const Character *character);

// The point that cameras watch: three quarters of the way up, and eased over stairs.
Vec3 character_focus(const Character *character);

bool character_is_at_rest(const Character *character);
