// Adds a user's text to HTML or XML, which is built in an stb_ds array.
#pragma once

// Adds `before`, then any bytes as text that is safe in an element or a quoted attribute, then
// `after`.
void markup_text(char **markup, const char *before, const char *text, const char *after);
