#include "script/api/camera/camera_methods.h"

#include "script/api/camera/camera_value.h"
#include "script/api/camera/target_value.h"

// Argument 2, which is a point or any other target.
static Vec3 check_target_point(lua_State *L) {
    Target target;
    return to_target(L, 2, &target) ? target_point(&target) : check_point(L, 2);
}

static int look_at(lua_State *L) {
    Camera *camera = &check_camera(L, 1)->camera;
    camera_look_at(camera, check_target_point(L));
    return 0;
}

static int snap(lua_State *L) {
    camera_snap(&check_camera(L, 1)->camera);
    return 0;
}

static Viewport viewport_of(lua_State *L) {
    return script_scene(L)->input->now.viewport;
}

static int get_view_matrix(lua_State *L) {
    View view = camera_view(&check_camera(L, 1)->camera);
    Matrix matrix = view_matrix(&view);
    push_matrix(L, &matrix);
    return 1;
}

void push_projection_matrix(lua_State *L, const View *view, double usual_aspect) {
    double aspect = check_number_or(L, 2, usual_aspect);
    if (aspect < 1e-6) script_refuse(L, 2, "a width over a height, above 0");
    Matrix matrix = view_projection_matrix(view, aspect);
    push_matrix(L, &matrix);
}

static int get_projection_matrix(lua_State *L) {
    View view = camera_view(&check_camera(L, 1)->camera);
    push_projection_matrix(L, &view, viewport_aspect(viewport_of(L)));
    return 1;
}

static int set_view_matrix(lua_State *L) {
    Camera *camera = &check_camera(L, 1)->camera;
    bool given = !lua_isnoneornil(L, 2);
    Matrix matrix = given ? check_matrix(L, 2) : MATRIX_IDENTITY;
    Error error;
    if (!camera_set_view_matrix(camera, given ? &matrix : NULL, &error)) script_raise(L, &error);
    return 0;
}

static const Option depth_range_options[] = {
    {"near_z", OPTION_NUMBER, offsetof(DepthRange, near_z), .range = {-1e9, 1e9},
     .flags = OPTION_REQUIRED, .help = "The z in NDC that the matrix gives the near plane."},
    {"far_z", OPTION_NUMBER, offsetof(DepthRange, far_z), .range = {-1e9, 1e9},
     .flags = OPTION_REQUIRED, .help = "The same for the far plane."},
};

static const OptionTable depth_range_table = {"depth range", .options = depth_range_options,
                                              .count = COUNT_OF(depth_range_options)};

static DepthRange check_depth_range(lua_State *L, int index) {
    DepthRange range = {0};
    if (lua_isnoneornil(L, index)) return range;
    Given given;
    options_read(L, index, &depth_range_table, &range, &given);
    if (fabs(range.far_z - range.near_z) < 1e-9) script_fail(L, "'near_z' and 'far_z' must differ");
    return range;
}

static int set_projection_matrix(lua_State *L) {
    Camera *camera = &check_camera(L, 1)->camera;
    bool given = !lua_isnoneornil(L, 2);
    Matrix matrix = given ? check_matrix(L, 2) : MATRIX_IDENTITY;
    camera_set_projection_matrix(camera, given ? &matrix : NULL, check_depth_range(L, 3));
    return 0;
}

// For the active camera, this is what is on screen, even in the middle of a blend.
static View check_shown_view(lua_State *L) {
    const Camera *camera = &check_camera(L, 1)->camera;
    const Blend *blend = &script_scene(L)->camera_binding->blend;
    return blend->count > 0 && blend_active(blend) == camera ? blend_view(blend)
                                                             : camera_view(camera);
}

static int project(lua_State *L) {
    View view = check_shown_view(L);
    Viewport viewport = viewport_of(L);
    Projected point = view_project(&view, check_target_point(L), viewport.width, viewport.height);
    lua_pushnumber(L, point.x);
    lua_pushnumber(L, point.y);
    lua_pushnumber(L, -point.in_eye.z);
    lua_pushboolean(L, point.visible);
    return 4;
}

static int ray(lua_State *L) {
    View view = check_shown_view(L);
    MouseMode mouse = check_camera(L, 1)->camera.controls.mouse;
    Pixels pixel = lua_isnoneornil(L, 2) ? cursor_position(&script_scene(L)->input->now, mouse)
                                         : (Pixels){check_number(L, 2), check_number(L, 3)};
    Viewport viewport = viewport_of(L);
    Ray through = view_ray(&view, pixel.x, pixel.y, viewport.width, viewport.height);
    push_vec3(L, through.origin);
    push_vec3(L, through.direction);
    return 2;
}

// clang-format off
const ApiFunction camera_methods[] = {
    {"look_at", look_at, "(point: Target)",
     .help = "Faces a point. An orbit or a path takes it as its target; a follow camera swings around its own."},
    {"snap", snap, "()",
     .help = "Drops its speed, its lag and any smoothing still to come. Call it after a teleport."},
    {"view_matrix", get_view_matrix, "(): mat4", .help = "From the world to the camera's axes."},
    {"projection_matrix", get_projection_matrix, "(aspect?: number): mat4",
     .help = "From the camera's axes to clip space, by default for the picture's shape."},
    {"project", project, "(point: Target): number, number, number, boolean",
     .help = "A point's pixel (x, then y from the top), its depth in metres (below 0 behind the eye), and whether it is in view."},
    {"ray", ray, "(x?: number, y?: number): vec3, vec3",
     .help = "The origin and direction of the ray through a pixel; by default, through the cursor."},
    {"set_view_matrix", set_view_matrix, "(matrix?: mat4)",
     .help = "Draws with your own view matrix. With none, it draws from the camera's own pose again."},
    {"set_projection_matrix", set_projection_matrix, "(matrix?: mat4, range?: { near_z: number, far_z: number })",
     .help = "Draws with your own projection matrix, until it is called with none. `range` is the z in NDC of its near and far planes; by default -1 and 1, though a reversed matrix is recognised."},
    {0},
};
// clang-format on
