"""The page for those who use a screen reader, dark colours or a small screen."""

import pytest
from playwright.sync_api import expect

# The contrast of each piece of text with the nearest background behind it, as WCAG computes it.
FAINT_TEXT = """() => {
  const luminance = (color) => color.match(/[\\d.]+/g).slice(0, 3).map((v) => v / 255)
    .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4))
    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = (node) => {
    const color = getComputedStyle(node).backgroundColor;
    return color === "rgba(0, 0, 0, 0)" ? behind(node.parentElement) : color;
  };
  return [...document.querySelectorAll("body *")].filter((node) => {
    const hasText = [...node.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
    if (!hasText || !node.checkVisibility()) return false;
    const [a, b] = [getComputedStyle(node).color, behind(node)].map(luminance);
    return Math.max(a / b, b / a) < 4.5;
  }).map((node) => node.textContent);
}"""


def test_a_screen_reader_is_told_where_it_is_and_what_happened(desk):
    changes = desk.page.get_by_role("listbox", name="Uncategorized")
    expect(changes).to_be_focused()
    second = changes.get_by_role("option", name="#2 Tidy the lint script suggested Hide 92%")
    assert [second.get_attribute(f"aria-{name}") for name in ("posinset", "setsize")] == ["2", "4"]

    desk.press("a")
    expect(desk.page.get_by_role("combobox", name="Area of #1")).to_be_focused()
    desk.press("ArrowDown", "ArrowUp", "Enter")

    expect(desk.page.get_by_role("status")).to_contain_text("Saved #1: CUDA. Choose the topic too")
    expect(changes).to_be_focused()


def test_a_button_that_has_the_focus_keeps_enter_for_itself(desk):
    view = desk.page.get_by_role("button", name="All changes")
    view.focus()
    desk.press("Enter")
    assert (desk.text("#view-title"), desk.saved) == ("All changes", {})
    expect(view).to_be_focused()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_enough_contrast_and_fits_a_laptop(desk, scheme):
    desk.page.emulate_media(color_scheme=scheme)
    desk.click("All changes")
    desk.press("1")
    desk.shows("#notes .marked", "Fix a race")
    assert desk.page.evaluate(FAINT_TEXT) == []
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert desk.page.evaluate(size) == [1366, 768]
