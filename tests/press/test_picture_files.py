from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageStat

from kitgen.press.picture_files import WantedPicture, prepare_picture
from kitgen.press.sizes import Size
from kitgen.problems import KitgenError


def prepared(path, image, box=(72, 72), **options):
    image.save(path, **options)
    picture = prepare_picture(WantedPicture(path, Size(*box)))
    return picture, Image.open(BytesIO(picture.data))


def test_a_sideways_photograph_is_turned_upright_and_scaled_down(tmp_path):
    photo = Image.new("RGB", (1200, 600), "white")
    photo.paste("black", (0, 0, 600, 600))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture, image = prepared(tmp_path / "photo.jpg", photo, exif=exif)
    assert (picture.mime, picture.width_px, picture.height_px, picture.warnings) == (
        "image/jpeg",
        150,
        300,
        [],
    )
    assert [image.getpixel((75, y))[0] for y in (20, 280)] == [0, 255]
    assert not image.getexif()


@pytest.mark.parametrize(
    ("name", "image", "options", "pixel"),
    [
        ("clear.png", Image.new("RGBA", (200, 200), (0, 0, 0, 0)), {}, (255, 255, 255)),
        ("half.png", Image.new("LA", (200, 200), (0, 128)), {}, (127, 127, 127)),
        ("clear.gif", Image.new("P", (200, 200), 0), {"transparency": 0}, (255, 255, 255)),
        ("scan.png", Image.new("I;16", (200, 200), 257 * 100), {}, (100, 100, 100)),
        ("ink.tif", Image.new("CMYK", (200, 200), (0, 255, 255, 0)), {}, (255, 0, 0)),
        ("line.bmp", Image.new("1", (200, 200), 0), {}, (0, 0, 0)),
    ],
)
def test_every_kind_of_pixel_lands_on_white(tmp_path, name, image, options, pixel):
    picture, result = prepared(tmp_path / name, image, **options)
    assert (picture.mime, result.size) == ("image/png", (200, 200))
    assert result.convert("RGB").getpixel((9, 9)) == pixel


def test_a_coarse_picture_is_kept_with_a_warning(tmp_path):
    picture, image = prepared(tmp_path / "map.png", Image.new("RGB", (200, 100)), box=(288, 288))
    assert image.size == (200, 100)
    assert "map.png: The picture is 200 × 100 pixels, so it prints at 50 dpi" in str(picture.warnings[0])
    assert picture.warnings[0].hint == "Use one at least 600 pixels wide."


@pytest.mark.parametrize("side", [9_000, 10_000, 14_000])
def test_a_huge_picture_is_refused(tmp_path, side):
    # A header alone gives the size, so the test need not make the pixels.
    data = BytesIO()
    Image.new("1", (1, 1)).save(data, "BMP")
    header = bytearray(data.getvalue())
    header[18:26] = side.to_bytes(4, "little") * 2
    (tmp_path / "huge.bmp").write_bytes(header)
    with pytest.raises(KitgenError, match="more than 80 million pixels"):
        prepare_picture(WantedPicture(tmp_path / "huge.bmp", Size(72, 72)))


def test_missing_damaged_and_other_files_are_explained(tmp_path):
    path = tmp_path / "map.png"
    with pytest.raises(KitgenError, match=r"map\.png: There is no such picture"):
        prepare_picture(WantedPicture(path, Size(72, 72)))
    Image.linear_gradient("L").save(path)
    for content in [path.read_bytes()[:100], b"", b"# Notes"]:
        path.write_bytes(content)
        with pytest.raises(KitgenError, match=r"map\.png: This file is not a picture"):
            prepare_picture(WantedPicture(path, Size(72, 72)))


def test_a_picture_keeps_the_colours_that_its_profile_gives_it(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")

    _, image = prepared(tmp_path / "a.png", Image.new("RGBA", (4, 4), "red"), icc_profile=swapped)

    assert image.getpixel((0, 0)) == pytest.approx((0, 0, 255), abs=2)
    assert "icc_profile" not in image.info


@pytest.mark.parametrize(
    "profile",
    [b"no profile", ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes()],
    ids=["damaged", "unfit"],
)
def test_a_profile_that_cannot_be_used_is_named(tmp_path, profile):
    picture, image = prepared(tmp_path / "a.png", Image.new("RGB", (400, 400), "red"), icc_profile=profile)

    assert image.getpixel((0, 0)) == (255, 0, 0)
    assert ["a.png: The picture's colour profile" in str(each) for each in picture.warnings] == [True]


@pytest.mark.parametrize("white", [1, 255, 65535])
def test_a_float_tiff_keeps_its_greys(tmp_path, white):
    scan = Image.new("F", (3, 1))
    scan.putdata([0, white * 0.4, white])

    _, image = prepared(tmp_path / "a.tif", scan)

    assert list(image.tobytes()) == [0, 102, 255]


def test_a_grey_tiff_on_its_side_comes_upright_and_whole(tmp_path):
    stored = Image.frombytes("L", (3, 2), bytes([10, 20, 30, 40, 50, 60]))

    _, image = prepared(tmp_path / "a.tif", stored, tiffinfo={ExifTags.Base.Orientation: 6})

    assert (image.size, list(image.tobytes())) == ((2, 3), [40, 10, 50, 20, 60, 30])


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize(("box", "covers"), [((72, 36), False), ((36, 72), False), ((72, 36), True)])
def test_a_photograph_that_is_read_small_is_as_fine_as_one_read_whole(tmp_path, orientation, box, covers):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    photo = Image.effect_mandelbrot((1800, 1200), (-2, -1, 1, 1), 30)
    for name in ("a.jpg", "a.png"):
        photo.save(tmp_path / name, exif=exif, quality=95)

    small, whole = (
        prepare_picture(WantedPicture(tmp_path / name, Size(*box), covers)) for name in ("a.jpg", "a.png")
    )

    assert (small.width_px, small.height_px, small.warnings) == (whole.width_px, whole.height_px, [])
    difference = ImageChops.difference(*(Image.open(BytesIO(each.data)) for each in (small, whole)))
    assert ImageStat.Stat(difference).mean[0] < 2


@pytest.mark.parametrize(
    ("shape", "pixels"),
    [((10, 20), (300, 600)), ((15, 20), (450, 600)), ((10, 30), (300, 900)), ((90, 20), (600, 134))],
)
def test_an_svg_is_drawn_just_large_enough_to_cover_its_box_but_no_more_than_twice_it(
    tmp_path, shape, pixels
):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}"><rect width="5" height="5"/></svg>'
    (tmp_path / "a.svg").write_text(svg.format(*shape))

    picture = prepare_picture(WantedPicture(tmp_path / "a.svg", Size(72, 144), covers=True))

    image = Image.open(BytesIO(picture.data))
    assert (image.size, image.getpixel((1, 1)), image.getpixel((image.width - 1, image.height - 1))) == (
        pixels,
        0,
        255,
    )
    assert bool(picture.warnings) == (pixels[1] < 300)
