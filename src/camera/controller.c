// Finding controllers, and the options that they share.
#include "camera/controller.h"
#include "base/suggest.h"

#define ADDRESS(name) &name##_controller,
static const Controller *const controllers[] = {BUILT_IN_CONTROLLERS(ADDRESS)};

const Controller *controller_at(int index) {
    return index < COUNT_OF(controllers) ? controllers[index] : NULL;
}

const Controller *controller_find(const char *name, Error *error) {
    Suggestion suggestion = suggestion_for(name);
    for (int i = 0; i < COUNT_OF(controllers); i++) {
        if (text_equal(controllers[i]->name, name)) return controllers[i];
        suggestion_offer(&suggestion, controllers[i]->name);
    }
    if (error)
        error_set(error, "there is no controller '%s'%s", name, suggestion_hint(&suggestion));
    return NULL;
}

const char *controller_name(const Controller *controller) {
    return controller->name;
}

const OptionTable *controller_options(const Controller *controller) {
    return controller->options;
}

bool controller_can_take_over(const Controller *controller) {
    const Option *option;
    for (int i = 0; (option = options_at(controller->options, i)); i++)
        if (option->flags & OPTION_REQUIRED) return false;
    return true;
}

#define FIELD(field) offsetof(Camera, field)
#define OPTICS .flags = OPTION_OVERRIDABLE, .group = GROUP_LENS, .role = ROLE_OPTICS

// clang-format off
static const Option of_all[] = {
    {"name", OPTION_CUSTOM, .lua_type = "string", .flags = OPTION_AT_CREATION | OPTION_OVERRIDABLE,
     .help = "Its prefix in the panel and for `--set`, as in `side.fov=30`."},
    {"eye", OPTION_POINT, FIELD(view.eye), {.vector = {0, 1.7, 5}}, WITHIN_EXTENT,
     .slider = {-50, 50}, .unit = "m", .flags = OPTION_STATE | OPTION_SAVED, .group = GROUP_POSE,
     .role = ROLE_EYE, .help = "Where the camera is."},
    {"yaw", OPTION_NUMBER, FIELD(angles.yaw), .slider = {-180, 180}, .unit = "degrees",
     .flags = OPTION_STATE | OPTION_SAVED, .group = GROUP_POSE, .role = ROLE_YAW,
     .help = "How far it is turned to the left of -z."},
    {"pitch", OPTION_NUMBER, FIELD(angles.pitch), .slider = {-90, 90}, .unit = "degrees",
     .flags = OPTION_STATE | OPTION_SAVED, .group = GROUP_POSE, .role = ROLE_PITCH,
     .help = "How far it looks up."},
    {"roll", OPTION_NUMBER, FIELD(angles.roll), .slider = {-180, 180}, .unit = "degrees",
     .flags = OPTION_STATE | OPTION_SAVED, .group = GROUP_POSE, .role = ROLE_ROLL,
     .help = "How far its right side is lifted."},
    {"look_at", OPTION_POINT, FIELD(look_at), WITHIN_EXTENT, .unit = "m",
     .flags = OPTION_AT_CREATION | OPTION_NO_DEFAULT, .role = ROLE_LOOK_AT,
     .help = "A point to face at the start, in place of `yaw` and `pitch`."},
    {"up_axis", OPTION_DIRECTION, FIELD(up_axis), {.vector = {0, 1, 0}}, WITHIN_EXTENT,
     .slider = {-1, 1}, .flags = OPTION_STATE | OPTION_SAVED, .group = GROUP_POSE,
     .role = ROLE_UP_AXIS,
     .help = "Which way is up: yaw turns about it, and walking is across it."},
    {"fov", OPTION_NUMBER, FIELD(view.lens.fov), {.number = 60}, .range = {0.1, 179},
     .slider = {10, 120}, .unit = "degrees", .group = GROUP_LENS,
     .help = "The field of view, from bottom to top."},
    {"focal_length", OPTION_NUMBER, FIELD(view.lens.focal_length), .range = {0, 1e5},
     .slider = {0, 200}, .unit = "mm", OPTICS,
     .help = "Unless it is 0, this and the sensor's height decide `fov`."},
    {"sensor", OPTION_AREA, FIELD(view.lens.sensor), {.vector = {36, 0, 24}}, .range = {0.01, 1e4},
     .slider = {1, 70}, .unit = "mm", .parts = (const char *const[]){"width", NULL, "height"}, OPTICS,
     .help = "The sensor's height, or its width and height. The picture spans the height, and is as wide as the window makes it."},
    {"shift", OPTION_AREA, FIELD(view.lens.shift), .range = {-10, 10}, .slider = {-1, 1},
     .parts = (const char *const[]){"x", NULL, "y"}, OPTICS,
     .help = "Moves the view right and up with no turn, as fractions of the picture's width and height."},
    {"near", OPTION_NUMBER, FIELD(view.lens.near), {.number = 0.1}, .range = {1e-6, 1e9},
     .slider = {0.01, 10}, .unit = "m", .flags = OPTION_LOGARITHMIC, .group = GROUP_LENS,
     .role = ROLE_NEAR, .help = "Nothing nearer than this is drawn."},
    {"far", OPTION_NUMBER, FIELD(view.lens.far), {.number = 1000}, .range = {1e-5, 1e12},
     .slider = {10, 10000}, .unit = "m", .flags = OPTION_LOGARITHMIC, .group = GROUP_LENS,
     .role = ROLE_FAR, .help = "Nothing farther than this is drawn."},
    {"projection", OPTION_CHOICE, FIELD(view.lens.projection),
     .choices = (const char *const[]){"perspective", "orthographic", NULL}, .group = GROUP_LENS,
     .help = "Whether things look smaller with distance."},
    {"stages", OPTION_CUSTOM, .lua_type = "Stage[]", .flags = OPTION_NO_DEFAULT | OPTION_OVERRIDABLE,
     .role = ROLE_STAGES, .help = "What changes the pose and lens that are shown, after the controller."},
};

static const Option of_steered[] = {
    {"smoothing", OPTION_NUMBER, FIELD(smoothing), .range = {0, 60}, .slider = {0, 0.5},
     .unit = "s", .group = GROUP_CONTROLS,
     .help = "The half-life with which speed, turning and zoom follow the input."},
    {"smooth_look", OPTION_BOOLEAN, FIELD(smooth_look), {.boolean = true}, .group = GROUP_CONTROLS,
     .help = "Whether `smoothing` eases turning too; without it, looking is immediate."},
    {"sensitivity", OPTION_NUMBER, FIELD(controls.sensitivity), {.number = 0.2}, .range = {0, 360},
     .slider = {0.02, 1}, .unit = "degrees/px", .group = GROUP_CONTROLS,
     .help = "How far the mouse turns it."},
    {"invert_y", OPTION_BOOLEAN, FIELD(controls.invert_y), .group = GROUP_CONTROLS,
     .help = "Whether moving the mouse or the stick down looks up."},
    {"mouse", OPTION_CHOICE, FIELD(controls.mouse),
     .choices = (const char *const[]){"drag", "capture", NULL}, .group = GROUP_CONTROLS,
     .help = "Whether the mouse looks while its left button is held, or is captured and always does."},
    {"turn_speed", OPTION_NUMBER, FIELD(controls.turn_speed), {.number = 90}, .range = {0, 36000},
     .slider = {0, 360}, .unit = "degrees/s", .group = GROUP_CONTROLS,
     .help = "How fast keys and the stick turn it."},
    {"min_pitch", OPTION_NUMBER, FIELD(min_pitch), {.number = -89}, .range = {-90, 90},
     .unit = "degrees", .group = GROUP_CONTROLS, .role = ROLE_MIN_PITCH,
     .help = "How far down it can look, while it is level."},
    {"max_pitch", OPTION_NUMBER, FIELD(max_pitch), {.number = 89}, .range = {-90, 90},
     .unit = "degrees", .group = GROUP_CONTROLS, .role = ROLE_MAX_PITCH,
     .help = "How far up it can look, while it is level."},
    {"stick_dead_zone", OPTION_NUMBER, FIELD(controls.dead_zone), {.number = DEFAULT_DEAD_ZONE},
     .range = {0, 0.9}, .slider = {0, 0.5}, .group = GROUP_CONTROLS,
     .help = "The part of a gamepad stick's travel that does nothing."},
    {"keys", OPTION_CUSTOM, .lua_type = "CameraKeys", .flags = OPTION_NO_DEFAULT,
     .help = "Other keys for some actions, such as `{ turn_left = \"left\", run = { \"r\", \"pad_a\" } }`."},
};
// clang-format on

const OptionTable camera_options = {"camera", "What every camera has.", of_all, COUNT_OF(of_all),
                                    NULL};

const OptionTable steered_options = {"steered camera", "What every camera that takes input has.",
                                     of_steered, COUNT_OF(of_steered), &camera_options};

static const Option carried[] = {
    STATE_FIELD("eye", OPTION_POINT, FIELD(view.eye)),
    {"yaw", OPTION_NUMBER, .offset = FIELD(angles.yaw)},
    {"pitch", OPTION_NUMBER, .offset = FIELD(angles.pitch)},
    {"roll", OPTION_NUMBER, .offset = FIELD(angles.roll)},
    STATE_FIELD("up_axis", OPTION_DIRECTION, FIELD(up_axis)),
    STATE_FIELD("velocity", OPTION_POINT, FIELD(velocity)),
    STATE_FIELD("eased_move", OPTION_POINT, FIELD(eased_move)),
    STATE_FIELD("unturned_yaw", OPTION_NUMBER, FIELD(pending_turn.yaw)),
    STATE_FIELD("unturned_pitch", OPTION_NUMBER, FIELD(pending_turn.pitch)),
    STATE_FIELD("unturned_roll", OPTION_NUMBER, FIELD(pending_turn.roll)),
    {"stray_roll", OPTION_BOOLEAN, .offset = FIELD(inherited_roll)},
};

const OptionTable pose_state = {.options = carried, .count = COUNT_OF(carried)};
