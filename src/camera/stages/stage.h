// A stage changes the pose and lens that a camera shows, after its controller has stepped and with
// no effect on that. To add one, write a file like confine.c and name it in BUILT_IN_STAGES. A
// Stage is a plain value. Metres, seconds and degrees.
#pragma once

#include "camera/controller.h"
#include "camera/stages/impulse.h"
#include "camera/target.h"

typedef struct Stage Stage;

typedef struct StageStep {
    Step frame;
    double time;              // The scene's, at the end of this step.
    const Impulses *impulses; // NULL turns every shake off.

    // stage_apply fills in the rest.
    const Target *target; // The stage's own, or else its camera's.
    bool cuts;            // It has just begun, or there was a teleport: it must not lag.
} StageStep;

typedef struct StageKind {
    const char *name;
    const OptionTable *options;
    const OptionTable *state; // The fields that a reload or a take saves; it extends stage_state.

    // Changes `shown`, a copy of the camera as the stages before this one left it.
    void (*apply)(Stage *stage, Camera *shown, const StageStep *step);

    // Refuses options that contradict each other. May be NULL.
    bool (*check)(const Stage *stage, Error *error);
} StageKind;

enum { STAGE_OWN_CAPACITY = 256 };

struct Stage {
    const StageKind *kind;
    Target target;
    bool running;                                           // It has been applied before.
    _Alignas(double) unsigned char own[STAGE_OWN_CAPACITY]; // The kind's options and state.
};

// Each NAME has a file that defines NAME_stage and NAME_stage_options.
#define BUILT_IN_STAGES(X) X(frame) X(aim) X(fit) X(confine) X(avoid) X(shake)

#define DECLARE_STAGE(name)                                                                        \
    extern const StageKind name##_stage;                                                           \
    extern const OptionTable name##_stage_options;
BUILT_IN_STAGES(DECLARE_STAGE)

// A kind's struct lives in `own`, where OWN finds it.
#define STAGE_FIELD(Type, field) (offsetof(Stage, own) + offsetof(Type, field))
#define STAGE_FITS(Type) _Static_assert(sizeof(Type) <= STAGE_OWN_CAPACITY, #Type " is too large")

// A kind whose options extend `targeted_options` is applied only while it has a target.
extern const OptionTable targeted_options, stage_state;

// A stage with every option at its default.
Stage stage_create(const StageKind *kind);

bool stage_check(const Stage *stage, Error *error);

// Assigns a value that has passed option_check. It changes nothing if it fails.
bool stage_set(Stage *stage, const Option *option, OptionValue value, Error *error);

// Forgets its state, so that it begins again from wherever the camera then is.
void stage_restart(Stage *stage);

// One frame of a camera's stages: begin, apply each in order, and end, which shows the result.
Camera stages_begin(const Camera *camera);
void stage_apply(Stage *stage, Camera *shown, StageStep step);
void stages_end(Camera *camera, Camera *shown, const Step *step);

// Whether the camera has been moved or snapped since stages_end, as by a script's `draw`.
bool stages_are_stale(const Camera *camera);
