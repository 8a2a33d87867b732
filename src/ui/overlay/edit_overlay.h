// What editing draws over the picture: outlines, handles and markers, and the scrub bar.
#pragma once

#include "ui/pass.h"

void edit_overlay_draw(const EditStatus *edit);

// Puts the bar on the pass's floor, and raises that.
void scrub_bar_show(UiPass *pass);
