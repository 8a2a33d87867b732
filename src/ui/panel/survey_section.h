// A survey in the window: its buttons and findings on the Run page, and its marks on the picture.
#pragma once

#include "ui/panel/panel.h"

void survey_section_show(Panel *panel, UiPass *pass);
void survey_marks_show(UiPass *pass);
