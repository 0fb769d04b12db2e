"""A Markdown file in; its front matter and its pages of plain blocks out."""
