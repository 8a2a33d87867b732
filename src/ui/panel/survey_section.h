// A survey in the window: its buttons and findings on the Run page, and its marks in the outside
// view.
#pragma once

#include "ui/pass.h"

void survey_section_show(UiPass *pass);
void survey_marks_show(UiPass *pass);
