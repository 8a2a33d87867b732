// The two scales that a pane can show along its bottom: the depth view's legend, and the slider of
// the outside view's morph.
#include "base/text.h"
#include "math/scalar.h"
#include "panes/morph.h"
#include "ui/gui/convert.h"
#include "ui/gui/theme.h"
#include "ui/overlay/pane_overlay.h"

enum { LEGEND_SWATCHES = 96, LEGEND_INTERVALS = 4 };

// The card behind a scale, with room at its sides for the names of the ends.
static void draw_card(GuiBox scale) {
    float side = 0.85f * scale.height;
    gui_draw_box((GuiBox){scale.x - side, scale.y, scale.width + 2 * side, scale.height},
                 THEME_CARD, scale.height / 6);
}

static void draw_name(GuiBox scale, float share, GuiColor color, const char *text) {
    float factor = 0.38f * scale.height / gui_em();
    float x = scale.x + share * scale.width - gui_measure_sized(factor, text).x / 2;
    gui_draw_sized_text(factor, color, (GuiPoint){x, scale.y + 0.53f * scale.height}, text);
}

void morph_slider_draw(const PaneLayout *panes, const Pane *outside) {
    static const char *const stages[] = {"World", "Eye", "Clip", "NDC"};
    GuiBox scale = gui_box_of(morph_slider_area(panes, outside));
    float y = scale.y + 0.3f * scale.height, unit = scale.height / 20;
    draw_card(scale);
    gui_draw_box((GuiBox){scale.x, y - unit, scale.width, 2 * unit}, THEME_TEXT_OFF, unit);
    for (int i = 0; i <= MORPH_NDC; i++) {
        float share = (float)i / MORPH_NDC;
        gui_draw_disc((GuiPoint){scale.x + share * scale.width, y}, 2 * unit, THEME_TEXT_DIM);
        draw_name(scale, share, outside->morph == i ? THEME_ACCENT : THEME_TEXT_SOFT, stages[i]);
    }
    float share = (float)outside->morph / MORPH_NDC;
    gui_draw_disc((GuiPoint){scale.x + share * scale.width, y}, 4 * unit, THEME_ACCENT);
}

// The colours of depth_color in render/shaders/shading.glsl.
static GuiColor legend_color(const Pane *pane, double grey) {
    double strength = pane->raw ? 0 : 0.3 * grey * (1 - grey);
    double c = strength * cos(25 * grey), s = strength * sin(25 * grey);
    Color color = {clamp(grey - 0.149 * c + 1.783 * s, 0, 1),
                   clamp(grey - 0.292 * c - 0.906 * s, 0, 1), clamp(grey + 1.973 * c, 0, 1), 1};
    return gui_color_of(rgba_from_color(color), UINT8_MAX);
}

// The distance that is shown with a grey from 0 to 1.
static double legend_distance(const Pane *pane, double grey) {
    const Lens *lens = &pane->view.lens;
    bool is_flat = view_clip_matrix(&pane->view, 1).at[11] == 0;
    if (pane->raw && view_depth_is_reversed(&pane->view)) grey = 1 - grey;
    if (is_flat) return lerp(lens_orthographic_near(lens), lens->far, grey);
    return pane->raw ? 1 / lerp(1 / lens->near, 1 / lens->far, grey)
                     : lens->near * pow(lens->far / lens->near, grey);
}

GuiBox depth_legend_box(const PaneLayout *panes, const Pane *pane) {
    GuiBox box = gui_box_of(pane->area);
    float height = fminf(0.065f * (float)pane_layout_text_unit(panes), box.width / 10);
    float width = 7.5f * height, above = pane->caption[0] ? 1.9f : 1.15f;
    return (GuiBox){box.x + box.width - width - height, box.y + box.height - above * height, width,
                    height};
}

void depth_legend_draw(const PaneLayout *panes, const Pane *pane) {
    GuiBox scale = depth_legend_box(panes, pane);
    float width = scale.width, height = scale.height;
    draw_card(scale);
    for (int i = 0; i < LEGEND_SWATCHES; i++) {
        float left = floorf(scale.x + width * (float)i / LEGEND_SWATCHES);
        GuiBox swatch = {left, scale.y + 0.14f * height, ceilf(width / LEGEND_SWATCHES),
                         0.32f * height};
        gui_draw_box(swatch, legend_color(pane, (i + 0.5) / LEGEND_SWATCHES), 0);
    }
    for (int i = 0; i <= LEGEND_INTERVALS; i++) {
        float grey = (float)i / LEGEND_INTERVALS;
        double metres = legend_distance(pane, grey);
        char text[32];
        bool is_far = fabs(metres) >= 999.5;
        text_format(text, sizeof text, "%.3g %s", is_far ? metres / 1000 : metres,
                    is_far ? "km" : "m");
        draw_name(scale, grey, THEME_TEXT, text);
    }
}
