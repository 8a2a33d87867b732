#include "ui/panel/option_editor.h"

#include "base/slider_scale.h"
#include "base/text.h"
#include "math/scalar.h"
#include "ui/gui/convert.h"
#include "ui/gui/theme.h"
#include "ui/gui/widgets.h"

#include <limits.h>

typedef struct EditorRow {
    OptionEditor *editor;
    const Option *option;
    InputError *input_error;
    float width; // Of all but the reset button.
    GuiColor color;
    bool reset;
} EditorRow;

static float field_width(void) {
    return gui_measure(GUI_MONO, 0, "#rrggbb").x + roundf(0.7f * gui_em());
}

static float reset_width(void) {
    return roundf(1.3f * gui_em());
}

static bool refuse(EditorRow *row, const Error *error) {
    text_copy(row->input_error->name, sizeof row->input_error->name, row->editor->name);
    text_copy(row->input_error->message, sizeof row->input_error->message, error->message);
    return false;
}

static bool accept(EditorRow *row, OptionValue value) {
    Error error;
    if (!option_check(row->option, value, &error)) return refuse(row, &error);
    row->input_error->name[0] = '\0';
    if (option_equal(row->option, value, row->editor->value)) return false;
    row->editor->value = value;
    return true;
}

static bool accept_text(EditorRow *row, const char *text) {
    Error error;
    OptionValue value;
    return option_parse(row->option, text, &value, &error) ? accept(row, value)
                                                           : refuse(row, &error);
}

static void show_tip(const EditorRow *row, GuiArea area) {
    if (!area.hovered) return;
    const Option *option = row->option;
    char tip[1024], value[OPTION_TEXT_CAPACITY];
    text_copy(tip, sizeof tip, option->help ? option->help : "");
    if (option->unit && option->unit[0])
        text_append(tip, sizeof tip, "%sUnit: %s", tip[0] ? "\n" : "", option->unit);
    if (row->editor->changed)
        text_append(tip, sizeof tip, "%sNot saved. The file gives %s.", tip[0] ? "\n" : "",
                    option_format(option, row->editor->declared, value));
    widget_tip(area, row->editor->name, tip);
}

// The reset button, at the end of an editor's first line.
static void show_reset(EditorRow *row) {
    if (!row->editor->resettable || !row->editor->changed) return;
    gui_same_line();
    row->reset = widget_button(&(Button){.label = "↺",
                                         .tip = "Go back to the file's value.",
                                         .width = reset_width(),
                                         .color = THEME_UNSAVED,
                                         .flat = true});
}

static void show_label(const EditorRow *row, float width) {
    GuiArea area = gui_area("label", (GuiPoint){width, widget_height()});
    GuiBox text = widget_inset(area.box, roundf(gui_em() / 2));
    float taken = widget_draw_label(text, GUI_BODY, row->color, 0, row->option->name);
    const char *unit = row->option->unit;
    if (unit && taken + gui_measure(GUI_SMALL, 0, unit).x < text.width)
        widget_draw_label(text, GUI_SMALL, THEME_TEXT_DIM, 1, unit);
    show_tip(row, area);
}

static bool slide(const EditorRow *row, const char *label, double *number, double declared) {
    SliderScale scale = scale_for(row->option, declared);
    bool changed = row->editor->changed && *number != declared;
    GuiArea area = widget_slider(&(Slider){
        .label = label,
        .unit = row->option->unit,
        .color = changed ? THEME_UNSAVED : THEME_TEXT,
        .fraction = scale_fraction(scale, *number),
        .origin = scale.min < 0 && scale.max > 0 ? scale_fraction(scale, 0) : 0,
        .declared = changed ? scale_fraction(scale, declared) : -1,
        .width = row->width - gui_gap() - field_width(),
    });
    show_tip(row, area);
    gui_same_line();
    row->editor->pointed_at |= area.hovered || area.held;
    if (area.held) *number = scale_value(scale, widget_fraction(area));
    return area.held;
}

static bool type_number(double number, float width, char text[OPTION_TEXT_CAPACITY]) {
    return gui_field("number", width, scale_format(text, number), OPTION_TEXT_CAPACITY);
}

static bool edit_number(EditorRow *row) {
    bool whole = row->option->type == OPTION_INTEGER, edited = false;
    OptionValue value = row->editor->value, declared = row->editor->declared;
    double number = whole ? value.integer : value.number;
    if (slide(row, row->option->name, &number, whole ? declared.integer : declared.number))
        edited = accept(row, whole ? (OptionValue){.integer = (int)clamp(number, INT_MIN, INT_MAX)}
                                   : (OptionValue){.number = number});
    char text[OPTION_TEXT_CAPACITY];
    if (type_number(number, field_width(), text)) edited |= accept_text(row, text);
    show_reset(row);
    return edited;
}

static bool edit_boolean(EditorRow *row) {
    bool on = row->editor->value.boolean;
    GuiArea area = widget_checkbox(row->option->name, row->color, on, row->width);
    show_tip(row, area);
    show_reset(row);
    return area.clicked && accept(row, (OptionValue){.boolean = !on});
}

static bool edit_choice(EditorRow *row) {
    const char *const *choices = row->option->choices;
    float width = widget_column_width(row->width, 2);
    show_label(row, row->width - gui_gap() - width);
    gui_same_line();
    int picked = widget_choice("choice", choices[row->editor->value.integer], choices, width);
    show_reset(row);
    return picked >= 0 && accept(row, (OptionValue){.integer = picked});
}

static bool pick_color(EditorRow *row, bool open) {
    if (!gui_begin_popup("picker", open, 0)) return false;
    Color color = row->editor->value.color;
    float rgb[3] = {(float)color.r, (float)color.g, (float)color.b};
    bool picked = gui_color_picker(rgb, 11 * gui_em());
    gui_end_popup();
    // Whole bytes, so that the file can say "#rrggbb".
    Rgba bytes = rgba_from_color((Color){rgb[0], rgb[1], rgb[2], 1});
    color = (Color){bytes.r / 255.0, bytes.g / 255.0, bytes.b / 255.0, color.a};
    return picked && accept(row, (OptionValue){.color = color});
}

static bool edit_color(EditorRow *row) {
    Color color = row->editor->value.color;
    Rgba bytes = rgba_from_color(color);
    float swatch_width = 3 * gui_em();
    show_label(row, row->width - 2 * gui_gap() - swatch_width - field_width());
    gui_same_line();
    GuiArea swatch = gui_area("swatch", (GuiPoint){swatch_width, widget_height()});
    GuiBox box = swatch.box;
    gui_draw_box(box, swatch.hovered ? THEME_TEXT : THEME_TEXT_OFF, widget_rounding());
    gui_draw_box((GuiBox){box.x + 1, box.y + 1, box.width - 2, box.height - 2},
                 gui_color_of(bytes, UINT8_MAX), widget_rounding());
    bool edited = pick_color(row, swatch.clicked);
    gui_same_line();
    char text[OPTION_TEXT_CAPACITY];
    text_format(text, sizeof text, "#%02x%02x%02x", bytes.r, bytes.g, bytes.b);
    if (color.a < 1) text_append(text, sizeof text, "%02x", bytes.a);
    if (gui_field("color", field_width(), text, sizeof text)) edited |= accept_text(row, text);
    show_reset(row);
    return edited;
}

// A vector or a rotation as three numbers.
typedef struct ValueParts {
    double of[3];
} ValueParts;

static ValueParts parts_of(const Option *option, OptionValue value) {
    if (option->type != OPTION_ROTATION)
        return (ValueParts){{value.vector.x, value.vector.y, value.vector.z}};
    Angles angles = quat_to_angles(value.rotation);
    return (ValueParts){{angles.yaw, angles.pitch, angles.roll}};
}

static bool accept_parts(EditorRow *row, ValueParts parts) {
    const double *of = parts.of;
    if (row->option->type != OPTION_ROTATION)
        return accept(row, (OptionValue){.vector = {of[0], of[1], of[2]}});
    return accept(row, (OptionValue){.rotation = quat_from_angles((Angles){of[0], of[1], of[2]})});
}

static bool type_part(EditorRow *row, ValueParts parts, int part, float width) {
    char text[OPTION_TEXT_CAPACITY];
    if (!type_number(parts.of[part], width, text)) return false;
    if (text_to_number(text, &parts.of[part])) return accept_parts(row, parts);
    Error error;
    error_set(&error, "each part of '%s' wants a number, got '%s'", row->option->name, text);
    return refuse(row, &error);
}

// A range that is only a guard against overflow would make a useless slider.
static bool has_sliders(const Option *option) {
    Range range = option->range;
    if (option->type == OPTION_ROTATION) return false;
    return !range_is_open(option->slider) || (!range_is_open(range) && range.max - range.min < 1e4);
}

static const char *const part_names[] = {"x", "y", "z"};

// An area has no y.
static int part_step(const Option *option) {
    return option->type == OPTION_AREA ? 2 : 1;
}

static bool moves_as_one(const Option *option) {
    return option->type == OPTION_SIZE && option->parts;
}

// A slider and a field that give all three parts one value. They show the first.
static bool edit_all_parts(EditorRow *row) {
    double number = row->editor->value.vector.x;
    bool edited = slide(row, row->option->name, &number, row->editor->declared.vector.x) &&
                  accept_parts(row, (ValueParts){{number, number, number}});
    char text[OPTION_TEXT_CAPACITY];
    if (type_number(number, field_width(), text)) edited |= accept_text(row, text);
    show_reset(row);
    return edited;
}

// A slider and a field for each of x, y and z.
static bool edit_parts_by_slider(EditorRow *row) {
    const Option *option = row->option;
    bool edited = moves_as_one(option) && edit_all_parts(row);
    for (int part = 0; part < 3; part += part_step(option)) {
        ValueParts parts = parts_of(option, row->editor->value);
        char label[KNOB_NAME_CAPACITY + 2];
        text_format(label, sizeof label, "%s %s", option->name,
                    (option->parts ? option->parts : part_names)[part]);
        gui_push_id(part_names[part]);
        if (slide(row, label, &parts.of[part], parts_of(option, row->editor->declared).of[part]))
            edited |= accept_parts(row, parts);
        edited |= type_part(row, parts, part, field_width());
        gui_pop_id();
        if (part == 0 && !moves_as_one(option)) show_reset(row);
    }
    return edited;
}

// The name, and under it a line of fields.
static bool edit_parts_by_typing(EditorRow *row) {
    const Option *option = row->option;
    show_label(row, row->width);
    show_reset(row);
    float width = widget_column_width(row->width, option->type == OPTION_AREA ? 2 : 3);
    bool edited = false;
    for (int part = 0; part < 3; part += part_step(option)) {
        if (part > 0) gui_same_line();
        gui_push_id(part_names[part]);
        edited |= type_part(row, parts_of(option, row->editor->value), part, width);
        gui_pop_id();
    }
    return edited;
}

static bool edit(EditorRow *row) {
    switch (row->option->type) {
    case OPTION_NUMBER:
    case OPTION_INTEGER: return edit_number(row);
    case OPTION_BOOLEAN: return edit_boolean(row);
    case OPTION_CHOICE: return edit_choice(row);
    case OPTION_COLOR: return edit_color(row);
    case OPTION_CUSTOM: return false;
    default:
        return has_sliders(row->option) ? edit_parts_by_slider(row) : edit_parts_by_typing(row);
    }
}

EditResult option_editor_show(OptionEditor *editor, InputError *input_error) {
    EditorRow row = {
        .editor = editor,
        .option = editor->option,
        .input_error = input_error,
        .width = gui_room() - (editor->resettable ? reset_width() + gui_gap() : 0),
        .color = editor->changed ? THEME_UNSAVED : THEME_TEXT,
    };
    gui_push_id(editor->name);
    bool edited = edit(&row);
    gui_pop_id();
    if (text_equal(input_error->name, editor->name))
        widget_text(GUI_SMALL, THEME_ERROR, row.width, input_error->message);
    if (row.reset) input_error->name[0] = '\0';
    return row.reset ? EDIT_RESET : edited ? EDIT_SET : EDIT_NONE;
}
