// The world's labels, projected into each pane. They face the viewer, keep their size on screen,
// and show through shapes. A nearer one covers a farther one. Where a pane has many, those that
// would be covered are left out, so what is drawn stays legible and its cost is bounded.
#pragma once

#include "panes/pane_layout.h"
#include "world/world.h"

typedef struct LabelCell LabelCell;
typedef struct PlacedLabel PlacedLabel;

// Working memory that is kept between frames. {0} is ready for use.
typedef struct Labels {
    LabelCell *cells; // Both are arrays.
    PlacedLabel *placed;
} Labels;

void labels_free(Labels *labels);

bool labels_are_empty(const World *world);
void labels_draw(Labels *labels, const PaneLayout *panes, const World *world);
