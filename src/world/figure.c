#include "world/figure.h"

#include <assert.h>

#define HEAD_RADII 2.6  // An arrow's head is this many times as wide as its shaft,
#define HEAD_LENGTH 7.5 // and this many of the shaft's radii long.

static Shape styled(const Shape *style, ShapeKind kind, Vec3 position, Vec3 size, Quat rotation) {
    Shape shape = *style;
    shape.kind = kind;
    shape.position = position;
    shape.size = vec3_to_floats(size);
    shape_set_rotation(&shape, rotation);
    return shape;
}

static void add_part(Figure *figure, Shape part) {
    assert(figure->count < FIGURE_CAPACITY);
    figure->parts[figure->count++] = part;
}

Shape line_shape(const Shape *style, Vec3 from, Vec3 to) {
    Shape line =
        styled(style, SHAPE_LINE, vec3_lerp(from, to, 0.5), vec3_sub(to, from), QUAT_IDENTITY);
    line.flags &= ~SHAPE_LIT;
    return line;
}

void figure_line(Figure *figure, const Shape *style, Vec3 from, Vec3 to) {
    add_part(figure, line_shape(style, from, to));
}

void figure_arrow(Figure *figure, const Shape *style, Vec3 from, Vec3 to, double radius) {
    double length = vec3_distance(from, to);
    if (!(length > 1e-9)) return;
    double head = fmin(HEAD_LENGTH * radius, length / 2), shaft = length - head;
    double head_width = 2 * HEAD_RADII * radius;
    Quat rotation = quat_between((Vec3){0, 1, 0}, vec3_sub(to, from));
    add_part(figure, styled(style, SHAPE_CYLINDER, vec3_lerp(from, to, shaft / 2 / length),
                            (Vec3){2 * radius, shaft, 2 * radius}, rotation));
    add_part(figure, styled(style, SHAPE_CONE, vec3_lerp(to, from, head / 2 / length),
                            (Vec3){head_width, head, head_width}, rotation));
}

void figure_axes(Figure *figure, const Shape *style, Vec3 origin, Quat rotation, double length) {
    static const Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    static const Rgba colors[] = {{232, 68, 60, 0}, {76, 190, 84, 0}, {62, 124, 240, 0}};
    for (int i = 0; i < 3; i++) {
        Shape colored = *style;
        colored.color = colors[i];
        colored.color.a = style->color.a;
        Vec3 tip = vec3_add_scaled(origin, quat_rotate(rotation, axes[i]), length);
        figure_arrow(figure, &colored, origin, tip, length * ARROW_SLENDERNESS);
    }
}

void figure_frustum(Figure *figure, const Shape *style, const Vec3 near[4], const Vec3 far[4]) {
    for (int i = 0; i < 4; i++) {
        figure_line(figure, style, near[i], near[(i + 1) % 4]);
        figure_line(figure, style, far[i], far[(i + 1) % 4]);
        figure_line(figure, style, near[i], far[i]);
    }
}
