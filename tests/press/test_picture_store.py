import os
from io import BytesIO

import pytest
from PIL import Image, ImageFile

from kitgen.output.workers import workers
from kitgen.parts.pictures_ahead import prepare_wanted
from kitgen.press import picture_store
from kitgen.press.picture_files import WantedPicture, prepare_picture
from kitgen.press.picture_store import prepared
from kitgen.press.sizes import Size
from kitgen.problems import KitgenError

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{}"/></svg>'


def wanted(path, side=72):
    return WantedPicture(path, Size(side, side))


def test_a_picture_is_prepared_again_only_when_its_file_or_its_box_changes(tmp_path):
    path = tmp_path / "a.bmp"
    Image.new("RGB", (400, 400), "red").save(path)
    first = prepared(wanted(path))
    assert prepared(wanted(path)) is first
    assert prepared(wanted(path, 36)).width_px == 150

    # A copy that keeps the old file's size and date.
    Image.new("RGB", (400, 400), "blue").save(tmp_path / "b.bmp")
    os.utime(tmp_path / "b.bmp", ns=(0, path.stat().st_mtime_ns))
    (tmp_path / "b.bmp").replace(path)
    assert Image.open(BytesIO(prepared(wanted(path)).data)).getpixel((0, 0)) == (0, 0, 255)
    path.unlink()
    with pytest.raises(KitgenError, match="no such picture"):
        prepared(wanted(path))


def test_pictures_prepared_at_once_are_as_those_prepared_alone_and_keep_their_faults(tmp_path, monkeypatch):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)
    paths = [tmp_path / f"{number}.png" for number in range(12)]
    for number, path in enumerate(paths):
        Image.linear_gradient("L").rotate(30 * number).resize((500, 500)).save(path)
        (tmp_path / f"copy-{path.name}").write_bytes(path.read_bytes())
    for path in paths[::3]:
        path.write_bytes(path.read_bytes()[:-200])

    prepare_wanted(map(wanted, paths), 3)

    assert ImageFile.LOAD_TRUNCATED_IMAGES
    for number, path in enumerate(paths):
        if number % 3:
            assert prepared(wanted(path)) == prepared(wanted(tmp_path / f"copy-{path.name}"))
        else:
            with pytest.raises(KitgenError, match="damaged"):
                prepared(wanted(path))


def test_a_builds_workers_draw_its_svgs(tmp_path, monkeypatch):
    *good, bad = [wanted(tmp_path / f"{number}.svg") for number in range(4)]
    for radius, each in enumerate(good, 1):
        each.path.write_text(SVG.format(radius))
    bad.path.write_text("<svg")
    alone = list(map(prepare_picture, good))

    with workers(2) as pool:
        pool.do(abs, 0)
        # The workers have started, so only this process loses the power to draw.
        with monkeypatch.context() as here_alone:
            here_alone.delattr("resvg_py.svg_to_bytes")
            prepare_wanted([*good, bad], 2)
            assert list(map(prepared, good)) == alone
    with pytest.raises(KitgenError, match="not an SVG"):
        prepared(bad)


def test_a_full_store_lets_go_of_the_picture_that_was_used_longest_ago(tmp_path, monkeypatch):
    first, second, third = pictures = [wanted(tmp_path / f"{number}.png") for number in range(3)]
    for each in pictures:
        Image.linear_gradient("L").save(each.path)
    monkeypatch.setattr(picture_store, "MOST_BYTES", 2 * len(prepare_picture(first).data))

    kept = {each: prepared(each) for each in (first, second, first, third)}

    assert [prepared(each) is kept[each] for each in (first, third, second)] == [True, True, False]
