// What holds among random solids, for random options, input and frame times.
#include "camera/trial.h"

static const double ROOM = 9; // From the middle of a room to each wall.

static const char *const colliders[] = {"walk", "fly", "follow"};

static double hills(double x, double z) {
    return 1.5 * sin(x / 2) * cos(z / 3) + 0.2 * sin(2 * x + z);
}

// The walls are sheets, which are the easiest things to pass through.
static void build_room(Trial *trial, Rig *rig, Vec3 center, Quat tilt, int clutter) {
    static const Angles sides[] = {{0},         {0, 180, 0}, {0, 90, 0},
                                   {0, -90, 0}, {0, 0, 90},  {0, 0, -90}};
    rig_clear(rig);
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Quat rotation = quat_multiply(tilt, quat_from_angles(sides[i]));
        Vec3 place = vec3_add(center, quat_rotate(rotation, (Vec3){0, -ROOM, 0}));
        Shape wall = solid_shape(SHAPE_PLANE, place, (Vec3){3 * ROOM, 0, 3 * ROOM});
        shape_set_rotation(&wall, rotation);
        add_shape(rig->world, wall);
    }
    for (int i = 0; i < clutter; i++) {
        Shape shape = random_shape(&trial->random, (Vec3){0}, ROOM);
        shape.position.y = shape.position.y / 4 - 0.8 * ROOM;
        shape.position = vec3_add(center, quat_rotate(tilt, shape.position));
        add_shape(rig->world, shape);
    }
}

// A room, and where in it the camera started.
typedef struct Visit {
    Trial trial;
    Vec3 center;
    Quat tilt;
} Visit;

static Visit begin_visit(int seed, const char *controller, Rig *rig) {
    Visit visit = {trial_begin(seed, controller), .tilt = QUAT_IDENTITY};
    Trial *trial = &visit.trial;
    if (trial_one_in(trial, 3)) visit.center = (Vec3){10000, 300, -10000};
    if (trial_one_in(trial, 3)) {
        Vec3 up = random_direction(&trial->random);
        visit.tilt = quat_between((Vec3){0, 1, 0}, up);
        trial_point(trial, "up_axis", up);
    }
    if (!trial_is(trial, "orbit")) {
        trial_number(trial, "speed", 1, trial_one_in(trial, 4) ? 1000 : 10);
        if (trial_one_in(trial, 2)) trial_number(trial, "radius", 0, 0.8);
    }
    build_room(trial, rig, visit.center, visit.tilt, 50);
    return visit;
}

// Anywhere low in the room, inside a solid or not.
static void enter(Visit *visit, Rig *rig) {
    Vec3 place = random_point(&visit->trial.random, ROOM / 2);
    place.y = fmax(1e-5, random_between(&visit->trial.random, -0.5, 2.5)) - ROOM;
    trial_start(&visit->trial, rig, vec3_add(visit->center, quat_rotate(visit->tilt, place)));
}

static bool is_in_room(const Visit *visit, Vec3 point) {
    Vec3 local = quat_rotate(quat_inverse(visit->tilt), vec3_sub(point, visit->center));
    return fmax(fabs(local.x), fmax(fabs(local.y), fabs(local.z))) < ROOM + 1e-5;
}

static bool is_in_solid(const World *world, Vec3 point) {
    for (int i = 0; i < arrlen(world->statics.shapes); i++)
        if (shape_holds(&world->statics.shapes[i], point, -2e-4)) return true;
    return false;
}

static void wander(Trial *trial, Rig *rig) {
    if (trial_one_in(trial, 8)) trial_fidget(&trial->random, rig);
    rig_step(rig, trial_dt(trial));
}

static void assert_stays_in_room(Rig *r, int seed) {
    Visit visit = begin_visit(seed, controller_name(controller_at(seed % 3)), r);
    Trial *trial = &visit.trial;
    enter(&visit, r);
    for (int frame = 0; frame < 200; frame++) {
        trial_assert(trial, !is_in_solid(r->world, rig_eye(r)), "inside at frame %d", frame);
        trial_assert(trial, trial_is(trial, "orbit") || is_in_room(&visit, rig_eye(r)),
                     "out of the room at frame %d", frame);
        wander(trial, r);
    }
}

RIG_TEST(no_eye_enters_a_solid_or_passes_through_a_wall) {
    for (int seed = 0; seed < trial_count(90); seed++) assert_stays_in_room(r, seed);
    assert_stays_in_room(r, 7450); // It starts buried, with clutter on every side.
}

static Vec3 carried(const Rig *rig) {
    return rig->camera.controller == &follow_controller ? rig_target(rig) : rig_eye(rig);
}

RIG_TEST(no_moving_solid_pushes_a_body_out_of_its_room) {
    for (int seed = 0; seed < trial_count(30); seed++) {
        Visit visit = begin_visit(seed, colliders[seed % 3], r);
        Trial *trial = &visit.trial;
        enter(&visit, r);
        Shape shapes[12];
        Vec3 swings[COUNT_OF(shapes)];
        for (int i = 0; i < COUNT_OF(shapes); i++) {
            shapes[i] = random_shape(&trial->random, carried(r), 3);
            swings[i] = random_point(&trial->random, ROOM);
        }
        for (int frame = 0; frame < 120; frame++) {
            world_begin_frame(r->world);
            for (int i = 0; i < COUNT_OF(shapes); i++) {
                Shape shape = shapes[i];
                shape.position = vec3_add_scaled(shape.position, swings[i], sin(frame / 10.0 + i));
                shape_set_rotation(&shape, quat_from_axis(swings[i], i * frame));
                add_shape(r->world, shape);
            }
            world_end_frame(r->world, 1.0 / 30);
            wander(trial, r);
            trial_assert(trial, is_in_room(&visit, carried(r)), "out at frame %d", frame);
        }
    }
}

static void assert_near_plane_clear(Visit *visit, Rig *rig, int frame) {
    View view = camera_view(&rig->camera);
    Viewport viewport = rig->input.now.viewport;
    double up = view.lens.near * tan(radians(view.lens.fov) / 2);
    double right = up * viewport.width / viewport.height;
    // From a buried target, the nearest way out may be through a wall of the room.
    bool may_leave = is_in_solid(rig->world, carried(rig));
    for (int i = 0; i < 10; i++) {
        int column = i % 3 - 1, row = i / 3 - 1;
        Vec3 own = {column * right, row * up, -view.lens.near};
        Vec3 point = vec3_add(view.eye, quat_rotate(view.rotation, i < 9 ? own : (Vec3){0}));
        bool clear = !is_in_solid(rig->world, point) && (may_leave || is_in_room(visit, point));
        trial_assert(&visit->trial, clear, "point %d of the near plane is in a wall at frame %d", i,
                     frame);
    }
}

RIG_TEST(the_near_plane_stays_clear_at_any_fov_aspect_and_offset) {
    for (int seed = 0; seed < trial_count(60); seed++) {
        Visit visit = begin_visit(seed, seed % 3 ? "follow" : colliders[seed % 2], r);
        Trial *trial = &visit.trial;
        trial_number(trial, "near", 0.01, trial_one_in(trial, 3) ? 1.5 : 0.3);
        r->input.now.viewport = (Viewport){200 + random_below(&trial->random, 2400), 720};
        enter(&visit, r);
        for (int frame = 0; frame < 200; frame++) {
            trial_assert(trial, is_in_room(&visit, carried(r)), "it left the room");
            assert_near_plane_clear(&visit, r, frame);
            wander(trial, r);
        }
    }
}

RIG_TEST(follow_keeps_its_near_plane_clear_wherever_a_script_puts_the_target) {
    for (int seed = 0; seed < trial_count(40); seed++) {
        Visit visit = begin_visit(seed, "follow", r);
        Trial *trial = &visit.trial;
        trial_number(trial, "near", 0.01, 0.6);
        enter(&visit, r);
        Vec3 target = rig_target(r), heading = random_point(&trial->random, 0.1);
        for (int frame = 0; frame < 200; frame++) {
            if (is_in_room(&visit, vec3_add_scaled(target, heading, 1.5)))
                target = vec3_add(target, heading);
            else
                heading = random_point(&trial->random, 0.1);
            rig_put(r, "target", target);
            wander(trial, r);
            assert_same_point(rig_target(r), target, 0);
            assert_near_plane_clear(&visit, r, frame);
        }
    }
}

// The farthest that a tenth of a second takes it, of all the ways that it might try.
static double best_way_out(Rig *rig) {
    double best = 0;
    rig_set(rig, "smoothing=0 speed=2 pitch=0");
    const Camera stopped = rig->camera;
    const Vec3 start = carried(rig);
    for (int way = 0; way < 36 && best < 0.05; way++) {
        char options[64];
        rig->camera = stopped;
        text_format(options, sizeof options, "yaw=%d", way * 130);
        rig_set(rig, options);
        input_apply(&rig->input, (Event){.kind = EVENT_BLUR});
        rig_hold(rig, way % 3 == 0 ? "w" : way % 3 == 1 ? "w e" : "w q");
        rig_run(rig, 0.1, 60);
        best = fmax(best, vec3_distance(start, carried(rig)));
    }
    return best;
}

static void assert_gets_away(Rig *r, int seed) {
    Visit visit = begin_visit(seed, colliders[seed % 3], r);
    Trial *trial = &visit.trial;
    // With no way to jump, a pit is a fair trap. So it neither falls nor strides down into one.
    if (!trial_is(trial, "fly")) trial_text(trial, "gravity=0 speed=9");
    enter(&visit, r);
    Vec3 start = carried(r);
    for (int frame = 0; frame < 200; frame++) wander(trial, r);
    if (vec3_distance(start, carried(r)) < 1) return; // It may have been put in a cage.
    double best = best_way_out(r);
    trial_assert(trial, best >= 0.05, "stuck: it can only move %g m", best);
}

RIG_TEST(whatever_it_runs_into_it_can_get_away_from) {
    for (int seed = 0; seed < trial_count(60); seed++) assert_gets_away(r, seed);
    assert_gets_away(r, 2135); // It settles behind the tip of a cone, under an overhang.
    assert_gets_away(r, 4115); // It starts with its legs in a V that leads to a pocket.
}

// How often, in the next seconds, the eye goes back on what it did a frame before.
static int count_shakes(Rig *rig, double seconds, double rate) {
    int shakes = 0;
    Vec3 last = {0};
    for (int frame = 0; frame < seconds * rate; frame++) {
        Vec3 before = rig_eye(rig);
        rig_step(rig, 1 / rate);
        Vec3 move = vec3_sub(rig_eye(rig), before);
        double sizes = vec3_length(move) * vec3_length(last);
        shakes += sizes > 1e-6 && vec3_dot(move, last) < -0.5 * sizes;
        last = move;
    }
    return shakes;
}

RIG_TEST(pushing_steadily_against_things_never_shakes_the_eye) {
    for (int seed = 0; seed < trial_count(45); seed++) {
        Visit visit = begin_visit(seed, colliders[seed % 3], r);
        Trial *trial = &visit.trial;
        trial_number(trial, "speed", 1, 6);
        if (trial_is(trial, "fly")) trial_text(trial, "bank_turn=0");
        enter(&visit, r);
        rig_hold(r, trial_one_in(trial, 2) ? "w" : "s");
        int shakes = count_shakes(r, 5, random_between(&trial->random, 30, 144));
        trial_assert(trial, shakes < 10, "it shook %d times", shakes);
    }
}

RIG_TEST(wherever_it_is_let_go_it_comes_to_rest) {
    for (int seed = 0; seed < trial_count(45); seed++) {
        Visit visit = begin_visit(seed, colliders[seed % 3], r);
        Trial *trial = &visit.trial;
        if (trial_is(trial, "fly")) trial_text(trial, "bank_turn=0 cruise=0");
        enter(&visit, r);
        for (int frame = 0; frame < 100; frame++) wander(trial, r);
        input_apply(&r->input, (Event){.kind = EVENT_BLUR});
        rig_run(r, 3, 60);
        rig_run(r, 35, 5);
        Vec3 eye = rig_eye(r);
        rig_run(r, 0.5, 60);
        double drift = vec3_distance(eye, rig_eye(r));
        trial_assert(trial, drift < 1e-4 && camera_is_at_rest(&r->camera), "it drifts %g m", drift);
    }
}

RIG_TEST(a_walker_keeps_its_height_over_hills_at_full_speed) {
    add_terrain(r->world, solid_shape(SHAPE_MESH, (Vec3){0}, (Vec3){1, 1, 1}), hills);
    for (int seed = 0; seed < trial_count(40); seed++) {
        Trial trial = trial_begin(seed, "walk");
        trial_text(&trial, "smoothing=0 max_slope=60");
        trial_number(&trial, "eye_height", 0.5, 2);
        trial_number(&trial, "speed", 1, trial_one_in(&trial, 3) ? 80 : 8);
        trial_start(&trial, r, (Vec3){0, 5, 0});
        double height = rig_get(r, "eye_height").number, speed = rig_get(r, "speed").number;
        rig_hold(r, "w");
        for (double gone = 0; gone < 10;) {
            double dt = trial_dt(&trial);
            rig_step(r, dt);
            gone += speed * dt;
            Vec3 eye = rig_eye(r);
            Hit ground;
            assert_true(world_cast(r->world, (Cast){eye, {0, -1, 0}, .distance = 9}, &ground));
            trial_assert(&trial, fabs(ground.distance - height) < 0.01, "%g m up", ground.distance);
            trial_assert(&trial, fabs(hypot(eye.x, eye.z) - gone) < 0.01, "went %g m of %g",
                         hypot(eye.x, eye.z), gone);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_eye_enters_a_solid_or_passes_through_a_wall),
        cmocka_unit_test(no_moving_solid_pushes_a_body_out_of_its_room),
        cmocka_unit_test(the_near_plane_stays_clear_at_any_fov_aspect_and_offset),
        cmocka_unit_test(follow_keeps_its_near_plane_clear_wherever_a_script_puts_the_target),
        cmocka_unit_test(whatever_it_runs_into_it_can_get_away_from),
        cmocka_unit_test(pushing_steadily_against_things_never_shakes_the_eye),
        cmocka_unit_test(wherever_it_is_let_go_it_comes_to_rest),
        cmocka_unit_test(a_walker_keeps_its_height_over_hills_at_full_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
