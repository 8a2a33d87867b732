#include "session/editor/selection.h"

#include "base/text.h"
#include "camera/controllers/path.h"

// A label has no size in the world, so a small box marks its point.
#define LABEL_OUTLINE ((Vec3){0.25, 0.25, 0.25})

static History *history_of(LiveScene *live) {
    return &live->open->history;
}

static Source live_source(const LiveScene *live, const char *path) {
    int count;
    const Source *sources = scene_sources(live->scene, &count);
    for (int i = 0; i < count; i++)
        if (text_equal(sources[i].path, path)) return sources[i];
    return (Source){path, "", 0};
}

Document *live_document(LiveScene *live, const char *path) {
    return document_open(&history_of(live)->documents, live_source(live, path));
}

Document *selection_document(const Selection *selection, LiveScene *live) {
    return live_document(live, selection->path);
}

CallPlace selection_place(const Selection *selection) {
    const Origin *origin = &selection->origin;
    bool is_point = origin->kind == ORIGIN_POINT;
    return (CallPlace){is_point ? path_controller.options->name : origin->table->name,
                       origin->site.line, is_point ? origin->point : -1};
}

void selection_clear(Selection *selection) {
    free(selection->text.bytes);
    memset(selection, 0, sizeof *selection);
}

EditRow *selection_row(Selection *selection, const char *name) {
    for (int i = 0; i < selection->row_count; i++)
        if (text_equal(selection->rows[i].option.name, name)) return &selection->rows[i];
    return NULL;
}

static const OptionValue *origin_value(const Origin *origin, const char *name) {
    const Option *option;
    for (int i = 0; (option = options_at(origin->table, i)); i++)
        if (text_equal(option->name, name)) return &origin->values[i];
    return NULL;
}

bool origin_marker(const Origin *origin, Vec3 *at) {
    if (origin->kind == ORIGIN_SHAPE || origin->kind == ORIGIN_LABEL || origin->count == 0)
        return false;
    const OptionValue *place = origin_value(origin, "at"), *sun = origin_value(origin, "direction");
    if (place) *at = place->vector;
    if (sun) *at = vec3_scale(vec3_normalize_or(sun->vector, (Vec3){0, -1, 0}), -SUN_DISTANCE);
    return place || sun;
}

// ---- Rows

// The duration belongs to the path's call, and is shown with each of its points.
static CallPlace place_of_option(const Selection *selection, const Option *option) {
    CallPlace place = selection_place(selection);
    if (text_equal(option->name, "duration")) place.point = -1;
    return place;
}

static void add_row(Selection *selection, const Option *option) {
    EditRow *row = &selection->rows[selection->row_count++];
    *row = (EditRow){.option = *option, .value = option->initial};
}

// Asks the text which options are given, and which of them are not literals.
static void read_text(Selection *selection) {
    LuaCall call;
    selection->has_call =
        call_find(&selection->text, selection_place(selection), &call, &selection->obstacle);
    for (int i = 0; selection->has_call && i < selection->row_count; i++) {
        EditRow *row = &selection->rows[i];
        LuaSpan value = {0};
        selection->has_call =
            call_find_option(&selection->text, place_of_option(selection, &row->option),
                             row->option.name, &value, &selection->obstacle);
        row->given = value.end > 0;
        bool plain = !row->given || scan_is_literal(draft_text(&selection->text), value);
        const char *start = selection->text.bytes + value.start;
        size_t length = strcspn(start, "\r\n"), whole = value.end - value.start;
        if (length > whole) length = whole;
        text_copy_part(row->expression, sizeof row->expression, start, plain ? 0 : length);
    }
}

static bool is_placed_by_base(const Origin *origin) {
    const OptionValue *on = origin_value(origin, "on");
    return on && !isnan(on->vector.x);
}

static void make_rows(Selection *selection) {
    const Origin *origin = &selection->origin;
    const char *unused = is_placed_by_base(origin) ? "at" : "on";
    selection->row_count = 0;
    const Option *option;
    for (int i = 0; origin->has_values && (option = options_at(origin->table, i)); i++)
        if (option->type != OPTION_CUSTOM && !text_equal(option->name, unused))
            add_row(selection, option);
    if (origin->has_values && origin->kind == ORIGIN_POINT)
        add_row(selection, options_find(path_controller.options, "duration", NULL));
    read_text(selection);
}

// The option's own range only guards against overflow, so its slider gets one around the value.
static void fit_slider(EditRow *row) {
    Option *option = &row->option;
    Vec3 v = row->value.vector;
    bool is_size = option->type == OPTION_SIZE || option->type == OPTION_AREA;
    if (!is_size && option->type != OPTION_POINT) return;
    double reach = 10 * ceil(fmax(fmax(fabs(v.x), fabs(v.y)), fmax(fabs(v.z), 1)) / 8);
    option->slider = (Range){is_size ? 0 : -reach, reach};
}

static OptionValue path_duration_at(Scene *scene, const Origin *origin) {
    int count;
    const Knob *knobs = scene_knobs(scene, &count);
    for (int i = 0; i < count; i++)
        if (knobs[i].site.file == origin->site.file && knobs[i].site.line == origin->site.line &&
            knobs[i].option->role == ROLE_DURATION && knobs[i].kind == KNOB_CAMERA)
            return knobs[i].declared;
    return (OptionValue){.number = 1};
}

static void read_values(Selection *selection, LiveScene *live, const Origin *origin) {
    bool is_new = selection->row_count == 0;
    selection->origin = *origin;
    selection->origin.site.file = NULL;
    if (is_new || (selection_row(selection, "on") != NULL) != is_placed_by_base(origin))
        make_rows(selection);
    for (int i = 0; i < selection->row_count; i++) {
        EditRow *row = &selection->rows[i];
        const OptionValue *value = origin_value(origin, row->option.name);
        row->value = value ? *value : path_duration_at(live->scene, origin);
        if (row->option.type == OPTION_NUMBER && isnan(row->value.number))
            row->value = row->option.initial;
        if (!is_new && history_gesture_text(history_of(live), row->option.name)) continue;
        row->before_gesture = row->value;
        fit_slider(row);
    }
}

// ---- The outline

static void outline_shapes(Selection *selection, const World *world) {
    uint32_t id = selection->origin.first_id + selection->instance;
    bool is_static = selection->origin.loaded_count > 0;
    if (selection->serial == world->serial && (is_static || selection->frame == world->frame))
        return;
    const Shape *shapes = is_static ? world->statics.shapes : world->drawn.shapes, *last = NULL;
    Box box = BOX_EMPTY;
    int count = 0;
    for (ptrdiff_t i = 0; i < arrlen(shapes); i++) {
        if (shapes[i].id != id) continue;
        last = &shapes[i];
        box = box_union(box, world_shape_bounds(world, last));
        count++;
    }
    selection->has_outline = last != NULL;
    if (last && count == 1 && last->kind < SHAPE_LINE)
        selection->outline =
            (Outline){last->position, vec3_from_floats(last->size), last->rotation};
    else if (last)
        selection->outline = (Outline){box_center(box), box_size(box), QUAT_IDENTITY};
}

const Label *label_at(const World *world, uint32_t index, const char **text) {
    size_t statics = arrlenu(world->statics.labels);
    const ShapeList *list = index < statics ? &world->statics : &world->drawn;
    if (index >= statics) index -= (uint32_t)statics;
    if (index >= arrlenu(list->labels)) return NULL;
    *text = shapes_label_text(list, &list->labels[index]);
    return &list->labels[index];
}

Outline origin_outline(const Origin *origin) {
    Vec3 at = origin_value(origin, "at")->vector;
    if (origin->kind == ORIGIN_ZONE)
        return (Outline){at, origin_value(origin, "size")->vector, QUAT_IDENTITY};
    double width = 2 * origin_value(origin, "radius")->number;
    double height = origin_value(origin, "height")->number;
    return (Outline){{at.x, at.y + height / 2, at.z},
                     {width, height, width},
                     quat_from_axis((Vec3){0, 1, 0}, origin_value(origin, "yaw")->number)};
}

static void outline_label(Selection *selection, const World *world) {
    const char *text;
    const Label *label = label_at(world, selection->origin.first_id + selection->instance, &text);
    selection->has_outline = label != NULL;
    if (label) selection->outline = (Outline){label->position, LABEL_OUTLINE, QUAT_IDENTITY};
}

static void find_outline(Selection *selection, const World *world) {
    const Origin *origin = &selection->origin;
    if (origin->kind == ORIGIN_SHAPE) outline_shapes(selection, world);
    if (origin->kind == ORIGIN_LABEL) outline_label(selection, world);
    if (origin->kind == ORIGIN_ZONE || origin->kind == ORIGIN_CHARACTER) {
        selection->has_outline = true;
        selection->outline = origin_outline(origin);
    }
    selection->serial = world->serial;
    selection->frame = world->frame;
}

// ---- Following

void selection_choose(Selection *selection, LiveScene *live, const Origin *origin, uint32_t id) {
    selection_clear(selection);
    Source source = live_source(live, origin->site.file);
    selection->present = true;
    selection->text = draft_of(source.bytes, source.size);
    selection->instance = id - origin->first_id;
    text_copy(selection->path, sizeof selection->path, origin->site.file);
    read_values(selection, live, origin);
    selection_update(selection, live);
}

void selection_expect(Selection *selection, const Document *document, Origin origin) {
    selection_clear(selection);
    selection->present = true;
    selection->text = draft_clone(&document->text);
    selection->origin = origin;
    text_copy(selection->path, sizeof selection->path, document->path);
    read_text(selection);
}

bool selection_is_of(const Selection *selection, const Origin *origin) {
    const Origin *own = &selection->origin;
    return origin->table == own->table && origin->site.line == own->site.line &&
           origin->point == own->point && text_equal(origin->site.file, selection->path);
}

static const Origin *find_origin(const Selection *selection, const Scene *scene) {
    int count;
    const Origin *origins = scene_origins(scene, &count);
    for (int i = 0; i < count; i++)
        if (selection_is_of(selection, &origins[i])) return &origins[i];
    return NULL;
}

void selection_update(Selection *selection, LiveScene *live) {
    if (!selection->present) return;
    LuaText text = draft_text(&selection_document(selection, live)->text);
    int *line = &selection->origin.site.line;
    if (!merge_equal(text, draft_text(&selection->text))) {
        *line = merge_follow_line(draft_text(&selection->text), text, *line);
        draft_assign(&selection->text, text);
        if (*line > 0) read_text(selection);
    }
    Source loaded = live_source(live, selection->path);
    bool caught_up = merge_equal(text, (LuaText){loaded.bytes, loaded.size});
    const Origin *origin = find_origin(selection, live->scene);
    if (*line < 0 || (caught_up && !origin)) {
        selection_clear(selection);
    } else if (caught_up) {
        read_values(selection, live, origin);
        find_outline(selection, scene_world(live->scene));
    }
}

bool selection_set(Selection *selection, LiveScene *live, EditRow *row, OptionValue value,
                   Error *error) {
    const Option *option = &row->option;
    if (!option_check(option, value, error)) return false;
    if (option_equal(option, value, row->value)) return true;
    // Each move starts again from the gesture's first text, so that going back leaves no trace.
    Document *document = selection_document(selection, live);
    const Draft *start = history_gesture_text(history_of(live), option->name);
    if (!start) {
        start = &document->text;
        row->before_gesture = row->value;
    }
    Draft draft = draft_clone(start);
    bool ok = option_equal(option, value, row->before_gesture) ||
              call_set_option(&draft, place_of_option(selection, option), option, value, error);
    if (ok) {
        history_edit(history_of(live), option->name, document, draft_text(&draft));
        draft_assign(&selection->text, draft_text(&draft));
        row->value = value;
        row->given = true;
    }
    free(draft.bytes);
    return ok;
}
