// Everything that is drawn over a picture: the panel, the timeline, the banner, help, labels and
// notes. It reads plain data and answers with requests; it changes nothing itself. It needs no
// window, and an OpenGL context only from the first ui_render on. Each turn of a frame loop:
//
//     ui_filter_event, for each event -> ui_picture_size -> step and draw the scene
//       -> ui_update -> ui_render -> pass on ui_requests
//
// With nothing to show, ui_update and ui_render do nothing, and the fonts are never even loaded.
#pragma once

#include "camera/camera.h"
#include "input/input.h"
#include "panes/pane_layout.h"
#include "session/editor/edit_status.h"
#include "session/request.h"
#include "session/status.h"
#include "ui/gui/gui.h"
#include "world/world.h"

typedef struct Ui Ui;

typedef struct UiConfig {
    GuiClipboard clipboard;
    const char *const *scenes; // Paths of the shipped scenes, which must outlast the Ui.
    int scene_count;
    bool list_scenes; // Start with that list showing.
} UiConfig;

typedef struct UiScreen {
    Viewport framebuffer;
    double scale; // Of text: 1 on an ordinary screen, 2 on a dense one.
} UiScreen;

typedef struct UiStatistics {
    double frame_seconds; // Of work, not counting any wait for the display.
    size_t shapes, drawn, draw_calls;
} UiStatistics;

// What one frame shows. A "figure" is a picture with no controls, as `shot` makes: it needs only
// the first three fields, and gets labels, titles and notes.
typedef struct UiFrame {
    UiScreen screen;
    const PaneLayout *pane_layout; // Laid out in framebuffer pixels.
    const World *world;

    const Status *status;   // NULL for a figure.
    const EditStatus *edit; // Or NULL.
    double now;             // Real seconds on any clock.
    const Camera *camera;   // The active one, for help.
    Bindings camera_keys;
    const KeyLabels *key_labels;
    bool wireframe;
    UiStatistics statistics;
} UiFrame;

Ui *ui_create(const UiConfig *config);
void ui_destroy(Ui *ui);

// Offers the interface an event before the scene gets it. False if the interface keeps it: a click
// or the wheel over the panel, a key while a field is being typed in. Movement over the interface
// becomes an EVENT_CURSOR. A `captured` mouse always goes to the scene. `letter` is the key's
// letter on the user's layout, or 0. Look for a shortcut (ui/shortcuts.h) only in events that pass;
// shortcuts pass even while typing.
bool ui_filter_event(Ui *ui, Event *event, char letter, bool captured);

// Takes typed characters, as UTF-8. They are dropped unless a field is being typed in.
void ui_type(Ui *ui, const char *text);

// Answers the requests that toggle the help, the panel and the article; false for any other.
bool ui_request(Ui *ui, const Request *request);

bool ui_shows_help(const Ui *ui);

// The exercise's verdict is shown at first. A host that shows it elsewhere may turn that off.
void ui_show_verdict(Ui *ui, bool shown);

// The part of the framebuffer, from its top left corner, that the panel and timeline leave free.
// Clear the rest to THEME_PANEL: that is far cheaper than drawing their backgrounds.
Viewport ui_picture_size(const Ui *ui, const UiScreen *screen, const Status *status);

// What the last frame left free in the picture, in pixels from its top.
typedef struct UiClearance {
    float ceiling; // Below the titles of the lowest row of panes.
    float floor;   // Above their captions and scales, and the scrub bar.
    float bottom;  // Above the note.
} UiClearance;

UiClearance ui_clearance(const Ui *ui);

// Whether the interface needs a frame at this time even though the scene has not changed.
bool ui_wants_frame(const Ui *ui, double now);

// Lays out a frame and acts on the input.
void ui_update(Ui *ui, const UiFrame *frame);

// Draws that frame over whatever the bound framebuffer holds.
void ui_render(Ui *ui);

// Deletes its GL objects, which the next ui_render makes again.
void ui_free_graphics(Ui *ui);

// True, with a warning to pass on, when that frame had a character that no font has. It says so
// once for a scene and its fonts.
bool ui_font_warning(Ui *ui, Error *warning);

// What the user asked for in that frame. They last until the next ui_update.
const Request *ui_requests(const Ui *ui, int *count);
