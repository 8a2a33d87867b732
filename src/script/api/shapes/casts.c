// Rays and moving spheres, for scripts that pick things or do their own collisions.
#include "script/api/values.h"
#include "world/collide/cast.h"

static Vec3 check_direction(lua_State *L, int index) {
    Vec3 direction = vec3_normalize_or(check_point(L, index), (Vec3){0});
    if (vec3_equal(direction, (Vec3){0})) script_refuse(L, index, "a direction that is not zero");
    return direction;
}

static double check_length(lua_State *L, int index, const char *wanted) {
    double length = lua_readnumber(L, index);
    if (!(length >= 0)) script_refuse(L, index, wanted);
    return length;
}

static int push_first_hit(lua_State *L, Cast cast, int distance) {
    cast.distance = lua_isnoneornil(L, distance)
                        ? INFINITY
                        : check_length(L, distance, "a distance of 0 or more");
    World *world = script_scene(L)->world;
    world_index_loaded(world);
    Hit hit;
    if (!world_cast(world, cast, &hit)) {
        lua_pushnil(L);
        return 1;
    }
    lua_Integer id = hit.shape->id;
    Vec3 velocity = motion_velocity(&world->motion, hit.shape, hit.point);
    lua_createtable(L, 0, 5);
    put_vec3(L, "point", hit.point);
    put_vec3(L, "normal", vec3_add(hit.normal, (Vec3){0})); // Adding zero turns -0 into 0.
    put_number(L, "distance", hit.distance);
    put_vec3(L, "velocity", velocity);
    lua_pushinteger(L, id);
    lua_setfield(L, -2, "shape");
    return 1;
}

static Cast check_ray(lua_State *L) {
    Vec3 origin = check_point(L, 1);
    return (Cast){.origin = origin, .direction = check_direction(L, 2)};
}

static int raycast_call(lua_State *L) {
    return push_first_hit(L, check_ray(L), 3);
}

static int spherecast_call(lua_State *L) {
    Cast cast = check_ray(L);
    cast.radius = fmin(check_length(L, 3, "a radius of 0 or more"), WORLD_EXTENT);
    return push_first_hit(L, cast, 4);
}

static int pick_call(lua_State *L) {
    Cast cast = check_ray(L);
    cast.all = true;
    world_prepare_pick(script_scene(L)->world);
    return push_first_hit(L, cast, 3);
}

static const ApiType hit_type = {
    .name = "Hit",
    .help = "Where a cast first met something.",
    .fields =
        (const ApiField[]){
            {"point", "vec3", "The place on the surface."},
            {"normal", "vec3", "The direction straight out of the surface there, of length 1."},
            {"distance", "number", "How far the ray, or the sphere's centre, travelled."},
            {"velocity", "vec3", "How fast a solid made in `draw` is moving at that place."},
            {"shape", "integer", "What the call that made the shape returned."},
            {0},
        },
};

static const ApiFunction functions[] = {
    {"raycast", raycast_call, "(origin: Point, direction: Point, distance?: number): Hit?",
     .help = "The first solid shape along a ray, or nil if there is none within the distance."},
    {"spherecast", spherecast_call,
     "(origin: Point, direction: Point, radius: number, distance?: number): Hit?",
     .help = "The first solid shape that a moving sphere touches, or nil. One that it touches "
             "already stops it only if it is moving further in."},
    {"pick", pick_call, "(origin: Point, direction: Point, distance?: number): Hit?",
     .help = "The first shape along a ray, solid or not, or nil."},
    {0},
};

const ApiArea casts_area = {
    .title = "Casts",
    .help =
        "A cast meets the static shapes made so far, and drawn shapes where they stood on the "
        "frame before. It passes out of a cube, cylinder, cone or sphere that it starts inside.",
    .functions = functions,
    .types = (const ApiType *const[]){&hit_type, NULL},
};
