"""Each of the studio's jobs, done in a real browser."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.kits import done, edit, manifest
from tests.printed import Pdf

MARKUP = "<img src=x onerror=alert(1)>"


def shows(page, words):
    expect(page.locator(f'#pages img[data-words*="{words.lower()}"]').first).to_be_visible()


def png(name):
    picture = BytesIO()
    Image.new("RGB", (900, 600), "red").save(picture, "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": picture.getvalue()}


def open_character(page, studio, kit):
    page.goto(studio.url(kit=kit.name, edit="1"))
    expect(page.locator("#pages img").first).to_be_visible()
    return next(kit.glob("characters/01-*"))


def test_a_first_kit_takes_one_button_and_is_printed(page, studio, start_page):
    page.get_by_label("Name").fill("First night")
    page.get_by_label("Players").fill("1")
    page.get_by_role("button", name="Roll the kit").click()
    shows(page, "hit points")

    page.get_by_role("link", name="Print…").click()

    expect(page.get_by_role("heading", name=re.compile("On card stock")).first).to_be_visible(timeout=120_000)
    link = page.get_by_role("link", name="Character sheets").get_attribute("href")
    assert (
        page.request.get(studio.origin + link).body()
        == (studio.folder / "first-night/characters.pdf").read_bytes()
    )


def test_an_edit_shows_on_the_page_as_text_and_keeps_the_files_comments(page, studio, kit):
    file = open_character(page, studio, kit)
    edit(file, "\nname:", "\n# Sam plays this one\nname:")

    page.get_by_label("Name", exact=True).fill("")
    page.keyboard.type("Zed " + MARKUP)

    shows(page, "Zed " + MARKUP)
    expect(page.locator("#panel h2")).to_have_text("Zed " + MARKUP)
    assert f"# Sam plays this one\nname: Zed {MARKUP}\n" in file.read_text()


def test_a_fault_shows_at_its_field_and_the_last_good_page_stays(page, studio, kit):
    open_character(page, studio, kit)
    level = page.get_by_label("Level", exact=True)

    level.fill("x")

    expect(level).to_have_accessible_description(re.compile('"level" must be a whole number, not "x"'))
    shows(page, "fighter 1")
    level.fill("3")
    shows(page, "fighter 3")
    expect(page.locator(".problem")).to_have_count(0)


def test_gear_is_added_and_removed_by_keyboard(page, studio, kit):
    file = open_character(page, studio, kit)

    page.get_by_label("Add to gear").press_sequentially("Brass parrot")
    page.keyboard.press("Enter")
    shows(page, "brass parrot")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")

    expect(page.locator('#pages img[data-words*="brass parrot"]')).to_have_count(0)
    assert "parrot" not in file.read_text()


def test_a_change_in_an_editor_shows_by_itself(page, studio, kit):
    edit(open_character(page, studio, kit), "level: 1", "level: 4")

    shows(page, "fighter 4")
    expect(page.get_by_label("Level", exact=True)).to_have_value("4")


def test_a_clash_with_an_editor_asks_whose_value_to_keep(page, studio, kit):
    page.route("**/status*", lambda route: route.fulfill(json={}))
    file = open_character(page, studio, kit)
    edit(file, "level: 1", "level: 4")

    page.get_by_label("Level", exact=True).fill("2")

    expect(page.get_by_role("alert")).to_contain_text("“4”")
    assert "level: 4" in file.read_text()
    page.get_by_role("button", name="Keep mine").click()
    shows(page, "fighter 2")


def test_a_reroll_is_undone_and_the_paper_changes_at_once(page, studio, kit):
    open_character(page, studio, kit)
    name = page.locator("#panel h2").inner_text()

    page.get_by_role("button", name="Reroll", exact=True).click()
    expect(page.locator("#panel h2")).not_to_have_text(name)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#panel h2")).to_have_text(name)
    page.get_by_label("Paper").select_option("a4")

    expect(page.locator("#pages img").first).to_have_js_property("naturalWidth", 1191)
    assert manifest(kit)["recipes"]["party"]["paper"] == "a4"


def test_cards_are_read_told_their_columns_and_ticked(page, studio, start_page):
    rows = b"Schule,Zauber,Wirkung\nFeuer,Funke,Ein Licht.\nEis,Reif,Es wird kalt.\n"
    page.locator("[data-start=cards] [type=file]").set_input_files(
        {"name": "zauber.csv", "mimeType": "text/csv", "buffer": rows}
    )
    shows(page, "funke")
    expect(page.locator("#reading")).to_contain_text("2 entries")

    page.locator("#reading").get_by_label("Name", exact=True).select_option("Zauber")
    expect(page.get_by_alt_text("Funke")).to_be_visible()
    page.get_by_role("checkbox", name="Reif").check()

    expect(page.locator("#pages figure")).to_have_count(1)
    done("print", studio.folder / "zauber")
    text = Pdf(studio.folder / "zauber" / "cards.pdf").text
    assert ("Reif" in text, "Funke" in text) == (True, False)


def test_ticks_made_in_quick_succession_are_all_kept(page, studio):
    studio.request(
        "/start",
        "Name,Text\n" + "".join(f"Imp {n},Bites.\n" for n in range(8)),
        part="cards",
        name="imps.csv",
    )
    page.goto(studio.url(kit="imps"))

    for number in range(6):
        page.get_by_role("checkbox", name=f"Imp {number}").check()

    expect(page.locator("#pages figure")).to_have_count(6)


def test_a_zine_follows_its_markdown_and_names_a_faulty_line(page, studio, start_page):
    page.get_by_label("Or begin here").fill("# Loft\n\nStraw.")
    page.get_by_role("button", name="Make a zine").click()
    shows(page, "straw")

    page.locator("#text").press("Control+End")
    page.get_by_role("button", name="Creature").click()
    shows(page, "ogre")
    page.keyboard.type("ogr")

    expect(page.locator("#problems")).to_contain_text("zine.md, line 5")
    shows(page, "ogre")


def test_typing_outlasts_a_closed_tab(page, studio, kit):
    file = open_character(page, studio, kit)
    other = page.context.new_page()
    other.goto(studio.url(kit=kit.name, edit="1"))

    page.get_by_label("Notes", exact=True).press_sequentially("Owes Sam a horse")
    page.close()

    expect(other.get_by_label("Notes", exact=True)).to_have_value("Owes Sam a horse")
    assert "Owes Sam a horse" in file.read_text()


def test_every_control_has_a_name_and_a_tablet_needs_no_sideways_scrolling(page, studio, kit):
    page.set_viewport_size({"width": 768, "height": 1024})
    unnamed = "[...document.querySelectorAll('input:not([type=hidden]), select, textarea')]"
    unnamed += ".filter((each) => !each.labels.length && !each.ariaLabel).length"

    for address in (studio.url("/"), studio.url(kit=kit.name), studio.url(kit=kit.name, edit="1")):
        page.goto(address)
        assert (page.evaluate(unnamed), page.evaluate("document.documentElement.scrollWidth")) == (0, 768)


def test_a_room_and_a_card_are_chosen_and_rerolled_alone(page, studio):
    studio.request("/start", '{"name": "Rooms", "size": "1"}')
    page.goto(studio.url(kit="rooms", edit="room:2"))
    page.get_by_label("Name", exact=True).first.fill("Parrot Loft")
    shows(page, "parrot loft")

    page.get_by_role("link", name="The encounters").click()
    page.locator("[id='choose-encounter%3A3']").click()
    expect(page.locator("#pages figure").nth(2)).to_have_attribute("data-chosen", "true")
    before = (studio.folder / "rooms" / "encounters.yaml").read_text()
    page.get_by_role("button", name="Reroll", exact=True).click()

    expect(page.get_by_role("button", name=re.compile("Undo rerolling 3"))).to_be_enabled()
    assert (studio.folder / "rooms" / "encounters.yaml").read_text() != before
    assert "Parrot Loft" in (studio.folder / "rooms" / "dungeon.yaml").read_text()


def test_a_hex_is_edited_beside_its_page_and_rerolled_alone(page, studio):
    file = studio.folder / "land" / "region.yaml"
    done("region", "--seed", "moss", "--size", "4x4", "-o", file.parent)
    page.goto(studio.url(kit="land"))
    page.locator("[id^=choose-hex]").first.click()
    expect(page.locator("[id^=choose-hex]").first).to_have_attribute("aria-current", "true")

    page.get_by_label("Name", exact=True).first.fill("Parrot Fell")
    shows(page, "parrot fell")
    before = file.read_text()
    page.locator("[id^=choose-hex]").last.click()
    expect(page.locator("[id^=choose-hex]").last).to_have_attribute("aria-current", "true")
    page.get_by_role("button", name="Reroll", exact=True).click()

    expect(page.get_by_role("button", name=re.compile("Undo rerolling"))).to_be_enabled()
    assert file.read_text() != before
    assert "Parrot Fell" in file.read_text()


def test_a_picture_is_added_and_given_to_one_card(page, studio):
    studio.request("/start", b"Name,Text\nKettle,It sings.\nPan,It rings.\n", part="cards", name="pots.csv")
    page.goto(studio.url(kit="pots"))
    shows(page, "kettle")
    before = page.locator("#pages img").first.get_attribute("src")

    page.get_by_alt_text("Kettle").click()
    page.get_by_label("Choose a file").set_input_files(png("red.png"))

    expect(page.locator("#pages img").first).not_to_have_attribute("src", before)
    assert manifest(studio.folder / "pots")["recipes"]["cards"]["cards"][0]["pictures"] == {
        "Kettle": "red.png"
    }


def test_a_character_is_rerolled_as_a_class_and_gains_what_a_level_earns(page, studio):
    studio.request("/start", '{"name": "Book", "size": "1", "system": "classic", "adventure": "none"}')
    page.goto(studio.url(kit="book"))

    page.get_by_label("Reroll as a class").select_option(label="Dwarf")
    shows(page, "dwarf 2")
    page.get_by_label("Level", exact=True).fill("4")
    page.get_by_role("button", name="Roll them").click()

    expect(page.get_by_role("button", name=re.compile("Undo advancing"))).to_be_enabled()
    expect(page.locator("#warnings li")).to_have_count(0)
    assert "no choices left" in done("advance", studio.folder / "book").out


def test_an_empty_field_is_put_away_until_it_is_asked_for(page, studio, kit):
    open_character(page, studio, kit)
    bond = page.get_by_label("Bond", exact=True)
    expect(bond).to_be_hidden()

    page.get_by_role("button", name="+ Bond").click()
    page.keyboard.type("Owes the miller")
    shows(page, "owes the miller")
    bond.fill("")

    expect(page.locator('#pages img[data-words*="owes the miller"]')).to_have_count(0)
    expect(bond).to_be_focused()


def test_a_portrait_and_a_logo_are_chosen_as_files(page, studio, kit):
    file = open_character(page, studio, kit)

    page.get_by_label("Choose a file").set_input_files(png("face.png"))
    expect(page.get_by_role("button", name="Undo the change to portrait")).to_be_enabled()
    page.get_by_role("link", name="The kit’s settings").click()
    page.locator("#settings").get_by_label("Choose a file").set_input_files(png("mark.png"))
    expect(page.get_by_role("button", name="Undo the change to logo")).to_be_enabled()

    assert "portrait: face.png" in file.read_text()
    assert manifest(kit)["recipes"]["party"]["logo"] == "mark.png"
    done("print", kit)


def test_a_card_from_pasted_rows_is_changed_added_and_removed_in_a_form(page, studio, start_page):
    page.locator("[data-start=cards] textarea").fill("Name\tText\nKettle\tIt sings.\nPan\tIt rings.")
    page.get_by_role("button", name="Make cards").click()

    page.get_by_alt_text("Pan").click()
    page.locator("#row-2").get_by_label("Text").fill("It clangs.")
    shows(page, "it clangs")
    page.get_by_role("button", name="Add a card").click()
    page.locator("#row-3").get_by_label("Name").fill("Ladle")
    shows(page, "ladle")
    page.get_by_alt_text("Kettle").click()
    page.locator("#row-1").get_by_role("button", name="Remove").click()

    expect(page.locator("#pages figure")).to_have_count(2)
    assert (studio.folder / "cards/cards.csv").read_text() == "Name\tText\nPan\tIt clangs.\nLadle\t\n"


def test_inserts_go_where_they_belong_and_the_page_follows_the_caret(page, studio):
    studio.request("/start", "---\nfold: booklet\ntitle: Mill\n---\nStraw.", part="zines", name="mill.md")
    page.goto(studio.url(kit="mill"))

    page.get_by_role("button", name="Heading", exact=True).click()
    page.keyboard.type("The hayloft")
    expect(page.locator('#pages img[data-words*="the hayloft"]')).to_be_in_viewport(ratio=0.8)
    page.get_by_text("More to insert").click()
    page.get_by_role("button", name="Author").click()
    page.keyboard.type("Sam")
    page.get_by_role("button", name="Title", exact=True).click()
    page.keyboard.type("Barn")

    shows(page, "barn")
    written = "---\nfold: booklet\ntitle: Barn\nauthor: Sam\n---\nStraw.\n\n## The hayloft\n\n"
    assert (studio.folder / "mill/mill.md").read_text() == written


def test_a_dropped_file_makes_cards_and_a_second_replaces_it(page, studio, start_page):
    def drop(target, text):
        make = "(text) => { const data = new DataTransfer(); data.items.add(new File([text], 'loot.csv'));"
        data = page.evaluate_handle(make + " return data }", text)
        page.dispatch_event(target, "drop", {"dataTransfer": data})

    drop("[data-start=cards]", "Name,Text\nCrown,It pinches.\n")
    shows(page, "it pinches")
    drop("#pages", "Name,Text\nOrb,It rolls.\n")
    shows(page, "it rolls")
    page.get_by_role("button", name="Undo").click()

    shows(page, "it pinches")


def test_a_slow_network_loses_nothing_and_changes_no_other_entry(page, studio, kit):
    file = open_character(page, studio, kit)
    [other] = kit.glob("characters/02-*")
    before = other.read_text()
    page.evaluate(
        "() => { const send = fetch; window.gate = new Promise((open) => (window.release = open));"
        " window.fetch = (...all) => gate.then(() => send(...all)) }"
    )

    page.locator("#choose-2").click()
    for thing in ("Brass parrot", "Tin whistle"):
        page.get_by_label("Add to gear").fill(thing)
        page.keyboard.press("Enter")
    page.get_by_label("Choose a file").set_input_files(png("face.png"))
    page.evaluate("release()")

    expect(page.get_by_role("button", name="Undo the change to portrait")).to_be_enabled()
    assert [each in file.read_text() for each in ("Brass parrot", "Tin whistle", "face.png")] == [True] * 3
    assert other.read_text() == before
