#include "check/survey/avatar.h"

#include "script/players.h"

static const double TALLEST = 3;         // A Lua camera that starts higher is not on foot.
static const double STANDING_GAP = 0.15; // Feet this near to the ground are on it.
static const double WIDEST_CRACK = 0.4;
static const double LEAST_MOVE = 0.02;

static Key first_key(KeySet keys) {
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        if (keys_have(keys, key)) return key;
    return KEY_NONE;
}

KeySet avatar_keys(const Scene *scene, unsigned actions) {
    Bindings player = {0}, camera = scene_camera_keys(scene), usual = bindings_default();
    scene_player_keys(scene, 0, &player);
    KeySet keys = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!(actions & ACTION_BIT(action))) continue;
        Key key = first_key(player.keys[action]);
        if (!key) key = first_key(camera.keys[action]);
        if (!key) key = first_key(usual.keys[action]);
        if (key) keys_put(&keys, key, true);
    }
    return keys;
}

// The first step draws the solids that the script moves, which the second then finds in place.
bool scene_rewind(Scene *scene, const char *state, Error *error) {
    for (int i = 0; i < 2; i++)
        if (!scene_restore(scene, state, error) || !scene_first_frame(scene, NULL, error))
            return false;
    return true;
}

static Vec3 point_of(const Avatar *avatar, const Scene *scene) {
    const Character *player = scene_player(scene);
    if (avatar->kind == AVATAR_CHARACTER && player) return character_focus(player);
    const Camera *camera = scene_camera(scene);
    Vec3 target;
    if (avatar->kind != AVATAR_TARGET) return camera_as_shown(camera).view.eye;
    if (camera_target(camera, &target)) return target;
    camera = scene_camera_at(scene, avatar->camera);
    return camera && camera_target(camera, &target) ? target : scene_view(scene).eye;
}

// How far the ground is below a point, which may lie on it or just under it; INFINITY for none.
static double ground_gap(const Collider *collider, Vec3 point, double lift) {
    Hit hit;
    Cast ray = cast_ray(raised_by(point, lift), SURVEY_DOWN, INFINITY);
    return collider_cast(collider, ray, &hit) ? hit.distance - lift : INFINITY;
}

Stance avatar_stance(const Avatar *avatar, const Scene *scene) {
    const Collider *collider = &scene_world(scene)->collider;
    const Character *player = avatar->kind == AVATAR_CHARACTER ? scene_player(scene) : NULL;
    Stance stance = {.point = point_of(avatar, scene)};
    stance.feet = player ? player->at : raised_by(stance.point, -avatar->height);
    const Camera *camera = scene_camera(scene);
    bool is_steered =
        scene_camera_number(scene) == avatar->camera || camera_option(camera, "step_height", NULL);
    stance.on_foot = player || (avatar->on_foot && is_steered && camera_up_axis(camera).y > 0.999);
    stance.stands = player && player->body.grounded;
    if (!stance.on_foot || stance.stands) return stance;

    double lift = fmax(0, 0.5 - avatar->height), gap = ground_gap(collider, stance.point, lift);
    stance.stands = !player && gap <= avatar->height + STANDING_GAP;
    stance.over_drop = gap > avatar->height + avatar->step_height + STANDING_GAP;
    if (stance.stands) stance.feet = raised_by(stance.point, -gap);
    Cast foot = {raised_by(stance.point, lift), SURVEY_DOWN, INFINITY, .radius = WIDEST_CRACK / 2};
    Hit hit;
    stance.over_nothing = gap == INFINITY && !collider_cast(collider, foot, &hit);
    return stance;
}

// ---- Measuring

typedef struct KeyTrial {
    Scene *scene;
    const char *state;
    Error *error;
    bool failed;
} KeyTrial;

// How far some keys moved the eye, and the most that they raised the avatar.
typedef struct Response {
    double eye, rise;
} Response;

// Holds the keys of some actions, from where the scene is.
static Response hold(KeyTrial *trial, const Avatar *avatar, unsigned actions, double seconds) {
    Input input = input_create(DEFAULT_VIEWPORT);
    KeySet keys = avatar_keys(trial->scene, actions);
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        if (keys_have(keys, key)) input_apply(&input, (Event){EVENT_DOWN, .key = key});
    Vec3 eye = scene_view(trial->scene).eye, from = point_of(avatar, trial->scene);
    Response response = {0};
    for (int i = 0; i < seconds * SURVEY_RATE && !trial->failed; i++) {
        trial->failed = !scene_step(trial->scene, &input, 1.0 / SURVEY_RATE, trial->error);
        input_begin_step(&input);
        response.rise = fmax(response.rise, point_of(avatar, trial->scene).y - from.y);
    }
    input_free(&input);
    response.eye = vec3_distance(eye, scene_view(trial->scene).eye);
    return response;
}

// Goes back to the start, and lets a body that begins in the air land.
static void restart(KeyTrial *trial, const Avatar *avatar) {
    trial->failed = trial->failed || !scene_rewind(trial->scene, trial->state, trial->error);
    hold(trial, avatar, 0, 1);
}

// Against the same time with no key, since a camera on a path moves by itself.
static double measure_speed(KeyTrial *trial, const Avatar *avatar) {
    const double seconds = 0.25;
    restart(trial, avatar);
    hold(trial, avatar, 0, seconds);
    Vec3 idle = point_of(avatar, trial->scene);
    double speed = 0;
    for (Action way = ACTION_FORWARD; way <= ACTION_RIGHT; way++) {
        restart(trial, avatar);
        hold(trial, avatar, ACTION_BIT(way), seconds);
        speed = fmax(speed, level_distance(idle, point_of(avatar, trial->scene)) / seconds);
    }
    return speed;
}

// A Lua camera is on foot if it starts near the ground and cannot fly. If it has no target, turning
// must leave its eye in place, or the body is one that only the script knows of.
static bool lua_camera_walks(KeyTrial *trial, const Avatar *avatar) {
    restart(trial, avatar);
    bool is_body = avatar->kind == AVATAR_TARGET ||
                   hold(trial, avatar, ACTION_BIT(ACTION_TURN_LEFT), 0.25).eye < 5 * LEAST_MOVE;
    hold(trial, avatar, ACTION_BIT(ACTION_LOOK_UP), 0.4);
    hold(trial, avatar, ACTION_BIT(ACTION_FORWARD) | ACTION_BIT(ACTION_UP), 0.3);
    double gap =
        ground_gap(&scene_world(trial->scene)->collider, point_of(avatar, trial->scene), 0);
    return is_body && !(gap < INFINITY && gap > avatar->height + 0.1);
}

static double option_or(const Camera *camera, const char *name, double fallback) {
    const Option *option = camera_option(camera, name, NULL);
    return option && option->type == OPTION_NUMBER ? option_get(option, camera).number : fallback;
}

static void measure_camera(KeyTrial *trial, Avatar *avatar) {
    const Camera *camera = scene_camera(trial->scene);
    bool scripted = camera->controller->scripted;
    avatar->on_foot = scripted || camera_option(camera, "step_height", NULL);
    avatar->step_height = option_or(camera, "step_height", 0.5);
    avatar->max_slope = option_or(camera, "max_slope", 60);
    avatar->jump_height = option_or(camera, "jump_height", 0);
    double gap = ground_gap(&scene_world(trial->scene)->collider, point_of(avatar, trial->scene),
                            avatar->kind == AVATAR_TARGET ? 0.1 : 0);
    avatar->height = gap < INFINITY ? fmax(gap, 0) : TALLEST;
    avatar->jump_height =
        fmax(avatar->jump_height, hold(trial, avatar, ACTION_BIT(ACTION_JUMP), 0.8).rise);
    if (scripted) avatar->on_foot = gap <= TALLEST && lua_camera_walks(trial, avatar);
}

bool avatar_measure(Avatar *avatar, Scene *scene, const char *state, Error *error) {
    KeyTrial trial = {scene, state, error, false};
    Vec3 target;
    const Character *player = scene_player(scene);
    *avatar = (Avatar){.kind = player                                        ? AVATAR_CHARACTER
                               : camera_target(scene_camera(scene), &target) ? AVATAR_TARGET
                                                                             : AVATAR_EYE};
    avatar->speed = measure_speed(&trial, avatar);
    if (avatar->speed < LEAST_MOVE && avatar->kind == AVATAR_TARGET) {
        Avatar eye = {.kind = AVATAR_EYE};
        eye.speed = measure_speed(&trial, &eye);
        if (eye.speed >= LEAST_MOVE) *avatar = eye;
    }

    restart(&trial, avatar);
    avatar->camera = scene_camera_number(scene);
    Vec3 start = point_of(avatar, scene);
    if (player) {
        avatar->on_foot = true;
        avatar->height = character_focus(player).y - player->at.y;
        avatar->step_height = player->body.step_height;
        avatar->max_slope = player->body.max_slope;
        avatar->jump_height = player->body.jump_height;
    } else {
        measure_camera(&trial, avatar);
    }
    avatar->on_foot &= player || avatar->speed >= LEAST_MOVE;
    avatar->start = raised_by(start, -avatar->height);
    return !trial.failed;
}
