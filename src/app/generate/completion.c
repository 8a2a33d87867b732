// Completion scripts for bash, zsh and fish. The viewer, the first command, has no name, so its
// flags are each script's default case.
#include "app/generate/manual.h"

#include "base/memory.h"
#include "base/text.h"

// Prints help text quoted for zsh or fish, without the brackets that would end a zsh hint.
static void print_hint(FILE *stream, const char *text) {
    char *word = text_shell_word(text);
    for (const char *c = word; *c; c++)
        if (!strchr("[]`", *c)) fputc(*c, stream);
    free(word);
}

static void print_flag_names(FILE *stream, const Subcommand *command, bool (*has)(FlagType)) {
    const Flag *flag;
    for (int i = 0; (flag = subcommand_flag_at(command, i)); i++) {
        if (!has(flag->type)) continue;
        fprintf(stream, " --%s", flag->name);
        if (flag->letter) fprintf(stream, " -%c", flag->letter);
    }
}

static bool is_any(FlagType type) {
    (void)type;
    return true;
}

static bool is_path(FlagType type) {
    return type == FLAG_FILE || type == FLAG_FOLDER || type == FLAG_READABLE;
}

static bool is_other_value(FlagType type) {
    return type != FLAG_SWITCH && !is_path(type);
}

static void print_bash_case(FILE *stream, const Subcommand *command) {
    fprintf(stream, "  %s) flags='", command->name[0] ? command->name : "*");
    print_flag_names(stream, command, is_any);
    fputs("' paths='", stream);
    print_flag_names(stream, command, is_path);
    fputs(" ' values='", stream);
    print_flag_names(stream, command, is_other_value);
    fputs(" ' ;;\n", stream);
}

void bash_completion_print(FILE *stream) {
    fputs("_vantage() {\n"
          "  local word=$2 previous=$3 flags paths values commands='",
          stream);
    for (const Subcommand *const *command = all_commands + 1; *command; command++)
        fprintf(stream, " %s", (*command)->name);
    fputs("'\n  case ${COMP_WORDS[1]} in\n", stream);
    for (const Subcommand *const *command = all_commands + 1; *command; command++)
        print_bash_case(stream, *command);
    print_bash_case(stream, &command_view);
    fputs("  esac\n"
          "  ((COMP_CWORD == 1)) || commands=\n"
          "  mapfile -t COMPREPLY < <(\n"
          "    if [[ $values == *\" $previous \"* ]]; then :\n"
          "    elif [[ $paths == *\" $previous \"* ]]; then compgen -f -- \"$word\"\n"
          "    elif [[ $word == -* ]]; then compgen -W \"$flags\" -- \"$word\"\n"
          "    else compgen -f -X '!*.lua' -o plusdirs -- \"$word\"\n"
          "      compgen -W \"$commands\" -- \"$word\"\n"
          "    fi\n"
          "  )\n"
          "}\n"
          "complete -o filenames -F _vantage vantage\n",
          stream);
}

static void print_zsh_case(FILE *stream, const Subcommand *command) {
    if (command->name[0])
        fprintf(stream, "%s) _arguments '1:command:'", command->name);
    else
        fputs("*) _arguments '1: :_vantage_first'", stream);
    const Flag *flag;
    for (int i = 0; (flag = subcommand_flag_at(command, i)); i++) {
        fprintf(stream, flag->letter ? " \\\n  '*'{--%s,-%c}\\[" : " \\\n  '*--%s'\\[", flag->name,
                flag->letter);
        print_hint(stream, flag->help);
        fputs("\\]'", stream);
        if (flag->type != FLAG_SWITCH)
            fprintf(stream, ":%s:%s", flag->value, is_path(flag->type) ? "_files" : " ");
        fputc('\'', stream);
    }
    fputs(" \\\n  '*:scene:_files -g \"*.lua\"' ;;\n", stream);
}

void zsh_completion_print(FILE *stream) {
    fputs("#compdef vantage\n_vantage_first() {\n  local -a names=(\n", stream);
    for (const Subcommand *const *command = all_commands + 1; *command; command++) {
        fprintf(stream, "    %s:", (*command)->name);
        print_hint(stream, (*command)->summary);
        fputc('\n', stream);
    }
    fputs("  )\n  _describe command names\n  _files -g '*.lua'\n}\ncase $words[2] in\n", stream);
    for (const Subcommand *const *command = all_commands + 1; *command; command++)
        print_zsh_case(stream, *command);
    print_zsh_case(stream, &command_view);
    fputs("esac\n", stream);
}

static void print_fish_flags(FILE *stream, const Subcommand *command) {
    const Flag *flag;
    for (int i = 0; (flag = subcommand_flag_at(command, i)); i++) {
        if (command->name[0])
            fprintf(stream, "complete -c vantage -n '__fish_seen_subcommand_from %s'",
                    command->name);
        else
            fputs("complete -c vantage -n \"not __fish_seen_subcommand_from $names\"", stream);
        if (flag->letter) fprintf(stream, " -s %c", flag->letter);
        fprintf(stream, " -l %s%s -d ", flag->name,
                is_path(flag->type)          ? " -r"
                : is_other_value(flag->type) ? " -x"
                                             : "");
        print_hint(stream, flag->help);
        fputc('\n', stream);
    }
}

void fish_completion_print(FILE *stream) {
    fputs("set -l names", stream);
    for (const Subcommand *const *command = all_commands + 1; *command; command++)
        fprintf(stream, " %s", (*command)->name);
    fputc('\n', stream);
    print_fish_flags(stream, &command_view);
    for (const Subcommand *const *command = all_commands + 1; *command; command++) {
        fprintf(stream, "complete -c vantage -n __fish_use_subcommand -a %s -d ", (*command)->name);
        print_hint(stream, (*command)->summary);
        fputc('\n', stream);
        print_fish_flags(stream, *command);
    }
}
