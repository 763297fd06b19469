"""What a phone's page shows, in real Chromium. Its link to the host is simulated."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from bench.harness.browser import join, open_table
from bench.harness.running import RunningHost
from host.channels.web import serving
from host.dialogue.screens import views
from tests import screens
from tests.chat import Chat
from tests.conftest import PHONES
from tests.screens import NAMES, PLANS
from tests.test_page import DEALER, TYPED, chromium, page, press, pytestmark, tap  # noqa: F401

SMALL, USUAL = (320, 520), (390, 664)
# What Safari got after 15.0, and that a page like these might reach for.
AFTER_SAFARI_15_0 = (
    r"\d[dsl]v[hw]|\dcq[whi]|\dr?lh\b|:has\(|@container|@layer|color-mix|subgrid|text-wrap|accent-color"
    r"|overflow-wrap: anywhere|overflow: clip|<dialog|showModal|\binert\b|popover|\.at\(|findLast|toSorted|toReversed"
    r"|\.with\(|groupBy|hasOwn\(|structuredClone|requestSubmit|roundRect|randomUUID|AbortSignal\.timeout|\(\?<[=!]"
    r"|BroadcastChannel|importmap|withResolvers|checkVisibility|[^\s]:focus-visible|, :focus-visible|\(width [<>]"
)
WITHOUT_NEWER_SCRIPT = """for (const kind of [Array, String]) delete kind.prototype.at;
for (const name of ["findLast", "toSorted", "toReversed", "with"]) delete Array.prototype[name];
delete Object.hasOwn; delete window.structuredClone; delete HTMLDialogElement.prototype.showModal;"""


@pytest.fixture
def phone(page):  # noqa: F811
    with screens.opened(screens.PhonePage, page) as opened:
        opened.resize(*USUAL)
        yield opened


def show(phone, chat, name):
    phone.show(views.view(chat.conversation, name), name)
    return phone.page


def test_every_button_is_in_view_at_320_pixels_with_a_long_name(phone):
    phone.resize(*SMALL)
    for plan in PLANS:
        for kind, view in screens.fullest(plan, 4, NAMES[0]).items():
            phone.show(view)
            assert phone.faults(may_scroll=bool(view.recap)) == [], (plan, kind)


def test_a_phone_at_a_table_of_24_has_every_name_in_view(phone):
    chat = screens.seated("ring --deck 8C", 24)
    chat.type("draw")
    expect(show(phone, chat, NAMES[0]).locator("#taps button")).to_have_text([*NAMES[1:], "Nobody"])
    assert phone.faults() == []


def test_no_bet_is_in_view_beside_the_largest_hand_and_many_house_rules(phone):
    chat = screens.with_house_rules(screens.seated("blind --rules all-in --hand 12", 4, "--sober", NAMES[0]))
    chat.type("same again")
    chat.conversation.with_phones(frozenset(NAMES[:1]), [], chat.now)
    phone.resize(*SMALL)
    expect(show(phone, chat, NAMES[0]).get_by_role("button", name="No bet")).to_be_in_viewport(ratio=1)
    assert phone.faults() == []


def test_a_rider_sees_right_or_wrong_and_each_drink_as_new(phone):
    chat = Chat('play bus --players Ann,Bob --deck "KH 2S QD 5C 3D 9H"', phones=frozenset({"Ann", "Bob"}))
    chat.type("last round")
    rider, news = chat.table.state.rider, []
    for call in "higher", "higher", "higher":
        chat.type(call)
        news.append(show(phone, chat, rider).locator("#news span").all_inner_texts())
    assert news == [["✗ Wrong", "You: one sip"], ["✗ Wrong, two in a row", "You: one sip"], ["✓ Right"]]


@pytest.mark.parametrize(("players", "size"), [(4, SMALL), (12, SMALL), (24, USUAL)])
def test_a_dealer_sees_every_name_to_pass_to_and_can_still_name_the_card(phone, players, size):
    chat = screens.seated("dealer --cards real --dealer Bob", players, phones=frozenset({"Bob"}))
    for line in "7 higher j lower 9c wrong", "10 diamonds", *["7 higher j lower 9c wrong"] * 2:
        chat.type(line)
    phone.resize(*size)
    shown = show(phone, chat, "Bob")
    expect(shown.locator("#prompt")).to_have_text("Keep the deck, or pass it?")
    expect(shown.get_by_role("group", name="Or pass to").get_by_role("button")).to_have_count(players - 1)
    assert phone.faults() == []
    if players > 4:
        press(shown.get_by_role("button", name="The card was…"))
    for label in "8", "♠ Spades":
        press(shown.get_by_role("button", name=label, exact=True))
    assert [pick["intent"] for pick in shown.evaluate("sent[0].picks")] == ["rank", "card"]


def test_the_suitors_phone_marks_the_card_that_they_picked(phone):
    chat = Chat("play blind --players Ann,Bob,Cat --rules blind-faith --deck 3H", phones=frozenset({"Ann", "Bob"}))
    chat.tap("3H", actor="Ann")
    marked = show(phone, chat, "Ann").locator('#hand [aria-pressed="true"] .card')
    expect(marked).to_have_attribute("aria-label", "3 of hearts")
    expect(phone.page.locator("#prompt")).to_have_text("That's the blind.")


def test_the_recap_is_saved_on_the_table_and_a_phone_after_the_host_has_gone(page, chromium):  # noqa: F811
    with RunningHost(*DEALER, *TYPED, *PHONES) as host, join(chromium, host.wait_for("phones")["url"], "Bob") as bob:
        open_table(page, host)
        host.type("7\nnew game")
        expect(page.locator("#verdict")).to_have_text("Game over")
        tap(page, "Call it a night")
        press(page.get_by_role("button", name="Yes"))
        assert host.finish() == 0
        expect(bob.locator("#prompt")).to_have_text("Good night")
        for screen in page, bob:
            screen.wait_for_timeout(400)  # Past a double tap.
            with screen.expect_download() as saved:
                screen.get_by_role("button", name="Save the recap").click()
            assert re.fullmatch(r"partyhost-\d{4}-\d\d-\d\d\.png", saved.value.suggested_filename)
            picture = Image.open(io.BytesIO(saved.value.path().read_bytes())).convert("RGB")
            assert picture.width == 1080 and picture.getpixel((500, 328)) == (0xF4, 0xC1, 0x4F)  # Ann's bar.
            expect(screen.get_by_role("img", name="The recap")).to_be_visible()


def test_the_pages_use_nothing_that_safari_15_0_lacks():
    for file in serving.FILES.iterdir():
        code = re.sub(r"(?m)(^|\s)// .*$|/\*.*?\*/", "", file.read_text(encoding="utf-8"))
        assert not re.findall(AFTER_SAFARI_15_0, code), file.name


@pytest.mark.parametrize("kind", [screens.TablePage, screens.PhonePage])
def test_a_simulated_safari_15_0_plays_and_an_older_browser_is_told_so(page, kind):  # noqa: F811
    page.add_init_script(WITHOUT_NEWER_SCRIPT)
    chat = screens.seated("blind", 4)
    with screens.opened(kind, page) as screen:
        screen.show(views.view(chat.conversation, NAMES[0] if kind is screens.PhonePage else None))
        assert page.locator(".hand .card, #hand .card").first.bounding_box()["height"] > 40
        press(page.locator("#more, #me"))
        expect(page.get_by_role("dialog")).to_be_visible()
        page.add_init_script("CSS.supports = (property) => property !== 'aspect-ratio'")
        page.reload()
        assert page.locator("body").inner_text().startswith("This browser is too old for Partyhost. It needs Safari 15")
