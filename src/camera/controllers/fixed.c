// Stays where the script puts it.
#include "camera/controller.h"

static const Option options[] = {ORTHO_HEIGHT_OPTION};

const OptionTable fixed_options = {"camera.fixed", "Moves only when the script moves it.", options,
                                   COUNT_OF(options), &camera_options};

const Controller fixed_controller = {
    .name = "fixed",
    .options = &fixed_options,
};
