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
    PANE_LAYOUT_CAMERA_LIMIT = 6, // That a scene can split the picture between.
    PANE_LAYOUT_PANE_LIMIT = PANE_LAYOUT_CAMERA_LIMIT + 2, // With a ghost's and the outside view.
    PANE_LAYOUT_OUTSIDE_LAYER = PANE_LAYOUT_PANE_LIMIT,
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
    char title[PANE_TEXT_CAPACITY]; // Either may be empty.
    char caption[PANE_TEXT_CAPACITY];
    Color color;  // Of its title, and of its camera when seen from outside.
    int layer;    // Besides layer 0, the drawn shapes and labels that it shows.
    bool depth;   // Shows the depth buffer in place of colour.
    bool outside; // It is the outside view, and not a camera.

    const struct World *world; // Shown in place of the scene's, as a ghost's is; or NULL.
    const Shape *guides;       // Drawn over the scene's shapes, and never dimmed.
    int guide_count;
    int outside_guide_count; // So many more follow those, and only the outside view draws them.
    int see_through_count;   // The lines among the first so many also show faintly through shapes.

    bool has_target;
    Vec3 target;
    const Vec3 *trail; // Where the eye has been, oldest first.
    int trail_count;
} Pane;

// The outside view's switches.
typedef struct Inspection {
    bool outside;  // The outside view is open.
    bool matrices; // While it is, the readout of matrices and coordinates is too.
    bool dim;      // And shapes that the inspected camera cannot see are dimmed.
    bool trail;
    bool depth;   // Every camera's pane shows depth.
    double reach; // How far the frustum is drawn, in metres; 0 is to the far plane if that is near.

    bool placed; // The outside camera starts at `eye`; otherwise it finds a place.
    Vec3 eye, look_at;
    bool follow; // It moves with the inspected camera, from whose target or eye those are measured.
    bool drawn;  // The scene draws in PANE_LAYOUT_OUTSIDE_LAYER.

    bool has_point; // There is a point whose journey to the screen is shown.
    Vec3 point;
} Inspection;

typedef struct PaneLayout {
    Pane panes[PANE_LAYOUT_PANE_LIMIT]; // Cameras first. A scene's pane layout always has one.
    int pane_count;
    int inspected; // The pane whose matrices are shown: at first, the active camera's.
    Inspection inspection;
    Viewport size; // Of the picture that it was laid out for.
    Area readout;  // Has no size while the readout is closed.

    char note[NOTE_CAPACITY]; // Lines of text.
    int note_live;            // Where in it this frame's own lines begin.
    int note_spare_lines;     // Room that is kept for lines that come and go.
    Area note_area;           // A band along the bottom, which has no size without a note.

    FontSet *fonts; // The scene's, for all text; or NULL.
} PaneLayout;

#define INSPECTION_DEFAULT                                                                         \
    ((Inspection){.matrices = true, .dim = true, .trail = true, .follow = true})

// One camera across the whole picture.
void pane_layout_init(PaneLayout *pane_layout, const View *view);

// Adds a camera's pane with a colour of its own; there must be room. Lay the pane layout out
// afterwards.
Pane *pane_layout_add_pane(PaneLayout *pane_layout, const View *view, const char *title);

// Shares a picture between the panes, the readout and the note. All cameras get the same size, and
// a lone camera beside the readout keeps its shape, so that inspecting does not change its lens.
void pane_layout_arrange(PaneLayout *pane_layout, int width, int height);

// What text is measured by, so that it reads the same on any screen: the height of a wide picture,
// in pixels.
double pane_layout_text_unit(const PaneLayout *pane_layout);

// The index of the pane that holds a pixel, or -1.
int pane_layout_pane_at(const PaneLayout *pane_layout, Pixels pixel);

// An input as the cameras get it: the viewport is one camera's pane, and the cursor is measured in
// the pane that it is over. The result borrows the input's events.
Input pane_layout_narrow_input(const PaneLayout *pane_layout, const Input *input);

// The camera's pane whose frustum is to be left bright when `pane` is drawn; NULL dims nothing.
const Pane *pane_layout_dimmed_by(const PaneLayout *pane_layout, const Pane *pane);

// Where the view has a script's own projection, `near` and `far` become that matrix's.
void pane_set_view(Pane *pane, View view);

// A point's journey into a pane, whose own top left corner is pixel (0, 0).
Projected pane_project(const Pane *pane, Vec3 point);

// Whether the outside view shows the inspected camera's axes.
bool pane_layout_shows_axes(const PaneLayout *pane_layout);

// Width over height; 1 for an area with no size.
double area_aspect(Area area);
