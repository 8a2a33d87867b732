#include "script/api/camera/stages/stage_value.h"

static const char *name_of(const StageValue *value) {
    return value->stand_in ? value->stand_in->controller->name : value->stage.kind->name;
}

const OptionTable *stage_value_options(const StageValue *value) {
    return value->stand_in ? &value->params : value->stage.kind->options;
}

const char *stage_list_label(const StageList *list, int index, char label[KNOB_NAME_CAPACITY]) {
    const char *name = name_of(list->at[index]);
    int number = 1;
    for (int i = 0; i < index; i++) number += text_equal(name_of(list->at[i]), name);
    text_copy(label, KNOB_NAME_CAPACITY, name);
    if (number > 1) text_append(label, KNOB_NAME_CAPACITY, "%d", number);
    return label;
}

static bool set_knob(void *object, const Option *option, OptionValue wanted, Error *error) {
    return stage_set(object, option, wanted, error);
}

void stage_list_add_knobs(const StageList *list, Knobs *knobs, int camera, const char *name) {
    for (int i = 0; i < list->count; i++) {
        StageValue *value = list->at[i];
        char label[KNOB_NAME_CAPACITY], prefix[2 * KNOB_NAME_CAPACITY];
        text_format(prefix, sizeof prefix, "%s.%s", name, stage_list_label(list, i, label));
        KnobSource source = {.kind = KNOB_STAGE,
                             .camera = camera,
                             .prefix = prefix,
                             .callee = stage_value_options(value)->name,
                             .table = stage_value_options(value),
                             .object = value->stand_in,
                             .declared = value->declared_stand_in,
                             .site = value->site};
        if (!value->stand_in) {
            source.object = &value->stage;
            source.declared = &value->declared;
            source.set = set_knob;
        }
        knobs_add(knobs, source);
    }
}

void stage_list_restart(const StageList *list) {
    for (int i = 0; i < list->count; i++)
        if (!list->at[i]->stand_in) stage_restart(&list->at[i]->stage);
}
