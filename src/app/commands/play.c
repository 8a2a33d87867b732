#include "app/commands/play.h"

#include "app/commands/commands.h"
#include "app/commands/offscreen.h"
#include "app/starter.h"
#include "script/first_frame.h"
#include "session/take_file.h"

static Scene *open_scene(const Play *play, const Arguments *arguments, Error *error) {
    char found[PATH_CAPACITY];
    SceneConfig config =
        command_scene_config(arguments, starter_scene_in(arguments->operands[0], found));
    config.state = play->take.scene_state;
    config.width = play->player.input.now.viewport.width;
    config.height = play->player.input.now.viewport.height;
    // A figure has its note only on request. A trace lays the scene out as the window does.
    bool figure = arguments->command != &command_trace;
    config.hide_readout = arguments_have(arguments, &flag_no_ui);
    config.hide_note = config.hide_readout || (figure && !arguments_have(arguments, &flag_notes));
    return scene_start(&config, &play->player.input, error);
}

bool play_open(Play *play, const Arguments *arguments, double default_seconds, Error *error) {
    *play = (Play){0};
    const char *take_path = arguments_text(arguments, &flag_take, NULL);
    if (take_path && !take_read(&play->take, take_path, error)) return false;

    Viewport recorded = play->take.has_start ? play->take.start.viewport : DEFAULT_VIEWPORT;
    if (recorded.width < 1 || recorded.height < 1) recorded = DEFAULT_VIEWPORT;
    play->size = arguments_size(arguments, &flag_size, recorded);
    double seconds = take_path ? WHOLE_TAKE : default_seconds;
    play->player = take_player_start(
        &play->take, (FrameTiming){.rate = arguments_number(arguments, &flag_rate, 0)},
        arguments_number(arguments, &flag_time, seconds), play->size);

    play->scene = open_scene(play, arguments, error);
    if (play->scene) return true;
    play_close(play);
    return false;
}

void play_close(Play *play) {
    scene_free(play->scene);
    take_player_free(&play->player);
    take_free(&play->take);
}

PlayResult play_step(Play *play, Error *error) {
    if (!take_player_next(&play->player)) return PLAY_ENDED;
    return scene_step(play->scene, &play->player.input, play->player.dt, error) ? PLAY_STEPPED
                                                                                : PLAY_FAILED;
}
