#include "script/api/camera/command.h"

#include "input/command.h"
#include "script/api/options.h"

// clang-format off
static const Option command_options[] = {
    {"forward", OPTION_NUMBER, offsetof(Command, forward),
     .help = "From -1 to 1. With `right` and `up`, it forms a vector no longer than 1."},
    {"right", OPTION_NUMBER, offsetof(Command, right), .help = "From -1 to 1."},
    {"up", OPTION_NUMBER, offsetof(Command, up), .help = "From -1 to 1."},
    {"yaw", OPTION_NUMBER, offsetof(Command, yaw), .unit = "degrees",
     .help = "The turn to the left that mouse, keys and stick ask for in this step. Never scale it by `dt`."},
    {"pitch", OPTION_NUMBER, offsetof(Command, pitch), .unit = "degrees", .help = "Likewise, upwards."},
    {"roll", OPTION_NUMBER, offsetof(Command, roll), .unit = "degrees", .help = "Likewise, lifting the right side."},
    {"zoom", OPTION_NUMBER, offsetof(Command, zoom), .unit = "notches",
     .help = "From the wheel and the zoom keys; positive is in."},
    {"run", OPTION_BOOLEAN, offsetof(Command, run), .help = "Whether Shift is held."},
};
// clang-format on

static const OptionTable command_table = {
    .name = "cmd", .options = command_options, .count = COUNT_OF(command_options)};

static int command_index(lua_State *L) {
    const Option *field = options_check_name(L, 2, &command_table);
    push_option(L, field, option_get(field, api_check(L, 1, &command_type)));
    return 1;
}

static int command_newindex(lua_State *L) {
    const Option *field = options_check_name(L, 2, &command_table);
    option_put(field, api_check(L, 1, &command_type), check_option(L, 3, field));
    return 0;
}

const ApiType command_type = {
    .name = "Command",
    .help = "What one step's input asks of a camera, through its keys and its sensitivity.",
    .metamethods =
        (const luaL_Reg[]){{"__index", command_index}, {"__newindex", command_newindex}, {0}},
    .options = &command_table,
};
