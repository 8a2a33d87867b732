#include "script/api/camera/path_points.h"

#include "camera/controllers/path.h"
#include "script/api/camera/camera_value.h"
#include "script/api/options.h"
#include "script/errors/raise.h"
#include "script/origins.h"

enum { EDITED_POINT_LIMIT = 1000 }; // Edit mode shows only the curve of a longer path.

// Whether the value at `index` is a table with any of a point's options.
static bool has_option(lua_State *L, int index) {
    bool found = false;
    for (int i = 0; !found && lua_istable(L, index) && i < path_point_options.count; i++) {
        found = lua_getfield(L, index, path_point_options.options[i].name) != LUA_TNIL;
        lua_pop(L, 1);
    }
    return found;
}

// Reads the point on top of the stack. True if it is a table of options, and not only a place.
static bool read_point(lua_State *L, PathKey *point) {
    int top = lua_gettop(L);
    *point = PATH_POINT_EMPTY;
    bool has_options = has_option(L, top);
    Given given;
    if (has_options && lua_rawlen(L, top) == 0)
        options_read(L, top, &path_point_options, point, &given);
    else if (has_options || !to_point(L, top, &point->at) ||
             !(vec3_length(point->at) <= CAMERA_EXTENT))
        options_refuse(L, top, "points",
                       "a list of points such as { 0, 2, 5 } or { at = { 0, 2, 5 }, fov = 40 }");
    lua_settop(L, top);
    return has_options;
}

void path_points_read(lua_State *L, int self, int list) {
    lua_Unsigned length = lua_istable(L, list) ? lua_rawlen(L, list) : 0;
    if (length < 2 || length > SPLINE_POINT_LIMIT)
        options_refuse(L, list, "points", "a list of 2 to 100,000 points");
    int count = (int)length, top = lua_gettop(L), copy = top + 3;
    PathKey *points = lua_newuserdatauv(L, count * sizeof *points, 0);
    Vec3 *places = lua_newuserdatauv(L, count * sizeof *places, 0);
    lua_createtable(L, count, 0);
    bool keyed = false;
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, list, i + 1);
        keyed |= read_point(L, &points[i]);
        lua_pop(L, 1);
        push_vec3(L, places[i] = points[i].at);
        lua_rawseti(L, copy, i + 1);
        if (count <= EDITED_POINT_LIMIT)
            origins_note(L, ORIGIN_POINT, &path_point_options, &points[i], (uint32_t)i);
    }
    size_t size = path_memory_size(count);
    char *memory = lua_newuserdatauv(L, size + (keyed ? 2 * path_keys_size(count) : 0), 0);
    // The camera must not be left pointing into memory that an error lets Lua collect.
    Camera *camera = camera_binding_test(L, self), changed = *camera;
    Error error;
    // Once a camera has a curve, its duration is no longer one that its call gave.
    const Option *option = options_find(path_controller.options, "duration", NULL);
    double duration = path_curve(camera) ? 0 : option_get(option, camera).number;
    if (!path_set_points(&changed, memory, places, count, &error) ||
        (keyed && !path_set_keys(&changed, memory + size, points, count, duration, &error)))
        script_raise(L, &error);
    *camera = changed;
    if (script_scene(L)->phase == PHASE_LOADING) {
        lua_pushvalue(L, -1);
        lua_setiuservalue(L, self, CAMERA_START_SPLINE);
    }
    lua_setiuservalue(L, self, CAMERA_SPLINE);
    lua_setiuservalue(L, self, CAMERA_FIELDS);
    lua_settop(L, top);
}
