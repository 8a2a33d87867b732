// Decides where each step's input and dt come from: the user's devices or a take, at any speed or
// paused. It runs no script: the session asks it for steps, and answers its `news`. A Transport
// borrows its OpenScene, which holds the take. docs/architecture.md has a diagram of the states.
// Times are in seconds.
#pragma once

#include "session/open_scene.h"
#include "session/request.h"
#include "session/runs/load_run.h"
#include "session/sim_clock.h"

typedef enum TransportState {
    TRANSPORT_DRIVING,   // The user's input drives the scene. There may be a take, set aside.
    TRANSPORT_ARMING,    // The scene is being loaded as the recording's replays will load it.
    TRANSPORT_RECORDING, // As DRIVING, and each step is added to the recording.
    TRANSPORT_WAITING,   // A take is to replay, but no scene has loaded yet.
    TRANSPORT_CUEING,    // The scene is being loaded and played up to `position`.
    TRANSPORT_REPLAYING, // The take drives the scene, in a loop.
} TransportState;

// What has happened that others must act on.
typedef enum TransportNews {
    TRANSPORT_INPUT_SWITCHED = 1 << 0, // A load that is under way is for the wrong input.
    TRANSPORT_NEEDS_CUE = 1 << 1,      // The scene must be loaded for transport_cue.
    TRANSPORT_REPLAY_BEGAN = 1 << 2,
    TRANSPORT_DRIVE_BEGAN = 1 << 3, // After a replay, or in the scene that was loaded to record.
    TRANSPORT_TAKE_REPLACED = 1 << 4,
    TRANSPORT_TIMING_CHANGED = 1 << 5,
} TransportNews;

typedef struct Transport {
    TransportState state;
    unsigned news; // TransportNews flags, which the owner clears.
    OpenScene *open;
    SimClock clock;
    double elapsed; // Real time of this turn that the clock has yet to be given.

    InputState devices; // As they are now, which is ahead of `input` by the queue.
    Event *queue;       // For the user's next step: an stb_ds array.
    Input input;
    long step_count;

    TakePlayer replay; // As far as the scene has got.
    double position;   // Where the replay should be. A scene that is behind catches up.
} Transport;

typedef struct TransportStep {
    const Input *input;
    double dt;
    bool catching_up; // The step lies before `position`, so it is neither seen nor heard.
} TransportStep;

Transport transport_create(OpenScene *open, Viewport viewport, double rate);
void transport_free(Transport *transport);

void transport_event(Transport *transport, Event event);

// False if the request is not about time or takes. `scene` is the live one, or NULL while it is
// about to be replaced; then nothing that needs it is done.
bool transport_request(Transport *transport, const Request *request, Scene *scene);

// Reads a take and starts to replay it; with no scene, once transport_scene_arrived.
bool transport_open_take(Transport *transport, const char *path, bool has_scene, Error *error);
void transport_scene_arrived(Transport *transport);

// The same for a take in memory, which it takes over.
void transport_play_take(Transport *transport, Take *take, TakeSource source, bool has_scene);

// Goes back to DRIVING, and keeps the take or the recording.
void transport_stop(Transport *transport);

// Stops, and turns to another scene's take.
void transport_switch_scene(Transport *transport, OpenScene *open);

// Ends a recording at its limit, and rewinds at the end of the loop.
void transport_check_end(Transport *transport);

// The moment that the scene must be loaded for. It has no take if the user's input drives it on.
TakeCue transport_cue(const Transport *transport);

// The scene of this run, which was loaded for a cue, has become the live one.
void transport_cue_reached(Transport *transport, LoadRun *load);

// One turn of the frame loop, `elapsed` after the last: begin it, take steps while there are any
// and time allows, calling transport_end_step after each, and end it.
void transport_begin_turn(Transport *transport, double elapsed);
bool transport_next_step(Transport *transport, TransportStep *step);
void transport_end_step(Transport *transport, const TransportStep *step);
void transport_end_turn(Transport *transport);

// Whether it is CUEING or REPLAYING, and whether it is ARMING or RECORDING.
bool transport_is_replaying(const Transport *transport);
bool transport_is_recording(const Transport *transport);

// Of the take, or of the recording so far.
double transport_length(const Transport *transport);
