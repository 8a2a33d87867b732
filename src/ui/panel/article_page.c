// The panel's Read page: the open lesson's article, or the course's page on Lua.
#include "ui/panel/panel.h"

#include "ui/article/article.h"

void article_page_show(Panel *panel, UiPass *pass) {
    ArticleReader *reader = &panel->reader;
    int lesson = pass->status->course.lesson;
    if (reader->lesson != lesson) *reader = (ArticleReader){.lesson = lesson};

    float width = widget_column_width(gui_room(), 3);
    pass_button(pass, REQUEST_OPEN_PREVIOUS,
                (Button){.label = "Previous", .width = width, .disabled = lesson == 1});
    gui_same_line();
    Button lua = {.label = "Lua basics", .width = width, .highlighted = reader->shows_lua};
    if (widget_button(&lua)) reader->shows_lua = !reader->shows_lua;
    gui_same_line();
    pass_button(pass, REQUEST_OPEN_NEXT,
                (Button){.label = "Next", .width = width, .disabled = !article_file(lesson + 1)});

    // Each article keeps its own place, as its name is the identifier of what scrolls.
    const EmbeddedFile *article = article_file(reader->shows_lua ? 0 : lesson);
    gui_begin_scroll(article->name, (GuiPoint){0});
    article_show(article->bytes, &reader->open_hints);
    gui_end_scroll();
}
