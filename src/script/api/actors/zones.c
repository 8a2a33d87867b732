#include "script/api/actors/zones.h"

#include "camera/zone.h"
#include "panes/zone_guides.h"
#include "script/api/actors/character_value.h"
#include "script/api/camera/camera_value.h"
#include "script/api/camera/target_value.h"
#include "script/origins.h"

#include <assert.h>

enum { ZONE_LIMIT = 256 };

// Its userdata is kept in the registry under its own address, and its user value is its camera.
typedef struct ZoneValue {
    Zone zone;
    char name[NAME_CAPACITY];
    Camera *camera; // Or NULL.
} ZoneValue;

// A userdata, kept in the registry under its own address.
typedef struct Zones {
    ZoneValue *list[ZONE_LIMIT];
    int count;
    Shape guides[ZONE_LIMIT * ZONE_GUIDE_COUNT];
    int latest_entry;
    const ZoneValue *winner; // NULL outside every zone.
    const Camera *chosen;    // The camera that the winner switched to.
} Zones;

static const ApiType zone_type;
static const char home_key; // In the registry: the camera to use again outside every zone.

// ---- Switching

// The zone whose blend a change of winner uses: the new one, except on the way out of every zone
// or out of one with a higher priority. They are not both NULL.
static const Zone *zone_to_blend_by(const ZoneValue *before, const ZoneValue *winner) {
    bool steps_out =
        before &&
        (!winner || (before->zone.entry == 0 && before->zone.priority > winner->zone.priority));
    const ZoneValue *cause = steps_out ? before : winner;
    assert(cause);
    return &cause->zone;
}

static void switch_to(lua_State *L, const ZoneValue *winner) {
    Scene *scene = script_scene(L);
    Zones *zones = scene->zones;
    const Zone *cause = zone_to_blend_by(zones->winner, winner);
    const Zone *crossed = winner ? &winner->zone : cause;
    if (zones->winner && zones->winner->zone.crossing > crossed->crossing)
        crossed = &zones->winner->zone;
    const Camera *before = active_camera(scene);
    // A camera that the script chose meanwhile is the one to go back to.
    if (before != zones->chosen) {
        camera_binding_push_active(L);
        lua_rawsetp(L, LUA_REGISTRYINDEX, &home_key);
    }
    zones->winner = winner;
    zones->chosen = winner ? winner->camera : NULL;
    if (winner)
        camera_push(L, winner->camera);
    else
        lua_rawgetp(L, LUA_REGISTRYINDEX, &home_key);
    bool cuts = !scene->stepped || target_has_teleported(&cause->watch);
    camera_activate(L, lua_gettop(L), cuts ? 0 : cause->blend, cause->easing);
    // The blend and the stages date from the crossing, so that they agree at any frame rate.
    Blend *blend = &scene->camera_binding->blend;
    if (!cuts && blend_active(blend) != before && crossed->crossing > 0) {
        if (blend->count > 1)
            blend->layers[blend->count - 1].elapsed = -crossed->crossing * scene->dt;
        blend_active(blend)->crossing =
            (Crossing){target_point(&crossed->watch), crossed->overshoot};
    }
    lua_pop(L, 1);
}

static void show_zones(Zones *zones, PaneLayout *layout) {
    for (int i = 0; i < zones->count; i++)
        zone_guides_make(zones->guides + (size_t)i * ZONE_GUIDE_COUNT, &zones->list[i]->zone,
                         zones->list[i] == zones->winner);
    for (int i = 0; i < layout->pane_count; i++) {
        layout->panes[i].guides = zones->guides;
        layout->panes[i].outside_guide_count = zones->count * ZONE_GUIDE_COUNT;
    }
}

void zones_step(lua_State *L, void *scene) {
    Zones *zones = ((Scene *)scene)->zones;
    const ZoneValue *winner = NULL;
    for (int i = 0; i < zones->count; i++) {
        ZoneValue *value = zones->list[i];
        zone_update(&value->zone, &zones->latest_entry);
        if (value->camera && zone_outranks(&value->zone, winner ? &winner->zone : NULL))
            winner = value;
    }
    if (winner != zones->winner || (winner && winner->camera != zones->chosen))
        switch_to(L, winner);
    show_zones(zones, &((Scene *)scene)->pane_layout);
}

// ---- Saved state

void zones_save(lua_State *L) {
    const Scene *scene = script_scene(L);
    const Zones *zones = scene->zones;
    lua_newtable(L);
    lua_newtable(L);
    for (int i = 0; i < zones->count; i++)
        put_number(L, zones->list[i]->name, zones->list[i]->zone.entry);
    lua_setfield(L, -2, "entries");
    if (!zones->winner) return;

    lua_pushstring(L, zones->winner->name);
    lua_setfield(L, -2, "winner");
    lua_pushboolean(L, active_camera(scene) == zones->chosen);
    lua_setfield(L, -2, "is_shown");
    lua_rawgetp(L, LUA_REGISTRYINDEX, &home_key);
    int home = camera_value_of(camera_binding_test(L, -1))->number;
    lua_pop(L, 1);
    // The camera that the file starts with is left out, as an edit may give it another number.
    if (home != scene->camera_binding->first) put_number(L, "home", home);
}

void zones_restore(lua_State *L, int saved) {
    Scene *scene = script_scene(L);
    Zones *zones = scene->zones;
    int top = lua_gettop(L), entries = top + 1;
    if (lua_getfield(L, saved, "entries") != LUA_TTABLE) return;
    bool has_winner = lua_getfield(L, saved, "winner") == LUA_TSTRING;
    zones->winner = NULL;
    zones->chosen = NULL;
    for (int i = 0; i < zones->count; i++) {
        ZoneValue *value = zones->list[i];
        value->zone.entry = (int)get_saved_number(L, entries, value->name);
        zones->latest_entry = max_int(zones->latest_entry, value->zone.entry);
        if (has_winner && value->camera && text_equal(value->name, lua_tostring(L, entries + 1)))
            zones->winner = value;
    }
    lua_getfield(L, saved, "is_shown");
    bool is_shown = lua_toboolean(L, -1);
    if (camera_push_loaded(L, (int)get_saved_number(L, saved, "home")) ||
        camera_push_loaded(L, scene->camera_binding->first)) {
        // The zone that chose the camera has been edited away.
        if (is_shown && !zones->winner) camera_activate(L, lua_gettop(L), 0, EASING_IN_OUT);
        lua_rawsetp(L, LUA_REGISTRYINDEX, &home_key);
        if (zones->winner) zones->chosen = is_shown ? active_camera(scene) : zones->winner->camera;
    } else {
        zones->winner = NULL;
    }
    lua_settop(L, top);
}

// ---- Lua

// The zone is at `self`, and the value at `index`.
static void read_custom(lua_State *L, int self, const Option *option, int index) {
    ZoneValue *value = api_test(L, self, &zone_type);
    if (text_equal(option->name, "watch")) {
        value->zone.watch = check_target(L, index, option->name);
    } else if (text_equal(option->name, "camera")) {
        Camera *camera = camera_binding_test(L, index);
        if (!camera && !lua_isnil(L, index))
            options_refuse(L, index, "camera", "a camera, such as camera.fixed {}");
        value->camera = camera;
        lua_pushvalue(L, index);
        lua_setiuservalue(L, self, 1);
    }
}

static void add_to_scene(lua_State *L, ZoneValue *value) {
    Scene *scene = script_scene(L);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, value);
    if (!scene->zones) {
        Zones *zones = memset(lua_newuserdatauv(L, sizeof *zones, 0), 0, sizeof *zones);
        lua_rawsetp(L, LUA_REGISTRYINDEX, zones);
        scene->zones = zones;
    }
    scene->zones->list[scene->zones->count++] = value;

    CallSite site = script_call_site(L);
    origins_note(L, ORIGIN_ZONE, &zone_options, &value->zone, 0);
    knobs_count_call(&scene->knobs, site, zone_options.name);
    knobs_add(&scene->knobs, (KnobSource){.kind = KNOB_ZONE,
                                          .prefix = value->name,
                                          .callee = zone_options.name,
                                          .table = &zone_options,
                                          .object = value,
                                          .declared = value,
                                          .site = site});
}

static int make_zone(lua_State *L) {
    Scene *scene = script_scene(L);
    if (scene->phase != PHASE_LOADING)
        script_fail(L, "zone{} may be called only while the file loads; to move one later, assign "
                       "its 'at'");
    int count = scene->zones ? scene->zones->count : 0;
    if (count == ZONE_LIMIT) script_fail(L, "too many zones: the limit is %d", ZONE_LIMIT);
    lua_settop(L, 1);
    ZoneValue *value = api_new(L, &zone_type, sizeof *value, 1);
    *value = (ZoneValue){0};
    options_reset(&zone_options, &value->zone);
    Given given;
    options_read(L, 1, &zone_options, &value->zone, &given);
    name_read_numbered(L, &given, &zone_options, count, value->name);
    if (scene->characters)
        value->zone.watch = (Target){1, {{.character = &scene->characters[0]->character}}};
    for (int i = 0; i < given.count; i++)
        if (given.slots[i]) read_custom(L, 2, given.options[i], given.slots[i]);
    if (value->zone.watch.count == 0)
        script_fail(L, "zone needs the option 'watch', as there is no character yet");
    lua_settop(L, 2);
    add_to_scene(L, value);
    return 1;
}

static int zone_index(lua_State *L) {
    const ZoneValue *value = api_check(L, 1, &zone_type);
    const Option *option = options_lookup(L, 2, &zone_options);
    const char *name = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "";
    if (option && option->type != OPTION_CUSTOM)
        push_option(L, option, option_get(option, &value->zone));
    else if (text_equal(name, "inside"))
        lua_pushboolean(L, value->zone.entry > 0);
    else if (text_equal(name, "watch"))
        push_target(L, &value->zone.watch);
    else if (text_equal(name, "camera"))
        lua_getiuservalue(L, 1, 1);
    else if (text_equal(name, "name"))
        lua_pushstring(L, value->name);
    else
        return api_index_method(L, &zone_type);
    return 1;
}

static int zone_newindex(lua_State *L) {
    ZoneValue *value = api_check(L, 1, &zone_type);
    const Option *option = options_check_name(L, 2, &zone_options);
    if (option->flags & OPTION_AT_CREATION)
        script_fail(L, "'%s' can only be given when the zone is made", option->name);
    if (option->type == OPTION_CUSTOM)
        read_custom(L, 1, option, 3);
    else
        option_put(option, &value->zone, check_option(L, 3, option));
    script_note_assignment(L, value, option);
    return 0;
}

static const ApiType zone_type = {
    .name = "Zone",
    .help = "A zone. Each of its options is also a field, to read and to assign.",
    .fields = (const ApiField[]){{"inside", "boolean",
                                  "Whether its target was in it at the last step. Read only."},
                                 {0}},
    .metamethods = (const luaL_Reg[]){{"__index", zone_index}, {"__newindex", zone_newindex}, {0}},
    .options = &zone_options,
};

static const ApiFunction functions[] = {
    {"zone", make_zone, "(options: Options): Zone", .options = &zone_options},
    {0},
};

const ApiArea zones_area = {
    .title = "Zones",
    .help = "Zones choose the camera by where a target is. The outside view shows their boxes.",
    .functions = functions,
    .types = (const ApiType *const[]){&zone_type, NULL},
};
