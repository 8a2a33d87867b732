// The panel's Edit page: the tools, what can be added, and the selection's line and options.
#include "ui/panel/panel.h"

#include "base/text.h"
#include "ui/gui/theme.h"

static const Option fov_option = {
    "view fov",        OPTION_NUMBER,
    .range = {1, 179}, .slider = {10, 110},
    .unit = "degrees", .help = "The editor's field of view, which a new point gets."};

static void show_tools(UiPass *pass, const EditStatus *edit) {
    static const char *const labels[TOOL_COUNT] = {"Move", "Turn", "Size"};
    static const char *const shapes[] = {"cube", "sphere", "cylinder", "cone", "plane", NULL};
    float width = widget_column_width(gui_room(), TOOL_COUNT + 1);
    for (EditTool tool = 0; tool < TOOL_COUNT; tool++) {
        pass_button(
            pass, (RequestKind)(REQUEST_TOOL_MOVE + tool),
            (Button){.label = labels[tool], .width = width, .highlighted = tool == edit->tool});
        gui_same_line();
    }
    int picked = widget_choice("add", "Add", shapes, width);
    if (picked >= 0) pass_request(pass, REQUEST_ADD_SHAPE, shapes[picked], (OptionValue){0});
}

static void show_grid(UiPass *pass, const EditStatus *edit, float width) {
    static const char *const names[] = {"No snapping",   "Snap to 0.1 m", "Snap to 0.25 m",
                                        "Snap to 0.5 m", "Snap to 1 m",   NULL};
    static const double grids[] = {0, 0.1, 0.25, 0.5, 1};
    int shown = 0;
    while (shown < COUNT_OF(grids) - 1 && grids[shown] < edit->grid) shown++;
    int picked = widget_choice("grid", names[shown], names, width);
    if (picked >= 0)
        pass_request(pass, REQUEST_SET_GRID, NULL, (OptionValue){.number = grids[picked]});
}

static void show_settings(Panel *panel, UiPass *pass, const EditStatus *edit) {
    float width = widget_column_width(gui_room(), 2);
    show_grid(pass, edit, width);
    gui_same_line();
    pass_button(
        pass, REQUEST_ADD_POINT,
        (Button){.label = "Add a point",
                 .width = width,
                 .tip =
                     "Add a point to the camera's path: here, with this aim and field of view."});
    OptionEditor fov = {"editor.fov", &fov_option, .value.number = edit->fov,
                        .declared.number = 60};
    if (option_editor_show(&fov, &panel->input_error) == EDIT_SET)
        pass_request(pass, REQUEST_SET_EDITOR_FOV, NULL, fov.value);
    if (widget_checkbox("Look through the scene's camera", THEME_TEXT, edit->through_scene,
                        gui_room())
            .clicked)
        pass_request(pass, REQUEST_TOGGLE_SCENE_CAMERA, NULL, (OptionValue){0});
}

static void show_row(Panel *panel, UiPass *pass, const EditRow *row) {
    const char *name = row->option.name;
    if (row->expression[0]) {
        char text[160];
        text_format(text, sizeof text, "%s = %s", name, row->expression);
        GuiArea area = gui_area(name, (GuiPoint){gui_room(), widget_height()});
        widget_draw_label(widget_inset(area.box, gui_em() / 2), GUI_MONO, THEME_TEXT_DIM, 0, text);
        widget_tip(area, name, "This is an expression, so it can only be changed in the text.");
        return;
    }
    Option option = row->option;
    if (!row->given && option.flags & OPTION_NO_DEFAULT) option.unit = "not set";
    OptionEditor editor = {name, &option, row->value, .declared = row->before_gesture};
    if (option_editor_show(&editor, &panel->input_error) == EDIT_SET)
        pass_request(pass, REQUEST_EDIT_OPTION, name, editor.value);
}

static void show_selection(Panel *panel, UiPass *pass, const EditStatus *edit) {
    widget_heading(edit->title, NULL, NULL);
    float room = gui_room(), narrow = widget_column_width(room, 4);
    char place[PATH_CAPACITY];
    text_format(place, sizeof place, "%s:%d",
                text_after_last(text_after_last(edit->file, '/'), '\\'), edit->line);
    pass_button(pass, REQUEST_OPEN_LINE,
                (Button){.label = place,
                         .id = "line",
                         .width = room - 2 * (narrow + gui_gap()),
                         .color = THEME_ACCENT,
                         .tip = "Open this line in your editor."});
    gui_same_line();
    pass_button(pass, REQUEST_COPY, (Button){.label = "Copy", .width = narrow});
    gui_same_line();
    pass_button(pass, REQUEST_DELETE, (Button){.label = "Delete", .width = narrow});
    if (edit->remark[0]) widget_text(GUI_SMALL, THEME_UNSAVED, room, edit->remark);
    gui_push_id("selection");
    // The line has a fixed height, lest a slider that lengthens it move from under the cursor.
    GuiBox line =
        gui_reserve((GuiPoint){room, 3 * gui_measure(GUI_SMALL, 0, "x").y + 2 * gui_gap()});
    gui_draw_box(line, THEME_WELL, widget_rounding());
    char source[sizeof edit->source_line];
    text_copy(source, sizeof source, edit->source_line);
    widget_break_lines(source, GUI_SMALL, room - 2 * gui_gap());
    gui_push_clip(line);
    gui_draw_text(GUI_SMALL, THEME_TEXT_SOFT, (GuiPoint){line.x + gui_gap(), line.y + gui_gap()},
                  room - 2 * gui_gap(), source);
    gui_pop_clip();
    for (int i = 0; i < edit->row_count; i++) show_row(panel, pass, &edit->rows[i]);
    gui_pop_id();
}

void edit_page_show(Panel *panel, UiPass *pass) {
    const EditStatus *edit = pass->frame->edit;
    show_tools(pass, edit);
    show_settings(panel, pass, edit);
    if (edit->selected)
        show_selection(panel, pass, edit);
    else
        widget_text(
            GUI_BODY, THEME_TEXT_DIM, gui_room(),
            "Click a shape, a label, a character, a light, a zone or a point to select it.\n\nDrag "
            "to look, right-drag to slide, and use the wheel or the move keys to fly.");
}
