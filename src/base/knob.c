#include "base/knob.h"

#include "base/text.h"

char *knob_setting_name(const Knob *knob, int active, char name[KNOB_NAME_CAPACITY]) {
    if (knob->camera > 0 && knob->camera != active && text_starts_with(knob->name, "camera."))
        text_format(name, KNOB_NAME_CAPACITY, "camera%d%s", knob->camera, strchr(knob->name, '.'));
    else
        text_copy(name, KNOB_NAME_CAPACITY, knob->name);
    return name;
}
