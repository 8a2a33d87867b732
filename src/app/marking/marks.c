#include "app/marking/marks.h"

#include "base/memory.h"
#include "base/text.h"

#include <math.h>

void checked_scene_free(CheckedScene *scene) {
    text_list_free(scene->loaded);
    free(scene->path);
    free(scene->student);
    arrfree(scene->results);
    text_list_free(scene->figures);
}

void checked_scene_complete(CheckedScene *scene, const CheckResult *blanks) {
    int reached[CHECK_MODULE] = {0};
    scene->reported = (int)arrlen(scene->results);
    for (int i = 0; i < scene->reported; i++) reached[scene->results[i].kind]++;
    for (int i = 0; i < arrlen(blanks); i++)
        if (reached[blanks[i].kind]-- <= 0) arrput(scene->results, blanks[i]);
}

bool checked_scene_passed(const CheckedScene *scene) {
    for (int i = 0; i < arrlen(scene->results); i++)
        if (scene->results[i].outcome == OUTCOME_FAILED) return false;
    return true;
}

// The first result of CHECK_ERROR, or NULL.
static const CheckResult *checked_scene_error(const CheckedScene *scene) {
    for (int i = 0; i < arrlen(scene->results); i++)
        if (scene->results[i].kind == CHECK_ERROR) return &scene->results[i];
    return NULL;
}

const char *checked_scene_status(const CheckedScene *scene) {
    return checked_scene_passed(scene) ? "ok" : checked_scene_error(scene) ? "ERROR" : "FAIL";
}

Marks checked_scene_marks(const CheckedScene *scene) {
    Marks marks = {0};
    for (int i = 0; i < arrlen(scene->results); i++) {
        marks.score += scene->results[i].score;
        marks.out_of += scene->results[i].points;
    }
    return (Marks){points_rounded(marks.score), points_rounded(marks.out_of)};
}

double points_rounded(double points) {
    return round(1e4 * points) / 1e4;
}

char *points_text(char text[NUMBER_TEXT_CAPACITY], double points) {
    text_format(text, NUMBER_TEXT_CAPACITY, "%.12g", round(100 * points) / 100);
    return text;
}
