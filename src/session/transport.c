#include "session/transport.h"

#include "math/scalar.h"
#include "session/take_file.h"

static const double RECORDING_SECONDS_LIMIT = 3600;

Transport transport_create(OpenScene *open, Viewport viewport, double rate) {
    Input input = input_create(viewport);
    return (Transport){.open = open,
                       .clock = {.speed = 1, .timing.rate = rate},
                       .input = input,
                       .devices = input.now};
}

void transport_free(Transport *transport) {
    take_player_free(&transport->replay);
    arrfree(transport->queue);
    input_free(&transport->input);
}

bool transport_is_replaying(const Transport *transport) {
    return transport->state == TRANSPORT_CUEING || transport->state == TRANSPORT_REPLAYING;
}

bool transport_is_recording(const Transport *transport) {
    return transport->state == TRANSPORT_ARMING || transport->state == TRANSPORT_RECORDING;
}

double transport_length(const Transport *transport) {
    if (transport_is_recording(transport)) return transport->open->recording.duration;
    if (transport->replay.take) return transport->replay.end;
    return transport->open->take.duration;
}

// ---- The user's input

static void skip_input(Transport *transport) {
    arrclear(transport->queue);
    input_reset(&transport->input, transport->devices);
}

void transport_event(Transport *transport, Event event) {
    input_state_apply(&transport->devices, event);
    if (transport_is_replaying(transport)) {
        skip_input(transport);
        return;
    }
    // What the mouse does during a pause would otherwise arrive all at once, as a leap.
    if (transport->clock.paused && event.kind == EVENT_WHEEL) return;
    if (transport->clock.paused && event.kind == EVENT_MOVE)
        event = (Event){.kind = EVENT_CURSOR, .pixels = transport->devices.cursor};

    bool supersedes = event.kind == EVENT_CURSOR && arrlen(transport->queue) > 0 &&
                      arrlast(transport->queue).kind == EVENT_CURSOR;
    if (supersedes) (void)arrpop(transport->queue);
    arrput(transport->queue, event);
}

// ---- Changes of state

static void begin_take(Transport *transport, TransportState state) {
    transport->state = state;
    transport->position = 0;
    transport->clock.paused = false;
    transport->news |= TRANSPORT_INPUT_SWITCHED;
}

static void start_replay(Transport *transport) {
    begin_take(transport, TRANSPORT_CUEING);
    skip_input(transport);
    transport->news |= TRANSPORT_REPLAY_BEGAN;
}

static void forget_take(Transport *transport) {
    take_player_free(&transport->replay);
    transport->news |= TRANSPORT_TAKE_REPLACED;
}

void transport_stop(Transport *transport) {
    if (transport->state == TRANSPORT_DRIVING) return;
    OpenScene *open = transport->open;
    if (arrlen(open->recording.frames) > 0) {
        forget_take(transport);
        open_scene_set_take(open, &open->recording, TAKE_OF_RECORDING);
    }
    take_free(&open->recording);
    if (!transport_is_recording(transport)) transport->news |= TRANSPORT_DRIVE_BEGAN;
    transport->news |= TRANSPORT_INPUT_SWITCHED;
    transport->state = TRANSPORT_DRIVING;
}

void transport_switch_scene(Transport *transport, OpenScene *open) {
    transport_stop(transport);
    forget_take(transport);
    transport->open = open;
    transport->position = 0;
    transport->clock.paused = false;
    transport->devices.capture = CAPTURE_UNASKED;
    skip_input(transport);
}

void transport_play_take(Transport *transport, Take *take, TakeSource source, bool has_scene) {
    transport_stop(transport);
    forget_take(transport);
    open_scene_set_take(transport->open, take, source);
    if (has_scene)
        start_replay(transport);
    else
        transport->state = TRANSPORT_WAITING;
}

bool transport_open_take(Transport *transport, const char *path, bool has_scene, Error *error) {
    Take take;
    if (!take_read(&take, path, error)) return false;
    transport_play_take(transport, &take, TAKE_OF_FILE, has_scene);
    return true;
}

void transport_scene_arrived(Transport *transport) {
    if (transport->state != TRANSPORT_WAITING) return;
    transport->state = TRANSPORT_CUEING;
    skip_input(transport);
}

// What a script holds outside `keep` cannot be saved, so a recording begins as its replays will:
// in a fresh load of the saved state.
static void start_recording(Transport *transport, Scene *scene) {
    transport_stop(transport);
    Error error;
    char *state = scene_save_start(scene, &error);
    if (!state) {
        console_notify_error(transport->open->context->console, "Not recording", &error);
        return;
    }
    transport->open->recording = take_begin_recording(transport->input.now, state);
    free(state);
    begin_take(transport, TRANSPORT_ARMING);
}

static void stop_recording(Transport *transport) {
    bool empty = arrlen(transport->open->recording.frames) == 0;
    transport_stop(transport);
    if (!empty) start_replay(transport);
}

// Only a fresh load can go back in time.
static void seek(Transport *transport, double position) {
    transport->position = position;
    if (position < transport->replay.time) transport->state = TRANSPORT_CUEING;
    if (transport->state == TRANSPORT_CUEING) transport->news |= TRANSPORT_NEEDS_CUE;
}

TakeCue transport_cue(const Transport *transport) {
    TakeCue cue = {.timing = transport->clock.timing, .position = transport->position};
    if (transport->state == TRANSPORT_ARMING) cue.take = &transport->open->recording;
    if (transport_is_replaying(transport)) cue.take = &transport->open->take;
    return cue;
}

void transport_cue_reached(Transport *transport, LoadRun *load) {
    if (transport->state == TRANSPORT_ARMING) {
        transport->state = TRANSPORT_RECORDING;
        transport->step_count = 0; // So that uneven frames fall as they will in the replay.
        transport->news |= TRANSPORT_DRIVE_BEGAN;
        return;
    }
    take_player_free(&transport->replay);
    transport->replay = load_run_hand_over_replay(load, &transport->open->take);
    bool rewound = transport->position < load->until; // While the run was under way.
    transport->state = rewound ? TRANSPORT_CUEING : TRANSPORT_REPLAYING;
    if (rewound) transport->news |= TRANSPORT_NEEDS_CUE;
}

void transport_check_end(Transport *transport) {
    SimClock *clock = &transport->clock;
    if (transport->open->recording.duration >= RECORDING_SECONDS_LIMIT) {
        stop_recording(transport);
        console_notify(transport->open->context->console, false,
                       "The recording stopped at its limit of an hour");
    }
    if (transport->state == TRANSPORT_REPLAYING && transport->position > 0 &&
        take_player_peek(&transport->replay) == 0 && (!clock->paused || clock->single_steps > 0)) {
        clock->owed = 0;
        clock->single_steps = 0;
        seek(transport, 0);
    }
}

// ---- Requests

static void set_timing(Transport *transport, FrameTiming timing) {
    transport->clock.timing = timing;
    transport->clock.owed = 0;
    transport->news |= TRANSPORT_TIMING_CHANGED;
}

static bool answer_about_time(Transport *transport, const Request *request) {
    SimClock *clock = &transport->clock;
    double number = request->value.number;
    switch (request->kind) {
    case REQUEST_TOGGLE_PAUSE:
        clock->paused = !clock->paused;
        clock->single_steps = 0;
        return true;
    case REQUEST_STEP:
        clock->paused = true;
        clock->single_steps++;
        return true;
    case REQUEST_SET_SPEED:
        if (!isnan(number)) clock->speed = clamp(number, SPEED_RANGE.min, SPEED_RANGE.max);
        return true;
    case REQUEST_SET_RATE:
        number = number > 0 ? clamp(number, RATE_RANGE.min, RATE_RANGE.max) : 0;
        set_timing(transport, (FrameTiming){number, clock->timing.uneven});
        return true;
    case REQUEST_SET_UNEVEN:
        set_timing(transport, (FrameTiming){clock->timing.rate, request->value.boolean});
        return true;
    default: return false;
    }
}

static void toggle_replay(Transport *transport) {
    if (transport_is_recording(transport)) {
        stop_recording(transport);
    } else if (transport_is_replaying(transport)) {
        transport_stop(transport);
        transport->clock.paused = false;
    } else if (transport->open->has_take) {
        start_replay(transport);
    }
}

static void scrub(Transport *transport, double position) {
    if (transport->state == TRANSPORT_DRIVING && transport->open->has_take) start_replay(transport);
    if (!transport_is_replaying(transport)) return;
    transport->clock.paused = true;
    seek(transport, position > 0 ? fmin(position, transport_length(transport)) : 0);
}

bool transport_request(Transport *transport, const Request *request, Scene *scene) {
    OpenScene *open = transport->open;
    Error error;
    switch (request->kind) {
    case REQUEST_TOGGLE_RECORDING:
        if (transport_is_recording(transport))
            stop_recording(transport);
        else if (scene)
            start_recording(transport, scene);
        return true;
    case REQUEST_TOGGLE_REPLAY:
        if (scene) toggle_replay(transport);
        return true;
    case REQUEST_SEEK:
        if (scene) scrub(transport, request->value.number);
        return true;
    case REQUEST_SAVE_TAKE:
        if (transport_is_recording(transport)) stop_recording(transport);
        if (open->has_take) open_scene_save_take(open);
        return true;
    case REQUEST_OPEN_TAKE:
        if (scene && !transport_open_take(transport, request->text, true, &error))
            console_notify_error(open->context->console, "The take was not opened", &error);
        return true;
    case REQUEST_DISCARD_TAKE:
        transport_stop(transport);
        forget_take(transport);
        take_free(&open->take);
        open->has_take = false;
        return true;
    default: return answer_about_time(transport, request);
    }
}

// ---- Steps

static bool is_loading(const Transport *transport) {
    return transport->state == TRANSPORT_ARMING || transport->state == TRANSPORT_CUEING;
}

static double next_dt(const Transport *transport) {
    return transport->state == TRANSPORT_REPLAYING
               ? take_player_peek(&transport->replay)
               : sim_clock_live_step(&transport->clock, transport->step_count);
}

void transport_begin_turn(Transport *transport, double elapsed) {
    transport->elapsed = elapsed;
}

bool transport_next_step(Transport *transport, TransportStep *step) {
    if (is_loading(transport)) return false;
    TakePlayer *replay = &transport->replay;
    bool replaying = transport->state == TRANSPORT_REPLAYING;

    // Going forwards needs no load: the scene plays what it has missed, and the clock waits.
    if (replaying && take_player_is_before(replay, transport->position)) {
        take_player_next(replay);
        *step = (TransportStep){&replay->input, replay->dt, .catching_up = true};
        return true;
    }
    if (replaying) transport->position = replay->time;
    sim_clock_add_time(&transport->clock, transport->elapsed);
    transport->elapsed = 0;
    double dt = next_dt(transport);
    if ((replaying && dt == 0) || !sim_clock_take_step(&transport->clock, dt)) return false;
    if (replaying) {
        take_player_next(replay);
        *step = (TransportStep){.input = &replay->input, .dt = dt};
        transport->position = replay->time;
        return true;
    }
    input_begin_step(&transport->input);
    for (int i = 0; i < arrlen(transport->queue); i++)
        input_apply(&transport->input, transport->queue[i]);
    arrclear(transport->queue);
    transport->step_count++;
    *step = (TransportStep){.input = &transport->input, .dt = dt};
    return true;
}

void transport_end_step(Transport *transport, const TransportStep *step) {
    if (transport->state == TRANSPORT_RECORDING)
        take_record_step(&transport->open->recording, step->input, step->dt);
    if (step->catching_up && !take_player_is_before(&transport->replay, transport->position))
        transport->position = transport->replay.time;
}

void transport_end_turn(Transport *transport) {
    if (!is_loading(transport)) sim_clock_drop_backlog(&transport->clock, next_dt(transport));
}
