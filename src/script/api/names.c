#include "script/api/names.h"

#include "base/text.h"

bool name_is_reserved(const char *name) {
    size_t length = strcspn(name, ".");
    if (text_starts_with(name, "camera")) return length == strlen("camera");
    return text_starts_with(name, "light") &&
           length == strlen("light") + strspn(name + strlen("light"), "0123456789");
}

static void refuse_taken(lua_State *L, const OptionTable *table, const char *name) {
    const Knob *knobs = script_scene(L)->knobs.list;
    size_t length = strlen(name);
    for (int i = 0; i < arrlen(knobs); i++) {
        const Knob *knob = &knobs[i];
        if (knob->name[length] != '.' || strncmp(knob->name, name, length) != 0) continue;
        // A camera that was made in a callback leaves its name to the next.
        if (knob_is_of_camera(knob) && knob->camera == 0) continue;
        if (knob->kind == KNOB_TUNE && !options_find(table, knob->name + length + 1, NULL))
            continue;
        script_fail(L, "the name '%s' is taken by the %s on line %d; give this one another 'name'",
                    name, knob->callee, knob->site.line);
    }
}

void name_read(lua_State *L, const Given *given, const OptionTable *table, const char *usual,
               char name[NAME_CAPACITY]) {
    int slot = given_slot(given, "name");
    const char *text = given_string(L, given, "name", usual);
    size_t length = slot ? lua_rawlen(L, slot) : strlen(usual);
    if (slot && (length == 0 || length >= NAME_CAPACITY || strcspn(text, ".=\r\n") != length))
        options_refuse(L, slot, "name", "a short name with no . or = in it, such as \"side\"");
    if (slot && name_is_reserved(text))
        script_fail(L, "the name '%s' belongs to the active camera or a light", text);
    if (!name_is_reserved(text)) refuse_taken(L, table, text);
    text_copy(name, NAME_CAPACITY, text);
}

void name_read_numbered(lua_State *L, const Given *given, const OptionTable *table, int index,
                        char name[NAME_CAPACITY]) {
    char usual[NAME_CAPACITY];
    text_copy(usual, sizeof usual, table->name);
    if (index > 0) text_append(usual, sizeof usual, "%d", index + 1);
    name_read(L, given, table, usual, name);
}
