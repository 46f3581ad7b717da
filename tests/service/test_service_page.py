import shutil

import pytest
from running_service import in_a_thread

from mwe_lemma.languages import LANGUAGES
from mwe_lemma.service.app import create_app

playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright")
expect = playwright.expect
expect.set_options(timeout=30_000)

KEY = "sezam-ż"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        pytest.skip("needs Chromium")
    with playwright.sync_playwright() as running:
        yield running.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def addresses(polish, norwegian):
    served = {"pl": polish, "no": norwegian}
    with in_a_thread(create_app(served)) as public, in_a_thread(create_app(served, KEY)) as locked:
        yield {"public": str(public.base_url), "locked": str(locked.base_url)}


@pytest.fixture
def page(browser, addresses):
    page = browser.new_page(viewport={"width": 390, "height": 800})
    fetched, errors = [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(addresses["public"])
    expect(page.locator("option")).to_have_text(["Polish", "Norwegian"])
    yield page
    page.close()
    assert errors == []
    assert all(address.startswith(tuple(addresses.values())) for address in fetched)


def enter_key(page, key):
    page.fill("#key", key)
    page.press("#key", "Enter")
    expect(page.locator("#working")).to_be_empty()


def test_it_shows_a_selections_lemma_and_keeps_markup_as_text(page):
    markup = "<img src=x onerror=document.title=1>"
    page.fill("#text", f"😀😀 {markup} Mieszka w Nowym Jorku")
    for _ in " Nowym Jorku":
        page.keyboard.press("Shift+ArrowLeft")
    expect(page.locator("#phrase td").first).to_have_text("Nowy Jork")
    expect(page.locator("#forms tbody tr")).to_have_count(7)
    expect(page.locator("#forms tbody tr").nth(4)).to_contain_text("instrumentalNowym Jorkiem")
    page.keyboard.press("ControlOrMeta+A")
    expect(page.locator("#phrase caption")).to_contain_text(markup)
    page.select_option("#language", "no")
    page.fill("#text", f"Vi kjøpte bilene {markup}")
    page.keyboard.press("ControlOrMeta+A")
    expect(page.locator("#phrase caption")).to_contain_text("bilene")
    expect(page.locator("#working")).to_be_empty()
    assert page.locator("#forms").is_hidden() and not page.inner_text("#fault")
    page.click("#show-words")
    expect(page.locator("#words tbody tr").nth(2)).to_contain_text("bilenebilNOUN")
    assert (page.locator("img").count(), page.title()) == (0, "mwe-lemma")


def test_pasted_text_shows_its_names_with_no_selecting(page):
    text = "😀 <b>hej</b>\n\nDonald Tusk przyjechał do Warszawy. Dziennikarze pytali Tuska o to."
    page.fill("#text", text)
    expect(page.locator("#marked mark")).to_have_text(["Donald Tusk", "Warszawy", "Tuska"])
    assert page.text_content("#marked") == text
    cells = page.locator("#names tbody tr").first.locator("td")
    expect(cells).to_have_text(["Donald Tusk", "person", "Donald Tusk; Tuska", "2"])
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.fill("#text", "nic tu nie ma")
    expect(page.locator("#marked")).to_have_text("No names were found.")
    page.select_option("#language", "no")
    assert page.locator("#marked").is_hidden() and not page.inner_text("#fault")


@pytest.mark.parametrize(
    ("piece", "times", "sentence"),
    [
        ("kotami ", 15_000, "A text may have at most 100,000 characters."),
        ("a ", 30_001, "A request may have at most 30,000 words and punctuation marks."),
        ("字字字字 ", 90_000, "That text is too long."),
        (" ", 1, "There are no words in the text."),
    ],
)
def test_a_limit_gets_one_sentence_which_goes_when_the_text_changes(page, piece, times, sentence):
    page.locator("#text").evaluate("(field, text) => { field.value = text }", piece * times)
    page.click("#show-words")
    expect(page.locator("#fault")).to_have_text(sentence)
    page.fill("#text", "Koty")
    expect(page.locator("#fault")).to_be_empty()


def test_work_shows_and_old_results_go_when_the_text_changes(page):
    page.click("#show-words")
    page.press("#text", "ControlOrMeta+A")
    expect(page.locator("table:visible")).to_have_count(4)
    page.fill("#text", "nic")
    expect(page.locator("table:visible")).to_have_count(0)

    page.route("**/v1/text", lambda route: None)  # it is never answered
    page.click("#show-words")
    expect(page.locator("#working")).to_have_text("Working…")
    with page.expect_event("requestfailed"):  # which tells the service to drop it
        page.fill("#text", "Psy")
    expect(page.locator("#working")).to_be_empty()
    expect(page.locator("#fault")).to_be_empty()


def test_the_language_survives_back_with_its_licence(page, norwegian):
    page.select_option("#language", "no")
    page.click("text=API >> visible=true")
    page.wait_for_url("**/docs")
    page.go_back()
    expect(page.locator("#licence")).to_contain_text(norwegian.licence)
    expect(page.locator("#language")).to_have_value("no")


def test_a_key_is_asked_for_plainly_and_the_language_survives_its_change(page, addresses):
    page.goto(addresses["locked"])
    expect(page.locator("#fault")).to_have_text("This service needs an API key.")
    enter_key(page, KEY)
    page.select_option("#language", "no")
    enter_key(page, "źle")
    expect(page.locator("#fault")).to_have_text("That API key is wrong.")
    enter_key(page, KEY)
    expect(page.locator("#fault")).to_be_empty()
    expect(page.locator("#language")).to_have_value("no")


def test_on_a_phone_no_word_is_chopped_and_the_controls_can_be_tapped(page, addresses):
    page.goto(addresses["locked"])
    enter_key(page, KEY)
    page.fill("#text", "Ministerstwie konstantynopolitańczykowianeczkami " + "w" * 80)
    page.click("#show-words")
    expect(page.locator("#words tbody tr")).to_have_count(3)
    count_lines = """cell => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
    }"""
    words = page.locator("#words td:nth-child(-n + 2)").all()
    assert [word.evaluate(count_lines) for word in words] == [1] * 6
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    boxes = [control.bounding_box() for control in page.locator("a, button, select, input").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


def test_every_request_in_the_reference_runs_as_it_is_filled_in(page, addresses):
    page.set_viewport_size({"width": 1200, "height": 800})
    page.goto(addresses["public"] + "docs")
    expect(page.locator(".opblock-post")).to_have_count(7)
    for operation in page.locator(".opblock-post").all():
        operation.locator(".opblock-summary-control").click()
        operation.get_by_role("button", name="Try it out").click()
        with page.expect_response("**/v1/*") as reply:
            operation.get_by_role("button", name="Execute").click()
        assert reply.value.json()["results"]


def test_a_language_brings_its_example_and_only_what_it_has_models_for(page):
    expect(page.locator("#text")).to_have_value(LANGUAGES["pl"].example)
    expect(page.locator("#names-hint")).to_be_visible()
    page.select_option("#language", "no")
    expect(page.locator("#text")).to_have_value(LANGUAGES["no"].example)
    expect(page.locator("#names-hint")).to_be_hidden()
    page.fill("#text", "Min egen tekst")
    page.select_option("#language", "pl")
    expect(page.locator("#text")).to_have_value("Min egen tekst")

    listed = page.request.get(page.url.partition("?")[0] + "v1/languages?details=true").json()
    listed[0]["tags_words"] = False
    page.route("**/v1/languages*", lambda route: route.fulfill(json=listed))
    page.reload()
    expect(page.locator("#show-words")).to_be_hidden()
    page.select_option("#language", "no")
    expect(page.locator("#show-words")).to_be_visible()
