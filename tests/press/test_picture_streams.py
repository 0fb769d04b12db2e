from io import BytesIO
from random import Random

import pikepdf
import pytest
from PIL import Image

from kitgen.press.picture_streams import as_picture

NOISE = Image.frombytes("RGB", (301, 200), Random(1).randbytes(301 * 200 * 3))


def saved(image, kind="PNG"):
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize("mode", ["RGB", "L", "1", "P", "RGBA", "LA"])
def test_a_png_keeps_every_pixel(mode):
    image = NOISE.convert(mode)
    with pikepdf.new() as pdf:
        found = pikepdf.PdfImage(as_picture(pdf.make_stream(b""), saved(image))).as_pil_image()

        assert (found.size, found.convert("RGB").tobytes()) == (image.size, image.convert("RGB").tobytes())


def test_a_jpeg_and_a_plain_png_are_not_packed_again():
    jpeg, png = saved(NOISE, "JPEG"), saved(Image.linear_gradient("L"))
    with pikepdf.new() as pdf:
        assert as_picture(pdf.make_stream(b""), jpeg).read_raw_bytes() == jpeg
        assert as_picture(pdf.make_stream(b""), png).read_raw_bytes() in png


@pytest.mark.parametrize("file", [saved(NOISE)[:-5000], saved(NOISE).replace(b"IDAT", b"IDAT!", 1)], ids=len)
def test_a_damaged_png_is_refused(file):
    with pikepdf.new() as pdf, pytest.raises((OSError, SyntaxError)):
        as_picture(pdf.make_stream(b""), file)
