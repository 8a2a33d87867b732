#include "app/generate/manual.h"
#include "base/text.h"

static void print_escaped(FILE *stream, const char *text) {
    for (; *text; text++) {
        if (*text == '-' || *text == '\\') fputc('\\', stream);
        fputc(*text, stream);
    }
}

static void print_sentence(FILE *stream, const char *phrase) {
    fputc(text_upper(phrase[0]), stream);
    print_escaped(stream, phrase + 1);
    fputs(".\n", stream);
}

static void print_flag(FILE *stream, const Flag *flag) {
    fputs(".TP\n\\fB", stream);
    if (flag->letter) fprintf(stream, "\\-%c, ", flag->letter);
    fputs("\\-\\-", stream);
    print_escaped(stream, flag->name);
    if (flag->type != FLAG_SWITCH) fprintf(stream, " \\fI%s", flag->value);
    fputs("\\fR\n", stream);
    print_sentence(stream, flag->help);
}

static void print_synopsis(FILE *stream, const Subcommand *command) {
    fprintf(stream, "\\fBvantage%s%s\\fR \\fI%s\\fR", command->name[0] ? " " : "", command->name,
            command->operands);
}

static void print_command(FILE *stream, const Subcommand *command) {
    fputs(".SS \"", stream);
    print_synopsis(stream, command);
    fputs("\"\n", stream);
    print_sentence(stream, command->summary);
    if (command->details) {
        print_escaped(stream, command->details);
        fputc('\n', stream);
    }
    const Flag *flag;
    for (int i = 0; (flag = subcommand_flag_at(command, i)) != &flag_help; i++)
        print_flag(stream, flag);
}

void man_page_print(FILE *stream) {
    fputs(".TH VANTAGE 1 \"\" \"Vantage " VANTAGE_VERSION "\"\n"
          ".SH NAME\n"
          "vantage \\- Lua\\-scriptable 3D scene viewer and camera laboratory\n"
          ".SH SYNOPSIS\n",
          stream);
    for (const Subcommand *const *command = all_commands; *command; command++) {
        print_synopsis(stream, *command);
        fputs(" [\\fIFLAGS\\fR]\n.br\n", stream);
    }
    fputs(".SH DESCRIPTION\n"
          "A scene is a Lua file that sets out shapes, lights and a camera.\n"
          "Vantage shows it, reloads it on every save, and has sliders that write back into it.\n"
          "To begin, run \\fBvantage new my\\-scene\\fR, or \\fBvantage learn\\fR for the course.\n"
          ".SH COMMANDS\n",
          stream);
    for (const Subcommand *const *command = all_commands; *command; command++)
        print_command(stream, *command);
    fputs(".SH OPTIONS\nEvery command also takes these.\n", stream);
    print_flag(stream, &flag_help);
    print_flag(stream, &flag_version);
    fputs(".SH EXIT STATUS\n" EXIT_STATUS_HELP "\n"
          ".SH SEE ALSO\n"
          "The manual, which starts at \\fIREADME.md\\fR in \\fIshare/doc/vantage\\fR under the\n"
          "prefix that Vantage is installed in.\n",
          stream);
}
