// Standard output and error as UTF-8 bytes, whether they go to a console or a file.
#pragma once

void streams_prepare(void);
