#include "ui/labels.h"

#include "ui/gui.h"

// Past this many in one pane they are a blur, and more would only cost time and memory.
enum { PANE_LABEL_LIMIT = 20000 };

typedef struct Projector {
    const Pane *pane;
    GuiBox box;
    Matrix to_clip; // From positions relative to the eye.
    int drawn;
} Projector;

bool labels_are_empty(const World *world) {
    return arrlen(world->statics.labels) == 0 && arrlen(world->drawn.labels) == 0;
}

// A plate in the opposite tone keeps a label legible against anything.
static GuiColor plate_for(Rgba color) {
    bool dark = 2 * color.r + 7 * color.g + color.b < 800;
    return (dark ? 0xffffff00u : 0x10131800u) | (GuiColor)(color.a * 0.7);
}

static void draw_label(Projector *projector, const Label *label, const char *text) {
    Vec3 offset = vec3_sub(label->position, projector->pane->view.eye);
    Vec4 clip = matrix_apply(&projector->to_clip, (Vec4){offset.x, offset.y, offset.z, 1});
    // The margin lets a label slide off the edge, where it would otherwise vanish half shown.
    double reach = 1.3 * clip.w;
    if (!(clip.w > 0 && fabs(clip.x) <= reach && fabs(clip.y) <= reach && fabs(clip.z) <= clip.w))
        return;
    GuiBox pane = projector->box;
    GuiPoint size = gui_measure_sized(label->size, text);
    GuiPoint at = {pane.x + (float)(1 + clip.x / clip.w) * pane.width / 2 - size.x / 2,
                   pane.y + (float)(1 - clip.y / clip.w) * pane.height / 2 - size.y / 2};
    Rgba color = label->color;
    float margin = roundf(gui_em() * label->size / 5);
    at = (GuiPoint){roundf(at.x), roundf(at.y)};
    gui_draw_box((GuiBox){at.x - margin, at.y, size.x + 2 * margin, size.y + 1}, plate_for(color),
                 0);
    gui_draw_sized_text(label->size,
                        (GuiColor)color.r << 24 | color.g << 16 | color.b << 8 | color.a, at, text);
    projector->drawn++;
}

static void draw_list(Projector *projector, const ShapeList *list) {
    for (ptrdiff_t i = 0; i < arrlen(list->labels) && projector->drawn < PANE_LABEL_LIMIT; i++) {
        const Label *label = &list->labels[i];
        const char *text = shapes_label_text(list, label);
        if (text[0] && (label->layer == 0 || label->layer == projector->pane->layer))
            draw_label(projector, label, text);
    }
}

void labels_draw(const Stage *stage, const World *world) {
    for (int i = 0; i < stage->pane_count; i++) {
        const Pane *pane = &stage->panes[i];
        Area area = pane->area;
        Matrix view = view_matrix_at_eye(&pane->view);
        Matrix projection = view_projection_matrix(&pane->view, area_aspect(area));
        Projector projector = {
            .pane = pane,
            .box = {(float)area.x, (float)area.y, (float)area.width, (float)area.height},
            .to_clip = matrix_multiply(&projection, &view),
        };
        gui_push_clip(projector.box);
        draw_list(&projector, &world->statics);
        draw_list(&projector, &world->drawn);
        gui_pop_clip();
    }
}
