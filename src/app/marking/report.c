// What `vantage check` prints for people, and with --json.
#include "app/marking/report.h"

#include "base/json.h"
#include "base/memory.h"

#include <math.h>

typedef struct Tally {
    int passed, skipped, reported, count;
} Tally;

static Tally tally(const CheckedScene *scene, CheckKind kind) {
    Tally counted = {0};
    for (int i = 0; i < arrlen(scene->results); i++) {
        if (scene->results[i].kind != kind) continue;
        counted.count++;
        if (i >= scene->reported) continue;
        counted.reported++;
        counted.passed += scene->results[i].outcome == OUTCOME_PASSED;
        counted.skipped += scene->results[i].outcome == OUTCOME_SKIPPED;
    }
    return counted;
}

// Whether points say more than the count of cases that pass.
static bool has_weights(const CheckedScene *scenes) {
    for (int i = 0; i < arrlen(scenes); i++)
        for (int j = 0; j < arrlen(scenes[i].results); j++) {
            const CheckResult *result = &scenes[i].results[j];
            if (result->points != (result->kind == CHECK_EXPECT) || fmod(result->score, 1) > 0)
                return true;
        }
    return false;
}

enum { MARKS_CAPACITY = 2 * NUMBER_TEXT_CAPACITY };

static const char *marks_text(char text[MARKS_CAPACITY], const CheckedScene *scene) {
    Marks marks = checked_scene_marks(scene);
    char score[NUMBER_TEXT_CAPACITY], out_of[NUMBER_TEXT_CAPACITY];
    text_format(text, MARKS_CAPACITY, "%s/%s", points_text(score, marks.score),
                points_text(out_of, marks.out_of));
    return text;
}

// Text from a submission must not forge a line of the report or steer the terminal.
static void print_plain(const char *text, int width) {
    for (; *text; text++) {
        putchar((unsigned char)*text < ' ' || *text == '\x7F' ? ' ' : *text);
        width -= (*text & 0xC0) != 0x80;
    }
    printf("%*s", width > 0 ? width : 0, "");
}

static void print_result(const CheckResult *result) {
    static const char *const words[] = {
        [OUTCOME_FAILED] = "FAIL", [OUTCOME_PASSED] = "ok", [OUTCOME_SKIPPED] = "skip"};
    printf("  %-4s  ", words[result->outcome]);
    print_plain(result->name, 0);
    if (result->detail[0]) fputs(": ", stdout);
    print_plain(result->detail, 0);
    putchar('\n');
}

static void print_scene(const CheckedScene *scene, bool faults_only) {
    print_plain(scene->path, 0);
    putchar('\n');
    for (int i = 0; i < scene->reported; i++)
        if (!faults_only || scene->results[i].outcome == OUTCOME_FAILED)
            print_result(&scene->results[i]);
}

static void print_tally(Tally counted) {
    char cell[32] = "-";
    if (counted.reported > 0)
        text_format(cell, sizeof cell, "%d/%d", counted.passed, counted.count);
    printf("  %6s", cell);
}

static void print_table(const CheckedScene *scenes) {
    bool scores = has_weights(scenes);
    char marks[MARKS_CAPACITY];
    int width = (int)strlen("scene"), passed = 0;
    for (int i = 0; i < arrlen(scenes); i++)
        if ((int)strlen(scenes[i].path) > width) width = (int)strlen(scenes[i].path);

    printf("%-*s  camera  expect%s  result\n", width, "scene", scores ? "      score" : "");
    for (int i = 0; i < arrlen(scenes); i++) {
        const CheckedScene *scene = &scenes[i];
        print_plain(scene->path, width);
        print_tally(tally(scene, CHECK_CAMERA));
        print_tally(tally(scene, CHECK_EXPECT));
        if (scores) printf("  %9s", marks_text(marks, scene));
        printf("  %s", checked_scene_status(scene));
        int skipped = tally(scene, CHECK_CAMERA).skipped;
        if (skipped > 0) printf(", %d skipped", skipped);
        putchar('\n');
    }
    for (int i = 0; i < arrlen(scenes); i++) {
        if (checked_scene_passed(&scenes[i])) {
            passed++;
            continue;
        }
        putchar('\n');
        print_scene(&scenes[i], true);
    }
    printf("\n%d of %d pass.\n", passed, (int)arrlen(scenes));
}

void report_print_text(const CheckedScene *scenes) {
    if (arrlen(scenes) > 1 || !scenes->named) {
        print_table(scenes);
        return;
    }
    char marks[MARKS_CAPACITY];
    print_scene(scenes, false);
    if (has_weights(scenes)) printf("  score %s\n", marks_text(marks, scenes));
}

static void write_check(Json *json, const CheckResult *result) {
    static const char *const kinds[] = {
        [CHECK_CAMERA] = "camera", [CHECK_EXPECT] = "expect", [CHECK_ERROR] = "error"};
    json_begin_object(json, NULL);
    json_string(json, "kind", kinds[result->kind]);
    json_string(json, "name", result->name);
    json_boolean(json, "passed", result->outcome == OUTCOME_PASSED);
    if (result->outcome == OUTCOME_SKIPPED) json_boolean(json, "skipped", true);
    json_string(json, "detail", result->detail);
    json_number(json, "score", points_rounded(result->score));
    json_number(json, "points", points_rounded(result->points));
    json_end_object(json);
}

void report_print_json(const CheckedScene *scenes) {
    Json json = {0};
    json_begin_array(&json, NULL);
    for (const CheckedScene *scene = scenes; scene != arrend(scenes); scene++) {
        json_begin_object(&json, NULL);
        json_string(&json, "scene", scene->path);
        json_boolean(&json, "passed", checked_scene_passed(scene));
        json_begin_array(&json, "checks");
        for (int i = 0; i < scene->reported; i++) write_check(&json, &scene->results[i]);
        json_end_array(&json);
        Marks marks = checked_scene_marks(scene);
        json_number(&json, "score", marks.score);
        json_number(&json, "out_of", marks.out_of);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_print(&json, stdout);
}
