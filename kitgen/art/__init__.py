"""Vector drawings made from a seed: sigils, heraldry, ornaments and maps."""
