#include "session/take_file.h"

#include "system/file.h"

#include <stdlib.h>

bool take_read(Take *take, const char *path, Error *error) {
    size_t size;
    char *text = file_read_or_pipe(path, TAKE_SIZE_LIMIT, &size, error);
    bool ok = text && take_parse(take, text, size, path, error);
    free(text);
    return ok;
}
