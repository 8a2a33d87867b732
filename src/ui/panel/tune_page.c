// Every knob of the scene, in groups that follow from the option tables.
#include "ui/panel/panel.h"

#include "base/text.h"
#include "ui/gui/theme.h"

#include <string.h>

static const char *const group_titles[GROUP_COUNT] = {
    [GROUP_SCENE] = "Scene", [GROUP_CAMERA] = "Camera", [GROUP_CONTROLS] = "Input and smoothing",
    [GROUP_LENS] = "Lens",   [GROUP_LIGHTS] = "Light",  [GROUP_POSE] = "Pose",
};

// What people tune most comes first.
static const OptionGroup group_order[GROUP_COUNT] = {GROUP_SCENE, GROUP_CAMERA, GROUP_CONTROLS,
                                                     GROUP_LENS,  GROUP_LIGHTS, GROUP_POSE};

static OptionGroup group_of(const Knob *knob) {
    if (knob->kind == KNOB_TUNE) return GROUP_SCENE;
    return knob->kind == KNOB_LIGHT ? GROUP_LIGHTS : knob->option->group;
}

// The index of a name in a list that ends with NULL, to which it is added if need be.
static int enlist(const char **names, const char *name) {
    int index = 0;
    while (names[index] && !text_equal(names[index], name)) index++;
    names[index] = name;
    return index;
}

static void show_controller(UiPass *pass) {
    const char *names[16] = {0};
    for (int i = 0; controller_at(i) && i < COUNT_OF(names) - 3; i++)
        if (controller_can_take_over(controller_at(i)))
            enlist(names, controller_name(controller_at(i)));
    // The file's may be a path or a Lua controller, which no other camera can become.
    int declared = enlist(names, pass->status->declared_controller);
    int active = enlist(names, pass->status->controller);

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
                 names[edit == EDIT_SET ? editor.value.integer : declared], (OptionValue){0});
}

static void show_knob(Panel *panel, UiPass *pass, const KnobStatus *status) {
    const Knob *knob = status->knob;
    OptionEditor editor = {.name = knob->name,
                           .option = knob->option,
                           .value = status->value,
                           .declared = knob->declared,
                           .resettable = true,
                           .changed = status->unsaved};
    EditResult edit = option_editor_show(&editor, &panel->input_error);
    if (edit != EDIT_NONE)
        pass_request(pass, edit == EDIT_SET ? REQUEST_SET : REQUEST_RESET, knob->name,
                     editor.value);
}

// Names each light above its first knob: "light2.color" is of "light2".
static void show_light_name(const Knob *knob, const Knob *previous) {
    size_t length = strcspn(knob->name, ".");
    if (previous && strncmp(knob->name, previous->name, length + 1) == 0) return;
    char text[2 * KNOB_NAME_CAPACITY];
    text_format(text, sizeof text, "%.*s: %s", (int)length, knob->name, knob->maker);
    GuiBox box = gui_reserve((GuiPoint){gui_room(), gui_em()});
    widget_draw_label(widget_inset(box, gui_em() / 2), GUI_SMALL, THEME_TEXT_DIM, 0, text);
}

static bool show_heading(Panel *panel, const UiPass *pass, OptionGroup group) {
    int count = group == GROUP_CAMERA, unsaved = 0;
    for (int i = 0; i < pass->status->knob_count; i++) {
        if (group_of(pass->status->knobs[i].knob) != group) continue;
        count++;
        unsaved += pass->status->knobs[i].unsaved;
    }
    if (count == 0) return false;
    char remark[32];
    text_format(remark, sizeof remark, "%d unsaved", unsaved);
    bool open = !panel->folded[group];
    widget_heading(group_titles[group], unsaved ? remark : NULL, &open);
    panel->folded[group] = !open;
    return open;
}

static bool is_inherited(const Knob *knob, const Camera *camera) {
    const OptionTable *parent = controller_options(camera->controller)->parent;
    return knob->kind == KNOB_CAMERA && parent && options_find(parent, knob->option->name, NULL);
}

static void show_knobs(Panel *panel, UiPass *pass, OptionGroup group, bool inherited) {
    const Knob *previous = NULL;
    for (int i = 0; i < pass->status->knob_count; i++) {
        const KnobStatus *status = &pass->status->knobs[i];
        if (group_of(pass->status->knobs[i].knob) != group) continue;
        if (is_inherited(status->knob, pass->frame->camera) != inherited) continue;
        if (group == GROUP_LIGHTS) show_light_name(status->knob, previous);
        show_knob(panel, pass, status);
        previous = status->knob;
    }
}

void tune_page_show(Panel *panel, UiPass *pass) {
    const Status *status = pass->status;
    if (status->blank) {
        widget_text(GUI_BODY, THEME_TEXT_DIM, gui_room(),
                    "There is nothing to tune until the scene loads.");
        return;
    }
    for (int i = 0; i < GROUP_COUNT; i++) {
        OptionGroup group = group_order[i];
        if (!show_heading(panel, pass, group)) continue;
        if (group == GROUP_CAMERA) show_controller(pass);
        // The basics come first: an arm's `distance`, then a follow camera's finer points.
        show_knobs(panel, pass, group, true);
        show_knobs(panel, pass, group, false);
    }
}
