// What a picture is made from: a place, a rotation and a lens. A View is a plain value. Its maths
// is in doubles; to draw far from the origin, subtract `eye` from positions before making them
// floats. An aspect is width over height, and pixels count from the top left with y down.
#pragma once

#include "math/matrix.h"
#include "math/rotation.h"

typedef enum Projection { PROJECTION_PERSPECTIVE, PROJECTION_ORTHOGRAPHIC } Projection;

typedef struct Lens {
    Projection projection;
    double fov;    // Vertical, in degrees, of a perspective lens.
    double height; // How many metres an orthographic lens sees from bottom to top.
    double near, far;
    double focal_length; // In millimetres. Unless it is 0, `fov` follows from it and the sensor.
    Vec3 sensor;         // Its width in x and its height in z, in millimetres.
    Vec3 shift;          // Right in x and up in z, as fractions of the picture's width and height.

    // An orthographic lens may ignore `near`, and see as far behind its eye as in front.
    bool sees_behind;
    double behind; // How far the world then extends behind the eye, which is where rays start.
} Lens;

// The z in NDC that a projection matrix gives its near and far planes. {0} leaves it to the matrix:
// OpenGL's range, unless its depth is reversed, when it runs from 1 to -1 or else to 0.
typedef struct DepthRange {
    double near_z, far_z;
} DepthRange;

#define DEPTH_RANGE_GL ((DepthRange){-1, 1})

typedef struct View {
    Vec3 eye;
    Quat rotation;
    Lens lens;

    // Matrices that stand in for the pose and for the lens: a script's own, or a projection that is
    // part way between the two kinds. The functions below honour them.
    bool has_view_matrix, has_projection_matrix;
    bool fits_aspect; // The projection matrix is for a square picture, and is widened to fit.
    Matrix view_matrix, projection_matrix;
    DepthRange depth_range; // Of a script's own projection matrix.
} View;

typedef struct Ray {
    Vec3 origin;
    Vec3 direction; // Of length 1.
} Ray;

// A point's coordinates in each space on the way to the screen.
typedef struct Projected {
    Vec3 in_eye; // In the camera's own axes.
    Vec4 clip;
    Vec3 ndc;
    double x, y;  // In pixels.
    bool ahead;   // It is on the side that the lens sees, so `ndc` and the pixel are valid.
    bool visible; // It is inside the frustum.
} Projected;

// Width over height; 1 for a picture with no size, so that matrices stay finite.
double view_aspect(double width, double height);

// The matrix from the world to the camera's axes.
Matrix view_matrix(const View *view);

// The same for positions that have had `eye` subtracted, which is safe to turn into floats.
Matrix view_matrix_at_eye(const View *view);

// The matrix from the camera's axes to clip space, which has the view's own depth range.
Matrix view_projection_matrix(const View *view, double aspect);

// The same with OpenGL's depth range, to draw and to clip with.
Matrix view_clip_matrix(const View *view, double aspect);

// Whether its depth falls with distance, so that its depth buffer holds 1 at the near plane.
bool view_depth_is_reversed(const View *view);

Projected view_project(const View *view, Vec3 point, double width, double height);

// The ray through a pixel. It starts at the eye; for an orthographic lens, `behind` the eye's
// plane.
Ray view_ray(const View *view, double x, double y, double width, double height);

// The rectangle that is seen at `depth` metres in front of the eye, such as the near plane:
// bottom left, bottom right, top right, top left.
void view_corners(const View *view, double aspect, double depth, Vec3 corners[4]);

// The depth at which an orthographic projection begins, which may be below 0.
double lens_orthographic_near(const Lens *lens);

// The tangent of half the field of view: how a perspective lens's half height grows with depth.
double lens_spread(const Lens *lens);

// Half the height, in metres, of what a lens sees at that depth.
double lens_half_height(const Lens *lens, double depth);

// The distance from a perspective lens's axis to the farthest corner of its near plane.
double lens_half_diagonal(const Lens *lens, double aspect);
