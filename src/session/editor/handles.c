#include "session/editor/handles.h"

#include "base/text.h"
#include "math/scalar.h"

#define HANDLE_SHARE 0.15 // An arrow's length, as a share of the pane's height.
#define REACH_SHARE 0.016 // How near the cursor must be, in the same measure.
#define END_ON 0.08       // The sine of the least angle at which a handle can be dragged.
#define TURN_STEP 15.0

static const Vec3 units[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static Vec3 unit(Vec3 v) {
    return vec3_normalize_or(v, units[1]);
}

double snap_to_grid(double value, double grid) {
    if (grid == 0) grid = 0.01;
    return thousandths(round(value / grid) * grid);
}

// ---- Where they are

static EditRow *first_row(Selection *selection, const char *const *names) {
    for (; *names; names++)
        if (selection_row(selection, *names)) return selection_row(selection, *names);
    return NULL;
}

#define FIRST_ROW(selection, ...) first_row(selection, (const char *const[]){__VA_ARGS__, NULL})

// The option that a tool changes along an axis; NULL if there is none.
static EditRow *row_for(Selection *selection, EditTool tool, int axis) {
    if (tool == TOOL_MOVE) return FIRST_ROW(selection, "at", "on", "direction");
    if (tool == TOOL_TURN)
        return axis == 1 ? FIRST_ROW(selection, "rotation", "yaw", "direction")
                         : FIRST_ROW(selection, "rotation", "direction");
    EditRow *row = axis == 1 ? selection_row(selection, "height") : NULL;
    if (!row) row = FIRST_ROW(selection, "size", "scale", "radius", "range");
    return row && row->option.type == OPTION_AREA && axis == 1 ? NULL : row;
}

bool handles_obstacle(Selection *selection, EditTool tool, char *text, size_t capacity) {
    static const char *const verbs[] = {"move", "turn", "size"};
    const Origin *origin = &selection->origin;
    text[0] = '\0';
    if (origin->count == 0) return true;
    if (!selection->has_call)
        return text_format(text, capacity, "No handles: %s.", selection->obstacle.message), true;
    if (origin->count > 1)
        return text_format(text, capacity,
                           "No handles: this line runs %d times, in a loop or a function. A slider "
                           "changes all %d.",
                           origin->count, origin->count),
               true;
    bool any = false;
    for (int axis = 0; axis < 3; axis++) {
        const EditRow *row = row_for(selection, tool, axis);
        any |= row && !row->expression[0];
        if (row && row->expression[0])
            text_format(text, capacity, "No handle for '%s', which is an expression: %s",
                        row->option.name, row->expression);
    }
    if (!any && !text[0]) text_format(text, capacity, "It has nothing to %s.", verbs[tool]);
    return !any;
}

static Vec3 anchor_of(Selection *selection) {
    const EditRow *row = row_for(selection, TOOL_MOVE, 0);
    if (!row) return (Vec3){0};
    Vec3 at = row->value.vector;
    return row->option.type == OPTION_DIRECTION ? vec3_scale(unit(at), -SUN_DISTANCE) : at;
}

static Vec3 to_world(const Selection *selection, Vec3 v, double w) {
    Vec4 moved = matrix_apply(&selection->origin.transform, (Vec4){v.x, v.y, v.z, w});
    return (Vec3){moved.x, moved.y, moved.z};
}

static void shape_handle(Handle *handle, double length) {
    int axis = handle->axis;
    Vec3 u = unit(handle->axes[(axis + 2) % 3]), v = unit(handle->axes[(axis + 1) % 3]);
    bool is_square = handle->kind == HANDLE_GROUND;
    if (!is_square && handle->kind != HANDLE_RING) {
        handle->points[0] = vec3_add_scaled(handle->center, unit(handle->axes[axis]), length / 4);
        handle->points[1] = vec3_add_scaled(handle->center, unit(handle->axes[axis]), length);
        handle->point_count = 2;
        return;
    }
    handle->point_count = is_square ? 5 : HANDLE_POINT_LIMIT;
    double radius = is_square ? length / 4 : length;
    for (int i = 0; i < handle->point_count; i++) {
        double angle = PI / 4 + 2 * PI * i / (handle->point_count - 1);
        handle->points[i] = vec3_add_scaled(vec3_add_scaled(handle->center, u, radius * cos(angle)),
                                            v, radius * sin(angle));
    }
}

int handles_make(Selection *selection, EditTool tool, const Pane *pane,
                 Handle handles[HANDLE_LIMIT]) {
    static const HandleKind kinds[] = {HANDLE_ARROW, HANDLE_RING, HANDLE_STRETCH};
    char unused[2];
    if (!selection->present || handles_obstacle(selection, tool, unused, sizeof unused)) return 0;
    Handle handle = {.center = to_world(selection, anchor_of(selection), 1)};
    const EditRow *turn = tool == TOOL_SIZE ? selection_row(selection, "rotation") : NULL;
    for (int i = 0; i < 3; i++)
        handle.axes[i] =
            to_world(selection, turn ? quat_rotate(turn->value.rotation, units[i]) : units[i], 0);
    Pixels pixel;
    if (!pane_pixel(pane, handle.center, &pixel)) return 0;
    double depth = fabs(pane_project(pane, handle.center).in_eye.z);
    double length = HANDLE_SHARE * 2 * lens_half_height(&pane->view.lens, depth);
    Vec3 sight = pane_ray(pane, pixel).direction;

    int count = 0;
    for (int i = 0; i < (tool == TOOL_MOVE ? 4 : 3); i++) {
        handle.kind = i < 3 ? kinds[tool] : HANDLE_GROUND;
        handle.axis = i < 3 ? i : 1;
        const EditRow *row = row_for(selection, tool, handle.axis);
        double facing = fabs(vec3_dot(sight, unit(handle.axes[handle.axis])));
        bool is_flat = handle.kind == HANDLE_GROUND || handle.kind == HANDLE_RING;
        if (!row || row->expression[0] || (is_flat ? facing : sqrt(1 - facing * facing)) < END_ON)
            continue;
        handle.option = row->option.name;
        shape_handle(&handle, length);
        handles[count++] = handle;
    }
    return count;
}

static double distance_to_segment(Pixels point, Pixels from, Pixels to) {
    double x = to.x - from.x, y = to.y - from.y;
    double along = ((point.x - from.x) * x + (point.y - from.y) * y) / fmax(x * x + y * y, 1e-9);
    along = clamp(along, 0, 1);
    return hypot(from.x + along * x - point.x, from.y + along * y - point.y);
}

int handles_find(const Handle *handles, int count, const Pane *pane, Pixels cursor) {
    int found = -1;
    double least = fmax(8, REACH_SHARE * pane->area.height);
    for (int i = 0; i < count; i++) {
        const Handle *handle = &handles[i];
        for (int j = 1; j < handle->point_count; j++) {
            // The square is taken by its diagonals, so that its middle counts.
            Vec3 start = handle->kind == HANDLE_GROUND ? handle->center : handle->points[j - 1];
            Pixels from, to;
            if (!pane_pixel(pane, start, &from) || !pane_pixel(pane, handle->points[j], &to))
                continue;
            double distance = distance_to_segment(cursor, from, to);
            if (distance < least) least = distance, found = i;
        }
    }
    return found;
}

// ---- Dragging

// The point of the handle's line or plane that the cursor is on, measured from its centre.
static bool find_grip(const Handle *handle, const Pane *pane, Pixels cursor, Vec3 *grip) {
    Ray ray = pane_ray(pane, cursor);
    Vec3 axis = unit(handle->axes[handle->axis]), start = vec3_sub(ray.origin, handle->center);
    bool is_flat = handle->kind == HANDLE_GROUND || handle->kind == HANDLE_RING;
    Vec3 normal = is_flat ? axis : vec3_flatten(ray.direction, axis);
    double distance = -vec3_dot(start, normal) / vec3_dot(ray.direction, normal);
    *grip = vec3_add_scaled(start, ray.direction, distance);
    return distance > 0 && vec3_is_finite(*grip);
}

bool drag_begin(Drag *drag, Selection *selection, const Handle *handle, const Pane *pane,
                Pixels cursor) {
    *drag = (Drag){*handle, *pane, .start = selection_row(selection, handle->option)->value,
                   .outline = selection->outline};
    return find_grip(handle, pane, cursor, &drag->grip);
}

// How far a movement goes along one of the handle's axes, in that axis's own units.
static double along(const Handle *handle, int axis, Vec3 movement) {
    return vec3_dot(movement, handle->axes[axis]) /
           vec3_dot(handle->axes[axis], handle->axes[axis]);
}

static Vec3 hundredths(Vec3 v) {
    return (Vec3){snap_to_grid(v.x, 0), snap_to_grid(v.y, 0), snap_to_grid(v.z, 0)};
}

static void move(const Drag *drag, const Option *option, Vec3 movement, double grid,
                 OptionValue *value, Outline *outline) {
    const Handle *handle = &drag->handle;
    bool is_sun = option->type == OPTION_DIRECTION;
    Vec3 at = is_sun ? handle->center : value->vector;
    for (int axis = 0; axis < 3; axis++) {
        if ((axis == handle->axis) == (handle->kind == HANDLE_GROUND)) continue;
        double *part = vec3_part(&at, axis), start = *part, shift = along(handle, axis, movement);
        // A value that is off the grid stays as it is until the drag means to change it.
        if (snap_to_grid(shift, grid) != 0) *part = snap_to_grid(start + shift, grid);
        outline->center = vec3_add_scaled(outline->center, handle->axes[axis], *part - start);
    }
    if (!is_sun)
        value->vector = at;
    else if (!vec3_equal(at, handle->center))
        value->vector = hundredths(vec3_scale(unit(at), -1));
}

static void turn(const Drag *drag, const Option *option, Vec3 grip, double grid, OptionValue *value,
                 Outline *outline) {
    const Handle *handle = &drag->handle;
    Vec3 axis = unit(handle->axes[handle->axis]);
    double angle =
        degrees(atan2(vec3_dot(vec3_cross(drag->grip, grip), axis), vec3_dot(drag->grip, grip)));
    angle = snap_to_grid(angle, grid > 0 ? TURN_STEP : 1);
    if (angle == 0) return;
    Quat own = quat_from_axis(units[handle->axis], angle), world = quat_from_axis(axis, angle);
    if (option->type == OPTION_ROTATION)
        value->rotation = quat_multiply(own, value->rotation);
    else if (option->type == OPTION_DIRECTION)
        value->vector = hundredths(quat_rotate(own, value->vector));
    else
        value->number = thousandths(angle_wrap(value->number + angle));
    outline->center =
        vec3_add(handle->center, quat_rotate(world, vec3_sub(outline->center, handle->center)));
    outline->rotation = quat_multiply(world, outline->rotation);
}

// A shape grows about its anchor, so the side that is dragged keeps pace with the cursor.
static void stretch(const Drag *drag, Selection *selection, const Option *option, Vec3 movement,
                    double grid, OptionValue *value, Outline *outline) {
    const Handle *handle = &drag->handle;
    int axis = handle->axis;
    double shift = along(handle, axis, movement), factor;
    if (text_equal(option->name, "scale")) {
        double reach = along(handle, axis, drag->grip);
        factor = fmax(text_round_to_digits(1 + shift / reach, 2), 0.05);
        for (int i = 0; i < 3 && factor != 1; i++)
            *vec3_part(&value->vector, i) =
                text_round_to_digits(*vec3_part(&value->vector, i) * factor, 2);
        outline->size = vec3_scale(outline->size, factor);
    } else {
        bool is_radius = text_equal(option->name, "radius");
        bool one_sided = is_radius || (axis == 1 && (selection_row(selection, "on") ||
                                                     selection->origin.kind == ORIGIN_CHARACTER));
        if (!one_sided) shift *= 2;
        double *length =
            option->type == OPTION_NUMBER ? &value->number : vec3_part(&value->vector, axis);
        double start = *length;
        if (snap_to_grid(shift, grid) != 0)
            *length = fmax(snap_to_grid(start + shift, grid), fmax(grid, 0.01));
        factor = start > 0 ? *length / start : 1;
        bool has_height = selection_row(selection, "height") != NULL;
        for (int i = 0; i < 3; i++)
            if (i == axis || (is_radius && (i != 1 || !has_height)))
                *vec3_part(&outline->size, i) *= factor;
    }
    if (drag->outline.size.y > 0)
        outline->center =
            vec3_lerp(handle->center, outline->center, outline->size.y / drag->outline.size.y);
}

bool drag_follow(const Drag *drag, Selection *selection, Pixels cursor, double grid,
                 OptionValue *value, Outline *outline) {
    const EditRow *row = selection_row(selection, drag->handle.option);
    Vec3 grip;
    if (!row || !find_grip(&drag->handle, &drag->pane, cursor, &grip)) return false;
    *value = drag->start;
    *outline = drag->outline;
    Vec3 movement = vec3_sub(grip, drag->grip);
    if (drag->handle.kind == HANDLE_RING)
        turn(drag, &row->option, grip, grid, value, outline);
    else if (drag->handle.kind == HANDLE_STRETCH)
        stretch(drag, selection, &row->option, movement, grid, value, outline);
    else
        move(drag, &row->option, movement, grid, value, outline);
    return true;
}
