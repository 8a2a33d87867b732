#include "check/probe.h"

#include "base/text.h"
#include "camera/controller.h"
#include "input/frame_timing.h"
#include "math/scalar.h"
#include "system/child.h"

#include <string.h>

// From this many shapes in a frame, `draw` is worth skipping; and so are `update` or the solids.
enum { COSTLY_DRAW_SHAPES = 30, CROWD_SHAPES = 300 };

// Uneven frames last up to 50 ms, and one is cut short at each checkpoint.
static double next_dt(int rate, int step, double time) {
    if (rate != PROBE_UNEVEN) return 1.0 / rate;
    double next = (floor(time / PROBE_CHECKPOINT + 1e-6) + 1) * PROBE_CHECKPOINT;
    return fmin(frame_timing_dt((FrameTiming){35, .uneven = true}, step), next - time);
}

static Vec3 row(const Matrix *matrix, int index) {
    return (Vec3){matrix->at[index], matrix->at[4 + index], matrix->at[8 + index]};
}

// The pose comes from the view matrix, so that a script's own matrix is tested too.
static Sample sample_of(Scene *scene) {
    const Camera *camera = scene_camera(scene);
    View view = scene_view(scene);
    Matrix matrix = view_matrix_at_eye(&view);
    Sample sample = {
        .time = scene_time(scene),
        .motion_hash = scene_motion_hash(scene),
        .right = row(&matrix, 0),
        .up = row(&matrix, 1),
        .forward = vec3_scale(row(&matrix, 2), -1),
        .up_axis = camera_up_axis(camera),
        .own_angles = camera->angles,
        .span = view.lens.projection == PROJECTION_PERSPECTIVE ? tan(radians(view.lens.fov) / 2)
                                                               : view.lens.height,
    };
    sample.rotation = quat_looking(sample.forward, sample.up);
    sample.eye =
        vec3_sub(view.eye,
                 quat_rotate(sample.rotation, (Vec3){matrix.at[12], matrix.at[13], matrix.at[14]}));
    sample.angles = camera_angles_of(camera, sample.rotation);
    if (camera->staged.has_subject)
        sample.subject = camera->staged.subject;
    else if (!camera_target(camera, &sample.subject))
        sample.subject = sample.eye;
    return sample;
}

// Sets `bad_pose` unless the pose is finite and orthonormal.
static bool check_pose(Prober *prober, const Sample *sample) {
    Vec3 right = sample->right, up = sample->up, forward = sample->forward;
    double stretch = fmax(fabs(vec3_length(up) - 1), fabs(vec3_length(forward) - 1));
    double skew = fmax(fabs(vec3_dot(up, forward)), vec3_distance(vec3_cross(forward, up), right));
    if (!vec3_is_finite(sample->eye) || !vec3_is_finite(vec3_add(right, vec3_add(up, forward))))
        text_format(prober->bad_pose, sizeof prober->bad_pose, "its pose is not finite at %.2f s",
                    sample->time);
    else if (fmax(stretch, skew) > 1e-3)
        text_format(prober->bad_pose, sizeof prober->bad_pose,
                    "its axes are %.3f away from being of length 1 and at right angles, at %.2f s",
                    fmax(stretch, skew), sample->time);
    else
        return true;
    return false;
}

// Adds the pose after a step, and notes what the step showed of the scene. False for a bad pose.
static bool observe(Prober *prober, Scene *scene, Sample **samples) {
    const World *world = scene_world(scene);
    size_t drawn = arrlenu(world->drawn.shapes);
    if (drawn > prober->most_drawn) prober->most_drawn = drawn;
    prober->built_in = scene_camera(scene)->controller->step != NULL;
    prober->draws_solids |= arrlen(world->drawn_solids) > 0;
    prober->declares[TRAIT_ROLLS] |= camera_may_roll(scene_camera(scene));
    prober->declares[TRAIT_COASTS] |= scene_camera(scene)->controller->coasts;
    arrput(*samples, sample_of(scene));
    return check_pose(prober, &arrlast(*samples));
}

typedef struct Probe {
    Prober *prober;
    TestInput test_input;
    const double *frames;
    int frame_count;
} Probe;

static Sample *play(Probe *probe, Scene *scene) {
    Prober *prober = probe->prober;
    scene_ignore_pane_rate(scene);
    scene_ignore_shake(scene); // Its noise would drown the differences that the tests look for.
    scene_world(scene)->intangible = prober->without_solids;

    Sample *samples = NULL;
    Input input = input_create((Viewport){prober->config->width, prober->config->height});
    prober->failed = !scene_first_frame(scene, &input, &prober->error);
    bool ok = !prober->failed && observe(prober, scene, &samples);
    prober->keys = scene_camera_keys(scene);
    scene_world(scene)->ignores_drawn_solids = prober->skipped >= SKIP_DRAWN_SOLIDS;
    if (prober->skipped >= SKIP_DRAW) scene_skip_draw(scene);
    if (prober->skipped == SKIP_DRAW_AND_UPDATE) scene_skip_update(scene);
    for (int i = 0; ok && i < probe->frame_count; i++) {
        test_input_play(&probe->test_input, &input, i, scene_time(scene), probe->frames[i]);
        prober->failed = !scene_step(scene, &input, probe->frames[i], &prober->error);
        ok = !prober->failed && observe(prober, scene, &samples);
    }
    InputUse use = scene_input_use(scene);
    prober->script_reads = (InputUse){keys_with(prober->script_reads.keys, use.keys),
                                      prober->script_reads.axes | use.axes};
    input_free(&input);
    if (!ok) arrfree(samples);
    return samples;
}

// Sends the updated prober, and then the samples.
static void play_in_copy(FILE *output, void *context) {
    Probe *probe = context;
    Sample *samples = play(probe, probe->prober->loaded);
    fwrite(probe->prober, sizeof(Prober), 1, output);
    if (samples) fwrite(samples, sizeof *samples, arrlenu(samples), output);
    arrfree(samples);
}

static Sample *run_in_copy(Probe *probe) {
    Prober *prober = probe->prober;
    ChildResult result;
    prober->failed = !child_run_copy(play_in_copy, probe, &result, &prober->error);
    if (prober->failed) return NULL;
    Sample *samples = NULL;
    if (result.size >= sizeof *prober) {
        memcpy(prober, result.output, sizeof *prober);
        size_t count = (result.size - sizeof *prober) / sizeof *samples;
        arrappend(samples, result.output + sizeof *prober, count);
    } else {
        prober->failed = !error_at(&prober->error, prober->config->path, 0, "it ended the process");
    }
    free(result.output);
    return samples;
}

static Sample *run_on_new_load(Probe *probe) {
    Scene *scene = scene_open(probe->prober->config, &probe->prober->error);
    probe->prober->failed = !scene;
    Sample *samples = scene ? play(probe, scene) : NULL;
    scene_free(scene);
    return samples;
}

Sample *probe_run_frames(Prober *prober, TestInput test_input, const double *frames, int count) {
    if (prober->failed || prober->bad_pose[0]) return NULL;
    Probe probe = {prober, test_input, frames, count};
    prober->latest = (ProbeInput){test_input, count > 0 ? (int)round(1 / frames[0]) : 0, 0};
    for (int i = 0; i < count; i++) prober->latest.seconds += frames[i];
    Sample *samples = prober->loaded ? run_in_copy(&probe) : run_on_new_load(&probe);

    char how[TEST_INPUT_TEXT_CAPACITY];
    if (prober->failed && (test_input.seconds > 0 || test_input.notches))
        text_append(prober->error.message, sizeof prober->error.message, " (%s)",
                    test_input_describe(&test_input, how));
    if (prober->bad_pose[0])
        text_append(prober->bad_pose, sizeof prober->bad_pose, ", %s",
                    test_input_describe(&test_input, how));
    return samples;
}

Sample *probe_run(Prober *prober, TestInput test_input, int rate, double seconds) {
    double *frames = NULL, time = 0;
    for (int i = 0; time < seconds - 1e-6; i++) {
        arrput(frames, next_dt(rate, i, time));
        time += frames[i];
    }
    Sample *samples = probe_run_frames(prober, test_input, frames, (int)arrlen(frames));
    arrfree(frames);
    return samples;
}

// ---- What the camera responds to

static bool is_same_path(const Sample *a, const Sample *b) {
    return a && b && arrlast(a).motion_hash == arrlast(b).motion_hash;
}

static double travel_of(const Sample *samples) {
    return samples ? vec3_distance(samples->eye, arrlast(samples).eye) : 0;
}

// A built-in controller cannot fail on meeting a solid, as a script's own might.
static bool may_skip_solids(const Prober *prober) {
    return prober->built_in && prober->draws_solids && prober->most_drawn >= CROWD_SHAPES;
}

// Whether skipping keeps the path that a test input gave `with` every callback. Drawn solids may
// alter the path by blocking or pushing, since a fault counts only if it shows without them too.
static bool keeps_path(Prober trial, Skipped skipped, TestInput test_input, const Sample *with) {
    if (!with || (skipped == SKIP_DRAWN_SOLIDS && !may_skip_solids(&trial))) return false;
    double seconds = arrlast(with).time - with->time;
    trial.skipped = skipped;
    Sample *without = probe_run(&trial, test_input, PROBE_SLOW, seconds);
    bool kept = is_same_path(with, without);
    if (!kept && without && trial.draws_solids && !trial.without_solids &&
        (trial.built_in || travel_of(without) >= 0.9 * travel_of(with))) {
        trial.without_solids = true;
        trial.skipped = SKIP_NOTHING;
        Sample *open = probe_run(&trial, test_input, PROBE_SLOW, seconds);
        kept = keeps_path(trial, skipped, test_input, open);
        arrfree(open);
    }
    arrfree(without);
    return kept;
}

// The most that can be skipped, up to `most`, for a test input that gave the path `with`.
static Skipped skippable(const Prober *prober, Skipped most, TestInput test_input,
                         const Sample *with) {
    while (most > SKIP_NOTHING && !keeps_path(*prober, most, test_input, with)) most--;
    return most;
}

static Skipped try_skipping(Prober *prober, Skipped most, TestInput test_input, double seconds) {
    if (most == SKIP_NOTHING) return most;
    Sample *with = probe_run(prober, test_input, PROBE_SLOW, seconds);
    most = skippable(prober, most, test_input, with);
    arrfree(with);
    return most;
}

bool probe_confirm_skipping(const Prober *prober) {
    Prober whole = *prober;
    whole.skipped = SKIP_NOTHING;
    return try_skipping(&whole, prober->skipped, prober->latest.test_input,
                        prober->latest.seconds) == prober->skipped;
}

// `update` is where a script would move the camera, so skipping it takes a larger saving, a script
// that reads no key, and a trial that is as long as any test.
static bool may_skip_update(Prober trial, TestInput busy) {
    if (trial.most_drawn < CROWD_SHAPES || !keys_are_empty(trial.script_reads.keys)) return false;
    busy.seconds = 2;
    trial.skipped = SKIP_DRAW;
    return try_skipping(&trial, SKIP_DRAW_AND_UPDATE, busy, 5) == SKIP_DRAW_AND_UPDATE;
}

// What may be skipped, to judge by the scene's size and by several controls at once.
static Skipped choose_skipping(Prober *prober) {
    if (prober->most_drawn < COSTLY_DRAW_SHAPES || prober->script_reads.axes) return SKIP_NOTHING;
    TestInput busy = {0.5, .keys = {KEY_MOUSE_LEFT, KEY_W, KEY_J}, .drag = {40, 30}, .notches = 1};
    Skipped skipped = try_skipping(prober, SKIP_DRAW, busy, 1);
    if (skipped < SKIP_DRAW) {
        busy.seconds = 2; // The script affects the camera, so the trial is as long as any test.
        return try_skipping(prober, skipped, busy, 5);
    }
    return may_skip_update(*prober, busy) ? SKIP_DRAW_AND_UPDATE : SKIP_DRAW;
}

Key probe_key(const Prober *prober, Action action) {
    KeySet choices[] = {prober->keys.keys[action], bindings_default().keys[action]};
    for (int i = 0; i < COUNT_OF(choices); i++)
        for (Key key = KEY_A; key_is_keyboard(key); key++)
            if (keys_have(choices[i], key)) return key;
    return KEY_NONE;
}

bool probe_find_controls(Prober *prober) {
    const double seconds = 2 * PROBE_CHECKPOINT;
    Sample *idle = probe_run(prober, (TestInput){0}, PROBE_SLOW, seconds);
    if (!idle) return !prober->failed;

    Skipped skipped = choose_skipping(prober);
    KeySet bound = {0};
    for (Action action = 0; action < ACTION_COUNT; action++)
        keys_put(&bound, probe_key(prober, action), true);
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        if (!keys_have(keys_with(bound, prober->script_reads.keys), key)) continue;
        TestInput holding = {seconds, .keys = {key}};
        Sample *held = probe_run(prober, holding, PROBE_SLOW, seconds);
        skipped = skippable(prober, skipped, holding, held);
        keys_put(&prober->moving_keys, key, !is_same_path(idle, held));
        arrfree(held);
    }
    arrfree(idle);
    prober->skipped = skipped;
    return true;
}

bool probe_steers(const Prober *prober, Key key, Action first, Action last) {
    Bindings usual = bindings_default();
    for (Action action = first; keys_have(prober->moving_keys, key) && action <= last; action++)
        if (keys_have(keys_with(prober->keys.keys[action], usual.keys[action]), key)) return true;
    return false;
}

bool probe_drags_with(const Prober *prober, Key button) {
    return button == KEY_MOUSE_LEFT || keys_have(prober->script_reads.keys, button);
}

TestInput *probe_held_inputs(const Prober *prober, double seconds) {
    Key forward = probe_key(prober, ACTION_FORWARD);
    TestInput *list = NULL;
    arrput(list, ((TestInput){.notches = -1}));
    arrput(list, ((TestInput){seconds, .keys = {forward}}));
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        if (key != forward && keys_have(prober->moving_keys, key))
            arrput(list, ((TestInput){seconds, .keys = {key}}));
    arrput(list, ((TestInput){seconds, .keys = {forward, probe_key(prober, ACTION_RUN)}}));
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        if (prober->script_reads.axes >> axis & 1)
            arrput(list, ((TestInput){seconds, .axis = axis, .tilt = 1}));
    return list;
}

// ---- Measuring

Sample probe_at(const Sample *samples, double time) {
    int nearest = 0;
    for (int i = 1; i < arrlen(samples); i++)
        if (fabs(samples[i].time - time) < fabs(samples[nearest].time - time)) nearest = i;
    return samples[nearest];
}

static double distance_between(const Sample *a, const Sample *b) {
    return vec3_distance(a->eye, b->eye);
}

static double turn_between(const Sample *a, const Sample *b) {
    return quat_angle_between(a->rotation, b->rotation);
}

static double height_between(const Sample *a, const Sample *b) {
    return fabs(vec3_dot(vec3_sub(a->eye, b->eye), a->up_axis));
}

static double zoom_between(const Sample *a, const Sample *b) {
    return 100 * fabs(log(a->span / b->span));
}

const PoseMeasure measure_moving = {distance_between, 1e-3, "moves", "m"};
const PoseMeasure measure_turning = {turn_between, 0.05, "turns", "degrees"};
const PoseMeasure measure_rising = {height_between, 0.02, "rises and falls", "m in height"};
const PoseMeasure measure_zooming = {zoom_between, 0.1, "zooms", "percent in zoom"};

double probe_drag_effect(Prober *prober, const PoseMeasure *measure, TestInput test_input,
                         int rate) {
    const double seconds = 1.5;
    Sample *moved = probe_run(prober, test_input, rate, seconds);
    ProbeInput dragged = prober->latest;
    test_input.drag = (Pixels){0};
    Sample *still = probe_run(prober, test_input, rate, seconds);
    if (still) prober->latest = dragged;
    double effect = still && moved ? measure->between(&arrlast(still), &arrlast(moved)) : 0;
    arrfree(still);
    arrfree(moved);
    return effect;
}
