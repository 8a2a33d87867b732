// What a frame shows, as plain data: the panes that split the picture, a note, and what the scene
// asks of the inspector. A scene keeps one up to date; the viewer copies it, adds panes of its own
// (see inspector.h) and lays the copy out. A Stage owns nothing: what it points to lasts until the
// scene's next step. Areas are in pixels from the top left corner of the picture.
#pragma once

#include "camera/view.h"
#include "world/shape.h"

enum {
    STAGE_CAMERA_LIMIT = 6,                    // That a scene can split the picture between.
    STAGE_PANE_LIMIT = STAGE_CAMERA_LIMIT + 2, // With a ghost's and the outside view.
    STAGE_OUTSIDE_LAYER = STAGE_PANE_LIMIT,
    PANE_TITLE_CAPACITY = 96,
    NOTE_CAPACITY = 1024,
};

typedef struct Area {
    int x, y, width, height;
} Area;

// One picture of the world.
typedef struct Pane {
    View view;
    Area area;
    char title[PANE_TITLE_CAPACITY]; // May be empty.
    Color color;                     // Of its title, and of its camera when seen from outside.
    int layer;                       // Besides layer 0, the drawn shapes and labels that it shows.
    bool depth;                      // Shows the depth buffer in place of colour.
    bool outside;                    // It is the outside view, and not a camera.

    const Shape *guides; // Drawn over the scene's shapes, and never dimmed.
    int guide_count;

    bool has_target;
    Vec3 target;
    const Vec3 *trail; // Where the eye has been, oldest first.
    int trail_count;
} Pane;

// The inspector's switches.
typedef struct Inspection {
    bool outside;  // The outside view is open.
    bool matrices; // While it is, the readout of matrices and coordinates is too.
    bool dim;      // And shapes that the inspected camera cannot see are dimmed.
    bool trail;
    bool depth;   // Every camera's pane shows depth.
    double reach; // How far the frustum is drawn, in metres; 0 is to the far plane if that is near.

    bool placed; // The outside camera starts at `eye`; otherwise it finds a place and follows.
    Vec3 eye, look_at;

    bool has_point; // There is a point whose journey to the screen is shown.
    Vec3 point;
} Inspection;

typedef struct Stage {
    Pane panes[STAGE_PANE_LIMIT]; // Cameras first. A scene's stage always has one.
    int pane_count;
    int inspected; // The pane whose matrices are shown: at first, the active camera's.
    Inspection inspection;
    Area readout; // Has no size while the readout is closed.
    char note[NOTE_CAPACITY];
} Stage;

#define INSPECTION_DEFAULT ((Inspection){.matrices = true, .dim = true, .trail = true})

// One camera across the whole picture.
void stage_init(Stage *stage, const View *view);

// Adds a camera's pane with a colour of its own; there must be room. Lay the stage out afterwards.
Pane *stage_add_pane(Stage *stage, const View *view, const char *title);

// Shares a picture between the panes and the readout. All cameras get the same size, and a lone
// camera beside the readout keeps the picture's shape, so that inspecting does not change its lens.
void stage_layout(Stage *stage, int width, int height);

// The area that stage_layout gives the first of so many cameras.
Area stage_camera_area(int camera_count, const Inspection *inspection, int width, int height);

// The index of the pane that holds a pixel, or -1.
int stage_pane_at(const Stage *stage, double x, double y);

// The camera's pane whose frustum is to be left bright when `pane` is drawn; NULL dims nothing.
const Pane *stage_dimmed_by(const Stage *stage, const Pane *pane);

// Width over height; 1 for an area with no size.
double area_aspect(Area area);
