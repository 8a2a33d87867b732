#include "edit/call_edit.h"

#include "base/text.h"
#include "edit/lua/lua_lines.h"

bool call_find(const Draft *draft, CallPlace place, LuaCall *call, Error *error) {
    LuaCall *calls = scan_calls(draft_text(draft), place.line);
    int count = 0;
    for (int i = 0; i < arrlen(calls); i++)
        if (span_is(draft_text(draft), calls[i].callee, place.callee)) *call = calls[i], count++;
    arrfree(calls);
    if (count == 1) return true;
    error_set(error,
              count ? "this line calls %s more than once; give each call a line of its own"
                    : "this line does not call %s itself, but through a stamp or a function",
              place.callee);
    return false;
}

// The list that holds the place's point. After a failure there is nothing to free.
static bool read_points(const Draft *draft, CallPlace place, LuaItemList *points, Error *error) {
    LuaCall call;
    LuaSpan value;
    if (!call_find(draft, place, &call, error) ||
        !edit_find_option(draft, call.open, "points", &value, error))
        return false;
    if (value.end > 0 && scan_parts(draft_text(draft), value, points)) {
        if (place.point < arrlen(points->items)) return true;
        arrfree(points->items);
    }
    error_set(error, "the path's points are worked out, and not listed in its call");
    return false;
}

// Where a place's options are: in the table at `open`, unless it is a point that is only a place.
typedef struct OptionsPlace {
    size_t open;
    LuaSpan bare_point;
    size_t list_open;
} OptionsPlace;

static bool find_options(const Draft *draft, CallPlace place, OptionsPlace *options, Error *error) {
    *options = (OptionsPlace){0};
    if (place.point < 0) {
        LuaCall call;
        if (!call_find(draft, place, &call, error)) return false;
        options->open = call.open;
        return true;
    }
    LuaItemList points;
    if (!read_points(draft, place, &points, error)) return false;
    LuaSpan point = points.items[place.point].value, at = {0};
    arrfree(points.items);
    if (draft->bytes[point.start] == '{' && !edit_find_option(draft, point.start, "at", &at, error))
        return false;
    *options = (OptionsPlace){point.start, at.end > 0 ? (LuaSpan){0} : point, points.open};
    return true;
}

int call_line(const Draft *draft, CallPlace place) {
    OptionsPlace options;
    return place.point >= 0 && find_options(draft, place, &options, IGNORE_ERROR)
               ? scan_line(draft_text(draft), options.open)
               : place.line;
}

bool call_find_option(const Draft *draft, CallPlace place, const char *name, LuaSpan *value,
                      Error *error) {
    OptionsPlace options;
    if (!find_options(draft, place, &options, error)) return false;
    if (options.bare_point.end == 0)
        return edit_find_option(draft, options.open, name, value, error);
    *value = text_equal(name, "at") ? options.bare_point : (LuaSpan){0};
    return true;
}

// Writes only the angles that are not 0 or that the file has already, to a tenth of a degree.
static bool set_rotation(Draft *draft, size_t open, const char *name, Quat rotation, Error *error) {
    static const char *const names[] = {"yaw", "pitch", "roll"};
    Angles angles = quat_to_angles(rotation);
    const double parts[] = {angles.yaw, angles.pitch, angles.roll};
    for (int i = 0; i < COUNT_OF(names); i++) {
        double angle = round(parts[i] * 10) / 10 + 0.0;
        char number[NUMBER_TEXT_CAPACITY], table[2 * NUMBER_TEXT_CAPACITY];
        text_format(table, sizeof table, "{ %s = %s }", names[i], text_from_number(number, angle));
        LuaSpan old, part = {0};
        if (!edit_find_option(draft, open, name, &old, error)) return false;
        bool is_table = old.end > 0 && draft->bytes[old.start] == '{';
        if (is_table && !edit_find_option(draft, old.start, names[i], &part, error)) return false;
        if (angle == 0 && part.end == 0) continue;
        if (!(is_table ? edit_option(draft, old.start, names[i], number, error)
                       : edit_option(draft, open, name, table, error)))
            return false;
    }
    return true;
}

bool call_set_option(Draft *draft, CallPlace place, const Option *option, OptionValue value,
                     Error *error) {
    OptionsPlace options;
    if (!find_options(draft, place, &options, error)) return false;
    if (option->type == OPTION_ROTATION)
        return set_rotation(draft, options.open, option->name, value.rotation, error);
    char text[OPTION_TEXT_CAPACITY];
    option_format(option, value, text);
    LuaSpan bare = options.bare_point;
    if (bare.end > 0 && text_equal(option->name, "at"))
        return edit_argument(draft, options.list_open, place.point, text, error);
    if (bare.end > 0) {
        bool padded = edit_pads_braces(draft);
        edit_splice(draft, (LuaSpan){bare.end, bare.end}, padded ? " }" : "}");
        edit_splice(draft, (LuaSpan){bare.start, bare.start}, padded ? "{ at = " : "{at = ");
    }
    return edit_option(draft, options.open, option->name, text, error);
}

bool call_add_point(Draft *draft, CallPlace place, const char *point, Error *error) {
    LuaItemList points;
    if (!read_points(draft, place, &points, error)) return false;
    edit_insert_item(draft, &points, place.point, point);
    arrfree(points.items);
    return true;
}

bool call_delete_point(Draft *draft, CallPlace place, Error *error) {
    LuaItemList points;
    if (!read_points(draft, place, &points, error)) return false;
    LuaItem item = points.items[place.point];
    bool ok = arrlen(points.items) > 2 || error_set(error, "a path needs at least 2 points");
    // The last item takes the separator before it along, if it has none of its own.
    if (ok && item.separator.end == 0) item.start = points.items[place.point - 1].separator.start;
    size_t padding = item.separator.end == 0 ? strspn(draft->bytes + item.value.end, " ") : 0;
    bool closes = draft->bytes[item.value.end + padding] == '}';
    ok = ok && edit_remove_item(draft, &item, error);
    if (ok && padding > 0 && closes) edit_splice(draft, (LuaSpan){item.start, item.start}, " ");
    arrfree(points.items);
    return ok;
}

int call_add_path(Draft *draft, const char *first_point, const char *second_point) {
    char name[32] = "flight", paragraph[1024];
    for (int number = 2; strstr(draft->bytes, name); number++)
        text_format(name, sizeof name, "flight%d", number);
    text_format(paragraph, sizeof paragraph,
                "local %s = camera.path {\n  duration = 10,\n  points = {\n    %s,\n    %s,\n  },\n"
                "}\ncamera.use(%s)",
                name, first_point, second_point, name);
    LuaCall *calls = scan_calls(draft_text(draft), 0), scene = {0};
    for (int i = 0; i < arrlen(calls); i++)
        if (span_is(draft_text(draft), calls[i].callee, "scene")) scene = calls[i];
    arrfree(calls);
    return edit_insert_after(draft, scene, paragraph);
}
