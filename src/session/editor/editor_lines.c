// The edits that add or remove whole lines: shapes, and the points of a path.
#include "session/editor/editor.h"

#include "base/text.h"
#include "edit/lua/lua_lines.h"
#include "math/scalar.h"
#include "script/api/shapes/shape_options.h"
#include "script/scene_models.h"
#include "world/collide/cast.h"

// For placing a new shape. Lengths are in metres.
#define FARTHEST_SURFACE 50.0
#define DISTANCE_IN_AIR 5.0
#define CLEAR_OF_WALL 0.5
#define LEVEL_ENOUGH 0.7 // The least y of a floor's normal.

static View present_view(const Editor *editor, const LiveScene *live) {
    return editor->through_scene ? scene_view(live->scene) : camera_view(&editor->camera);
}

static char *format_point(char buffer[OPTION_TEXT_CAPACITY], Vec3 at, double grid) {
    Vec3 rounded = {snap_to_grid(at.x, grid), snap_to_grid(at.y, 0), snap_to_grid(at.z, grid)};
    return option_format(&(Option){.type = OPTION_POINT}, (OptionValue){.vector = rounded}, buffer);
}

// Makes the draft the document's text, as one step, and selects what `made` describes, if anything.
static void commit(Editor *editor, LiveScene *live, Document *document, Draft draft, Origin made) {
    history_edit(&live->open->history, "", document, draft_text(&draft));
    free(draft.bytes);
    if (made.table)
        selection_expect(&editor->selection, document, made);
    else
        selection_clear(&editor->selection);
}

static Document *own_document(LiveScene *live, Error *error) {
    if (!scene_is_bare_model(live->scene)) return live_document(live, scene_path(live->scene));
    error_set(error, BARE_MODEL_HINT);
    return NULL;
}

// On what is in the middle of the picture; or if that is a wall, on the floor in front of it.
static Vec3 place_for_shape(const World *world, View view) {
    Cast cast = {view.eye, quat_forward(view.rotation), FARTHEST_SURFACE, .all = true};
    Hit hit;
    bool found = world_cast(world, cast, &hit);
    if (found && hit.normal.y > LEVEL_ENOUGH) return hit.point;
    cast.origin = found ? vec3_add_scaled(hit.point, hit.normal, CLEAR_OF_WALL)
                        : vec3_add_scaled(cast.origin, cast.direction, DISTANCE_IN_AIR);
    cast.direction = (Vec3){0, -1, 0};
    if (world_cast(world, cast, &hit)) return hit.point;
    return (Vec3){cast.origin.x, round(cast.origin.y), cast.origin.z};
}

bool editor_add_shape(Editor *editor, LiveScene *live, const char *name, Error *error) {
    Origin made = {.kind = ORIGIN_SHAPE};
    for (int i = 0; i <= SHAPE_FUNCTION_SPHERE; i++)
        if (text_equal(shape_options[i].name, name)) made.table = &shape_options[i];
    if (!made.table) return error_set(error, "'%s' is not a shape that can be added", name);
    Document *document = own_document(live, error);
    if (!document) return false;

    Vec3 place = place_for_shape(scene_world(live->scene), present_view(editor, live));
    char point[OPTION_TEXT_CAPACITY], options[2 * OPTION_TEXT_CAPACITY];
    text_format(options, sizeof options, "on = %s", format_point(point, place, editor->grid));
    Draft draft = draft_clone(&document->text);
    made.site.line = edit_append_call(&draft, name, options);
    commit(editor, live, document, draft, made);
    return true;
}

static bool find_lines(Selection *selection, LuaSpan *lines, Error *error) {
    LuaCall call;
    return call_find(&selection->text, selection_place(selection), &call, error) &&
           edit_statement_lines(draft_text(&selection->text), call, lines, error);
}

bool editor_copy(Editor *editor, LiveScene *live, Error *error) {
    Selection *selection = &editor->selection;
    if (!selection->present || selection->origin.kind == ORIGIN_POINT)
        return error_set(error, "click a shape first");
    LuaSpan lines;
    if (!find_lines(selection, &lines, error)) return false;
    Draft draft = draft_clone(&selection->text);
    Origin made = {selection->origin.kind, .table = selection->origin.table};
    made.site.line = edit_copy_lines(&draft, lines);
    commit(editor, live, selection_document(selection, live), draft, made);
    console_notify(live->context->console, false, "The copy is selected, in the same place");
    return true;
}

bool editor_delete(Editor *editor, LiveScene *live, Error *error) {
    Selection *selection = &editor->selection;
    if (!selection->present && editor->has_first_point) {
        editor->has_first_point = false;
        return true;
    }
    if (!selection->present) return error_set(error, "click a shape or a point first");
    Draft draft = draft_clone(&selection->text);
    LuaSpan lines = {0};
    bool ok = selection->origin.kind == ORIGIN_POINT
                  ? call_delete_point(&draft, selection_place(selection), error)
                  : find_lines(selection, &lines, error);
    edit_splice(&draft, lines, "");
    if (ok)
        commit(editor, live, selection_document(selection, live), draft, (Origin){0});
    else
        free(draft.bytes);
    return ok;
}

// ---- Paths

enum { ITEM_CAPACITY = 2 * OPTION_TEXT_CAPACITY };

static char *format_path_point(char item[ITEM_CAPACITY], PathKey point) {
    char at[OPTION_TEXT_CAPACITY];
    point.at.y = snap_to_grid(point.at.y, 0.1);
    text_format(item, ITEM_CAPACITY, "{ at = %s, yaw = %g, pitch = %g, fov = %g }",
                format_point(at, point.at, 0.1), snap_to_grid(point.yaw, 1),
                snap_to_grid(point.pitch, 1), snap_to_grid(point.fov, 1));
    return item;
}

static bool start_path(Editor *editor, LiveScene *live, PathKey point, Error *error) {
    Document *document = own_document(live, error);
    if (!document) return false;
    if (!editor->has_first_point) {
        editor->has_first_point = true;
        editor->first_point = point;
        console_notify(live->context->console, false,
                       "The path starts here. Fly on, and add its next point");
        return true;
    }
    if (vec3_distance(editor->first_point.at, point.at) < 0.2)
        return error_set(error, "a path's second point must be away from its first");
    editor->has_first_point = false;
    char first[ITEM_CAPACITY], second[ITEM_CAPACITY];
    Draft draft = draft_clone(&document->text);
    Origin made = {ORIGIN_POINT, .table = &path_point_options, .point = 1};
    made.site.line = call_add_path(&draft, format_path_point(first, editor->first_point),
                                   format_path_point(second, point));
    commit(editor, live, document, draft, made);
    return true;
}

// A point follows the selected one, or else the last one of the scene's last path.
bool editor_add_point(Editor *editor, LiveScene *live, Error *error) {
    Selection *selection = &editor->selection;
    View view = present_view(editor, live);
    Angles angles = quat_to_angles(view.rotation);
    PathKey point = {view.eye, angles.yaw, angles.pitch, view.lens.fov, NAN};
    int count;
    const Origin *origins = scene_origins(live->scene, &count);
    while (selection->origin.kind != ORIGIN_POINT && count-- > 0)
        if (origins[count].kind == ORIGIN_POINT)
            selection_choose(selection, live, &origins[count], 0);
    if (selection->origin.kind != ORIGIN_POINT) return start_path(editor, live, point, error);

    char item[ITEM_CAPACITY];
    Draft draft = draft_clone(&selection->text);
    CallPlace place = selection_place(selection);
    if (!call_add_point(&draft, place, format_path_point(item, point), error)) {
        free(draft.bytes);
        return false;
    }
    commit(editor, live, selection_document(selection, live), draft,
           (Origin){
               ORIGIN_POINT, {.line = place.line}, &path_point_options, .point = place.point + 1});
    return true;
}
