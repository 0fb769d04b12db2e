import pikepdf

import kitgen
from kitgen.render.engine_choice import CARDS_A_CHUNK


def test_a_deck_holds_each_picture_once_however_many_chunks_show_it(tmp_path):
    cards = 2 * CARDS_A_CHUNK["plutoprint"]
    rows = "".join(f"Card {number},It howls.,{('wolf', 'key')[number % 2]}\n" for number in range(cards))
    (tmp_path / "deck.csv").write_text(f"name,text,picture\n{rows}", "utf-8")
    kitgen.cards(tmp_path / "deck.csv", output=tmp_path / "kit").write()
    [path] = (tmp_path / "kit").glob("*.pdf")
    with pikepdf.open(path) as pdf:
        forms = [form for page in pdf.pages for form in page.Resources.XObject.values()]
        calls = [(form, pikepdf.parse_content_stream(form, "Do")) for form in forms]
        used = [form.Resources.XObject[str(name)].objgen for form, each in calls for [name], _ in each]
    assert (len(used), len(set(used))) == (cards, 2)
