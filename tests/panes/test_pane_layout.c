// How a picture is shared out, and the trail.
#include "panes/pane_layout.h"

#include "base/memory.h"
#include "base/text.h"
#include "panes/trail.h"
#include "support/testing.h"

static const View view = {.rotation = {{0, 0, 0, 1}}, .lens = {.fov = 90, .near = 1, .far = 9}};

static void fill(PaneLayout *layout, int cameras, bool outside) {
    pane_layout_init(layout, &view);
    while (layout->pane_count < cameras) pane_layout_add_pane(layout, &view, "");
    layout->inspection.outside = outside;
    if (outside) pane_layout_add_pane(layout, &view, "")->outside = true;
}

static bool overlap(Area a, Area b) {
    return fmax(a.x, b.x) < fmin(a.x + a.width, b.x + b.width) &&
           fmax(a.y, b.y) < fmin(a.y + a.height, b.y + b.height);
}

static void assert_shared_out(const PaneLayout *layout, int width, int height) {
    Area areas[PANE_LIMIT + 2] = {layout->readout, layout->note_area};
    for (int i = 0; i < layout->pane_count; i++) areas[2 + i] = layout->panes[i].area;
    for (int i = 0; i < layout->pane_count + 2; i++) {
        Area area = areas[i];
        assert_in_range(area.x, 0, width);
        assert_in_range(area.y, 0, height);
        assert_in_range(area.width, 0, width - area.x);
        assert_in_range(area.height, 0, height - area.y);
        for (int j = 0; j < i; j++) assert_false(overlap(area, areas[j]));
    }
}

TEST(any_layout_keeps_its_parts_apart_and_its_cameras_equal) {
    Random random = {6};
    for (int trial = 0; trial < 3000; trial++) {
        PaneLayout layout;
        int cameras = 1 + random_below(&random, PANE_LIMIT - 1);
        fill(&layout, cameras, random_below(&random, 2));
        layout.inspection.matrices = random_below(&random, 2);
        for (int lines = random_below(&random, 4) * 7; lines > 0; lines--)
            text_append(layout.note, sizeof layout.note, "A line of a note.\n");
        int most = trial % 3 ? 4000 : 12;
        int width = random_below(&random, most), height = random_below(&random, most);
        pane_layout_arrange(&layout, width, height);

        assert_shared_out(&layout, width, height);
        assert_true(layout.note_area.height <= 0.4 * height);
        for (int i = 0; i < cameras; i++) {
            Area area = layout.panes[i].area;
            assert_int_equal(area.width, layout.panes[0].area.width);
            assert_int_equal(area.height, layout.panes[0].area.height);
            if (area.width > 0 && area.height > 0)
                assert_int_equal(pane_layout_pane_at(&layout, (Pixels){area.x + 0.5, area.y + 0.5}),
                                 i);
        }
    }
}

TEST(one_camera_has_the_whole_picture_and_keeps_its_shape_when_inspected) {
    PaneLayout layout;
    fill(&layout, 1, false);
    pane_layout_arrange(&layout, 1280, 720);
    assert_memory_equal(&layout.panes[0].area, (&(Area){0, 0, 1280, 720}), sizeof(Area));
    fill(&layout, 1, true);
    pane_layout_arrange(&layout, 1280, 720);
    assert_near(area_aspect(layout.panes[0].area), 16.0 / 9, 0.005);
}

static int band_for(const char *letter, int count, int width, int height) {
    PaneLayout layout;
    fill(&layout, 1, false);
    while (count-- > 0) text_append(layout.note, sizeof layout.note, "%s", letter);
    layout.note_live = (int)strlen(layout.note);
    pane_layout_arrange(&layout, width, height);
    return layout.note_area.height;
}

TEST(a_note_gets_room_by_its_letters_at_any_resolution) {
    int one_line = band_for("a", 100, 1280, 720);
    assert_int_equal(band_for("a", 0, 1280, 720), 0);
    assert_int_equal(band_for("é", 100, 1280, 720), one_line);
    assert_true(band_for("a", 200, 1280, 720) > one_line);
    assert_near(band_for("a", 100, 3840, 2160), 3 * one_line, 3);
    assert_int_equal(band_for("a", 10, 320, 200), band_for("a", 10, 800, 450));
}

TEST(a_camera_sees_its_pane_as_the_whole_window) {
    PaneLayout layout;
    fill(&layout, 2, false);
    pane_layout_arrange(&layout, 802, 600);
    Input input = input_create((Viewport){802, 600});
    input_apply(&input, (Event){EVENT_CURSOR, .pixels = {432, 50}});
    InputState narrow = pane_layout_narrow_input(&layout, &input).now;
    assert_int_equal(narrow.viewport.width, 400);
    assert_near(narrow.cursor.x, 30, 0);
    assert_near(narrow.cursor.y, 50, 0);
    input_free(&input);
}

static Lens lens_of(Matrix projection) {
    View own = view;
    own.has_projection_matrix = true;
    own.projection_matrix = projection;
    Pane pane;
    pane_set_view(&pane, own);
    return pane.view.lens;
}

TEST(a_scripts_own_projection_gives_the_near_and_far_planes) {
    Lens lenses[] = {lens_of(matrix_perspective(50, 2, 3, 40)),
                     lens_of(matrix_orthographic(5, 2, 3, 40))};
    for (int i = 0; i < COUNT_OF(lenses); i++) {
        assert_near(lenses[i].near, 3, 1e-9);
        assert_near(lenses[i].far, 40, 1e-9);
    }
    Lens endless = lens_of((Matrix){{[0] = 1, [5] = 1, [10] = -1, [11] = -1, [14] = -4}});
    assert_near(endless.near, 2, 1e-9);
    assert_true(isfinite(endless.far) && endless.far > 1e6);

    Matrix senseless[] = {{{0}}, MATRIX_IDENTITY, matrix_orthographic(5, 2, -3, 40)};
    for (int i = 0; i < COUNT_OF(senseless); i++) {
        assert_near(lens_of(senseless[i]).near, 1, 0);
        assert_near(lens_of(senseless[i]).far, 9, 0);
    }
}

TEST(a_trail_keeps_the_latest_moves_in_order) {
    Trail trail = {0};
    for (int i = 0; i < 1000; i++) trail_extend(&trail, (Vec3){i, 0, 0}, i);
    for (int i = 1000; i < 2000; i++) trail_extend(&trail, (Vec3){999, 0, 0}, i);
    int count;
    const Vec3 *points = trail_points(&trail, &count);
    assert_int_equal(count, TRAIL_LENGTH);
    for (int i = 0; i < count; i++) assert_near(points[i].x, 1000 - TRAIL_LENGTH + i, 0);

    trail_extend(&trail, (Vec3){0}, 0);
    trail_points(&trail, &count);
    assert_int_equal(count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_layout_keeps_its_parts_apart_and_its_cameras_equal),
        cmocka_unit_test(one_camera_has_the_whole_picture_and_keeps_its_shape_when_inspected),
        cmocka_unit_test(a_note_gets_room_by_its_letters_at_any_resolution),
        cmocka_unit_test(a_camera_sees_its_pane_as_the_whole_window),
        cmocka_unit_test(a_scripts_own_projection_gives_the_near_and_far_planes),
        cmocka_unit_test(a_trail_keeps_the_latest_moves_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
