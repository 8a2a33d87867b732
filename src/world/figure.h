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

// One part.
void figure_line(Figure *figure, const Shape *style, Vec3 from, Vec3 to);

// A shaft of that radius and a head, or no parts if it has no length.
void figure_arrow(Figure *figure, const Shape *style, Vec3 from, Vec3 to, double radius);

// Red, green and blue arrows along the x, y and z of a frame, in six parts.
void figure_axes(Figure *figure, const Shape *style, Vec3 origin, Quat rotation, double length);

// The twelve edges between the corners of the near and far rectangles, each in order around it.
void figure_frustum(Figure *figure, const Shape *style, const Vec3 near[4], const Vec3 far[4]);
