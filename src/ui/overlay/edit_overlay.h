// What editing draws over the picture: outlines, handles and markers, and the scrub bar.
#pragma once

#include "ui/pass.h"

void edit_overlay_draw(const EditStatus *edit);
void scrub_bar_show(UiPass *pass);
