#include "session/editor/history.h"

#include "base/text.h"

static void step_free(HistoryStep *step) {
    free(step->path);
    for (int i = 0; i < 2; i++) {
        free(step->texts[i].bytes);
        tuning_free(&step->tunings[i]);
    }
}

static void drop_steps(History *history, int first, int count) {
    for (int i = first; i < first + count; i++) step_free(&history->steps[i]);
    if (count > 0) arrdeln(history->steps, first, count);
}

void history_free(History *history) {
    drop_steps(history, 0, (int)arrlen(history->steps));
    arrfree(history->steps);
    documents_free(history->documents);
}

void history_end_gesture(History *history) {
    history->gesture[0] = '\0';
}

static HistoryStep *gesture_step(const History *history, const char *gesture) {
    return gesture[0] && text_equal(gesture, history->gesture) ? &arrlast(history->steps) : NULL;
}

const Draft *history_gesture_text(const History *history, const char *gesture) {
    const HistoryStep *step = gesture_step(history, gesture);
    return step && step->path ? &step->texts[0] : NULL;
}

static void add_step(History *history, const char *gesture, HistoryStep step) {
    drop_steps(history, history->done, (int)arrlen(history->steps) - history->done);
    arrput(history->steps, step);
    int count = (int)arrlen(history->steps), kept = 1;
    for (size_t bytes = 0; kept < count && kept < HISTORY_STEP_LIMIT; kept++) {
        const Draft *texts = history->steps[count - 1 - kept].texts;
        bytes += texts[0].size + texts[1].size;
        if (bytes > HISTORY_BYTE_LIMIT) break;
    }
    drop_steps(history, 0, count - kept);
    history->done = kept;
    text_copy(history->gesture, sizeof history->gesture, gesture);
}

void history_edit(History *history, const char *gesture, Document *document, LuaText text) {
    if (merge_equal(text, draft_text(&document->text))) return;
    if (!history_gesture_text(history, gesture))
        add_step(history, gesture,
                 (HistoryStep){.path = text_clone(document->path),
                               .texts[0] = draft_clone(&document->text)});
    draft_assign(&arrlast(history->steps).texts[1], text);
    document_set(document, text);
    history->changed = true;
}

void history_tune(History *history, const char *gesture, const Tuning *before,
                  const Tuning *after) {
    if (tuning_equal(before, after)) return;
    const HistoryStep *open = gesture_step(history, gesture);
    if (!open || !open->tunes)
        add_step(history, gesture,
                 (HistoryStep){.tunes = true, .tunings[0] = tuning_clone(before)});
    Tuning *last = &arrlast(history->steps).tunings[1];
    tuning_free(last);
    *last = tuning_clone(after);
}

void history_note_save(History *history, HistoryStep step) {
    add_step(history, "", step);
}

static void take_step(History *history, const HistoryStep *step, bool forward, Tuning *tuning,
                      const char *base_folder, UndoResult *result) {
    result->moved = true;
    if (step->tunes) {
        tuning_free(tuning);
        *tuning = tuning_clone(&step->tunings[forward]);
        result->tuning = true;
    }
    if (!step->path) return;
    const Draft *from = &step->texts[!forward];
    Document *document =
        document_open(&history->documents, (Source){step->path, from->bytes, from->size});
    document_refresh(document, base_folder);
    bool conflicts = false;
    Draft merged = merge_texts(draft_text(from), draft_text(&step->texts[forward]),
                               draft_text(&document->text), &conflicts);
    // Half of an edit might not be Lua, but the values of a save are independent of each other.
    if (!conflicts || step->tunes) document_set(document, draft_text(&merged));
    free(merged.bytes);
    result->texts = true;
    result->conflicts |= conflicts;
}

UndoResult history_undo_or_redo(History *history, bool forward, Tuning *tuning,
                                const char *base_folder) {
    history_end_gesture(history);
    UndoResult result = {0};
    int count = (int)arrlen(history->steps);
    while (forward ? history->done < count : history->done > 0) {
        int index = forward ? history->done++ : --history->done;
        take_step(history, &history->steps[index], forward, tuning, base_folder, &result);
        if (history->done == count || !history->steps[history->done].joined) break;
    }
    return result;
}
