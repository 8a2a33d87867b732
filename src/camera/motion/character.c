#include "camera/motion/character.h"

#include "camera/pose.h"
#include "math/smooth.h"

// A step is taken in parts no longer than this, so that a landing or a ledge comes at nearly the
// same moment at any frame rate.
#define LONGEST_PART (1.0 / 240)
enum { PART_LIMIT = 64 };

// A script may correct `at` on every frame, say to keep to a plane, and must not end a jump by
// that.
#define LONGEST_NUDGE 1.0

#define UP ((Vec3){0, 1, 0})
#define FIELD(field) offsetof(Character, field)

// clang-format off
static const Option options[] = {
    {"name", OPTION_CUSTOM, .lua_type = "string", .flags = OPTION_AT_CREATION,
     .help = "Its prefix in the panel and for `--set`; by default `character`, `character2` and so on."},
    SPEED_OPTION(FIELD(speed), 5, "How fast it walks."),
    {"jump_height", OPTION_NUMBER, FIELD(body.jump_height), {.number = 1.2}, .range = {0, 1000},
     .slider = {0, 5}, .unit = "m", .help = "How high its feet rise while the jump key is held."},
    GRAVITY_OPTION(FIELD(body)),
    {"acceleration", OPTION_NUMBER, FIELD(acceleration), {.number = 50}, .range = {0, 1e9},
     .slider = {1, 200}, .unit = "m/s²", .flags = OPTION_LOGARITHMIC,
     .help = "How quickly it starts, stops and changes direction on the ground."},
    {"air_control", OPTION_NUMBER, FIELD(air_control), {.number = 0.5}, .range = {0, 1},
     .help = "The share of `acceleration` that it has in the air."},
    {"jump_cut", OPTION_NUMBER, FIELD(body.jump_cut), {.number = 0.5}, .range = {0, 1},
     .help = "The share of its upward speed that it loses when the jump key is released."},
    {"coyote_time", OPTION_NUMBER, FIELD(body.coyote_time), {.number = 0.1}, .range = {0, 60},
     .slider = {0, 0.5}, .unit = "s", .help = "How long after running off an edge it can still jump."},
    {"jump_buffer", OPTION_NUMBER, FIELD(body.jump_buffer), {.number = 0.12}, .range = {0, 60},
     .slider = {0, 0.5}, .unit = "s", .help = "How long before landing a press still makes it jump."},
    {"run_factor", OPTION_NUMBER, FIELD(run_factor), {.number = 1.6}, .range = {0, 1000},
     .slider = {1, 4}, .help = "How many times faster it moves while Shift is held."},
    {"turn_speed", OPTION_NUMBER, FIELD(turn_speed), {.number = 720}, .range = {0, 1e6},
     .slider = {0, 1440}, .unit = "degrees/s", .help = "How fast it turns to face the way that it is steered."},
    {"height", OPTION_NUMBER, FIELD(height), {.number = 1.8}, .range = {0.02, 1000},
     .slider = {0.5, 4}, .unit = "m", .help = "From its feet to the top of its head."},
    BODY_SHAPE_OPTIONS(FIELD(body), 0.3, "Half its width."),
    {"at", OPTION_POINT, FIELD(at), WITHIN_EXTENT, .slider = {-50, 50}, .unit = "m",
     .flags = OPTION_STATE, .group = GROUP_POSE, .help = "Where its feet are. Assigning it a point more than 1 m away is a teleport."},
    {"yaw", OPTION_NUMBER, FIELD(yaw), .slider = {-180, 180}, .unit = "degrees",
     .flags = OPTION_STATE, .group = GROUP_POSE, .help = "How far it faces to the left of -z."},
    {"keys", OPTION_CUSTOM, .lua_type = "CameraKeys|false", .flags = OPTION_AT_CREATION,
     .help = "Other keys for `forward`, `back`, `left`, `right`, `run` and `jump`; `false` for no input at all."},
    {"gamepad", OPTION_INTEGER, FIELD(gamepad), .range = {1, PAD_LIMIT},
     .flags = OPTION_AT_CREATION | OPTION_NO_DEFAULT,
     .help = "Which gamepad steers it. By default a lone character obeys any, and several get one each."},
};

static const Option state[] = {
    STATE_FIELD("at", OPTION_POINT, FIELD(at)),
    STATE_FIELD("velocity", OPTION_POINT, FIELD(velocity)),
    STATE_FIELD("ground_velocity", OPTION_POINT, FIELD(body.ground_velocity)),
    STATE_FIELD("yaw", OPTION_NUMBER, FIELD(yaw)),
    BODY_MOTION_STATE(FIELD(body)),
};
// clang-format on

const OptionTable character_options = {
    "character",
    "Makes a character, while the file loads. The move keys walk it along the heading that is "
    "shown, and Space or `pad_a` jumps. It climbs slopes and steps, rides moving solids, and "
    "always falls. It is not drawn: draw it at its `at` and `yaw`.",
    options, COUNT_OF(options), NULL};

const OptionTable character_state = {.options = state, .count = COUNT_OF(state)};

void character_teleport(Character *character, Vec3 at) {
    character->at = pose_bound(at);
    character->velocity = character->body.ground_velocity = (Vec3){0};
    character->teleported = true;
    body_forget_ground(&character->body);
}

void character_set(Character *character, const Option *option, OptionValue value) {
    if (option->offset == FIELD(at) && vec3_distance(value.vector, character->at) > LONGEST_NUDGE)
        character_teleport(character, value.vector);
    else
        option_put(option, character, value);
}

void character_push(Character *character, Vec3 velocity) {
    character->velocity = pose_bound(vec3_add(character->velocity, vec3_flatten(velocity, UP)));
    body_push_up(&character->body, velocity.y);
}

// Changes the velocity at a constant rate until it is the wanted one. Returns how far it goes.
static Vec3 accelerate(Character *character, Vec3 wanted, double dt) {
    double rate = character->acceleration * (character->body.grounded ? 1 : character->air_control);
    Vec3 before = character->velocity;
    double gap = vec3_distance(before, wanted);
    bool arrives = gap <= rate * dt;
    character->velocity = arrives ? wanted : vec3_lerp(before, wanted, rate * dt / gap);
    double changing = arrives && gap > 0 ? gap / rate : dt;
    return vec3_add_scaled(vec3_scale(character->velocity, dt),
                           vec3_sub(before, character->velocity), changing / 2);
}

static void face(Character *character, Vec3 direction, double dt) {
    if (direction.x == 0 && direction.z == 0) return;
    double turn = angle_wrap(degrees(atan2(-direction.x, -direction.z)) - character->yaw);
    double most = character->turn_speed * dt;
    character->yaw = angle_wrap(character->yaw + clamp(turn, -most, most));
}

static Vec3 turned_left(Vec3 level, double angle) {
    double cosine = cos(radians(angle)), sine = sin(radians(angle));
    return (Vec3){level.x * cosine + level.z * sine, 0, level.z * cosine - level.x * sine};
}

static void walk(Character *character, BodyPoint head, CharacterCommand steering,
                 const Collider *collider, double dt) {
    bool is_idle = character_is_at_rest(character) && vec3_equal(steering.move, (Vec3){0});
    int parts = is_idle ? 1 : count_parts(dt - 1e-9, LONGEST_PART, PART_LIMIT);
    Command command = {.jump = steering.jump, .jump_pressed = steering.jump_pressed};
    Step step = {.command = &command, .collider = collider, .dt = dt / parts};
    double speed = character->speed * (steering.run ? character->run_factor : 1);
    for (int part = 0; part < parts; part++) {
        Vec3 direction = turned_left(steering.move, steering.turn * (part + 0.5) / parts);
        face(character, direction, step.dt);
        Vec3 move = accelerate(character, vec3_scale(direction, speed), step.dt);
        // It keeps a platform's velocity through a jump, and so comes down where it took off.
        Vec3 carried = vec3_flatten(character->body.ground_velocity, UP);
        if (!character->body.grounded) move = vec3_add_scaled(move, carried, step.dt);
        body_step(&character->body, head, move, &step);
        command.jump_pressed = false;
    }
}

void character_step(Character *character, CharacterCommand steering, const Collider *collider,
                    double dt) {
    // The body carries the centre of the head, and must fit between that and the feet.
    Body *body = &character->body;
    double radius = body->radius, step_height = body->step_height;
    body->radius = fmin(radius, 0.49 * character->height);
    body->height = character->height - body->radius;
    body->step_height = clamp(body->height - body->radius - 0.002, 0, step_height);
    body->always_falls = true;
    body_keep_height(body);

    Vec3 center = vec3_add_scaled(character->at, UP, body->height - body->crouch), start = center;
    double crouch = body->crouch;
    // Just after a teleport, a solid around the head cannot be the character's own figure.
    BodyPoint head = {&center, &character->velocity, UP, .is_eye = character->teleported};
    character->yaw += body_follow_solids(body, head, collider);
    walk(character, head, steering, collider, dt);
    Vec3 moved = vec3_add_scaled(vec3_sub(center, start), UP, body->crouch - crouch);
    character->at = pose_bound(vec3_add(character->at, moved));
    body->radius = radius;
    body->step_height = step_height;
}

Vec3 character_velocity(const Character *character) {
    return vec3_add_scaled(character->velocity, UP, -character->body.fall_speed);
}

Vec3 character_focus(const Character *character) {
    return vec3_add_scaled(character->at, UP, 0.75 * character->height - character->body.crouch);
}

bool character_is_at_rest(const Character *character) {
    return character->body.grounded && body_is_at_rest(&character->body) &&
           vec3_equal(character->velocity, (Vec3){0});
}
