"""Decides what a page may read: only real files inside the template folders and our fonts."""

from pathlib import Path
from urllib.parse import urlsplit

from kitgen import bundled
from kitgen.paths import real_path
from kitgen.render.folders import template_folders
from kitgen.render.fonts import bundled_fonts
from kitgen.render.pieces import Style


class Resources:
    def __init__(self, style: Style) -> None:
        self._folders = [folder.resolve() for folder in (*template_folders(style), bundled.FONTS)]
        self._users_folders = self._folders[: len(style.templates)]
        self._our_fonts = {path.as_uri(): path for path in bundled_fonts().values()}
        self.base_url = f"{self._folders[0].as_uri()}/"
        self.messages: list[str] = []
        """Each refusal, and whatever else the engine adds."""

    def path_of(self, url: str) -> Path | None:
        """None for an address that is refused."""
        if font := self._our_fonts.get(url):
            return font
        # Slow to import, and our own pages load nothing else.
        from urllib.request import url2pathname

        address = urlsplit(url)
        path = real_path(Path(url2pathname(address.path)))
        if path and address.scheme == "file" and not address.netloc:
            is_allowed = any(map(path.is_relative_to, self._folders))
            if is_allowed and path.is_file():
                return path
            if ours := self._our_file(path):
                return ours
            if is_allowed:
                return path
        self.messages.append(f"{url} is outside the template folders, so it was not read")
        return None

    def _our_file(self, path: Path) -> Path | None:
        """A user's copy of one of our stylesheets still means the stylesheets and fonts beside ours."""
        for folder in self._users_folders:
            for theirs, ours in ((folder, bundled.TEMPLATES), (folder.parent / "fonts", bundled.FONTS)):
                if path.is_relative_to(theirs) and (found := ours / path.relative_to(theirs)).is_file():
                    return found
        return None

    def take_messages(self) -> list[str]:
        messages = list(dict.fromkeys(self.messages))
        self.messages.clear()
        return messages
