#include "lab/probe.h"

#include "base/text.h"
#include "input/playback.h"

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
    if (dt == 0) prober->keys = scene_camera(scene)->controls.keys;
    prober->may_roll |= camera_may_roll(scene_camera(scene));
    arrput(*samples, sample_of(scene));
    return is_sound(prober, &arrlast(*samples));
}

Sample *probe_run(Prober *prober, const Take *take, int rate, double seconds) {
    if (prober->failed || prober->bad_pose[0]) return NULL;
    Scene *scene = scene_open(prober->config, &prober->error);
    prober->failed = !scene;
    if (!scene) return NULL;
    scene_ignore_pane_rate(scene);
    scene_world(scene)->intangible = prober->open_space;

    Sample *samples = NULL;
    Input input = input_create((Viewport){prober->config->width, prober->config->height});
    Playback playback = playback_start(take, DEFAULT_RATE, seconds, &input);
    bool ok = step(prober, scene, &input, 0, &samples);
    while (ok && playback.time < seconds - 1e-6) {
        double dt = next_dt(&playback, rate);
        playback_advance(&playback, &input, dt);
        ok = step(prober, scene, &input, dt, &samples);
    }
    input_free(&input);
    scene_free(scene);
    if (!ok) arrfree(samples);
    return samples;
}

Sample probe_at(const Sample *samples, double time) {
    int nearest = 0;
    for (int i = 1; i < arrlen(samples); i++)
        if (fabs(samples[i].time - time) < fabs(samples[nearest].time - time)) nearest = i;
    return samples[nearest];
}
