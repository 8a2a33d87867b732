// The shapes that stand for a camera when it is seen from outside. Each function appends to an
// stb_ds array of unlit shapes. Lengths are in metres.
#pragma once

#include "panes/pane_layout.h"

// How far a pane's frustum is drawn: `wanted`, or if that is 0, as far as suits the camera.
double guides_reach(const Pane *pane, double wanted);

// The length of the arrows that show a camera's axes.
double guides_axis_length(double reach);

// The body, the frustum out to `reach`, and the target with its arm. The camera that is being
// inspected also gets its axes, and faint edges that carry on to its far plane.
void guides_add_camera(Shape **guides, const Pane *pane, double reach, bool inspected);

// The whole frustum alone, from the near plane to the far one.
void guides_add_clip_volume(Shape **guides, const Pane *pane);

// Where the eye has been, fading with age.
void guides_add_trail(Shape **guides, const Pane *pane);

// The line of sight along which a pane sees a point.
void guides_add_line_of_sight(Shape **guides, const Pane *pane, Vec3 point);
