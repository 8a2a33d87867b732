// Stays where the script puts it.
#include "camera/controller.h"

static const Option options[] = {ORTHO_HEIGHT_OPTION};

const Controller fixed_controller = {
    .name = "fixed",
    .options = &(OptionTable){"camera.fixed", "Moves only when the script moves it.", options,
                              COUNT_OF(options), &camera_options},
    .start = start_by_eye,
};
