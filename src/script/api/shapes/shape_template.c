// From a shape function's options to the plain shapes that it stands for.
#include "script/api/shapes/shape_template.h"

#include "script/api/camera/camera_value.h"
#include "script/api/shapes/mesh_template.h"
#include "script/api/shapes/models.h"
#include "script/api/shapes/textures.h"
#include "script/api/shapes/world_binding.h"

// The base is at the bottom of the shape's own y axis, so it turns with the shape. A sphere rests
// on the same spot however it is turned.
static void add_primitive(const ShapeCall *call, ShapeTemplate *template, ShapeKind kind,
                          Vec3 size) {
    Shape *shape = &template->figure.parts[template->figure.count++];
    *shape = call->style;
    shape->kind = kind;
    shape->size = vec3_to_floats(size);
    shape->position = call->options.at;
    if (isnan(call->options.on.x)) return;
    Vec3 rise = {0, shape->size.y / 2.0, 0};
    shape->position =
        vec3_add(call->options.on, kind == SHAPE_SPHERE ? rise : shape_turn(shape, rise));
}

// A point that was measured from the call's own place and direction.
static Vec3 place_point(const ShapeCall *call, Vec3 point) {
    return vec3_add(shape_call_anchor(call), shape_turn(&call->style, point));
}

static void make_arrow(const ShapeCall *call, ShapeTemplate *template) {
    const ShapeOptions *options = &call->options;
    double radius = given_has(&call->given, "radius")
                        ? options->radius
                        : ARROW_SLENDERNESS * vec3_distance(options->from, options->to);
    figure_arrow(&template->figure, &call->style, place_point(call, options->from),
                 place_point(call, options->to), radius);
}

static void make_axes(const ShapeCall *call, ShapeTemplate *template) {
    figure_axes(&template->figure, &call->style, shape_call_anchor(call), call->options.rotation,
                call->options.length);
    if (!given_has(&call->given, "color")) return;
    for (int i = 0; i < template->figure.count; i++)
        template->figure.parts[i].color = call->style.color;
}

static void make_label(const ShapeCall *call, ShapeTemplate *template) {
    int text = given_slot(&call->given, "text"), type = lua_type(call->L, text);
    if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD)
        options_refuse(call->L, text, "text", "a string or a number");
    template->text = luaL_tolstring(call->L, text, NULL);
    template->label = (Label){.position = shape_call_anchor(call),
                              .color = call->style.color,
                              .size = (float)call->options.length};
}

static void make_frustum(const ShapeCall *call, ShapeTemplate *template) {
    const Given *given = &call->given;
    const Camera *camera = camera_binding_test(call->L, given_slot(given, "camera"));
    if (!camera) options_refuse(call->L, given_slot(given, "camera"), "camera", "a camera");
    View view = camera_view(camera);
    Viewport viewport = script_scene(call->L)->input->now.viewport;
    double aspect = given_has(given, "aspect") ? call->options.aspect : viewport_aspect(viewport);
    Vec3 near[4], far[4];
    view_corners(&view, aspect, given_has(given, "near") ? call->options.near : view.lens.near,
                 near);
    view_corners(&view, aspect, given_has(given, "far") ? call->options.far : view.lens.far, far);
    for (int i = 0; i < 4; i++) {
        if (!(vec3_length(near[i]) + vec3_length(far[i]) < 1e3 * WORLD_EXTENT))
            script_fail(call->L, "this camera's frustum is too large to draw: give it a 'far'");
        near[i] = place_point(call, near[i]);
        far[i] = place_point(call, far[i]);
    }
    figure_frustum(&template->figure, &call->style, near, far);
}

static void read_call(ShapeCall *call, ShapeFunction function, int index, ShapeTemplate *template) {
    lua_State *L = call->L;
    const ShapeOptions *options = &call->options;
    call->options = script_scene(L)->world_binding->defaults[function];
    options_read(L, index, &shape_options[function], &call->options, &call->given);
    if (!isnan(options->on.x) && given_has(&call->given, "at"))
        script_fail(L, "give 'at' (the centre) or 'on' (the centre of the base), not both");

    call->style = (Shape){
        .color = rgba_from_color(options->color),
        .width = (float)options->width,
        .flags = (options->lit ? SHAPE_LIT : 0) | (options->wireframe ? SHAPE_WIREFRAME : 0) |
                 (options->solid ? SHAPE_SOLID : 0) | (options->shadow ? 0 : SHAPE_NO_SHADOW),
    };
    shape_set_rotation(&call->style, options->rotation);

    int texture = given_slot(&call->given, "texture");
    template->textured = texture != 0;
    if (!texture) return;
    template->texture = check_texture(L, texture);
    template->texture.repeats *= (float)options->tiles;
    // An image that is shown once must not pick up its opposite edge.
    if (options->tiles <= 1 && function != SHAPE_FUNCTION_MODEL)
        template->texture.sampler = (Sampler){.wrap_u = WRAP_CLAMP, .wrap_v = WRAP_CLAMP};
    if (!given_has(&call->given, "color")) call->style.color = RGBA_WHITE;
}

void shape_template_make(lua_State *L, ShapeFunction function, int index, ShapeCall *call,
                         ShapeTemplate *template) {
    call->L = L;
    template->text = NULL;
    template->mesh_hash = 0;
    template->figure.count = 0;
    template->model.source.model = NULL;
    if (function == SHAPE_FUNCTION_MODEL) index = options_name_first(L, index, "file");
    read_call(call, function, index, template);
    template->table = &shape_options[function];

    const ShapeOptions *options = &call->options;
    double width = 2 * options->radius;
    Vec3 upright = {width, options->height, width};
    switch (function) {
    case SHAPE_FUNCTION_PLANE: add_primitive(call, template, SHAPE_PLANE, options->size); break;
    case SHAPE_FUNCTION_GRID:
        call->style.spacing = (float)options->spacing;
        add_primitive(call, template, SHAPE_GRID, options->size);
        break;
    case SHAPE_FUNCTION_CUBE: add_primitive(call, template, SHAPE_CUBE, options->size); break;
    case SHAPE_FUNCTION_CYLINDER: add_primitive(call, template, SHAPE_CYLINDER, upright); break;
    case SHAPE_FUNCTION_CONE: add_primitive(call, template, SHAPE_CONE, upright); break;
    case SHAPE_FUNCTION_SPHERE:
        add_primitive(call, template, SHAPE_SPHERE, (Vec3){width, width, width});
        break;
    case SHAPE_FUNCTION_LINE:
        figure_line(&template->figure, &call->style, place_point(call, options->from),
                    place_point(call, options->to));
        break;
    case SHAPE_FUNCTION_ARROW: make_arrow(call, template); break;
    case SHAPE_FUNCTION_AXES: make_axes(call, template); break;
    case SHAPE_FUNCTION_LABEL: make_label(call, template); break;
    case SHAPE_FUNCTION_FRUSTUM: make_frustum(call, template); break;
    case SHAPE_FUNCTION_MESH: shape_template_make_mesh(call, template); break;
    case SHAPE_FUNCTION_TERRAIN: shape_template_make_terrain(call, template); break;
    case SHAPE_FUNCTION_MODEL: model_make_template(call, template); break;
    case SHAPE_FUNCTION_COUNT: break;
    }
}
