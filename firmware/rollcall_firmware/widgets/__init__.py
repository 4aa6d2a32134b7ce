"""Lists, dialogs and pages: a plain library for scenes."""
