#include "lab/probe.h"

#include "base/text.h"
#include "input/playback.h"
#include "system/child.h"

#include <string.h>

// In milliseconds; the last frame of a beat takes what is left of it.
static const double uneven_frames[] = {5, 42, 11, 50, 7, 23};

static double next_dt(const Playback *playback, int rate) {
    if (rate != PROBE_UNEVEN) return 1.0 / rate;
    int place = (int)(playback->step % (COUNT_OF(uneven_frames) + 1));
    if (place < COUNT_OF(uneven_frames)) return uneven_frames[place] / 1000;
    return PROBE_BEAT - fmod(playback->time, PROBE_BEAT);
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
        .right = row(&matrix, 0),
        .up = row(&matrix, 1),
        .forward = vec3_scale(row(&matrix, 2), -1),
        .up_axis = camera_up_axis(camera),
    };
    sample.rotation = quat_looking(sample.forward, sample.up);
    sample.eye =
        vec3_sub(view.eye,
                 quat_rotate(sample.rotation, (Vec3){matrix.at[12], matrix.at[13], matrix.at[14]}));
    sample.roll = camera_angles_of(camera, sample.rotation).roll;
    if (!camera_target(camera, &sample.subject)) sample.subject = sample.eye;
    return sample;
}

static bool is_sound(Prober *prober, const Sample *sample) {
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

static bool step(Prober *prober, Scene *scene, const Input *input, double dt, Sample **samples) {
    prober->failed = !scene_step(scene, input, dt, &prober->error);
    if (prober->failed) return false;
    const World *world = scene_world(scene);
    size_t drawn = arrlenu(world->drawn.shapes);
    if (drawn > prober->most_drawn) prober->most_drawn = drawn;
    prober->draws_solids |= arrlen(world->drawn_solids) > 0;
    prober->may_roll |= camera_may_roll(scene_camera(scene));
    arrput(*samples, sample_of(scene));
    return is_sound(prober, &arrlast(*samples));
}

typedef struct Probe {
    Prober prober;
    const Take *take;
    int rate;
    double seconds;
    FILE *output; // Gets the prober as it ends up, and then the samples.
} Probe;

static Sample *play(Probe *probe, Scene *scene) {
    Prober *prober = &probe->prober;
    scene_ignore_pane_rate(scene);
    scene_world(scene)->intangible = prober->open_space;

    Sample *samples = NULL;
    Input input = input_create((Viewport){prober->config->width, prober->config->height});
    Playback playback = playback_start(probe->take, DEFAULT_RATE, probe->seconds, &input);
    bool ok = step(prober, scene, &input, 0, &samples);
    prober->keys = scene_camera(scene)->controls.keys;
    if (prober->without_draw) scene_skip_draw(scene);
    while (ok && playback.time < probe->seconds - 1e-6) {
        double dt = next_dt(&playback, probe->rate);
        playback_advance(&playback, &input, dt);
        ok = step(prober, scene, &input, dt, &samples);
    }
    input_free(&input);
    if (!ok) arrfree(samples);
    return samples;
}

static void send_stuck(void *context, const Error *error) {
    const Probe *probe = context;
    Prober stuck = {.failed = true, .error = *error};
    fwrite(&stuck, sizeof stuck, 1, probe->output);
}

static int run_in_child(int index, FILE *output, void *context) {
    (void)index;
    Probe *probe = context;
    Prober *prober = &probe->prober;
    probe->output = output;
    prober->failed = !scene_resume(prober->loaded, &prober->error);
    Sample *samples = NULL;
    if (!prober->failed) {
        scene_set_host(
            prober->loaded,
            (SceneHost){.print = scene_ignore_print, .stuck = send_stuck, .context = probe});
        samples = play(probe, prober->loaded);
    }
    fwrite(prober, sizeof *prober, 1, output);
    if (samples) fwrite(samples, sizeof *samples, arrlenu(samples), output);
    arrfree(samples);
    return 0;
}

static Sample *receive(Prober *prober, const ChildResult *result) {
    if (result->size < sizeof *prober) {
        prober->failed = true;
        error_at(&prober->error, prober->config->path, 0, "it ended the process");
        return NULL;
    }
    memcpy(prober, result->output, sizeof *prober);
    size_t count = (result->size - sizeof *prober) / sizeof(Sample);
    Sample *samples = NULL;
    if (count > 0)
        memcpy(arraddnptr(samples, count), result->output + sizeof *prober, count * sizeof(Sample));
    return samples;
}

static Sample *run_in_copy(Prober *prober, Probe probe) {
    // The scene's own limits end it long before this.
    ChildJobs job = {run_in_child, &probe, .count = 1, .at_once = 1, .seconds = 3600};
    ChildResult result;
    prober->failed = !child_run_all(&job, &result, &prober->error);
    if (prober->failed) return NULL;
    Sample *samples = receive(prober, &result);
    free(result.output);
    return samples;
}

static Sample *run_on_new_load(Prober *prober, Probe probe) {
    Scene *scene = scene_open(prober->config, &prober->error);
    prober->failed = !scene;
    if (!scene) return NULL;
    Sample *samples = play(&probe, scene);
    *prober = probe.prober;
    scene_free(scene);
    return samples;
}

Sample *probe_run(Prober *prober, const Take *take, int rate, double seconds) {
    if (prober->failed || prober->bad_pose[0]) return NULL;
    Probe probe = {*prober, take, rate, seconds, NULL};
    return prober->loaded ? run_in_copy(prober, probe) : run_on_new_load(prober, probe);
}

static bool is_same_path(const Sample *a, const Sample *b) {
    if (!a || arrlen(a) != arrlen(b)) return false;
    for (int i = 0; i < arrlen(a); i++)
        if (!vec3_equal(a[i].eye, b[i].eye) || !vec3_equal(a[i].forward, b[i].forward) ||
            !vec3_equal(a[i].up, b[i].up))
            return false;
    return true;
}

void probe_weigh_draw(Prober *prober) {
    enum { COSTLY_SHAPES = 30 };
    static const Key held[] = {KEY_W, KEY_D, KEY_E, KEY_J, KEY_MOUSE_LEFT};
    Take take = {0};
    for (int i = 0; i < COUNT_OF(held); i++)
        take_add(&take, 0, (Event){.kind = EVENT_DOWN, .key = held[i]});
    take_add(&take, 0, (Event){.kind = EVENT_WHEEL, .amount = 1});
    take_add(&take, 0.25, (Event){.kind = EVENT_MOVE, .pixels = {40, 30}});

    Sample *with = probe_run(prober, &take, 30, 1);
    if (prober->most_drawn >= COSTLY_SHAPES && !prober->draws_solids) {
        Prober trial = *prober;
        trial.without_draw = true;
        Sample *without = probe_run(&trial, &take, 30, 1);
        prober->without_draw = is_same_path(with, without);
        arrfree(without);
    }
    arrfree(with);
    take_free(&take);
}

Sample probe_at(const Sample *samples, double time) {
    int nearest = 0;
    for (int i = 1; i < arrlen(samples); i++)
        if (fabs(samples[i].time - time) < fabs(samples[nearest].time - time)) nearest = i;
    return samples[nearest];
}
