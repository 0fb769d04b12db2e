"""Says what goes on which pages: plain data in, `Piece`s for the renderer out."""
