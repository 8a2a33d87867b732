// The panel at the right edge of the window: pages under the scene's title, above the
// buttons that save and record. Each page has a file of its own.
#pragma once

#include "ui/panel/option_editor.h"
#include "ui/panel/picker.h"

typedef enum PanelPage {
    PAGE_TUNE,
    PAGE_RUN,
    PAGE_SCENES,
    PAGE_SUGGEST,
    PAGE_ARTICLE,
    PAGE_EDIT,
    PAGE_COUNT
} PanelPage;

// The mean frame time, updated seldom enough to be read.
typedef struct FrameMeter {
    double shown, shown_at;
    double total;
    int frames;
} FrameMeter;

typedef struct ArticleReader {
    int lesson; // Which the rest is about.
    int open_hints;
    bool shows_lua;
} ArticleReader;

typedef struct Panel {
    bool open;
    bool editing; // Only then is there an Edit page.
    PanelPage page;
    bool folded[GROUP_COUNT];
    Picker picker;
    char pointed_at[KNOB_NAME_CAPACITY]; // The last knob under the cursor, until that leaves.
    InputError input_error;
    FrameMeter meter;
    ArticleReader reader;
    double chosen_rate; // The last simulated frame rate, for when it is switched on again.
    const char *const *scenes;
    int scene_count;
    char **visited; // An array of the paths of the user's scenes that have been open.
} Panel;

Panel panel_create(const UiConfig *config);
void panel_free(Panel *panel);
void panel_show(Panel *panel, UiPass *pass, GuiBox box);

// Remembers a scene for the list, unless it is a shipped one.
void panel_remember_scene(Panel *panel, const char *path);

// Opens the panel at the lesson's article, or closes it if that is showing.
void panel_toggle_article(Panel *panel);

// Whether it is open at an article. With no lesson open, that page gives way to the list of scenes.
bool panel_shows_article(const Panel *panel, const Status *status);

// Opens the Edit page as edit mode begins, and leaves it as that ends.
void panel_follow_editing(Panel *panel, bool editing);

void article_page_show(Panel *panel, UiPass *pass);
void edit_page_show(Panel *panel, UiPass *pass);
void tune_page_show(Panel *panel, UiPass *pass);
void suggest_page_show(Panel *panel, UiPass *pass);
void run_page_show(Panel *panel, UiPass *pass);
void scenes_page_show(Panel *panel, UiPass *pass);
