#include "panes/guides.h"

#include "base/memory.h"
#include "math/scalar.h"
#include "world/figure.h"

#define USUAL_REACH 6.0
#define LONGEST_WHOLE_FRUSTUM 25.0

static Shape style_of(Color color, double opacity, float width) {
    color.a = opacity;
    return (Shape){.rotation = QUAT_IDENTITY, .color = rgba_from_color(color), .width = width};
}

// Skips a shape that is not finite, which a script's own matrices can cause.
static void add_shape(Shape **guides, Shape shape) {
    if (vec3_is_finite(shape.position) && vec3_is_finite(vec3_from_floats(shape.size)))
        arrput(*guides, shape);
}

static void add_figure(Shape **guides, const Figure *figure) {
    for (int i = 0; i < figure->count; i++) add_shape(guides, figure->parts[i]);
}

static void add_line(Shape **guides, Shape style, Vec3 from, Vec3 to) {
    add_shape(guides, line_shape(&style, from, to));
}

static void add_solid(Shape **guides, ShapeKind kind, Color color, Vec3 at, Quat turn, Vec3 size) {
    Shape shape = style_of(color, 1, 0);
    shape.kind = (uint8_t)kind;
    shape.position = at;
    shape.size = vec3_to_floats(size);
    shape_set_rotation(&shape, turn);
    arrput(*guides, shape);
}

double guides_reach(const Pane *pane, double wanted) {
    const Lens *lens = &pane->view.lens;
    if (wanted > 0) return clamp(wanted, lens->near, lens->far);
    if (lens->far <= LONGEST_WHOLE_FRUSTUM) return lens->far;
    double useful = pane->has_target ? vec3_distance(pane->view.eye, pane->target) : USUAL_REACH;
    return fmin(fmax(useful, 4 * lens->near), lens->far);
}

// The camera's body grows with the frustum, but more slowly: always visible, and never huge.
static double body_size(double reach) {
    return 0.11 * pow(reach, 0.7);
}

double guides_axis_length(double reach) {
    return 3.6 * body_size(reach);
}

static void add_body(Shape **guides, const Pane *pane, double size) {
    const View *view = &pane->view;
    Vec3 back = quat_rotate(view->rotation, (Vec3){0, 0, size});
    Quat tip_back = quat_multiply(view->rotation, quat_from_axis((Vec3){1, 0, 0}, 90));
    Color dark = {pane->color.r * 0.6, pane->color.g * 0.6, pane->color.b * 0.6, 1};
    add_solid(guides, SHAPE_CONE, dark, vec3_add_scaled(view->eye, back, 0.4), tip_back,
              (Vec3){0.8 * size, 0.8 * size, 0.8 * size});
    add_solid(guides, SHAPE_CUBE, pane->color, vec3_add_scaled(view->eye, back, 1.1),
              view->rotation, (Vec3){0.7 * size, 0.8 * size, 1.3 * size});
}

// A triangle on the top edge of a rectangle shows which way up the picture is.
static void add_up_marker(Shape **guides, Shape style, const Vec3 corners[4]) {
    Vec3 up = vec3_sub(corners[3], corners[0]);
    Vec3 peak = vec3_add_scaled(vec3_lerp(corners[3], corners[2], 0.5), up, 0.15);
    add_line(guides, style, vec3_lerp(corners[3], corners[2], 0.4), peak);
    add_line(guides, style, vec3_lerp(corners[3], corners[2], 0.6), peak);
}

static void add_frustum(Shape **guides, const Pane *pane, double reach, bool whole) {
    const View *view = &pane->view;
    double aspect = area_aspect(pane->area);
    Vec3 apex[4], near[4], end[4], far[4];
    view_corners(view, aspect, 0, apex);
    view_corners(view, aspect, view->lens.near, near);
    view_corners(view, aspect, reach, end);
    view_corners(view, aspect, view->lens.far, far);

    Shape bold = style_of(pane->color, 1, 2.5F), faint = style_of(pane->color, 0.45, 1);
    Figure figure = {0};
    figure_frustum(&figure, &bold, near, end);
    add_figure(guides, &figure);
    add_up_marker(guides, bold, end);
    for (int i = 0; i < 4; i++) {
        add_line(guides, faint, apex[i], near[i]);
        if (!whole || reach >= view->lens.far) continue;
        add_line(guides, faint, end[i], far[i]);
        add_line(guides, faint, far[i], far[(i + 1) % 4]);
    }
}

void guides_add_camera(Shape **guides, const Pane *pane, double reach, bool inspected) {
    const View *view = &pane->view;
    double size = body_size(reach);
    add_body(guides, pane, size);
    add_frustum(guides, pane, reach, inspected);
    if (pane->has_target) {
        add_line(guides, style_of(pane->color, 1, 3.5F), view->eye, pane->target);
        add_solid(guides, SHAPE_SPHERE, pane->color, pane->target, QUAT_IDENTITY,
                  (Vec3){0.7 * size, 0.7 * size, 0.7 * size});
    }
    if (inspected) {
        Shape style = style_of(pane->color, 1, 0);
        Figure figure = {0};
        figure_axes(&figure, &style, view->eye, view->rotation, guides_axis_length(reach));
        add_figure(guides, &figure);
    }
}

void guides_add_clip_volume(Shape **guides, const Pane *pane) {
    Vec3 near[4], far[4];
    view_corners(&pane->view, area_aspect(pane->area), pane->view.lens.near, near);
    view_corners(&pane->view, area_aspect(pane->area), pane->view.lens.far, far);
    Shape bold = style_of(pane->color, 1, 2.5F);
    Figure figure = {0};
    figure_frustum(&figure, &bold, near, far);
    add_figure(guides, &figure);
}

void guides_add_trail(Shape **guides, const Pane *pane) {
    for (int i = 0; i < pane->trail_count; i++) {
        Vec3 next = i + 1 < pane->trail_count ? pane->trail[i + 1] : pane->view.eye;
        double opacity = lerp(0.3, 1, (i + 1.0) / pane->trail_count);
        add_line(guides, style_of(pane->color, opacity, 2.5F), pane->trail[i], next);
    }
}

void guides_add_line_of_sight(Shape **guides, const Pane *pane, Vec3 point) {
    Projected seen = pane_project(pane, point);
    if (!seen.ahead) return;
    Ray ray = view_ray(&pane->view, seen.x, seen.y, pane->area.width, pane->area.height);
    add_line(guides, style_of((Color){1, 1, 1, 1}, 1, 2), ray.origin, point);
}
