// Meshes and terrains from Lua. Their vertices and triangles are gathered in a userdata, so that an
// error part way leaks nothing and the limit on Lua's memory covers them.
#include "script/api/shapes/mesh_template.h"

#include "math/scalar.h"
#include "script/sandbox/guard.h"
#include "world/polygon.h"
#include "world/terrain.h"

typedef struct Geometry {
    Vertex *vertices;
    Triangle *triangles;
    size_t vertex_count, triangle_count;
} Geometry;

static Geometry push_geometry(lua_State *L, size_t vertex_count, size_t triangle_count) {
    guard_poll_now(L);
    size_t size = vertex_count * sizeof(Vertex) + triangle_count * sizeof(Triangle);
    Vertex *vertices = lua_newuserdatauv(L, size, 0);
    return (Geometry){vertices, (Triangle *)(vertices + vertex_count), vertex_count,
                      triangle_count};
}

static Shape *finish_template(const ShapeCall *call, ShapeTemplate *template, MeshSource source,
                              bool painted) {
    template->mesh = source;
    template->mesh_hash = mesh_source_hash(&template->mesh);
    Shape *shape = &template->figure.parts[template->figure.count++];
    *shape = call->style;
    shape->kind = SHAPE_MESH;
    shape->position = shape_call_anchor(call);
    shape->size = (vec3s){{1, 1, 1}};
    if (painted && !given_has(&call->given, "color")) shape->color = RGBA_WHITE;
    return shape;
}

static size_t list_length(lua_State *L, int list, const char *name, const char *wanted) {
    if (!lua_istable(L, list)) options_refuse(L, list, name, wanted);
    return lua_rawlen(L, list);
}

// Raises about the item on top of the stack.
static _Noreturn void refuse_item(lua_State *L, const char *list, size_t place,
                                  const char *wanted) {
    char got[DESCRIPTION_CAPACITY];
    script_fail(L, "item %zu of '%s' should be %s, got %s", place + 1, list, wanted,
                script_describe(L, -1, got));
}

static size_t count_triangles(lua_State *L, int faces, size_t vertex_count) {
    if (!faces && vertex_count % 3 != 0)
        script_fail(L, "with no 'faces', each three vertices make a triangle, but there are %zu",
                    vertex_count);
    if (!faces) return vertex_count / 3;
    size_t count = 0, face_count = list_length(L, faces, "faces", "a list such as {{1, 2, 3}}");
    for (size_t i = 0; i < face_count; i++) {
        if (lua_rawgeti(L, faces, (lua_Integer)i + 1) != LUA_TTABLE || lua_rawlen(L, -1) < 3)
            refuse_item(L, "faces", i, "three or more vertex numbers, such as {1, 2, 3}");
        count += lua_rawlen(L, -1) - 2;
        lua_pop(L, 1);
        if (count > WORLD_TRIANGLE_LIMIT)
            script_fail(L, "too many triangles in a mesh: the limit is %d million",
                        WORLD_TRIANGLE_LIMIT / 1000000);
    }
    return count;
}

// One corner of the face on top of the stack.
static uint32_t read_corner(lua_State *L, size_t face, size_t corner, size_t vertex_count) {
    bool is_number = lua_rawgeti(L, -1, (lua_Integer)corner + 1) == LUA_TNUMBER;
    lua_Integer number = is_number ? lua_tointeger(L, -1) : 0;
    char got[DESCRIPTION_CAPACITY];
    if (number < 1 || (size_t)number > vertex_count)
        script_fail(L, "face %zu wants vertex numbers from 1 to %zu, got %s", face + 1,
                    vertex_count, script_describe(L, -1, got));
    lua_pop(L, 1);
    return (uint32_t)number - 1;
}

// Replaces the userdata at `slot` with room for a face's working memory, then its corners.
static char *reserve_face(lua_State *L, int slot, size_t count) {
    size_t size = count * sizeof(uint32_t) + polygon_scratch_size(count);
    if (lua_rawlen(L, slot) < size) {
        lua_newuserdatauv(L, size, 0);
        lua_replace(L, slot);
    }
    return lua_touserdata(L, slot);
}

static void read_faces(lua_State *L, int faces, Geometry geometry) {
    size_t made = 0;
    for (; !faces && made < geometry.triangle_count; made++) {
        uint32_t first = 3 * (uint32_t)made;
        geometry.triangles[made] = (Triangle){{first, first + 1, first + 2}};
    }
    lua_pushnil(L);
    int slot = lua_gettop(L);
    for (size_t face = 0; made < geometry.triangle_count; face++) {
        lua_rawgeti(L, faces, (lua_Integer)face + 1);
        size_t count = lua_istable(L, -1) ? lua_rawlen(L, -1) : 0;
        // A weak table may have changed since its faces were counted.
        if (count < 3 || count - 2 > geometry.triangle_count - made)
            refuse_item(L, "faces", face, "a list of vertex numbers");
        char *scratch = reserve_face(L, slot, count);
        uint32_t *corners = (uint32_t *)(scratch + polygon_scratch_size(count));
        for (size_t i = 0; i < count; i++)
            corners[i] = read_corner(L, face, i, geometry.vertex_count);
        polygon_triangulate((FacePolygon){geometry.vertices, corners, (uint32_t)count}, scratch,
                            geometry.triangles + made);
        made += count - 2;
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

// Returns the bounds of the vertices.
static Box read_positions(lua_State *L, int list, Geometry geometry) {
    Box bounds = BOX_EMPTY;
    for (size_t i = 0; i < geometry.vertex_count; i++) {
        Vec3 point;
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        if (!to_point(L, lua_gettop(L), &point) || !(vec3_length(point) <= VERTEX_EXTENT))
            refuse_item(L, "vertices", i, "a point {x, y, z} within 1e9 m");
        lua_pop(L, 1);
        geometry.vertices[i] = (Vertex){.position = vec3_to_floats(point), .color = RGBA_WHITE};
        bounds = box_union(bounds, box_at(geometry.vertices[i].position));
    }
    return bounds;
}

// The stack index of a list that has an item for each vertex, or 0 if it was not given.
static int vertex_list(const ShapeCall *call, const char *name, size_t vertex_count) {
    int list = given_slot(&call->given, name);
    size_t length = list ? list_length(call->L, list, name, "a list") : vertex_count;
    if (length != vertex_count)
        script_fail(call->L, "'%s' wants an item for each of the %zu vertices, got %zu", name,
                    vertex_count, length);
    return list;
}

static void read_colors(lua_State *L, int list, Geometry geometry) {
    for (size_t i = 0; i < geometry.vertex_count; i++) {
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        geometry.vertices[i].color = rgba_from_color(check_color(L, -1, "colors"));
        lua_pop(L, 1);
    }
}

static void read_normals(lua_State *L, int list, Geometry geometry) {
    for (size_t i = 0; i < geometry.vertex_count; i++) {
        Vec3 normal;
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        if (!to_point(L, lua_gettop(L), &normal) || !vec3_is_finite(normal))
            refuse_item(L, "normals", i, "a direction {x, y, z}");
        lua_pop(L, 1);
        geometry.vertices[i].normal = vec3_to_floats(vec3_normalize_or(normal, (Vec3){0}));
    }
}

// One part of the {u, v} on top of the stack.
static float read_uv_part(lua_State *L, size_t vertex, int part) {
    int top = lua_gettop(L);
    bool is_number = lua_istable(L, top) && lua_rawgeti(L, top, part) == LUA_TNUMBER;
    double value = is_number ? lua_tonumber(L, -1) : NAN;
    lua_settop(L, top);
    if (!(fabs(value) <= VERTEX_EXTENT)) refuse_item(L, "uvs", vertex, "two numbers, {u, v}");
    return (float)value;
}

static void read_uvs(lua_State *L, int list, Geometry geometry) {
    for (size_t i = 0; i < geometry.vertex_count; i++) {
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        geometry.vertices[i].u = read_uv_part(L, i, 1);
        geometry.vertices[i].v = read_uv_part(L, i, 2);
        lua_pop(L, 1);
    }
}

static void lay_uvs_from_above(Geometry geometry, Box bounds) {
    Vec3 size = box_size(bounds);
    for (size_t i = 0; i < geometry.vertex_count; i++) {
        Vertex *vertex = &geometry.vertices[i];
        vertex->u = size.x > 0 ? (float)((vertex->position.x - bounds.min[0]) / size.x) : 0;
        vertex->v = size.z > 0 ? (float)((vertex->position.z - bounds.min[2]) / size.z) : 0;
    }
}

void shape_template_make_mesh(const ShapeCall *call, ShapeTemplate *template) {
    lua_State *L = call->L;
    int vertices = given_slot(&call->given, "vertices"), faces = given_slot(&call->given, "faces");
    size_t count = list_length(L, vertices, "vertices", "a list of points");
    if (count > (size_t)3 * WORLD_TRIANGLE_LIMIT)
        script_fail(L, "too many vertices in a mesh: the limit is %d million",
                    3 * WORLD_TRIANGLE_LIMIT / 1000000);
    int colors = vertex_list(call, "colors", count), uvs = vertex_list(call, "uvs", count);
    int normals = vertex_list(call, "normals", count);
    Geometry geometry = push_geometry(L, count, count_triangles(L, faces, count));
    Box bounds = read_positions(L, vertices, geometry);
    read_faces(L, faces, geometry);
    if (geometry.triangle_count == 0) return;
    if (colors) read_colors(L, colors, geometry);
    if (normals) read_normals(L, normals, geometry);
    if (uvs)
        read_uvs(L, uvs, geometry);
    else
        lay_uvs_from_above(geometry, bounds);

    MeshSource source = {.vertices = geometry.vertices,
                         .triangles = geometry.triangles,
                         .vertex_count = count,
                         .triangle_count = geometry.triangle_count,
                         .smooth = call->options.smooth || normals,
                         .has_normals = normals};
    Shape *shape = finish_template(call, template, source, colors);
    shape->size = vec3_to_floats(call->options.size);
    if (isnan(call->options.on.x)) return;
    Vec3 base = {box_center(bounds).x, bounds.min[1], box_center(bounds).z};
    base = shape_turn(shape, vec3_mul(base, vec3_from_floats(shape->size)));
    shape->position = vec3_sub(shape->position, base);
}

static void push_call_at(lua_State *L, int function, Vec3 point) {
    lua_pushvalue(L, function);
    lua_pushnumber(L, point.x);
    lua_pushnumber(L, point.z);
}

static float ask_height(lua_State *L, int function, Vec3 point) {
    push_call_at(L, function, point);
    lua_call(L, 2, 1);
    double height = lua_readnumber(L, -1);
    char got[DESCRIPTION_CAPACITY];
    if (!(fabs(height) <= VERTEX_EXTENT))
        script_fail(L,
                    "'height' should return a number within 1e9, but at x = %g, z = %g it gave %s",
                    point.x, point.z, script_describe(L, -1, got));
    lua_pop(L, 1);
    return (float)height;
}

static Rgba ask_paint(lua_State *L, int function, Vec3 point, double height, double slope) {
    push_call_at(L, function, point);
    lua_pushnumber(L, height);
    lua_pushnumber(L, slope);
    lua_call(L, 4, 1);
    if (lua_isnil(L, -1))
        script_fail(L, "'paint' should return a colour, but at x = %g, z = %g it gave nil", point.x,
                    point.z);
    Color color = check_color(L, -1, "paint");
    lua_pop(L, 1);
    return rgba_from_color(color);
}

// Working out the slopes is a tenth of a terrain's time, so it is done only if they are read.
static bool takes_slope(lua_State *L, int function) {
    lua_Debug painter;
    lua_pushvalue(L, function);
    lua_getinfo(L, ">u", &painter);
    return painter.nparams >= 4 || painter.isvararg;
}

void shape_template_make_terrain(const ShapeCall *call, ShapeTemplate *template) {
    lua_State *L = call->L;
    int height = given_function(L, &call->given, "height", "a function of x and z");
    int paint = given_function(L, &call->given, "paint", "a function of x and z");
    Terrain terrain = terrain_plan(call->options.size, call->options.cells);
    Vertex *vertices = push_geometry(L, terrain_vertex_count(&terrain), 0).vertices;
    terrain_lay_out(&terrain, vertices);
    MeshSource source = terrain_source(&terrain, vertices, call->options.smooth);

    Vec3 middle = shape_call_anchor(call);
    for (size_t i = 0; i < source.vertex_count; i++)
        vertices[i].position.y =
            ask_height(L, height, vec3_add(middle, terrain_point(&terrain, i)));
    bool needs_slope = paint && takes_slope(L, paint);
    for (size_t i = 0; paint && i < source.vertex_count; i++) {
        double slope = needs_slope ? degrees(acos(terrain_normal(&source, i).y)) : 0;
        vertices[i].color = ask_paint(L, paint, vec3_add(middle, terrain_point(&terrain, i)),
                                      vertices[i].position.y, slope);
    }
    finish_template(call, template, source, paint);
}
