"""All that the window knows. Widgets draw it and ask for changes, but hold none of it."""
