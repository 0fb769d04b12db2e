"""What a zine or a handout says about itself, apart from its text."""

from kitgen.immutable import immutable


@immutable(kw_only=True)
class FrontMatter:
    title: str = ""
    subtitle: str = ""
    author: str = ""
    date: str = ""
    picture: str = ""
    fold: str = ""
    style: str = ""
    """`letter`, `wanted` or `rumours` for a handout, and nothing for a zine."""
    from_: str = ""
    reward: str = ""
    banner: str = ""


@immutable(kw_only=True)
class Design:
    """How a zine is set."""

    language: str = ""
    hyphens: bool = False
    columns: int = 1
    drop_caps: bool = False
    running_heads: bool = False
    ornaments: bool = True
    cover_title: bool = True
    """Whether the title is printed over a picture that fills the cover."""
    back_text: str = ""
    credits: str = ""
    """The small print under the contents."""
