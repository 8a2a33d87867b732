#include "ui/layout.h"

#include "math/scalar.h"
#include "ui/gui/fonts.h"

// In multiples of gui_em.
#define PANEL_WIDTH 21
#define READING_WIDTH 31
#define LONGEST_VERDICT 100
#define NARROWEST_STRIP 44
#define TALLEST_LOW_PANEL 30

const char *const layout_text_sizes[] = {"Automatic", "100%", "125%", "150%", "200%", NULL};
static const double text_scales[] = {0, 1, 1.25, 1.5, 2};

// Text grows a little with the window, since a large one is often a projector's, and shrinks to fit
// a small one. It goes by steps, so that the fonts are seldom remade.
static float text_scale(const UiScreen *screen, const UiPreferences *preferences) {
    double width = screen->framebuffer.width / screen->scale;
    double height = screen->framebuffer.height / screen->scale;
    double wanted = text_scales[preferences->text_size];
    if (wanted == 0) wanted = fmax(1, round(8 * sqrt(fmin(width / 1280, height / 720))) / 8);
    double fits = floor(10 * fmin(width / 800, height / 480)) / 10;
    return (float)(screen->scale * clamp(fits, 0.8, wanted));
}

// On a phone held upright, the picture, the timeline and the panel each get the whole width.
static void stack(UiLayout *layout, const Status *status, const UiPreferences *preferences,
                  float em) {
    float width = layout->picture.width, height = layout->picture.height;
    layout->timeline = timeline_plan(status, preferences, width / em, height / em / 3);
    float strip = floorf(fminf(layout->timeline.height * em, 0.2f * height));
    float panel = floorf(fminf(TALLEST_LOW_PANEL * em, 0.6f * height - strip));
    float rest = height - panel;
    layout->picture.height = rest - strip;
    layout->timeline_box = (GuiBox){0, rest - strip, width, strip};
    layout->panel = (GuiBox){0, rest, width, panel};
}

// Its height does not depend on the verdict, so that the picture keeps its size after a save.
static void reserve_verdict(UiLayout *layout, float em) {
    GuiBox *picture = &layout->picture;
    float height = floorf((ceilf(LONGEST_VERDICT * em / picture->width) + 0.6f) * 0.95f * em);
    if (height > 0.3f * picture->height) return;
    picture->height -= height;
    layout->verdict_box = (GuiBox){0, picture->height, picture->width, height};
}

UiLayout layout_plan(const UiScreen *screen, const Status *status, const UiPreferences *preferences,
                     bool panel_open, bool reading) {
    float width = (float)screen->framebuffer.width, height = (float)screen->framebuffer.height;
    UiLayout layout = {.scale = (float)screen->scale, .picture = {0, 0, width, height}};
    if (!status) return layout;

    layout.scale = text_scale(screen, preferences);
    float em = font_spec(GUI_BODY, layout.scale).size;
    if (panel_open && width < 2 * PANEL_WIDTH * em && height > 1.2f * width) {
        stack(&layout, status, preferences, em);
        return layout;
    }
    float panel =
        panel_open ? floorf(fminf((reading ? READING_WIDTH : PANEL_WIDTH) * em, 0.6f * width)) : 0;
    bool under_panel = width - panel < NARROWEST_STRIP * em;
    float across = under_panel ? width : width - panel;
    layout.timeline = timeline_plan(status, preferences, across / em, height / em);
    float strip = floorf(fminf(layout.timeline.height * em, 0.6f * height));

    layout.picture = (GuiBox){0, 0, width - panel, height - strip};
    layout.panel = (GuiBox){width - panel, 0, panel, under_panel ? height - strip : height};
    layout.timeline_box = (GuiBox){0, height - strip, across, strip};
    if (status->course.lesson > 0 && !preferences->hides_verdict) reserve_verdict(&layout, em);
    return layout;
}
