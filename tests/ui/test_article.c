// The course's articles in the panel, and the typesetting of their formulas.
#include "base/text.h"
#include "ui/article/article.h"
#include "ui/article/formula.h"
#include "ui/rig.h"

#include <ctype.h>

// The first command that would be shown as its name, and so is as wide as that text; or NULL.
static const char *find_unknown_command(const char *tex) {
    while (*(tex += strcspn(tex, "\\$")) == '\\') {
        char command[32];
        size_t length = 2;
        while (isalpha((unsigned char)tex[1]) && isalpha((unsigned char)tex[length])) length++;
        text_copy_part(command, sizeof command, tex, length);
        if (formula_measure(command, 1).width == gui_measure_sized(1, command).x) return tex;
        tex += length;
    }
    return NULL;
}

TEST(every_formula_of_the_course_can_be_typeset) {
    Gui *gui = gui_create((GuiClipboard){0});
    gui_begin_frame(gui, &(GuiInput){.size = {100, 100}, .scale = 1, .dt = 0.1f});
    const EmbeddedFile *file;
    int count = 0;
    for (; (file = article_file(count)); count++) {
        const char *tex = file->bytes;
        while ((tex = strchr(tex, '$'))) {
            tex += strspn(tex, "$");
            const char *unknown = find_unknown_command(tex);
            if (unknown) fail_msg("%s: %.20s", file->name, unknown);
            tex = strchr(tex, '$');
            assert_non_null(tex);
            tex += strspn(tex, "$");
        }
    }
    assert_int_equal(count, 25);
    assert_non_null(find_unknown_command("x \\cup y$"));
    gui_end_frame(gui);
    gui_destroy(gui);
}

TEST(fractions_stack_scripts_rise_and_matrices_have_rows) {
    Gui *gui = gui_create((GuiClipboard){0});
    const GuiInput input = {.size = {100, 100}, .scale = 1, .dt = 0.1f};
    gui_begin_frame(gui, &input);
    formula_measure("x^x", 1); // A letter joins a font on the frame after its first use.
    gui_end_frame(gui);
    gui_begin_frame(gui, &input);
    FormulaSize letter = formula_measure("x$ and text", 1), word = formula_measure("xxx", 1);
    FormulaSize fraction = formula_measure("\\frac{xxx}{xxx}", 1),
                power = formula_measure("x^x", 1);
    assert_near(word.width, 3 * letter.width, 0.01);
    assert_true(fraction.above >= 2 * word.above && fraction.width < 1.5 * word.width);
    assert_true(power.above > letter.above && power.width < 2 * letter.width);
    FormulaSize wide = formula_measure("\\begin{bmatrix} x & x & x \\end{bmatrix}", 1);
    FormulaSize tall = formula_measure("\\begin{bmatrix} x \\\\ x \\\\ x \\end{bmatrix}", 1);
    assert_near(tall.above, 3 * wide.above, 0.01);
    assert_true(wide.width > 2 * tall.width);
    gui_end_frame(gui);
    gui_destroy(gui);
}

TEST(one_key_opens_the_article_of_any_lesson_in_a_wider_panel) {
    UiRig *rig = rig_create();
    rig->status.course.lesson = 1;
    rig_toggle(rig, REQUEST_TOGGLE_ARTICLE);
    for (; rig->status.course.lesson <= 24; rig->status.course.lesson++) {
        rig_settle(rig);
        Error warning;
        assert_ok(!ui_font_warning(rig->ui, &warning), &warning);
        assert_true(ui_picture_size(rig->ui, &rig->frame.screen, &rig->status).width < PANEL_LEFT);
    }
    rig->status.course.lesson = 0;
    rig_settle(rig);
    assert_int_equal(ui_picture_size(rig->ui, &rig->frame.screen, &rig->status).width, PANEL_LEFT);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_formula_of_the_course_can_be_typeset),
        cmocka_unit_test(fractions_stack_scripts_rise_and_matrices_have_rows),
        cmocka_unit_test(one_key_opens_the_article_of_any_lesson_in_a_wider_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
