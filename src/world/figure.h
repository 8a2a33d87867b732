// Drawings made of a few plain shapes: lines, arrows, axes and frustums. Each function appends
// parts that take their colour and flags from `style`, and a line also its width.
#pragma once

#include "world/shape.h"

enum { FIGURE_CAPACITY = 20 };

// The radius of a well-proportioned arrow, for each metre of its length.
#define ARROW_SLENDERNESS 0.022

typedef struct Figure {
    int count;
    Shape parts[FIGURE_CAPACITY];
} Figure;

// One line, by itself or added to a figure.
Shape line_shape(const Shape *style, Vec3 from, Vec3 to);
void figure_line(Figure *figure, const Shape *style, Vec3 from, Vec3 to);

// Adds a shaft of that radius and a head, or nothing if the arrow has no length.
void figure_arrow(Figure *figure, const Shape *style, Vec3 from, Vec3 to, double radius);

// Adds red, green and blue arrows along the rotated x, y and z axes, in six parts.
void figure_axes(Figure *figure, const Shape *style, Vec3 origin, Quat rotation, double length);

// Adds the twelve edges of a frustum. Each rectangle's corners are in order around it.
void figure_frustum(Figure *figure, const Shape *style, const Vec3 near[4], const Vec3 far[4]);
