#include "session/unsaved_report.h"

#include "base/text.h"

#include <string.h>

static void print_shell_word(FILE *log, const char *plain) {
    char *word = text_shell_word(plain);
    fprintf(log, " %s", word);
    free(word);
}

static void print_flag(FILE *log, const Tuned *tuned, int first_camera) {
    Knob knob = {.camera = tuned->camera};
    text_copy(knob.name, sizeof knob.name, tuned->setting.name);
    char name[KNOB_NAME_CAPACITY], word[sizeof name + sizeof tuned->setting.value];
    text_format(word, sizeof word, "%s=%s", knob_setting_name(&knob, first_camera, name),
                tuned->setting.value);
    fputs(" --set", log);
    print_shell_word(log, word);
}

void unsaved_report_print(FILE *log, const char *path, const Tuning *tuning, int first_camera) {
    if (arrlen(tuning->values) == 0) return;
    fputs("These values were not saved:\n  vantage", log);
    char operand[PATH_CAPACITY + 2]; // It must not read as a flag or as a command's name.
    bool is_ambiguous = path[0] == '-' || !strpbrk(path, "./:");
    text_format(operand, sizeof operand, "%s%s", is_ambiguous ? "./" : "", path);
    print_shell_word(log, operand);
    for (int i = 0; i < arrlen(tuning->values); i++)
        print_flag(log, &tuning->values[i], first_camera);
    for (int i = 0; i < arrlen(tuning->switches); i++)
        fprintf(log, "\n  # with camera.%s in place of %s", tuning->switches[i].controller,
                tuning->switches[i].declared);
    fputc('\n', log);
    fflush(log);
}
