#include "ui/overlay/pane_overlay.h"

#include "base/text.h"
#include "panes/guides.h"
#include "panes/morph.h"
#include "ui/gui/convert.h"
#include "ui/gui/theme.h"

#define TITLE_HEIGHT 0.028f // Of its letters, in text units.
#define TAG_ROOM 1.8f       // What a title or a caption takes with its margins, in letter heights.
#define HIDDEN_OPACITY 0x50u

bool pane_overlay_is_empty(const PaneLayout *panes) {
    const Pane *first = &panes->panes[0];
    return panes->pane_count == 1 && !first->title[0] && !first->caption[0] && !first->depth &&
           panes->note_area.height == 0;
}

// A line of text on a card at the left of a pane, at its top or its bottom. It shrinks to fit.
static void draw_tag(GuiBox pane, float text_size, const char *text, GuiColor color, bool top) {
    if (!text[0]) return;
    float margin = 0.4f * text_size, factor = text_size / gui_em();
    factor *= fminf(1, fmaxf(0.4f, (pane.width - 4 * margin) / gui_measure_sized(factor, text).x));
    GuiPoint size = gui_measure_sized(factor, text);
    GuiBox card = {pane.x + margin, pane.y + margin, size.x + 2 * margin, size.y + margin};
    if (!top) card.y = pane.y + pane.height - margin - card.height;
    gui_draw_box(card, THEME_CARD, margin / 2);
    gui_draw_sized_text(factor, color, (GuiPoint){card.x + margin, card.y + margin / 2}, text);
}

static GuiPoint pixel_of(const Pane *pane, const Projected *seen) {
    return (GuiPoint){(float)(pane->area.x + seen->x), (float)(pane->area.y + seen->y)};
}

// Draws a guide again over everything, so that a camera is not lost behind a wall or under a roof.
static void show_through(const Pane *pane, const Shape *line, float thickness) {
    Vec3 half = vec3_scale(vec3_from_floats(line->size), 0.5);
    Projected from = pane_project(pane, vec3_sub(line->position, half));
    Projected to = pane_project(pane, vec3_add(line->position, half));
    if (fmax(from.in_eye.z, to.in_eye.z) > -pane->view.lens.near) return;
    GuiPoint ends[] = {pixel_of(pane, &from), pixel_of(pane, &to)};
    gui_draw_lines(ends, 2, gui_color_of(line->color, HIDDEN_OPACITY), thickness);
}

static bool place_in_pane(const Pane *pane, Vec3 point, GuiPoint *at) {
    Projected seen = pane_project(pane, point);
    *at = pixel_of(pane, &seen);
    return seen.visible;
}

static void mark_point(const Pane *pane, Vec3 point, float text_size) {
    GuiPoint at;
    if (!place_in_pane(pane, point, &at)) return;
    gui_draw_disc(at, 0.36f * text_size, THEME_WELL);
    gui_draw_disc(at, 0.26f * text_size, THEME_TEXT);
}

static void name_axes(const PaneLayout *panes, const Pane *outside, float text_size) {
    static const struct {
        const char *name;
        Vec3 direction;
        GuiColor color;
    } axes[] = {{"x", {1, 0, 0}, THEME_ERROR},
                {"y", {0, 1, 0}, THEME_GOOD},
                {"z", {0, 0, 1}, THEME_ACCENT}};

    const Pane *camera = &panes->panes[panes->inspected];
    double length = 1.2 * guides_axis_length(guides_reach(camera, panes->inspection.reach));
    // From far away, the three names would be one blot on the camera.
    double depth = -pane_project(outside, camera->view.eye).in_eye.z;
    double pixels =
        length * outside->area.height / (2 * lens_half_height(&outside->view.lens, depth));
    if (pixels < 0.8 * text_size) return;
    float factor = 0.9f * text_size / gui_em();
    for (int i = 0; i < 3; i++) {
        Vec3 along = quat_rotate(camera->view.rotation, axes[i].direction);
        GuiPoint at, size = gui_measure_sized(factor, axes[i].name);
        if (!place_in_pane(outside, vec3_add_scaled(camera->view.eye, along, length), &at))
            continue;
        gui_draw_disc(at, 0.5f * text_size, THEME_CARD);
        gui_draw_sized_text(factor, axes[i].color,
                            (GuiPoint){at.x - size.x / 2, at.y - 0.56f * size.y}, axes[i].name);
    }
}

static void draw_pane(const PaneLayout *panes, const Pane *pane, float text_size,
                      bool interactive) {
    const Inspection *inspection = &panes->inspection;
    GuiBox box = gui_box_of(pane->area);
    gui_push_clip(box);
    for (int i = 0; i < pane->see_through_count; i++)
        if (pane->guides[i].kind == SHAPE_LINE && pane->guides[i].color.a == UINT8_MAX)
            show_through(pane, &pane->guides[i], text_size / 14);
    if (pane->outside && pane_layout_shows_axes(panes)) name_axes(panes, pane, text_size);
    if (inspection->outside && inspection->has_point)
        mark_point(pane, inspection->point, text_size);

    char title[PANE_TEXT_CAPACITY];
    text_copy(title, sizeof title, pane->title);
    if (!title[0] && pane->depth)
        text_format(title, sizeof title, "%s, from %.3g m to %.5g m",
                    pane->raw ? "The raw depth buffer" : "Depth", pane->view.lens.near,
                    pane->view.lens.far);
    if (!title[0] && inspection->outside) text_copy(title, sizeof title, "What the camera sees");
    draw_tag(box, text_size, title, gui_color_of(rgba_from_color(pane->color), UINT8_MAX), true);
    draw_tag(box, 0.95f * text_size, pane->caption, THEME_TEXT, false);
    if (pane->depth) depth_legend_draw(panes, pane);
    if (pane->outside && (interactive || pane->morph > 0)) morph_slider_draw(panes, pane);
    gui_pop_clip();
}

static float title_size(const PaneLayout *panes) {
    return TITLE_HEIGHT * (float)pane_layout_text_unit(panes);
}

float pane_overlay_ceiling(const PaneLayout *panes) {
    return (float)panes->panes[panes->pane_count - 1].area.y + TAG_ROOM * title_size(panes);
}

float pane_overlay_floor(const PaneLayout *panes, float picture_height) {
    float bottom = picture_height - (float)panes->note_area.height, floor = bottom;
    for (const Pane *pane = panes->panes; pane < panes->panes + panes->pane_count; pane++) {
        float edge = (float)(pane->area.y + pane->area.height), tag = TAG_ROOM * title_size(panes);
        if (edge < bottom - tag) continue; // It is in an upper row.
        if (pane->caption[0]) floor = fminf(floor, edge - tag);
        if (pane->depth) floor = fminf(floor, depth_legend_box(panes, pane).y);
        if (pane->outside) floor = fminf(floor, (float)morph_slider_area(panes, pane).y);
    }
    return floor;
}

void pane_overlay_draw(const PaneLayout *panes, bool interactive) {
    float text_size = title_size(panes);
    for (int i = 0; i < panes->pane_count; i++)
        draw_pane(panes, &panes->panes[i], text_size, interactive);
    if (panes->readout.height > 0) matrix_readout_draw(panes, interactive);
    if (panes->note_area.height > 0) note_draw(panes);
}
