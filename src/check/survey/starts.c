#include "check/survey/starts.h"

#include "base/text.h"
#include "camera/motion/floor_search.h"

enum { BYTE_LIMIT = 128 << 20, CANDIDATES = 16, NEIGHBOURHOOD = 4, BLOCK_METRES = 3 };

// scripts/lib/model_scene.lua puts a follow camera where this kept table says. So a take on a bare
// model carries its camera in its state, and plays with no further options.
static char *state_on_foot(Footing footing) {
    char text[256], x[NUMBER_TEXT_CAPACITY], y[NUMBER_TEXT_CAPACITY], z[NUMBER_TEXT_CAPACITY],
        yaw[NUMBER_TEXT_CAPACITY];
    text_format(text, sizeof text, "{kept={2}},{on_foot={3}},{value={4}},{x=%s,y=%s,z=%s,yaw=%s},",
                text_from_number(x, footing.feet.x), text_from_number(y, footing.feet.y),
                text_from_number(z, footing.feet.z), text_from_number(yaw, footing.yaw));
    return text_clone(text);
}

static Scene *open_on_foot(Starts *starts, SceneOpener opener, Error *error) {
    // On foot from the first load, so that --set may name the options of a follow camera.
    Footing footing = {0};
    char *state = state_on_foot(footing);
    Scene *scene = opener.open(opener.context, opener.is_bare_model ? state : NULL, error);
    free(state);
    if (!scene || !opener.is_bare_model) return scene;
    const Collider *collider = &scene_world(scene)->collider;
    bool has_floor =
        floor_search(collider, box_center(collider_subject_bounds(collider)), &footing);
    if (!has_floor)
        error_at(error, scene_path(scene), 0,
                 "the model has no floor to stand on; if it lies on its side, add --set up=z");
    scene_free(scene);
    if (!has_floor) return NULL;
    starts->opening = state_on_foot(footing);
    return opener.open(opener.context, starts->opening, error);
}

static bool step_idly(Scene *scene, Error *error) {
    Input input = input_create(DEFAULT_VIEWPORT);
    for (int i = 0; i < PILOT_PERIOD; i++)
        if (!scene_step(scene, &input, 1.0 / SURVEY_RATE, error)) return false;
    return true;
}

// A script that keeps its place in local variables goes back to its start when it is loaded again.
static bool try_resuming(Scene *scene, const Avatar *avatar, SceneOpener opener, bool *resumes,
                         Error *error) {
    GroundMap none = {0};
    Episode episode = {.known = &none, .seconds = 2};
    episode_start(&episode, avatar, scene, NULL);
    EpisodeStep result = EPISODE_GOES_ON;
    while (result == EPISODE_GOES_ON && episode.player.time < episode.seconds)
        result = episode_step(&episode, scene, error);
    episode_free(&episode);

    char *state = result == EPISODE_FAILED ? NULL : scene_save_start(scene, error);
    Scene *resumed = state ? opener.open(opener.context, state, error) : NULL;
    bool ok = resumed && step_idly(scene, error) && step_idly(resumed, error);
    *resumes = ok && vec3_distance(scene_view(scene).eye, scene_view(resumed).eye) < 0.1;
    scene_free(resumed);
    free(state);
    return ok;
}

bool starts_begin(Starts *starts, Avatar *avatar, SceneOpener opener, Error *error) {
    Scene *scene = open_on_foot(starts, opener, error);
    char *state = scene ? scene_save_start(scene, error) : NULL;
    bool resumes = false;
    bool ok = state && avatar_measure(avatar, scene, state, error) &&
              scene_rewind(scene, state, error) &&
              try_resuming(scene, avatar, opener, &resumes, error);
    if (resumes)
        arrput(starts->all, ((Start){state, avatar->start, .is_near_wall = true}));
    else
        free(state);
    scene_free(scene);
    return ok;
}

void starts_free(Starts *starts) {
    for (int i = 0; i < arrlen(starts->all); i++) free(starts->all[i].state);
    arrfree(starts->all);
    ground_map_free(&starts->taken);
    free(starts->opening);
}

void starts_add_episode(Starts *starts, Episode *episode) {
    const FaultWatch *watch = &episode->watch;
    double lost = watch->body_is_lost ? watch->loss.began - 0.5 : INFINITY;
    for (int i = 0; i < arrlen(episode->checkpoints) && starts->bytes < BYTE_LIMIT; i++) {
        Checkpoint *checkpoint = &episode->checkpoints[i];
        Vec3 block = vec3_mul(checkpoint->feet, (Vec3){1.0 / BLOCK_METRES, 1, 1.0 / BLOCK_METRES});
        if (!checkpoint->is_safe || checkpoint->time > lost ||
            ground_map_visits(&starts->taken, block))
            continue;
        ground_map_add(&starts->taken, block, 1, false);
        starts->bytes += strlen(checkpoint->state);
        arrput(starts->all,
               ((Start){checkpoint->state, checkpoint->feet, checkpoint->is_near_wall, 0}));
        checkpoint->state = NULL;
    }
}

static double worth_of(const Start *start, const GroundMap *ground) {
    double unseen = 2;
    for (int x = -NEIGHBOURHOOD; x <= NEIGHBOURHOOD; x++)
        for (int z = -NEIGHBOURHOOD; z <= NEIGHBOURHOOD; z++)
            unseen += !ground_map_visits(ground, vec3_add(start->feet, (Vec3){x, 0, z}));
    return unseen * (start->is_near_wall ? 4 : 1) / ((1 + start->uses) * (1 + start->uses));
}

const char *starts_choose(Starts *starts, const GroundMap *ground, uint64_t *random) {
    if (!starts->all) return starts->opening;
    Start *best = starts->all;
    double most = 0;
    for (int i = 0; i < CANDIDATES; i++) {
        Start *start = &starts->all[(int)(pilot_random(random) * (double)arrlen(starts->all))];
        double worth = worth_of(start, ground);
        if (worth > most) most = worth, best = start;
    }
    best->uses++;
    return best->state;
}
