// The exported page is the player, which the browser build makes, with the scene written into it as
// JSON. src/web/engine/player.ts reads that.
#include "app/commands/export.h"

#include "app/commands/commands.h"
#include "base/embedded.h"
#include "base/json.h"
#include "base/text.h"
#include "edit/lua/lua_scan.h"
#include "script/scene_models.h"
#include "system/path.h"
#include "world/import/import.h"

#define PLAYER_NAME "player.html"
#define SCENE_MARK "SCENE_AS_JSON"
#define TAKE_NAME ".exported.take"

// A browser holds the page's JSON as one string, and the shortest limit on those is 512 MiB.
enum { FILES_MIB_LIMIT = 256, PLAYER_SIZE_LIMIT = 64 << 20 };

extern const EmbeddedFile embedded_player[]; // Empty except in release builds.

static char *read_player(Error *error) {
    char path[PATH_CAPACITY];
    char *player = path_of_program_folder(path) && path_join(path, path, PLAYER_NAME)
                       ? file_read(path, PLAYER_SIZE_LIMIT, NULL, error)
                       : NULL;
    if (player && strstr(player, SCENE_MARK)) return player;
    free(player);
    if (embedded_player->name) return text_clone(embedded_player->bytes);
    error_set(error, "this build has no web runtime to put in the page. To add it, run "
                     "`scripts/package web` in the source folder; the release files include it");
    return NULL;
}

// A scene does not keep the bytes of its models' files.
static void read_model_files(ModelStore *models, const char *name) {
    Sources *sources = models->sources;
    ptrdiff_t index = model_store_open(models, name, IGNORE_ERROR);
    for (ptrdiff_t i = 0; index >= 0 && i < arrlen(models->files[index]->inputs); i++) {
        Source file = {.path = models->files[index]->inputs[i].path};
        if (!file.path) continue;
        char *bytes =
            sources_copy(sources, file.path, SOURCES_BYTE_LIMIT, &file.size, IGNORE_ERROR);
        file.bytes = bytes;
        if (bytes) sources_supply(sources, file);
        free(bytes);
    }
}

// Tries each string that a Lua file gives to `require`, or that ends as a file's name does.
static void read_named_files(ModelStore *models, LuaText lua) {
    Sources *sources = models->sources;
    bool is_module = false;
    for (Token token = scan_token(lua, 0); token.kind != TOKEN_END;
         token = scan_token(lua, token.span.end)) {
        if (token.kind == TOKEN_STRING) {
            char name[PATH_CAPACITY];
            span_copy(name, sizeof name, lua, scan_string_contents(lua, token.span));
            if (is_module)
                sources_find_module(sources, name, &(Source){0}, IGNORE_ERROR);
            else if (model_has_extension(name))
                read_model_files(models, name);
            else if (strchr(name, '.') && strlen(text_after_last(name, '.')) <= 4 &&
                     !path_has_extension(name, ".lua"))
                sources_read(sources, name, &(Source){0}, IGNORE_ERROR);
        }
        is_module =
            span_is(lua, token.span, "require") || (is_module && span_is(lua, token.span, "("));
    }
}

// The files that the scene has read, and those that it names and so may read later.
static void gather_files(Sources *sources, const Scene *scene) {
    int count;
    const Source *read = scene_sources(scene, &count);
    for (int i = 0; i < count; i++) sources_supply(sources, read[i]);
    ModelStore models = {sources, .earlier = model_files_share(scene_models(scene))};
    for (int i = 0; i < arrlen(models.earlier); i++)
        read_model_files(&models, models.earlier[i]->inputs[0].name);
    for (int i = 0; i < arrlen(sources->loaded); i++) {
        Source source = sources->loaded[i];
        if (path_has_extension(source.path, ".lua") &&
            !text_starts_with(source.path, LIBRARY_PREFIX))
            read_named_files(&models, (LuaText){source.bytes, source.size});
    }
    model_store_free(&models);
}

// The page has one folder, so a file goes by its name in each of the scene's folders that it lies
// in. That also keeps the user's own folders' names out of the page.
static void write_file(Json *json, const Sources *sources, Source source) {
    json_begin_object(json, NULL);
    json_begin_array(json, "names");
    bool named = false;
    for (int i = 0; i < arrlen(sources->folders); i++) {
        char prefix[PATH_CAPACITY];
        path_join(prefix, sources->folders[i], "");
        if (!text_starts_with(source.path, prefix) || (named && !prefix[0])) continue;
        const char *name = source.path + strlen(prefix);
        if (name[0] == '/' && i + 1 < arrlen(sources->folders)) continue;
        json_string(json, NULL, name);
        named = true;
    }
    if (!named) json_string(json, NULL, source.path); // The script itself names it so.
    json_end_array(json);
    char *encoded = text_base64(source.bytes, source.size);
    json_string(json, "base64", encoded);
    free(encoded);
    json_end_object(json);
}

static void write_files(Json *json, const Sources *sources, const Take *take) {
    json_begin_array(json, "files");
    for (int i = 0; i < arrlen(sources->loaded); i++) {
        const char *path = sources->loaded[i].path;
        if (text_starts_with(path, BUILTIN_PREFIX) || text_starts_with(path, LIBRARY_PREFIX))
            continue;
        write_file(json, sources, sources->loaded[i]);
        if (i > 0) fprintf(stderr, "The page includes %s\n", path);
    }
    if (take) {
        Source file = {.path = TAKE_NAME};
        char *text = take_format(take, &file.size);
        file.bytes = text;
        write_file(json, &(Sources){0}, file);
        free(text);
    }
    json_end_array(json);
}

static void write_flags(Json *json, const Arguments *arguments) {
    json_begin_array(json, "flags");
    for (int i = 0; i < arrlen(arguments->uses); i++) {
        const Flag *flag = arguments->uses[i].flag;
        char word[FLAG_WORD_CAPACITY];
        flag_format(word, flag, flag == &flag_take ? TAKE_NAME : arguments->uses[i].text);
        if (flag == &flag_take || flag == &flag_set || flag == &flag_rate || flag == &flag_no_ui)
            json_string(json, NULL, word);
    }
    json_end_array(json);
}

// Returns JSON and a zero byte as an stb_ds array, or NULL.
static char *describe_scene(const ScenePlayer *player, const Arguments *arguments, Error *error) {
    const char *path = scene_path(player->scene);
    Sources sources;
    sources_init(&sources, path, arguments->folders, (int)arrlen(arguments->folders));
    gather_files(&sources, player->scene);
    Json json = {0};
    bool fits = sources.byte_count <= (size_t)FILES_MIB_LIMIT << 20;
    if (fits) {
        json_begin_object(&json, NULL);
        json_string(&json, "scene",
                    text_starts_with(path, BUILTIN_PREFIX) ? path : path_name(path));
        write_flags(&json, arguments);
        write_files(&json, &sources, player->take_path ? &player->take : NULL);
        json_end_object(&json);
        arrput(json.text, '\0');
    } else {
        error_at(error, path, 0, "its files are larger than a page's limit of %d MiB",
                 FILES_MIB_LIMIT);
    }
    sources_free(&sources);
    return json.text;
}

// With no "<" in it, the JSON cannot end its element or begin a comment.
static char *fill_page(const char *runtime, const char *json) {
    char *page = NULL;
    const char *mark = strstr(runtime, SCENE_MARK), *rest = mark + strlen(SCENE_MARK);
    arrsetcap(page, strlen(runtime) + strlen(json));
    arrappend(page, runtime, (size_t)(mark - runtime));
    for (const char *bracket; (bracket = strchr(json, '<')); json = bracket + 1) {
        arrappend(page, json, (size_t)(bracket - json));
        text_push(&page, "\\u003c");
    }
    text_push(&page, json);
    text_push(&page, rest);
    return page;
}

char *export_page(ScenePlayer *player, const Arguments *arguments, Error *error) {
    char *runtime = read_player(error);
    char *json = runtime && scene_player_finish(player, error)
                     ? describe_scene(player, arguments, error)
                     : NULL;
    char *page = json ? fill_page(runtime, json) : NULL;
    arrfree(json);
    free(runtime);
    return page;
}
