// The knobs of the scene and of whatever is picked, in groups that follow from the option tables.
#include "ui/panel/panel.h"

#include "base/text.h"
#include "ui/gui/theme.h"

#include <string.h>

static const char *const group_titles[GROUP_COUNT] = {
    [GROUP_SCENE] = "Scene",   [GROUP_CAMERA] = "Camera", [GROUP_CONTROLS] = "Input and smoothing",
    [GROUP_STAGES] = "Stages", [GROUP_LENS] = "Lens",     [GROUP_LIGHTS] = "Light",
    [GROUP_POSE] = "Pose",
};

// What people tune most comes first.
static const OptionGroup group_order[GROUP_COUNT] = {
    GROUP_SCENE, GROUP_CAMERA, GROUP_STAGES, GROUP_CONTROLS, GROUP_LENS, GROUP_LIGHTS, GROUP_POSE};

// GROUP_COUNT for a knob of something that is not picked.
static OptionGroup group_of(const Panel *panel, const Knob *knob) {
    if (knob->kind == KNOB_TUNE) return GROUP_SCENE;
    if (knob->kind == KNOB_LIGHT) return GROUP_LIGHTS;
    if (!picker_holds(&panel->picker, knob)) return GROUP_COUNT;
    if (knob->kind == KNOB_STAGE) return GROUP_STAGES;
    return knob->rank == RANK_CHOSEN ? GROUP_CAMERA : knob->option->group;
}

// The index of a name in a list that ends with NULL, to which it is added if need be.
static int enlist(const char **names, const char *name) {
    int index = 0;
    while (names[index] && !text_equal(names[index], name)) index++;
    names[index] = name;
    return index;
}

static void show_controller(UiPass *pass, const CameraStatus *camera) {
    const char *names[16] = {0};
    for (int i = 0; controller_at(i) && i < COUNT_OF(names) - 3; i++)
        if (controller_can_take_over(controller_at(i)))
            enlist(names, controller_name(controller_at(i)));
    // The file's may be a path or a Lua controller, which no other camera can become.
    int declared = enlist(names, camera->declared_controller);
    int active = enlist(names, camera->controller);

    Option option = {.name = "controller",
                     .type = OPTION_CHOICE,
                     .choices = names,
                     .help = "Try another way of moving, from the same place. To keep it, change "
                             "the call in the file."};
    OptionEditor editor = {.name = "camera",
                           .option = &option,
                           .value.integer = active,
                           .declared.integer = declared,
                           .resettable = true,
                           .changed = active != declared};
    EditResult edit = option_editor_show(&editor, &(InputError){0});
    if (edit == EDIT_NONE) return;
    pass_request(pass, REQUEST_USE_CONTROLLER,
                 names[edit == EDIT_SET ? editor.value.integer : declared], (OptionValue){0})
        ->camera = camera->number;
}

static void show_driven(const Knob *knob) {
    const char *file = text_after_last(knob->driver.file, '/');
    char text[PATH_CAPACITY], value[OPTION_TEXT_CAPACITY];
    gui_push_id(knob->name);
    GuiArea area = gui_area("driven", (GuiPoint){gui_room(), widget_height()});
    gui_pop_id();
    gui_draw_box(area.box, THEME_CONTROL_OFF, widget_rounding());
    GuiBox box = widget_inset(area.box, roundf(gui_em() / 2));
    float taken =
        widget_draw_label(box, GUI_BODY, THEME_TEXT_DIM, 0, knob->option->name) + gui_gap();
    text_format(text, sizeof text, "driven by line %d", knob->driver.line);
    if (!text_ends_with(knob->site.file ? knob->site.file : file, file))
        text_format(text, sizeof text, "driven by %s:%d", file, knob->driver.line);
    widget_draw_label((GuiBox){box.x + taken, box.y, box.width - taken, box.height}, GUI_SMALL,
                      THEME_ACCENT, 1, text);
    if (!area.hovered) return;
    text_format(text, sizeof text, "%s:%d %s. It is now %s.", file, knob->driver.line,
                knob->has_live_target ? "has it follow a character" : "assigns it on every frame",
                option_format(knob->option, knob->value, value));
    widget_tip(area, knob->name, text);
}

static void show_knob(Panel *panel, UiPass *pass, const KnobStatus *status) {
    const Knob *knob = status->knob;
    if (knob->driver.file) {
        show_driven(knob);
        return;
    }
    OptionEditor editor = {.name = knob->name,
                           .option = knob->option,
                           .value = status->value,
                           .declared = knob->declared,
                           .resettable = true,
                           .changed = status->unsaved};
    EditResult edit = option_editor_show(&editor, &panel->input_error);
    if (editor.pointed_at) text_copy(panel->pointed_at, sizeof panel->pointed_at, knob->name);
    if (text_equal(panel->pointed_at, knob->name)) pass->tuned_knob = knob;
    if (edit == EDIT_NONE) return;
    RequestKind kind = edit == EDIT_SET ? REQUEST_SET : REQUEST_RESET;
    pass_request(pass, kind, knob->name, editor.value)->camera = knob->camera;
    panel->picker.pinned |= picker_holds(&panel->picker, knob);
}

// Names each light or stage above its first knob: "light2.color" is of "light2".
static void show_owner_name(const Knob *knob, const Knob *previous) {
    size_t length = strlen(knob->name) - strlen(knob->option->name) - 1;
    if (previous && strncmp(knob->name, previous->name, length + 1) == 0) return;
    char text[2 * KNOB_NAME_CAPACITY];
    text_format(text, sizeof text, "%.*s: %s", (int)length, knob->name, knob->callee);
    GuiBox box = gui_reserve((GuiPoint){gui_room(), gui_em()});
    widget_draw_label(widget_inset(box, gui_em() / 2), GUI_SMALL, THEME_TEXT_DIM, 0, text);
}

static bool show_heading(Panel *panel, const UiPass *pass, OptionGroup group) {
    int count = 0, unsaved = 0;
    for (int i = 0; i < pass->status->knob_count; i++) {
        if (group_of(panel, pass->status->knobs[i].knob) != group) continue;
        count++;
        unsaved += pass->status->knobs[i].unsaved;
    }
    if (count == 0 && group != GROUP_CAMERA) return false;
    char remark[32];
    text_format(remark, sizeof remark, "%d unsaved", unsaved);
    bool open = !panel->folded[group];
    bool is_other = group == GROUP_CAMERA && panel->picker.name[0];
    widget_heading(is_other ? "Options" : group_titles[group], unsaved ? remark : NULL, &open);
    panel->folded[group] = !open;
    return open;
}

// A light's or a stage's knobs stay together, in the order of their table.
static void show_knobs(Panel *panel, UiPass *pass, OptionGroup group) {
    bool by_owner = group == GROUP_LIGHTS || group == GROUP_STAGES;
    const Knob *previous = NULL;
    for (KnobRank rank = 0; rank < (by_owner ? 1 : RANK_COUNT); rank++) {
        for (int i = 0; i < pass->status->knob_count; i++) {
            const KnobStatus *status = &pass->status->knobs[i];
            if (group_of(panel, status->knob) != group) continue;
            if (!by_owner && status->knob->rank != rank) continue;
            if (by_owner) show_owner_name(status->knob, previous);
            show_knob(panel, pass, status);
            previous = status->knob;
        }
    }
}

static void show_picked_controller(const Panel *panel, UiPass *pass) {
    for (int i = 0; !panel->picker.name[0] && i < pass->status->camera_count; i++)
        if (pass->status->cameras[i].number == panel->picker.camera)
            show_controller(pass, &pass->status->cameras[i]);
}

void tune_page_show(Panel *panel, UiPass *pass) {
    const Status *status = pass->status;
    if (status->blank) {
        widget_text(GUI_BODY, THEME_TEXT_DIM, gui_room(),
                    "There is nothing to tune until the scene loads.");
        return;
    }
    Button make = {.label = "Make a scene file",
                   .tip = "Writes a Lua file beside the model that shows it through this camera, "
                          "and opens it. Values can then be saved.",
                   .width = gui_room(),
                   .highlighted = true};
    if (status->bare_model && widget_button(&make))
        pass_request(pass, REQUEST_MAKE_SCENE_FILE, "", (OptionValue){0});
    if (!pass->is_in_use) panel->pointed_at[0] = '\0';
    for (int i = 0; i < GROUP_COUNT; i++) {
        OptionGroup group = group_order[i];
        if (group == GROUP_CAMERA) picker_show(&panel->picker, pass);
        if (!show_heading(panel, pass, group)) continue;
        if (group == GROUP_CAMERA) show_picked_controller(panel, pass);
        show_knobs(panel, pass, group);
    }
}
