#include "app/marking/feedback.h"

#include "app/marking/markup.h"
#include "base/embedded.h"
#include "base/memory.h"
#include "base/text.h"
#include "system/path.h"

// How each page starts, by which one that may be replaced is known.
#define PAGE_START "<!doctype html>\n<html lang=\"en\" data-vantage=\"feedback\">\n"

enum { NAME_CAPACITY = 160, PAGE_SIZE_LIMIT = 64 << 20 };

extern const EmbeddedFile embedded_feedback[];

bool feedback_wants_picture(const CheckedScene *scene) {
    for (int i = 0; i < scene->reported; i++)
        if (scene->results[i].kind == CHECK_EXPECT && scene->results[i].outcome == OUTCOME_FAILED &&
            !scene->figures[i])
            return true;
    return false;
}

// The word is also a class of the style sheet.
static const char *outcome_word(const CheckResult *result) {
    if (result->outcome == OUTCOME_FAILED) return result->score > 0 ? "partly" : "failed";
    return result->outcome == OUTCOME_PASSED ? "passed" : "skipped";
}

static void add_points(char **html, const char *tag, const CheckResult *result) {
    char score[NUMBER_TEXT_CAPACITY], points[NUMBER_TEXT_CAPACITY];
    text_push_format(html, "<%s class=\"points\">", tag);
    if (result->points > 0)
        text_push_format(html, "%s / %s", points_text(score, result->score),
                         points_text(points, result->points));
    text_push_format(html, "</%s>", tag);
}

static void add_heading(char **html, const char *title, const CheckedScene *scene) {
    text_push_format(html, PAGE_START
                     "<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src "
                     "'none'; img-src data:; style-src 'unsafe-inline'\">\n");
    markup_text(html, "<title>", title, ": ");
    markup_text(html, "", scene->student, "</title>\n");
    text_push_format(html, "<style>\n%s</style>\n",
                     embedded_find(embedded_feedback, "feedback.css")->bytes);
    markup_text(html, "<header><div><p>", title, "</p>");
    markup_text(html, "<h1>", scene->student, "</h1></div>");
    Marks marks = checked_scene_marks(scene);
    char score[NUMBER_TEXT_CAPACITY], out_of[NUMBER_TEXT_CAPACITY];
    if (marks.out_of > 0)
        text_push_format(html,
                         "<div class=\"total\">%s <small>/ %s</small></div></header>\n"
                         "<div class=\"bar\"><div style=\"width: %.1f%%\"></div></div>\n",
                         points_text(score, marks.score), points_text(out_of, marks.out_of),
                         100 * marks.score / marks.out_of);
    else
        text_push(html, "</header>\n");
}

static void add_summary(char **html, const CheckedScene *scene) {
    text_push(html, "<section><table>\n");
    for (int i = 0; i < arrlen(scene->results); i++) {
        const CheckResult *result = &scene->results[i];
        const char *word = outcome_word(result);
        text_push_format(html, "<tr class=\"%s\"><td class=\"outcome\">%s</td><td>", word, word);
        if (result->outcome == OUTCOME_FAILED) {
            text_push_format(html, "<a href=\"#failure-%d\">", i);
            markup_text(html, "", result->name, "</a></td>");
        } else {
            markup_text(html, "", result->name, "");
            markup_text(html, "<div class=\"seen\">", result->detail, "</div></td>");
        }
        add_points(html, "td", result);
        text_push(html, "</tr>\n");
    }
    text_push(html, "</table></section>\n");
}

static char *page_of(const char *title, const CheckedScene *scene, FileText picture) {
    char *html = NULL;
    add_heading(&html, title[0] ? title : "Feedback", scene);
    add_summary(&html, scene);
    for (int i = 0; i < scene->reported; i++) {
        const CheckResult *result = &scene->results[i];
        if (result->outcome != OUTCOME_FAILED) continue;
        text_push_format(&html, "<section id=\"failure-%d\" class=\"%s\">", i,
                         outcome_word(result));
        markup_text(&html, "<h2><span>", result->name, "</span>");
        add_points(&html, "span", result);
        markup_text(&html, "</h2><p class=\"reason\">", result->detail, "</p>");
        text_push_format(&html, "%s</section>\n", scene->figures[i] ? scene->figures[i] : "");
    }
    if (picture.size > 0) {
        char *encoded = text_base64(picture.bytes, picture.size);
        text_push_format(
            &html,
            "<section><h2>Your scene as it starts</h2><figure><img alt=\"The scene's first "
            "frame\" src=\"data:image/png;base64,%s\"></figure></section>\n",
            encoded);
        free(encoded);
    }
    text_push(&html, "</html>\n");
    return text_finish(&html);
}

static bool is_free(const char *path, char *const *taken) {
    for (int i = 0; i < arrlen(taken); i++)
        if (text_equal_any_case(taken[i], path)) return false;
    if (file_stamp(path).kind == FILE_MISSING) return true;
    char *old = file_read(path, PAGE_SIZE_LIMIT, NULL, IGNORE_ERROR);
    bool is_page = old && text_starts_with(old, PAGE_START);
    free(old);
    return is_page;
}

// The student's name, in characters that every system's files may have, and numbered if need be.
static bool choose_path(char path[PATH_CAPACITY], const char *folder, const char *student,
                        char *const *taken, Error *error) {
    char stem[NAME_CAPACITY], name[NAME_CAPACITY + 32];
    text_copy(stem, sizeof stem, student);
    text_repair_utf8(stem);
    for (char *c = stem; *c; c++)
        if ((unsigned char)*c < ' ' || strchr("/\\:*?\"<>|", *c) || (c == stem && *c == '.'))
            *c = '_';
    text_format(name, sizeof name, "%s.html", stem);
    for (int number = 2; path_join(path, folder, name); number++) {
        if (path_is_ordinary(name) && is_free(path, taken)) return true;
        text_format(name, sizeof name, "%d-%s.html", number, stem);
    }
    return error_at(error, folder, 0, "the folder's name is too long");
}

bool feedback_write(const char *folder, const char *title, const CheckedScene *scenes,
                    const FileText *pictures, Error *error) {
    char **taken = NULL, path[PATH_CAPACITY];
    bool ok = true;
    for (int i = 0; ok && i < arrlen(scenes); i++) {
        char *page = page_of(title, &scenes[i], pictures[i]);
        ok = choose_path(path, folder, scenes[i].student, taken, error) &&
             file_replace(path, page, strlen(page), error);
        if (ok) arrput(taken, text_clone(path));
        free(page);
    }
    text_list_free(taken);
    return ok;
}
