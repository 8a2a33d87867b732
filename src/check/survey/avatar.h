// The body that a scene's move keys steer, as seen from outside: a character, a camera's target or
// its eye. An Avatar is a plain value. Up is +y. Metres, seconds and degrees.
#pragma once

#include "script/scene.h"

#define SURVEY_RATE 60 // Steps a second.
#define SURVEY_UP ((Vec3){0, 1, 0})
#define SURVEY_DOWN ((Vec3){0, -1, 0})

typedef enum AvatarKind { AVATAR_EYE, AVATAR_TARGET, AVATAR_CHARACTER } AvatarKind;

typedef struct Avatar {
    AvatarKind kind;
    int camera;    // The number of the camera whose eye or target it is.
    bool on_foot;  // It is meant to stay on solid ground.
    double height; // Of its point above the ground.
    double speed, step_height, jump_height, max_slope;
    Vec3 start; // Where its feet began.
} Avatar;

// Where it is in one step.
typedef struct Stance {
    Vec3 point, feet;
    bool on_foot; // And this camera steers it; else the rest are false.
    bool stands;
    bool over_drop, over_nothing; // The first is for any ground that is more than a step down.
} Stance;

// Finds out what the keys move and what it can do, by playing the scene for a few seconds from
// `state`. The scene is left somewhere else.
bool avatar_measure(Avatar *avatar, Scene *scene, const char *state, Error *error);

Stance avatar_stance(const Avatar *avatar, const Scene *scene);

// One key for each of these ACTION_BITs: the player's, or else the camera's, or else the default.
KeySet avatar_keys(const Scene *scene, unsigned actions);

// Puts a running scene into a saved state, as near as can be to a fresh load from that state.
bool scene_rewind(Scene *scene, const char *state, Error *error);

static inline Vec3 raised_by(Vec3 point, double height) {
    return vec3_add_scaled(point, SURVEY_UP, height);
}

static inline double level_distance(Vec3 a, Vec3 b) {
    return vec3_length(vec3_flatten(vec3_sub(a, b), SURVEY_UP));
}
