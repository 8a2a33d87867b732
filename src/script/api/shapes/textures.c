#include "script/api/shapes/textures.h"

#include "script/api/modules.h"
#include "script/api/options.h"
#include "script/sandbox/guard.h"

const ApiType texture_type = {.name = "Texture", .help = "What `checker` makes, for a `texture`."};

int checker_call(lua_State *L) {
    CheckerOptions options;
    Given given;
    options_reset(&checker_options, &options);
    options_read(L, 1, &checker_options, &options, &given);
    *(Texture *)api_new(L, &texture_type, sizeof(Texture), 0) = texture_checker(&options);
    return 1;
}

static uint32_t load_image(lua_State *L, const char *name) {
    World *world = script_scene(L)->world;
    guard_poll_now(L);
    Source source = script_read_file(L, name);
    uint32_t image;
    Error error;
    ImageFile file = {name, (const uint8_t *)source.bytes, .size = source.size};
    if (!world_add_image(world, file, &image, &error)) script_raise(L, &error);
    return image;
}

static uint32_t find_image(lua_State *L, int name) {
    static const char images_by_name = 0;
    int table = script_push_registry_table(L, &images_by_name);
    if (push_entry(L, table, name) == LUA_TNIL) {
        lua_pushinteger(L, load_image(L, lua_tostring(L, name)));
        set_entry(L, table, name, -1);
    }
    uint32_t image = (uint32_t)lua_tointeger(L, -1);
    lua_settop(L, table - 1);
    return image;
}

Texture check_texture(lua_State *L, int index) {
    const Texture *checker = api_test(L, index, &texture_type);
    if (checker) return *checker;
    if (!to_text(L, index))
        options_refuse(L, index, "texture", "the name of a PNG, JPEG or WebP file, or checker {}");
    return (Texture){.kind = TEXTURE_IMAGE, .repeats = 1, .image = find_image(L, index)};
}
