#include "check/survey/episode.h"

enum { VOID_REACH = 3 }; // After a fall, the pilot loses interest in edges this many metres around.

static const double OVERTIME = 12; // The longest that it waits to see how a fault turns out.
static const double AFTERMATH = 1; // How long a take goes on after its fault.

void episode_start(Episode *episode, const Avatar *avatar, const Scene *scene, const char *state) {
    episode->take = take_begin_recording(input_state_at_rest(DEFAULT_VIEWPORT), state);
    episode->player = take_player_start(&episode->take, (FrameTiming){.rate = SURVEY_RATE},
                                        episode->seconds + OVERTIME, DEFAULT_VIEWPORT);
    episode->watch = fault_watch_start(avatar, scene, &episode->player);
    episode->pilot.pitch = -15;
}

void episode_free(Episode *episode) {
    take_free(&episode->take);
    take_player_free(&episode->player);
    fault_watch_free(&episode->watch);
    ground_map_free(&episode->ground);
    for (int i = 0; i < arrlen(episode->checkpoints); i++) free(episode->checkpoints[i].state);
    arrfree(episode->checkpoints);
    *episode = (Episode){0};
}

static void change_keys(Take *take, double time, KeySet held, KeySet wanted) {
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        if (keys_have(held, key) != keys_have(wanted, key))
            take_add(take, time, (Event){keys_have(held, key) ? EVENT_UP : EVENT_DOWN, .key = key});
}

// A take presses its held keys anew, so none may start while the jump key is down.
static bool save_checkpoint(Episode *episode, Scene *scene, Error *error) {
    double time = episode->player.time;
    double last = episode->checkpoints ? arrlast(episode->checkpoints).time : 0;
    if (!episode->saves || time < last + 0.99 || episode->pilot.jump_seconds > 0) return true;
    const BodyWatch *body = &episode->watch.body;
    Checkpoint checkpoint = {
        .state = scene_save_start(scene, error),
        .time = time,
        .held = episode->player.input.now.held,
        .feet = body->stance.feet,
        .is_safe = (body->stance.stands || !body->needs_ground) && !body_watch_is_held(body),
        .is_near_wall = episode->pilot.is_near_wall,
    };
    if (checkpoint.state) arrput(episode->checkpoints, checkpoint);
    return checkpoint.state;
}

// What it only leaps over is still worth a visit.
static void mark_ground(Episode *episode) {
    const BodyWatch *body = &episode->watch.body;
    bool walks = body->stance.stands || !body->stance.on_foot || !body->needs_ground;
    bool has_gone_down =
        body->stance.over_nothing && (body->hover_seconds > 0.5 || body->air_seconds > 1);
    Vec3 place = walks ? body->stance.feet : ground_void_below(body->went_down);
    if ((!walks && !has_gone_down) || ground_key(place) == episode->cell) return;
    episode->cell = ground_key(place);
    int reach = walks ? 0 : VOID_REACH;
    for (int x = -reach; x <= reach; x++)
        for (int z = -reach; z <= reach; z++)
            ground_map_add(&episode->ground, vec3_add(place, (Vec3){x, 0, z}), walks ? 1 : 3,
                           walks);
}

static bool is_in_doubt(const FaultWatch *watch) {
    return (watch->body.stance.over_nothing && watch->body.needs_ground) ||
           body_watch_is_held(&watch->body) || view_watch_has_lost_target(&watch->view);
}

EpisodeStep episode_step(Episode *episode, Scene *scene, Error *error) {
    TakePlayer *player = &episode->player;
    FaultWatch *watch = &episode->watch;
    if (player->step % PILOT_PERIOD == 0) {
        if (!save_checkpoint(episode, scene, error)) return EPISODE_FAILED;
        unsigned actions =
            pilot_choose(&episode->pilot, watch, scene, episode->known, &episode->ground);
        change_keys(&episode->take, player->time, player->input.now.held,
                    avatar_keys(scene, actions));
    }
    bool is_over = watch->body_is_lost || (player->time >= episode->seconds && !is_in_doubt(watch));
    if (is_over || !take_player_next(player)) return EPISODE_ENDED;
    if (!fault_watch_step(watch, scene, player, error)) return EPISODE_FAILED;
    mark_ground(episode);
    return EPISODE_GOES_ON;
}

// Times are whole steps, so that the take's text is short and its events keep their steps.
static double whole_steps(double seconds) {
    return round(seconds * SURVEY_RATE) / SURVEY_RATE;
}

Take episode_cut(const Episode *episode, const Fault *fault, double lead) {
    Checkpoint from = {.state = episode->take.scene_state};
    for (int i = 0; i < arrlen(episode->checkpoints); i++)
        if (episode->checkpoints[i].time <= fault->began - lead && episode->checkpoints[i].is_safe)
            from = episode->checkpoints[i];
    double end = fault->kind == FAULT_FELL || fault->kind == FAULT_STUCK ? episode->player.time
                 : fault->kind == FAULT_JOLT                             ? fault->began
                                             : fault->began + fault->size;
    Take take = take_begin_recording(episode->take.start, from.state);
    change_keys(&take, 0, (KeySet){0}, from.held);
    for (int i = 0; i < arrlen(episode->take.events); i++) {
        TimedEvent event = episode->take.events[i];
        if (event.time >= from.time && event.time < end + AFTERMATH)
            take_add(&take, whole_steps(event.time - from.time), event.event);
    }
    take.duration = whole_steps(end + AFTERMATH - from.time);
    return take;
}
