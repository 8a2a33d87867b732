// The panel's Scenes page: the user's scenes that have been open, then the shipped ones by folder.
#include "ui/panel/panel.h"

#include "base/text.h"
#include "ui/gui/theme.h"

#include <string.h>

#define LESSONS "lessons/"

static const struct {
    const char *folder, *title;
} sections[] = {{"", "Reference scenes"}, {"examples/", "Examples"}, {LESSONS, "Lessons"}};

// "03_look_at.lua" is "03  Look at".
static void make_title(char *title, size_t capacity, const char *file) {
    int digits = (int)strspn(file, "0123456789");
    const char *words = file + digits + (file[digits] == '_');
    text_format(title, capacity, "%.*s%s%c%.*s", digits, file, digits ? "  " : "",
                text_upper(words[0]), (int)strcspn(words + 1, "."), words + 1);
    for (char *gap = title; (gap = strchr(gap, '_'));) *gap = ' ';
}

void panel_remember_scene(Panel *panel, const char *path) {
    for (int i = 0; i < arrlen(panel->visited); i++)
        if (text_equal(panel->visited[i], path)) return;
    for (int i = 0; i < panel->scene_count; i++)
        if (text_equal(panel->scenes[i], path)) return;
    arrput(panel->visited, text_clone(path));
}

static void show_scene(UiPass *pass, const char *path, const char *title, bool solved) {
    GuiArea area = gui_area(path, (GuiPoint){gui_room(), roundf(1.35f * gui_em())});
    GuiColor background = area.hovered ? THEME_CONTROL_HOVERED : 0;
    gui_draw_box(area.box, text_equal(pass->status->path, path) ? THEME_ACCENT_FILL : background,
                 widget_rounding());
    widget_draw_label(widget_inset(area.box, gui_em() / 2), GUI_BODY, THEME_TEXT, 0, title);
    if (solved)
        widget_draw_label(widget_inset(area.box, gui_em() / 2), GUI_BODY, THEME_GOOD, 1, "✓");
    widget_tip(area, path, "");
    if (area.clicked) pass_request(pass, REQUEST_OPEN, path, (OptionValue){0});
}

// Once a copy of the course has been open, the list leads to that copy.
static void show_lesson(UiPass *pass, const char *shipped, const char *title) {
    const CourseProgress *course = &pass->status->course;
    const char *name = text_after_last(shipped, '/');
    char path[PATH_CAPACITY];
    text_format(path, sizeof path, "%s/%s", course->folder, name);
    const char *copy = text_equal(course->folder, ".") ? name : path;
    show_scene(pass, course->folder[0] ? copy : shipped, title,
               course->solved >> strtol(name, NULL, 10) & 1);
}

void scenes_page_show(Panel *panel, UiPass *pass) {
    if (panel->visited) widget_heading("Your scenes", NULL, NULL);
    for (int i = 0; i < arrlen(panel->visited); i++)
        show_scene(pass, panel->visited[i], text_after_last(panel->visited[i], '/'), false);
    for (int section = 0; section < COUNT_OF(sections); section++) {
        const char *folder = sections[section].folder;
        int shown = 0;
        for (int i = 0; i < panel->scene_count; i++) {
            const char *name = text_after_last(panel->scenes[i], ':'); // After "builtin:".
            if (!text_starts_with(name, folder) || strchr(name + strlen(folder), '/')) continue;
            if (shown++ == 0) widget_heading(sections[section].title, NULL, NULL);
            char title[128];
            make_title(title, sizeof title, name + strlen(folder));
            if (text_equal(folder, LESSONS))
                show_lesson(pass, panel->scenes[i], title);
            else
                show_scene(pass, panel->scenes[i], title, false);
        }
    }
}
