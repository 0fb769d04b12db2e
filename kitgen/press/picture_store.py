"""Keeps users' pictures once they are prepared, since the studio asks for them again at every edit."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Lock

from kitgen.press.picture_files import PreparedPicture, WantedPicture, prepare_picture, strict_and_quiet
from kitgen.problems import KitgenError

MOST_BYTES = 256_000_000
_MOST_AT_ONCE = 4
"""Each is held in memory several times over while it is prepared."""

_Key = tuple[WantedPicture, tuple[int, ...]]
_Prepare = Callable[[WantedPicture], PreparedPicture]


class _Store:
    """When it is full, it lets go of those that were asked for longest ago."""

    def __init__(self) -> None:
        self._kept: OrderedDict[_Key, PreparedPicture] = OrderedDict()
        self._bytes = 0
        self._lock = Lock()

    def get(self, wanted: WantedPicture, prepare: _Prepare) -> PreparedPicture:
        key = wanted, _file_state(wanted)
        picture = self._kept.get(key) or prepare(wanted)
        with self._lock:
            if not self._kept.pop(key, None):
                self._bytes += len(picture.data)
            self._kept[key] = picture
            while self._bytes > MOST_BYTES:
                self._bytes -= len(self._kept.popitem(last=False)[1].data)
        return picture


_STORE = _Store()


def prepared(wanted: WantedPicture) -> PreparedPicture:
    return _STORE.get(wanted, prepare_picture)


def prepare_ahead(pictures: Iterable[WantedPicture], cores: int, prepare_svg: _Prepare) -> None:
    """Prepares several at once. `prepared` then has them, or names their faults."""
    sizes: list[int] = []

    def prepare(wanted: WantedPicture) -> None:
        # Any more would push the first ones out before they were used.
        if sum(sizes) < MOST_BYTES / 2:
            with suppress(KitgenError):
                picture = _STORE.get(wanted, prepare_svg if wanted.is_svg else prepare_picture)
                sizes.append(len(picture.data))

    # Pillow's settings are global, so no thread may put them back while another still reads.
    with strict_and_quiet(), ThreadPoolExecutor(min(cores, _MOST_AT_ONCE)) as threads:
        list(threads.map(prepare, dict.fromkeys(pictures)))


def _file_state(wanted: WantedPicture) -> tuple[int, ...]:
    """It changes when the file does."""
    with suppress(OSError):
        found = wanted.path.stat()
        return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return ()
