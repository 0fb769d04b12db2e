"""Plain data in, through Jinja and WeasyPrint, fitted pages out."""
