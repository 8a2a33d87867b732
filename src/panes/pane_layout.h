// What a frame shows, as plain data: the panes that split the picture, a note, and what the scene
// asks of the outside view. A scene keeps one up to date; the viewer copies it, adds panes of its
// own (see outside_view.h) and lays the copy out. A PaneLayout owns nothing: what it points to
// lasts until the scene's next step. Areas are in pixels from the top left corner of the picture.
#pragma once

#include "camera/view.h"
#include "input/input.h"
#include "world/font.h"
#include "world/shape.h"

enum {
    PANE_CAMERA_LIMIT = 6,              // The most cameras in a scene's split.
    PANE_LIMIT = PANE_CAMERA_LIMIT + 2, // Adds a ghost and the outside view.
    PANE_OUTSIDE_LAYER = PANE_LIMIT,
    PANE_TEXT_CAPACITY = 160,
    NOTE_CAPACITY = 4096, // Half for the lines that stay, and half for one frame's.
};

typedef struct Area {
    int x, y, width, height;
} Area;

// One picture of the world.
typedef struct Pane {
    View view;
    Area area;
    char title[PANE_TEXT_CAPACITY]; // The title and the caption may be empty.
    char caption[PANE_TEXT_CAPACITY];
    Color color;  // The colour of its title, and of its camera in the outside view.
    int layer;    // The layer of drawn shapes and labels that it shows besides layer 0.
    bool depth;   // Shows depth in place of colour.
    bool raw;     // That is the depth buffer's own values, as greys.
    bool outside; // It is the outside view, and not a camera.
    double morph; // Of the outside view; see morph.h.

    const struct World *world; // Shown in place of the scene's, as a ghost's is; or NULL.
    const Shape *guides;       // Drawn over the scene's shapes, and never dimmed.
    int guide_count;
    int outside_guide_count; // Further guides after those, for the outside view only.
    int see_through_count;   // How many of the first guides also show faintly through shapes.

    bool has_target;
    Vec3 target;
    const Vec3 *trail; // Where the eye has been, oldest first.
    int trail_count;
} Pane;

// The outside view's switches.
typedef struct Inspection {
    bool outside;  // The outside view is open.
    bool matrices; // The readout of matrices and coordinates opens with it.
    bool dim;      // Shapes that the inspected camera cannot see are dimmed.
    bool trail;
    bool depth; // Every camera's pane shows depth.
    bool raw;   // As in Pane.
    double morph;
    double reach; // How far the frustum is drawn, in metres; 0 leaves it to guides_reach.

    bool placed; // The outside camera starts at `eye`; otherwise it finds a place.
    Vec3 eye, look_at;
    bool follow; // `eye` and `look_at` are relative to the inspected camera's target or eye.
    bool drawn;  // The scene draws in PANE_OUTSIDE_LAYER.

    bool has_point; // A point is picked, and its coordinates in each space are shown.
    Vec3 point;
} Inspection;

typedef struct PaneLayout {
    Pane panes[PANE_LIMIT]; // Cameras first. A scene's pane layout always has one.
    int pane_count;
    int inspected; // The pane whose matrices are shown: at first, the active camera's.
    Inspection inspection;
    bool letterboxed; // Cameras keep the shape that the scene gave them, as in a take.
    Viewport size;    // The size of the picture that it was arranged for.
    Area readout;     // Has no size while the readout is closed.

    char note[NOTE_CAPACITY]; // Lines of text.
    int note_live;            // The offset in `note` of the lines that last one frame.
    int note_spare_lines;     // Blank lines that keep its height steady.
    Area note_area;           // A band along the bottom, which has no size without a note.

    FontSet *fonts; // The scene's, for all text; or NULL.
} PaneLayout;

#define INSPECTION_DEFAULT                                                                         \
    ((Inspection){.matrices = true, .dim = true, .trail = true, .follow = true})

// Starts a layout with one camera across the whole picture.
void pane_layout_init(PaneLayout *layout, const View *view);

// Adds a camera's pane with a colour of its own; there must be room. Arrange the layout afterwards.
Pane *pane_layout_add_pane(PaneLayout *layout, const View *view, const char *title);

// Shares a picture between the panes, the readout and the note. All cameras get the same size, and
// a lone camera beside the readout keeps its shape, so that inspecting does not change its lens.
void pane_layout_arrange(PaneLayout *layout, int width, int height);

// The unit of text sizes, in pixels: the picture's height, or less if the picture is narrow.
double pane_layout_text_unit(const PaneLayout *layout);

// The index of the pane that holds a pixel, or -1.
int pane_layout_pane_at(const PaneLayout *layout, Pixels pixel);

// An input as the cameras get it: the viewport is one camera's pane, and the cursor is measured in
// the pane that it is over. The result borrows the input's events.
Input pane_layout_narrow_input(const PaneLayout *layout, const Input *input);

// The camera's pane whose frustum is to be left bright when `pane` is drawn; NULL dims nothing.
const Pane *pane_layout_dimmed_by(const PaneLayout *layout, const Pane *pane);

// Sets the pane's view. With a script's own projection, `near` and `far` are read from that matrix.
void pane_set_view(Pane *pane, View view);

// Projects a point into a pane, whose own top left corner is pixel (0, 0).
Projected pane_project(const Pane *pane, Vec3 point);

// These two count pixels from the top left of the whole picture. The first is false for a point
// behind the pane's camera.
bool pane_pixel(const Pane *pane, Vec3 point, Pixels *pixel);
Ray pane_ray(const Pane *pane, Pixels cursor);

// Whether the outside view shows the inspected camera's axes.
bool pane_layout_shows_axes(const PaneLayout *layout);

// Width over height; 1 for an area with no size.
double area_aspect(Area area);
