"""Working through a lesson's tasks in the browser, from its compiled answer keys."""

from playwright.sync_api import expect

from tests.support.pages import slider

SLUGS = ["cancer", "covid", "fraud", "spam", "heart"]


def set_controls(page, lab, settings):
    for control in lab["controls"]:
        values = [option["value"] for option in control["options"]]
        index = values.index(settings[control["name"]])
        if control["slider"]:
            knob = page.get_by_role("slider", name=control["label"], exact=True)
            if knob.is_enabled():
                knob.fill(str(index))
        else:
            page.get_by_role("radiogroup", name=control["label"]).get_by_role("radio").nth(index).check()


def move_lab(page, lab, place):
    set_controls(page, lab, place["settings"])
    slider(page).fill(f"{lab['stops']['positions'][place['row']]:g}")


def attempt(page, task, lab, *, right):
    """Give the right answer or a wrong one, and wait for the verdict."""
    form = page.locator(".task")
    if task["kind"] == "number":
        for box, field in zip(form.get_by_role("textbox").all(), task["fields"], strict=True):
            box.fill(field["shown"] if right else "0")
    elif task["kind"] != "find":
        form.get_by_role("radio").nth([option["correct"] for option in task["options"]].index(right)).check()
    elif right:
        move_lab(page, lab, task["best"])
    form.locator("[type=submit]").click()
    if task.get("see"):
        expect(form.locator(".feedback")).to_contain_text("Now see")
        move_lab(page, lab, task["see"]["to"])
    expect(form.locator(".feedback")).to_have_attribute("data-tone", "right" if right else "wrong")
