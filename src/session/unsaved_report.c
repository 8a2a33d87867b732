#include "session/unsaved_report.h"

#include "base/text.h"

#include <string.h>

static void append(char **text, const char *more) {
    size_t length = strlen(more);
    arrappend(*text, more, length);
}

static void append_shell_word(char **text, const char *plain) {
    char *word = text_shell_word(plain);
    append(text, " ");
    append(text, word);
    free(word);
}

static void append_flag(char **text, const Setting *setting) {
    char word[sizeof setting->name + sizeof setting->value];
    text_format(word, sizeof word, "%s=%s", setting->name, setting->value);
    append(text, " --set");
    append_shell_word(text, word);
}

void unsaved_report_append(char **text, const char *path, const Tuning *tuning, int first_camera) {
    if (arrlen(tuning->values) == 0) return;
    append(text, "These values were not saved:\n  vantage");
    char operand[PATH_CAPACITY + 2]; // It must not read as a flag or as a command's name.
    bool is_ambiguous = path[0] == '-' || !strpbrk(path, "./:");
    text_format(operand, sizeof operand, "%s%s", is_ambiguous ? "./" : "", path);
    append_shell_word(text, operand);
    char remark[128];
    for (int i = 0; i < arrlen(tuning->values); i++) {
        int camera = tuning->values[i].camera;
        if (camera == 0 || camera == first_camera) append_flag(text, &tuning->values[i].setting);
    }
    for (int i = 0; i < arrlen(tuning->values); i++) {
        int camera = tuning->values[i].camera;
        if (camera == 0 || camera == first_camera) continue;
        text_format(remark, sizeof remark, "\n  # for the file's camera number %d:", camera);
        append(text, remark);
        append_flag(text, &tuning->values[i].setting);
    }
    for (int i = 0; i < arrlen(tuning->switches); i++) {
        const Switched *switched = &tuning->switches[i];
        text_format(remark, sizeof remark, "\n  # with camera.%s in place of %s",
                    switched->controller, switched->declared);
        append(text, remark);
    }
    append(text, "\n");
}
