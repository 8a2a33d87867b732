// What edit mode shows: the selection's line and options, and the strokes over each pane.
#include "session/editor/editor.h"

#include "base/text.h"

#define OUTLINE_COLOR 0xffc733ffu
#define HOT_COLOR 0xffffffffu
#define POINT_COLOR 0xff9f43ffu
#define LIGHT_COLOR 0xfff3b0ffu
#define ZONE_COLOR 0x5ac8ffffu
#define CHARACTER_COLOR 0x8ff0a4ffu

static const uint32_t axis_colors[3] = {0xff5a5affu, 0x5fe06bffu, 0x5aa0ffffu};

const Pane *editor_pane_under_cursor(const Editor *editor) {
    Pixels at = editor->mouse.cursor;
    for (int i = 0; i < editor->pane_count; i++) {
        Area area = editor->panes[i].area;
        if (at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
            at.y < area.y + area.height)
            return &editor->panes[i];
    }
    return NULL;
}

// Cuts the line where it passes behind the camera.
static void add_line(Editor *editor, const Pane *pane, Vec3 from, Vec3 to, uint32_t color,
                     float width) {
    double near = pane->view.lens.near;
    double a = -pane_project(pane, from).in_eye.z, b = -pane_project(pane, to).in_eye.z;
    if (a < near && b < near) return;
    if (a < near || b < near) *(a < near ? &from : &to) = vec3_lerp(from, to, (near - a) / (b - a));
    EditStroke stroke = {pane->area, .color = color, .width = width};
    if (pane_pixel(pane, from, &stroke.from) && pane_pixel(pane, to, &stroke.to))
        arrput(editor->strokes, stroke);
}

static void add_disc(Editor *editor, const Pane *pane, Vec3 at, uint32_t color, const char *label) {
    ptrdiff_t count = arrlen(editor->strokes);
    add_line(editor, pane, at, at, color, 12);
    if (arrlen(editor->strokes) > count)
        text_copy(editor->strokes[count].label, sizeof editor->strokes->label, label);
}

static Vec3 corner_of(const Outline *outline, int corner) {
    Vec3 side = {(corner & 1) - 0.5, (corner >> 1 & 1) - 0.5, (corner >> 2) - 0.5};
    return vec3_add(outline->center, quat_rotate(outline->rotation, vec3_mul(side, outline->size)));
}

static void add_outline(Editor *editor, const Pane *pane, const Outline *outline) {
    for (int corner = 0; corner < 8; corner++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(corner & bit))
                add_line(editor, pane, corner_of(outline, corner), corner_of(outline, corner | bit),
                         OUTLINE_COLOR, 2);
}

static void add_markers(Editor *editor, const Scene *scene, const Pane *pane) {
    static const uint32_t colors[] = {[ORIGIN_LIGHT] = LIGHT_COLOR,
                                      [ORIGIN_ZONE] = ZONE_COLOR,
                                      [ORIGIN_CHARACTER] = CHARACTER_COLOR,
                                      [ORIGIN_POINT] = POINT_COLOR};
    int count;
    const Origin *origins = scene_origins(scene, &count);
    for (int i = 0; i < count; i++) {
        const Origin *origin = &origins[i];
        Vec3 at;
        if (!origin_marker(origin, &at)) continue;
        char number[16];
        text_format(number, sizeof number, "%d", origin->point + 1);
        // The selected one's name would lie across its handles.
        bool named = !selection_is_of(&editor->selection, origin);
        const char *name = named ? text_after_last(origin->table->name, '.') : "";
        add_disc(editor, pane, at, colors[origin->kind],
                 origin->kind == ORIGIN_POINT ? number : name);
    }
    if (editor->has_first_point) add_disc(editor, pane, editor->first_point.at, POINT_COLOR, "1");
}

static void add_handles(Editor *editor, const Pane *pane) {
    Handle handles[HANDLE_LIMIT];
    int count = handles_make(&editor->selection, editor->tool, pane, handles);
    int under = pane == editor_pane_under_cursor(editor)
                    ? handles_find(handles, count, pane, editor->mouse.cursor)
                    : -1;
    for (int i = 0; i < count; i++) {
        const Handle *handle = &handles[i], *held = &editor->drag.handle;
        bool hot = editor->dragging ? handle->kind == held->kind && handle->axis == held->axis
                                    : i == under;
        uint32_t color = hot                             ? HOT_COLOR
                         : handle->kind == HANDLE_GROUND ? OUTLINE_COLOR
                                                         : axis_colors[handle->axis];
        for (int j = 1; j < handle->point_count; j++)
            add_line(editor, pane, handle->points[j - 1], handle->points[j], color, 3);
        if (handle->point_count == 2)
            add_disc(editor, pane, handle->points[1], color, (char[]){"xyz"[handle->axis], '\0'});
    }
}

static void describe_selection(Editor *editor, EditStatus *status) {
    Selection *selection = &editor->selection;
    const Origin *origin = &selection->origin;
    LuaText text = draft_text(&selection->text);
    status->selected = true;
    status->file = selection->path;
    status->line = call_line(&selection->text, selection_place(selection));
    if (origin->kind == ORIGIN_POINT)
        text_format(status->title, sizeof status->title, "Point %d", origin->point + 1);
    else
        text_copy(status->title, sizeof status->title, origin->table->name);

    size_t at = scan_line_start(text, status->line);
    const char *start = text.bytes + at + strspn(text.bytes + at, " \t");
    text_copy_part(status->source_line, sizeof status->source_line, start, strcspn(start, "\r\n"));
    text_repair_utf8(status->source_line);
    handles_obstacle(selection, editor->tool, status->remark, sizeof status->remark);
    status->rows = selection->rows;
    status->row_count = selection->has_call ? selection->row_count : 0;
}

EditStatus *editor_status(Editor *editor, LiveScene *live, const PaneLayout *shown) {
    const History *history = &live->open->history;
    EditStatus *status = &editor->status;
    *status = (EditStatus){.on = live->editing,
                           .tool = editor->tool,
                           .grid = editor->grid,
                           .through_scene = editor->through_scene,
                           .fov = editor->camera.view.lens.fov,
                           .can_undo = history->done > 0,
                           .can_redo = history->done < arrlen(history->steps)};
    if (!live->editing) return status;

    Selection *selection = &editor->selection;
    selection_update(selection, live);
    if (selection->present) describe_selection(editor, status);
    editor->pane_count = 0;
    for (int i = 0; i < shown->pane_count; i++)
        if (!shown->panes[i].world && shown->panes[i].morph == 0)
            editor->panes[editor->pane_count++] = shown->panes[i];
    arrclear(editor->strokes);
    for (const Pane *pane = editor->panes; pane < editor->panes + editor->pane_count; pane++) {
        if (editor->through_scene && !pane->outside && !selection->present) continue;
        add_markers(editor, live->scene, pane);
        if (selection->has_outline) add_outline(editor, pane, &selection->outline);
        add_handles(editor, pane);
    }
    status->strokes = editor->strokes;
    status->stroke_count = (int)arrlen(editor->strokes);
    return status;
}
