// The interface's colours. Text has a contrast of at least 4.5 to 1 on every background, enough for
// a projector. Controls are blue, the current tuning amber, and the ghost violet.
#pragma once

#define THEME_PANEL 0x1b1f27ffu // Also fills the window around the picture.
#define THEME_CARD 0x14171de6u  // Over the scene.
#define THEME_POPUP 0x2a303cffu
#define THEME_WELL 0x101318ffu // Behind fields, code and plots.
#define THEME_CONTROL 0x343c4bffu
#define THEME_CONTROL_HOVERED 0x465064ffu
#define THEME_CONTROL_OFF 0x272d39ffu
#define THEME_RULE 0x3a4252ffu

#define THEME_TEXT 0xeef1f6ffu
#define THEME_TEXT_SOFT 0xd0d8e4ffu
#define THEME_TEXT_DIM 0xa6b0c0ffu
#define THEME_TEXT_OFF 0x6b7485ffu // Of a disabled control.

#define THEME_ACCENT 0x62b0ffffu
#define THEME_ACCENT_FILL 0x235ca6ffu // Behind text, as are the next two.
#define THEME_ACCENT_FILL_HOVERED 0x2c6dc0ffu
#define THEME_SLIDER_FILL 0x274a78ffu
#define THEME_CURRENT 0xffc733ffu // That of a pane layout's first pane.
#define THEME_GHOST 0xd59bffffu
#define THEME_UNSAVED THEME_CURRENT
#define THEME_GOOD 0x74d99affu
#define THEME_ERROR 0xff8a80ffu
#define THEME_ERROR_CARD 0x33141af5u
