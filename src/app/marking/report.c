// What `vantage check` prints for people, and with --json.
#include "app/marking/report.h"

#include "base/memory.h"

#include <math.h>

typedef struct Tally {
    int passed, skipped, reported, count;
} Tally;

static Tally tally(const CheckedScene *scene, FindingKind kind) {
    Tally result = {0};
    for (int i = 0; i < arrlen(scene->findings); i++) {
        if (scene->findings[i].kind != kind) continue;
        result.count++;
        if (i >= scene->reported) continue;
        result.reported++;
        result.passed += scene->findings[i].outcome == OUTCOME_PASSED;
        result.skipped += scene->findings[i].outcome == OUTCOME_SKIPPED;
    }
    return result;
}

// Whether points say more than the count of cases that pass.
static bool has_weights(const CheckedScene *scenes) {
    for (int i = 0; i < arrlen(scenes); i++)
        for (int j = 0; j < arrlen(scenes[i].findings); j++) {
            const Finding *finding = &scenes[i].findings[j];
            if (finding->points != (finding->kind == FINDING_EXPECT) || fmod(finding->score, 1) > 0)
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

static void print_finding(const Finding *finding) {
    static const char *const words[] = {
        [OUTCOME_FAILED] = "FAIL", [OUTCOME_PASSED] = "ok", [OUTCOME_SKIPPED] = "skip"};
    printf("  %-4s  ", words[finding->outcome]);
    print_plain(finding->name, 0);
    if (finding->detail[0]) fputs(": ", stdout);
    print_plain(finding->detail, 0);
    putchar('\n');
}

static void print_scene(const CheckedScene *scene, bool faults_only) {
    print_plain(scene->path, 0);
    putchar('\n');
    for (int i = 0; i < scene->reported; i++)
        if (!faults_only || scene->findings[i].outcome == OUTCOME_FAILED)
            print_finding(&scene->findings[i]);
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
        print_tally(tally(scene, FINDING_CAMERA));
        print_tally(tally(scene, FINDING_EXPECT));
        if (scores) printf("  %9s", marks_text(marks, scene));
        printf("  %s", checked_scene_result(scene));
        int skipped = tally(scene, FINDING_CAMERA).skipped;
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

static void print_json_field(const char *before, const char *key, const char *value) {
    char text[PATH_CAPACITY];
    text_copy(text, sizeof text, value);
    text_repair_utf8(text); // JSON must be UTF-8, and a file's name need not be.
    printf("%s\"%s\": \"", before, key);
    for (const char *c = text; *c; c++) {
        if ((unsigned char)*c < ' ')
            printf("\\u%04x", *c);
        else
            printf("%s%c", *c == '"' || *c == '\\' ? "\\" : "", *c);
    }
    putchar('"');
}

void report_print_json(const CheckedScene *scenes) {
    static const char *const kinds[] = {
        [FINDING_CAMERA] = "camera", [FINDING_EXPECT] = "expect", [FINDING_ERROR] = "error"};
    putchar('[');
    for (int i = 0; i < arrlen(scenes); i++) {
        print_json_field(i ? ",\n  {" : "\n  {", "scene", scenes[i].path);
        printf(", \"passed\": %s, \"checks\": [",
               checked_scene_passed(&scenes[i]) ? "true" : "false");
        for (int j = 0; j < scenes[i].reported; j++) {
            const Finding *finding = &scenes[i].findings[j];
            print_json_field(j ? ",\n    {" : "\n    {", "kind", kinds[finding->kind]);
            print_json_field(", ", "name", finding->name);
            printf(", \"passed\": %s", finding->outcome == OUTCOME_PASSED ? "true" : "false");
            if (finding->outcome == OUTCOME_SKIPPED) fputs(", \"skipped\": true", stdout);
            print_json_field(", ", "detail", finding->detail);
            printf(", \"score\": %.12g, \"points\": %.12g}", points_rounded(finding->score),
                   points_rounded(finding->points));
        }
        Marks marks = checked_scene_marks(&scenes[i]);
        printf("\n  ], \"score\": %.12g, \"out_of\": %.12g}", marks.score, marks.out_of);
    }
    puts("\n]");
}
