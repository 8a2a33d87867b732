#include "check/survey/fault.h"

#include "base/text.h"

const char *fault_name(FaultKind kind) {
    static const char *const names[] = {"fell", "stuck", "hidden", "clipped", "jolt"};
    return names[kind];
}

const char *fault_describe(const Fault *fault, char text[FAULT_TEXT_CAPACITY]) {
    const size_t size = FAULT_TEXT_CAPACITY;
    switch (fault->kind) {
    case FAULT_FELL: text_copy(text, size, "the body leaves the world"); break;
    case FAULT_STUCK: text_copy(text, size, "the body cannot get away"); break;
    case FAULT_HIDDEN:
        text_format(text, size, "the target is out of sight for %.1f s", fault->size);
        break;
    case FAULT_CLIPPED:
        text_format(text, size, "the near plane cuts a solid for %.2f s", fault->size);
        break;
    default: text_format(text, size, "the view jumps by %.1f m", fault->size);
    }
    return text;
}
