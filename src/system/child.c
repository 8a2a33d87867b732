#include "system/child.h"

#include "base/memory.h"

const char **child_job_words(const ChildJobs *jobs, int index) {
    const char **words = NULL;
    arrput(words, jobs->program ? jobs->program : "vantage");
    for (const char *const *word = jobs->words; *word; word++) arrput(words, *word);
    arrput(words, jobs->operands[index]);
    arrput(words, NULL);
    return words;
}
