// The README and the docs: their Lua runs, and their links lead somewhere.
#include "base/text.h"
#include "support/run.h"
#include "support/testing.h"

#include <ctype.h>
#include <glob.h>
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

typedef int (*PageTest)(Scratch *scratch, const char *page, const char *text);

// Returns how many things the test tried.
static int on_every_page(PageTest test) {
    glob_t pages;
    assert_int_equal(glob(VANTAGE_ROOT "/*.md", 0, NULL, &pages), 0);
    assert_int_equal(glob(VANTAGE_ROOT "/docs/*.md", GLOB_APPEND, NULL, &pages), 0);
    int count = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        Scratch *scratch = scratch_create();
        count += test(scratch, pages.gl_pathv[i], scratch_read(scratch, pages.gl_pathv[i]));
        scratch_destroy(scratch);
    }
    globfree(&pages);
    return count;
}

// A block that opens with a file's name is saved under it, for later blocks to require. One that
// does not call `scene` gets an empty one. Each is walked through for a moment.
static void run_block(Scratch *scratch, const char *page, const char *block) {
    char name[64];
    if (sscanf(block, "-- %63s", name) == 1 && text_ends_with(name, ".lua"))
        scratch_write(scratch, name, block);
    bool is_scene = text_starts_with(block, "scene {") || strstr(block, "\nscene {");
    char *source;
    assert_true(asprintf(&source, "%s%s", is_scene ? "" : "scene {} ", block) > 0);
    scratch_write(scratch, "example.lua", source);
    free(source);
    scratch_write(scratch, "example.take", "vantage-take 1\n0 down w\n0.5 end\n");
    ProgramRun run = run_vantage(scratch, "trace", "example.lua", "--take", "example.take");
    if (run.status != 0) fail_msg("%s:\n%s\n%s", page, block, run.err);
}

// One triangle stands for each model that the examples name.
static void write_models(Scratch *scratch) {
    const char *gltf =
        "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0,1]}],"
        "\"nodes\":[{\"name\":\"Start\"},{\"name\":\"Door\",\"mesh\":0}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],\"buffers\":[{\"byteLength\":36,"
        "\"uri\":\"data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}";
    scratch_write(scratch, "level.glb", gltf);
    scratch_write(scratch, "parts.glb", gltf);
    scratch_write(scratch, "crate.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
}

static int run_blocks(Scratch *scratch, const char *page, const char *text) {
    write_models(scratch);
    int count = 0;
    for (; (text = strstr(text, "```lua\n")); count++) {
        text += strlen("```lua\n");
        const char *end = strstr(text, "```");
        assert_non_null(end);
        char *block = strndup(text, (size_t)(end - text));
        run_block(scratch, page, block);
        free(block);
    }
    return count;
}

// A heading's anchor is as GitHub makes it: lower case, with hyphens for spaces and no punctuation.
static bool has_heading(const char *text, const char *anchor) {
    while ((text = strstr(text, "# "))) {
        char made[128];
        size_t length = 0;
        for (text += strlen("# "); *text && *text != '\n' && length + 1 < sizeof made; text++) {
            int letter = tolower((unsigned char)*text);
            if (isalnum(letter) || strchr(" _-", letter))
                made[length++] = (char)(letter == ' ' ? '-' : letter);
        }
        made[length] = '\0';
        if (strcmp(made, anchor) == 0) return true;
    }
    return false;
}

static int follow_links(Scratch *scratch, const char *page, const char *text) {
    int count = 0;
    while ((text = strstr(text, "]("))) {
        text += strlen("](");
        if (text_starts_with(text, "http")) continue;
        char folder[PATH_CAPACITY], path[PATH_CAPACITY], anchor[128];
        int length = (int)strcspn(text, "#)");
        text_copy(folder, sizeof folder, page);
        text_format(path, sizeof path, "%s/%.*s", dirname(folder), length, text);
        if (access(path, F_OK) != 0) fail_msg("%s links to %s, which is missing", page, path);
        if (sscanf(text + length, "#%127[^)]", anchor) == 1 &&
            !has_heading(scratch_read(scratch, length ? path : page), anchor))
            fail_msg("%s links to #%s, which is no heading", page, anchor);
        count++;
    }
    return count;
}

TEST(every_lua_example_runs) {
    assert_true(on_every_page(run_blocks) > 10);
}

TEST(every_linked_file_and_heading_exists) {
    assert_true(on_every_page(follow_links) > 10);
}

TEST(the_readme_shows_the_walk_scene_as_it_is) {
    Scratch *scratch = scratch_create();
    assert_contains(scratch_read(scratch, VANTAGE_ROOT "/README.md"),
                    scratch_read(scratch, VANTAGE_ROOT "/scenes/walk.lua"));
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lua_example_runs),
        cmocka_unit_test(every_linked_file_and_heading_exists),
        cmocka_unit_test(the_readme_shows_the_walk_scene_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
