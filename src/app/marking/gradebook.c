// Marks in the formats that other programs read: CSV, JUnit's XML and Gradescope's results.json.
#include "app/marking/markup.h"
#include "app/marking/report.h"
#include "base/json.h"
#include "base/memory.h"

// ---- CSV

// A spreadsheet runs a cell that starts with = + - or @ as a formula, unless an apostrophe leads.
// Some also split a line at semicolons whatever its quotes, so each of those may start a cell.
static void print_cell(const char *before, const char *text) {
    char *clean = text_clone(text);
    text_repair_utf8(clean);
    for (char *c = clean; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7F') *c = ' ';
    const char *quote = strpbrk(clean, ",;\"") ? "\"" : "";
    printf("%s%s", before, quote);
    for (const char *c = clean; *c; c++) {
        bool starts_cell = c == clean || c[-1] == ';';
        if (starts_cell && strspn(c + strspn(c, " \""), "=+-@") > 0) putchar('\'');
        if (*c == '"') putchar('"');
        putchar(*c);
    }
    fputs(quote, stdout);
    free(clean);
}

// A scene's score for one of the blanks. Its results of one kind are in the rubric's order.
static double score_for(const CheckedScene *scene, const CheckResult *blanks, int index) {
    int earlier = 0;
    for (int i = 0; i < index; i++) earlier += blanks[i].kind == blanks[index].kind;
    for (int i = 0; i < arrlen(scene->results); i++)
        if (scene->results[i].kind == blanks[index].kind && earlier-- == 0)
            return scene->results[i].score;
    return 0;
}

static void print_row(const CheckedScene *scene, const CheckResult *blanks) {
    Marks marks = checked_scene_marks(scene);
    print_cell("", scene->path);
    print_cell(",", scene->student);
    printf(",%.12g,%.12g,%s", marks.score, marks.out_of, checked_scene_status(scene));
    for (int i = 0; i < arrlen(blanks); i++)
        if (blanks[i].points > 0) printf(",%.12g", points_rounded(score_for(scene, blanks, i)));
    char faults[8192] = "";
    for (int i = 0; i < scene->reported; i++) {
        const CheckResult *result = &scene->results[i];
        if (result->outcome == OUTCOME_FAILED)
            text_append(faults, sizeof faults, "%s%s%s%s", faults[0] ? " | " : "", result->name,
                        result->detail[0] ? ": " : "", result->detail);
    }
    print_cell(",", faults);
    putchar('\n');
}

void report_print_csv(const CheckedScene *scenes, const CheckResult *blanks) {
    fputs("scene,student,score,out_of,result", stdout);
    for (int i = 0; i < arrlen(blanks); i++) {
        char heading[sizeof blanks->name + NUMBER_TEXT_CAPACITY];
        text_format(heading, sizeof heading, "%s (%.12g)", blanks[i].name, blanks[i].points);
        if (blanks[i].points > 0) print_cell(",", heading);
    }
    puts(",faults");
    for (int i = 0; i < arrlen(scenes); i++) print_row(&scenes[i], blanks);
}

// ---- JUnit

static void add_counts(char **xml, const CheckedScene *scenes, ptrdiff_t count) {
    int tests = 0, failures = 0, errors = 0, skipped = 0;
    for (const CheckedScene *scene = scenes; scene < scenes + count; scene++) {
        for (int i = 0; i < arrlen(scene->results); i++, tests++) {
            const CheckResult *result = &scene->results[i];
            errors += result->kind == CHECK_ERROR;
            failures += result->kind != CHECK_ERROR && result->outcome == OUTCOME_FAILED;
            skipped += result->outcome == OUTCOME_SKIPPED;
        }
    }
    text_push_format(xml, " tests=\"%d\" failures=\"%d\" errors=\"%d\" skipped=\"%d\">\n", tests,
                     failures, errors, skipped);
}

static void add_test_case(char **xml, const CheckedScene *scene, const CheckResult *result) {
    markup_text(xml, "    <testcase classname=\"", scene->path, "\"");
    markup_text(xml, " name=\"", result->name, "\">");
    if (result->outcome != OUTCOME_PASSED) {
        const char *tag = result->outcome == OUTCOME_SKIPPED ? "skipped"
                          : result->kind == CHECK_ERROR      ? "error"
                                                             : "failure";
        text_push_format(xml, "<%s", tag);
        markup_text(xml, " message=\"", result->detail, "\">");
        markup_text(xml, "", result->detail, "");
        text_push_format(xml, "</%s>", tag);
    }
    text_push(xml, "</testcase>\n");
}

void report_print_junit(const CheckedScene *scenes) {
    char *xml = NULL;
    text_push(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"vantage\"");
    add_counts(&xml, scenes, arrlen(scenes));
    for (const CheckedScene *scene = scenes; scene != arrend(scenes); scene++) {
        Marks marks = checked_scene_marks(scene);
        markup_text(&xml, "  <testsuite name=\"", scene->path, "\"");
        add_counts(&xml, scene, 1);
        text_push_format(&xml,
                         "    <properties><property name=\"score\" value=\"%.12g\"/>"
                         "<property name=\"out_of\" value=\"%.12g\"/></properties>\n",
                         marks.score, marks.out_of);
        for (int i = 0; i < arrlen(scene->results); i++)
            add_test_case(&xml, scene, &scene->results[i]);
        text_push(&xml, "  </testsuite>\n");
    }
    char *text = text_finish(&xml);
    printf("%s</testsuites>\n", text);
    free(text);
}

// ---- Gradescope

static void write_test(Json *json, const CheckResult *result) {
    json_begin_object(json, NULL);
    json_string(json, "name", result->name);
    json_string(json, "name_format", "text");
    json_number(json, "score", points_rounded(result->score));
    json_number(json, "max_score", points_rounded(result->points));
    // Without a status, a test fails if it falls short of its points: an excused one does not.
    if (result->outcome != OUTCOME_SKIPPED)
        json_string(json, "status", result->outcome == OUTCOME_PASSED ? "passed" : "failed");
    json_string(json, "output", result->detail);
    json_string(json, "output_format", "text");
    json_end_object(json);
}

void report_print_gradescope(const CheckedScene *scenes) {
    const CheckedScene *best = scenes;
    for (int i = 1; i < arrlen(scenes); i++)
        if (checked_scene_marks(&scenes[i]).score > checked_scene_marks(best).score)
            best = &scenes[i];
    char output[PATH_CAPACITY];
    text_format(output, sizeof output, "Marked %s", best->path);
    if (arrlen(scenes) > 1)
        text_append(output, sizeof output, ", the best of %d scenes", (int)arrlen(scenes));

    Json json = {0};
    json_begin_object(&json, NULL);
    json_number(&json, "score", checked_scene_marks(best).score);
    json_string(&json, "output", output);
    json_string(&json, "output_format", "text"); // Its default lets some HTML through.
    json_begin_array(&json, "tests");
    for (int i = 0; i < arrlen(best->results); i++) write_test(&json, &best->results[i]);
    json_end_array(&json);
    json_end_object(&json);
    json_print(&json, stdout);
}
