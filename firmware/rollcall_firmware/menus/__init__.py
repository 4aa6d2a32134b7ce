"""The screens that every game shares: lists, questions, pages, menus and results."""
