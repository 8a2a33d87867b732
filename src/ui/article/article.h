// Shows one of the course's articles (docs/course), which are built into the program. It reads the
// Markdown that they use: headings, paragraphs, lists, code, bold text, TeX, and hints in
// <details>.
#pragma once

#include "base/embedded.h"

// A lesson's article, or for 0 the page on Lua; NULL past the last.
const EmbeddedFile *article_file(int lesson);

// Adds the article to the open window. Its first `*open_hints` hints are shown, and then a button
// that opens one more.
void article_show(const char *markdown, int *open_hints);
