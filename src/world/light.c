#include "world/light.h"

#define FIELD(name) offsetof(Light, name)

// clang-format off
static const Option common[] = {
    {"color", OPTION_COLOR, FIELD(color), {.color = {1, 1, 1, 1}}, .help = "The light's colour."},
    {"intensity", OPTION_NUMBER, FIELD(intensity), {.number = 1}, .range = {0, 1000}, .slider = {0, 3},
     .help = "At 1, a surface that faces a white light shows exactly its own colour."},
    {"ambient", OPTION_NUMBER, FIELD(ambient), {.number = 0.3}, .range = {0, 1},
     .help = "The share of the light that reaches every surface, whichever way it faces."},
};

#define RANGE_OPTION                                                                               \
    {"range", OPTION_NUMBER, FIELD(range), .range = {0, 1e9}, .slider = {0, 100}, .unit = "m",     \
     .help = "The distance at which the light has faded to nothing; with 0 it never fades."}

static const Option at_camera[] = {RANGE_OPTION};

static const Option sun[] = {
    {"direction", OPTION_DIRECTION, FIELD(direction), {.vector = {-0.3, -0.8, -0.55}},
     .slider = {-1, 1}, .help = "The way that the light travels."},
    {"ambient", OPTION_NUMBER, FIELD(ambient), {.number = 0.3}, .range = {0, 1},
     .help = "The share of the light that comes from the sky and the ground, and reaches shadows."},
    {"shadows", OPTION_BOOLEAN, FIELD(shadows), {.boolean = true}, .help = "Whether it casts shadows."},
};

static const Option point[] = {
    {"at", OPTION_POINT, FIELD(position), {.vector = {0, 5, 0}}, .range = {-1e12, 1e12},
     .slider = {-20, 20}, .unit = "m", .help = "Where the light is."},
    RANGE_OPTION,
};

static const Option sky[] = {
    {"top", OPTION_COLOR, offsetof(Sky, top), {.color = {96 / 255.0, 150 / 255.0, 216 / 255.0, 1}},
     .help = "Its colour straight up."},
    {"horizon", OPTION_COLOR, offsetof(Sky, horizon), {.color = {220 / 255.0, 230 / 255.0, 238 / 255.0, 1}},
     .help = "Its colour at the horizon and below."},
};

static const Option fog[] = {
    {"near", OPTION_NUMBER, offsetof(Fog, near), .range = {0, 1e12}, .slider = {0, 200},
     .unit = "m", .help = "Where the fog begins."},
    {"far", OPTION_NUMBER, offsetof(Fog, far), {.number = 100}, .range = {0, 1e12},
     .slider = {1, 1000}, .unit = "m", .help = "Where it hides everything."},
    {"color", OPTION_COLOR, offsetof(Fog, color), .flags = OPTION_NO_DEFAULT,
     .help = "The fog's colour; the background's if left out."},
};
// clang-format on

static const OptionTable common_options = {"light", "What every light has.", common,
                                           COUNT_OF(common), NULL};

const OptionTable light_options[LIGHT_KIND_COUNT] = {
    [LIGHT_AT_CAMERA] = {"light.at_camera", "A light that goes where the camera goes.", at_camera,
                         COUNT_OF(at_camera), &common_options},
    [LIGHT_SUN] = {"light.sun", "A distant light, the same everywhere.", sun, COUNT_OF(sun),
                   &common_options},
    [LIGHT_POINT] = {"light.point", "A lamp that shines from one place.", point, COUNT_OF(point),
                     &common_options},
};

const OptionTable sky_options = {"sky", "A background that shades from the horizon upwards.", sky,
                                 COUNT_OF(sky), NULL};

const OptionTable fog_options = {"fog", "Haze that thickens with distance from the eye.", fog,
                                 COUNT_OF(fog), NULL};

Light light_default(LightKind kind) {
    Light light = {.kind = kind};
    options_reset(&light_options[kind], &light);
    return light;
}
