#include "session/recorded.h"

void driver_record(Driver *driver, Recorded *recorded) {
    Random random = {7};
    driver_key(driver, EVENT_DOWN, KEY_W);
    driver_key(driver, EVENT_DOWN, KEY_MOUSE_LEFT);
    driver_run(driver, 0.3);
    driver_ask(driver, REQUEST_TOGGLE_RECORDING);
    for (int i = 0; i < RECORDED_FRAMES; i++) {
        driver_move(driver, random_between(&random, -9, 9), random_between(&random, -9, 9));
        if (i % 7 == 6) driver_key(driver, i % 2 ? EVENT_UP : EVENT_DOWN, KEY_D);
        session_advance(driver->session, random_between(&random, 0.004, 0.04));
        recorded->times[i] = driver_status(driver)->take_length;
        recorded->views[i] = driver_view(driver);
    }
    driver_ask(driver, REQUEST_TOGGLE_RECORDING);
}
