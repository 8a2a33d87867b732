#include "ui/panel/picker.h"

#include "base/text.h"
#include "ui/gui/theme.h"

#include <string.h>

enum { ENTRY_LIMIT = 200, LABEL_CAPACITY = 112 };

// The first knob of each thing that can be picked, and a list of their labels for widget_choice.
typedef struct Entries {
    int count;
    const Knob *knobs[ENTRY_LIMIT];
    char texts[ENTRY_LIMIT][LABEL_CAPACITY];
    const char *labels[ENTRY_LIMIT + 2];
} Entries;

static int prefix_length(const Knob *knob) {
    return (int)strcspn(knob->name, ".");
}

static void pick(Picker *picker, const Knob *knob) {
    picker->camera = knob->camera;
    text_format(picker->name, sizeof picker->name, "%.*s",
                knob_is_of_camera(knob) ? 0 : prefix_length(knob), knob->name);
}

bool picker_holds(const Picker *picker, const Knob *knob) {
    if (knob_is_of_camera(knob)) return !picker->name[0] && knob->camera == picker->camera;
    return (knob->kind == KNOB_CHARACTER || knob->kind == KNOB_ZONE) &&
           text_starts_with(knob->name, picker->name) && knob->name[strlen(picker->name)] == '.';
}

static void write_label(char *label, const Knob *knob, const Status *status) {
    const char *kind = text_after_last(knob->callee, '.');
    if (text_starts_with(knob->name, "camera.") && knob->camera > 0)
        text_format(label, LABEL_CAPACITY, "camera %d", knob->camera);
    else
        text_format(label, LABEL_CAPACITY, "%.*s", prefix_length(knob), knob->name);
    if (!text_starts_with(label, kind)) text_append(label, LABEL_CAPACITY, " · %s", kind);
    if (knob->kind == KNOB_CAMERA && knob->camera == status->active_camera)
        text_append(label, LABEL_CAPACITY, " · on screen");
}

static void list_entries(Entries *entries, const Status *status) {
    Picker last = {.camera = -1};
    entries->count = 0;
    for (int i = 0; i < status->knob_count && entries->count < ENTRY_LIMIT; i++) {
        const Knob *knob = status->knobs[i].knob;
        if (knob->kind == KNOB_STAGE || knob->kind >= KNOB_LIGHT || picker_holds(&last, knob))
            continue;
        pick(&last, knob);
        write_label(entries->texts[entries->count], knob, status);
        entries->labels[entries->count] = entries->texts[entries->count];
        entries->knobs[entries->count++] = knob;
    }
    entries->labels[entries->count] = "Whichever camera is on screen";
    entries->labels[entries->count + 1] = NULL;
}

static int find_picked(const Picker *picker, const Entries *entries) {
    for (int i = 0; i < entries->count; i++)
        if (picker_holds(picker, entries->knobs[i])) return i;
    return -1;
}

static void follow_active(Picker *picker, const Status *status) {
    *picker = (Picker){.camera = status->active_camera};
    text_copy(picker->path, sizeof picker->path, status->path);
}

void picker_show(Picker *picker, UiPass *pass) {
    const Status *status = pass->status;
    Entries entries;
    list_entries(&entries, status);
    bool is_stale = !text_equal(picker->path, status->path) || find_picked(picker, &entries) < 0;
    if (is_stale || !(picker->pinned || pass->is_in_use)) follow_active(picker, status);
    if (entries.count < 2) return;

    int shown = find_picked(picker, &entries);
    int chosen = widget_choice("picker", entries.labels[shown < 0 ? entries.count : shown],
                               entries.labels, gui_room());
    if (chosen == entries.count) {
        follow_active(picker, status);
    } else if (chosen >= 0) {
        pick(picker, entries.knobs[chosen]);
        picker->pinned = true;
    }
}
