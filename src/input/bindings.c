#include "input/bindings.h"

#include "base/memory.h"
#include "base/suggest.h"
#include "base/text.h"

static const struct {
    const char *name, *help;
    Key keys[2];
} actions[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Forward", {KEY_W, KEY_UP}},
    [ACTION_BACK] = {"back", "Back", {KEY_S, KEY_DOWN}},
    [ACTION_LEFT] = {"left", "Left", {KEY_A, KEY_LEFT}},
    [ACTION_RIGHT] = {"right", "Right", {KEY_D, KEY_RIGHT}},
    [ACTION_UP] = {"up", "Rise", {KEY_E}},
    [ACTION_DOWN] = {"down", "Sink", {KEY_Q}},
    [ACTION_RUN] = {"run", "Run", {KEY_SHIFT, KEY_PAD_LEFT_STICK}},
    [ACTION_TURN_LEFT] = {"turn_left", "Turn left", {KEY_J}},
    [ACTION_TURN_RIGHT] = {"turn_right", "Turn right", {KEY_L}},
    [ACTION_LOOK_UP] = {"look_up", "Look up", {KEY_I}},
    [ACTION_LOOK_DOWN] = {"look_down", "Look down", {KEY_K}},
    [ACTION_ROLL_LEFT] = {"roll_left", "Roll left", {KEY_U, KEY_PAD_LEFT_BUMPER}},
    [ACTION_ROLL_RIGHT] = {"roll_right", "Roll right", {KEY_O, KEY_PAD_RIGHT_BUMPER}},
    [ACTION_ZOOM_IN] = {"zoom_in", "Zoom in", {KEY_EQUAL, KEY_PAD_UP}},
    [ACTION_ZOOM_OUT] = {"zoom_out", "Zoom out", {KEY_MINUS, KEY_PAD_DOWN}},
    [ACTION_FRAME] = {"frame", "Frame the scene", {KEY_F, KEY_PAD_RIGHT_STICK}},
    [ACTION_JUMP] = {"jump", "Jump", {KEY_SPACE, KEY_PAD_A}},
};

const char *action_name(Action action) {
    return actions[action].name;
}

const char *action_help(Action action) {
    return actions[action].help;
}

bool action_parse(const char *name, Action *action, Error *error) {
    Suggestion suggestion = suggestion_for(name);
    char all[256] = "; the actions are";
    for (*action = 0; *action < ACTION_COUNT; ++*action) {
        const char *known = actions[*action].name;
        if (text_equal(name, known)) return true;
        suggestion_offer(&suggestion, known);
        text_append(all, sizeof all, "%s %s", *action == 0 ? "" : ",", known);
    }
    return error_set(error, "unknown action '%.60s'%s", name,
                     suggestion.nearest ? suggestion_hint(&suggestion) : all);
}

Bindings bindings_default(void) {
    Bindings bindings = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < COUNT_OF(actions[action].keys); i++) {
            Key key = actions[action].keys[i];
            if (key) keys_put(&bindings.keys[action], key, true);
        }
    }
    return bindings;
}

Bindings bindings_only(Bindings bindings, unsigned action_bits) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (!(action_bits & ACTION_BIT(action))) bindings_clear(&bindings, action);
    return bindings;
}

void bindings_clear(Bindings *bindings, Action action) {
    bindings->keys[action] = (KeySet){0};
}

bool bindings_add(Bindings *bindings, Action action, Key key, Error *error) {
    if (key == KEY_CTRL || key == KEY_SUPER)
        return error_set(error, "'%s' cannot be bound to '%s': it is kept for shortcuts",
                         key_name(key), action_name(action));
    for (Action other = 0; other < ACTION_COUNT; other++)
        keys_put(&bindings->keys[other], key, other == action);
    return true;
}
