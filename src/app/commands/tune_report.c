#include "app/commands/tune_report.h"

#include "base/json.h"
#include "base/text.h"
#include "world/import/import.h"

static void put_score(Json *json, const char *key, const Score *score) {
    json_begin_object(json, key);
    for (int i = 0; i < SCORE_ROW_COUNT; i++)
        json_number(json, score_rows[i].key, score_value(score, &score_rows[i]));
    json_end_object(json);
}

static void put_value(Json *json, const Variable *variable, const Tuning *tuning) {
    double number = variable_get(variable, tuning);
    if (variable->option.type == OPTION_BOOLEAN) {
        json_boolean(json, variable->name, number != 0);
    } else if (!isnan(number)) {
        json_number(json, variable->name, number);
    } else {
        Vec3 parts = variable_knob_value(variable, tuning).vector;
        json_begin_array(json, variable->name);
        json_number(json, NULL, parts.x);
        if (variable->option.type != OPTION_AREA) json_number(json, NULL, parts.y);
        json_number(json, NULL, parts.z);
        json_end_array(json);
    }
}

void tune_report_json(const SearchRun *search) {
    Json json = {0};
    json_begin_object(&json, NULL);
    put_score(&json, "before", &search->before);
    put_score(&json, "after", &search->after);
    json_begin_object(&json, "values");
    for (int i = 0; i < arrlen(search->setup.variables); i++)
        put_value(&json, &search->setup.variables[i], &search->tuning);
    json_end_object(&json);
    json_end_object(&json);
    json_print(&json, stdout);
}

static void print_figure(const Score *score, const ScoreRow *row) {
    char text[48];
    text_format(text, sizeof text, "%s%.*f", score_is_lower_bound(score, row) ? ">" : "",
                row->decimals, score_value(score, row));
    printf(" %9s", text);
}

static void print_scores(const SearchRun *search, bool searched) {
    printf("%-14s %6s %9s%s\n", "", "weight", searched ? "before" : "score",
           searched ? "     after" : "");
    for (int i = 0; i < SCORE_ROW_COUNT; i++) {
        const ScoreRow *row = &score_rows[i];
        printf("%-14s %6g", row->name, search->weights.of[i]);
        print_figure(&search->before, row);
        if (searched) print_figure(&search->after, row);
        printf("  %s\n", row->unit);
    }
    printf("%-21s %9.2f", "weighted score", score_weighted(&search->before, &search->weights));
    if (searched) printf(" %9.2f", score_weighted(&search->after, &search->weights));
    putchar('\n');
    if (!search->before.valid) puts("The camera follows nothing, so the first two rows are 0.");
}

// Returns whether it has changed.
static bool print_value(const SearchRun *search, const Variable *variable) {
    char before[OPTION_TEXT_CAPACITY], after[OPTION_TEXT_CAPACITY], name[KNOB_NAME_CAPACITY];
    text_copy(name, sizeof name, variable->name);
    text_blank_controls(name, strlen(name));
    variable_format(variable, &search->run.snapshot.tuning, before);
    variable_format(variable, &search->tuning, after);
    bool changed = search_changed(search, variable);
    if (changed)
        printf("%s: %s -> %s\n", name, before, after);
    else
        printf("%s: stays %s\n", name, before);
    return changed;
}

static void print_word(const char *plain) {
    char *word = text_shell_word(plain);
    printf(" %s", word);
    free(word);
}

// It has the values of --set too, since the score counts on them. A model has no file to write to.
static void print_command(const SearchRun *search, const Arguments *arguments) {
    const char *path = arguments->operands[0];
    const Tuned *values = search->tuning.values;
    bool is_model = model_has_extension(path), looks_like_flag = path[0] == '-';
    for (int i = 0; i < arrlen(values); i++) looks_like_flag |= values[i].setting.name[0] == '-';
    printf("\nTo %s these values:\n  vantage%s", is_model ? "try" : "save", is_model ? "" : " set");
    for (int i = 0; i < arrlen(arguments->folders); i++) {
        print_word("--allow");
        print_word(arguments->folders[i]);
    }
    if (looks_like_flag && !is_model) print_word("--");
    print_word(path);
    for (int i = 0; i < arrlen(values); i++) {
        char word[sizeof(Setting)];
        text_format(word, sizeof word, "%s=%s", values[i].setting.name, values[i].setting.value);
        if (is_model) print_word("--set");
        print_word(word);
    }
    putchar('\n');
}

void tune_report_text(const SearchRun *search, const Arguments *arguments) {
    const Variable *variables = search->setup.variables;
    print_scores(search, arrlen(variables) > 0);
    if (arrlen(variables) == 0) return;
    putchar('\n');
    bool changed = false;
    for (int i = 0; i < arrlen(variables); i++) changed |= print_value(search, &variables[i]);
    if (changed)
        print_command(search, arguments);
    else
        puts("\nNothing in these ranges scores clearly better than the present values.");
}
