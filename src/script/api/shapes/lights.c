// Lights. A script's light is a value of its own until scene{} takes it, and from then on it reads
// and writes the world's.
#include "script/api/shapes/lights.h"

#include "base/text.h"
#include "script/api/options.h"
#include "script/origins.h"

typedef struct LightValue {
    Light *live; // Points at `own`, or into the world.
    Light own, declared;
    CallSite site;
} LightValue;

static const ApiType light_type;

static int light_call(lua_State *L) {
    const OptionTable *table = api_data(L);
    Light light = light_default((LightKind)(table - light_options));
    Given given;
    options_read(L, 1, table, &light, &given);
    LightValue *value = api_new(L, &light_type, sizeof *value, 0);
    *value = (LightValue){&value->own, light, light, script_call_site(L)};
    origins_note(L, ORIGIN_LIGHT, table, &light, 0);
    knobs_count_call(&script_scene(L)->knobs, value->site, table->name);
    return 1;
}

static int light_index(lua_State *L) {
    const LightValue *value = api_check(L, 1, &light_type);
    const Option *option = options_check_name(L, 2, &light_options[value->live->kind]);
    push_option(L, option, option_get(option, value->live));
    return 1;
}

static int light_newindex(lua_State *L) {
    const LightValue *value = api_check(L, 1, &light_type);
    const Option *option = options_check_name(L, 2, &light_options[value->live->kind]);
    option_put(option, value->live, check_option(L, 3, option));
    script_note_assignment(L, value->live, option);
    return 0;
}

static void add_knobs(Scene *scene, int place, Light declared, CallSite site) {
    char prefix[16] = "light";
    if (place > 0) text_append(prefix, sizeof prefix, "%d", place + 1);
    const OptionTable *table = &light_options[declared.kind];
    knobs_add(&scene->knobs, (KnobSource){.kind = KNOB_LIGHT,
                                          .prefix = prefix,
                                          .callee = table->name,
                                          .table = table,
                                          .object = &scene->world->lights[place],
                                          .declared = &declared,
                                          .site = site});
}

static LightValue *check_light(lua_State *L, int index) {
    LightValue *value = api_test(L, index, &light_type);
    if (!value)
        options_refuse(L, index, "light", "a light such as light.sun {}, or a list of them");
    return value;
}

// Reads one light or a list of them, and returns the count.
static int check_lights(lua_State *L, int index, LightValue *lights[LIGHT_LIMIT]) {
    if (!is_list(L, index)) {
        lights[0] = check_light(L, index);
        return 1;
    }
    int count = 0;
    while (count < (lua_Integer)lua_rawlen(L, index)) {
        lua_rawgeti(L, index, count + 1);
        LightValue *value = check_light(L, lua_gettop(L));
        lua_pop(L, 1);
        for (int i = 0; i < count; i++)
            if (lights[i] == value) script_fail(L, "'light' lists the same light twice");
        if (count == LIGHT_LIMIT) script_fail(L, "too many lights: the limit is %d", LIGHT_LIMIT);
        lights[count++] = value;
    }
    return count;
}

void lights_declare(lua_State *L, int index) {
    Scene *scene = script_scene(L);
    World *world = scene->world;
    if (!index) {
        add_knobs(scene, 0, world->lights[0], (CallSite){0});
        return;
    }
    LightValue *lights[LIGHT_LIMIT];
    int count = check_lights(L, index, lights);
    world->light_count = count;
    for (int i = 0; i < count; i++) {
        world->lights[i] = lights[i]->own;
        lights[i]->live = &world->lights[i];
        add_knobs(scene, i, lights[i]->declared, lights[i]->site);
    }
}

static const ApiType light_type = {
    .name = "Light",
    .help = "One of the scene's lights. Each of its options can be read and assigned.",
    .fields =
        (const ApiField[]){
            {"color", "Color", "Its colour."},
            {"intensity", "number", "Its brightness."},
            {"ambient", "number", "The share of it that reaches every surface."},
            {"direction", "Point", "The way that a sun's light travels."},
            {"shadows", "boolean", "Whether a sun casts shadows."},
            {"at", "Point", "Where a point light is."},
            {"range", "number", "Where a light that is not a sun has faded to nothing."},
            {0},
        },
    .metamethods =
        (const luaL_Reg[]){{"__index", light_index}, {"__newindex", light_newindex}, {0}},
};

static const ApiType sky_type = {.name = "Sky", .help = "What `sky` makes, for a `background`."};

static int sky_call(lua_State *L) {
    Sky sky;
    Given given;
    options_reset(&sky_options, &sky);
    options_read(L, 1, &sky_options, &sky, &given);
    *(Sky *)api_new(L, &sky_type, sizeof sky, 0) = sky;
    return 1;
}

Sky check_background(lua_State *L, int index) {
    const Sky *sky = api_test(L, index, &sky_type);
    if (sky) return *sky;
    if (lua_isfunction(L, index)) options_refuse(L, index, "background", "a colour, or sky {}");
    Color color = check_color(L, index, "background");
    return (Sky){color, color};
}

#define LIGHT(name, kind)                                                                          \
    {                                                                                              \
        name, light_call, "(options?: Options): Light", NULL, &light_options[kind],                \
            &light_options[kind]                                                                   \
    }

static const ApiFunction functions[] = {
    LIGHT("light.at_camera", LIGHT_AT_CAMERA),
    LIGHT("light.sun", LIGHT_SUN),
    LIGHT("light.point", LIGHT_POINT),
    {"sky", sky_call, "(options?: Options): Sky", .options = &sky_options},
    {0},
};

const ApiArea lights_area = {
    .title = "Lights",
    .help = "A light shines once it is given to `scene`, alone or in a list of up to 8. A scene "
            "that names none has a sun.",
    .functions = functions,
    .types = (const ApiType *const[]){&light_type, &sky_type, NULL},
};
