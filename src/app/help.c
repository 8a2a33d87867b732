#include "app/help.h"

#include "base/text.h"

#include <string.h>

enum { PAGE_WIDTH = 80, HELP_COLUMN = 26, HEADING_CAPACITY = 128 };

// Continues a line that has reached `column`, and wraps back to that column.
static void print_wrapped(FILE *stream, const char *text, int column) {
    for (int width = column; *text; text += strspn(text, " ")) {
        int length = (int)strcspn(text, " \n");
        if (*text == '\n' || (width > column && width + 1 + length > PAGE_WIDTH))
            width = fprintf(stream, "\n%*s", column, "") - 1;
        width += fprintf(stream, "%s%.*s", width > column ? " " : "", length, text);
        text += length > 0 ? length : 1;
    }
    fputc('\n', stream);
}

static void print_entry(FILE *stream, const char *heading, const char *help) {
    int width = fprintf(stream, "  %s", heading);
    if (width + 2 > HELP_COLUMN) {
        fputc('\n', stream);
        width = 0;
    }
    fprintf(stream, "%*s", HELP_COLUMN - width, "");
    print_wrapped(stream, help, HELP_COLUMN);
}

static void print_flag(FILE *stream, const Flag *flag) {
    char heading[HEADING_CAPACITY] = "";
    if (flag->letter) text_format(heading, sizeof heading, "-%c, ", flag->letter);
    text_append(heading, sizeof heading, "--%s", flag->name);
    if (flag->type != FLAG_SWITCH) text_append(heading, sizeof heading, " %s", flag->value);
    print_entry(stream, heading, flag->help);
}

static void print_usage(FILE *stream, const Subcommand *command) {
    fprintf(stream, "Usage: vantage %s%s%s", command->name, command->name[0] ? " " : "",
            command->operands);
    const Flag *flag;
    for (int i = 0; (flag = subcommand_flag_at(command, i)); i++) {
        if (flag->required && flag->letter)
            fprintf(stream, " -%c %s", flag->letter, flag->value);
        else if (flag->required)
            fprintf(stream, " --%s %s", flag->name, flag->value);
    }
    fputs(" [FLAGS]\n", stream);
    if (!command->name[0]) fputs("       vantage COMMAND ...\n", stream);
}

static void print_commands(FILE *stream, const Subcommand *const *commands) {
    fputs("\nCommands, each with its own --help:\n", stream);
    for (; *commands; commands++) {
        if (!(*commands)->name[0]) continue;
        char heading[HEADING_CAPACITY];
        text_format(heading, sizeof heading, "%s %s", (*commands)->name, (*commands)->operands);
        print_entry(stream, heading, (*commands)->summary);
    }
}

void help_print(FILE *stream, const Subcommand *command, const Subcommand *const *commands) {
    print_usage(stream, command);
    char about[2048];
    text_format(about, sizeof about, "%s. %s", command->summary,
                command->details ? command->details : "");
    about[0] = text_upper(about[0]);
    fputc('\n', stream);
    print_wrapped(stream, about, 0);

    if (!command->name[0]) print_commands(stream, commands);
    fputs("\nFlags:\n", stream);
    const Flag *flag;
    for (int i = 0; (flag = subcommand_flag_at(command, i)); i++) print_flag(stream, flag);
    fputs("\nExit status: " EXIT_STATUS_HELP "\n", stream);
}
