// The panel at the right edge of the window: three pages under the scene's title, above the
// buttons that save and record. Each page has a file of its own.
#pragma once

#include "ui/panel/option_editor.h"
#include "ui/pass.h"

typedef enum PanelPage { PAGE_TUNE, PAGE_RUN, PAGE_SCENES, PAGE_COUNT } PanelPage;

// The frame time as a mean that changes seldom enough to be read.
typedef struct FrameMeter {
    double shown, shown_at;
    double total;
    int frames;
} FrameMeter;

typedef struct Panel {
    bool open;
    PanelPage page;
    bool folded[GROUP_COUNT];
    Complaint complaint;
    FrameMeter meter;
    double chosen_rate; // What the simulated frame rate was when it was last on.
    const char *const *scenes;
    int scene_count;
    char **visited; // An array of the paths of the user's own scenes, so there is a way back.
} Panel;

Panel panel_create(const UiConfig *config);
void panel_free(Panel *panel);
void panel_show(Panel *panel, Pass *pass, GuiBox box);

// Remembers a scene for the list, unless it is a shipped one.
void panel_note_scene(Panel *panel, const char *path);

void tune_page_show(Panel *panel, Pass *pass);
void run_page_show(Panel *panel, Pass *pass);
void scenes_page_show(Panel *panel, Pass *pass);
