"""Working through a lesson's tasks in the browser, from its compiled answer keys."""

from playwright.sync_api import expect

from tests.support.pages import slider
from threshold_lab.publish.offline import offline_page

SLUGS = ["cancer", "covid", "fraud", "spam", "heart"]


def saved_alone(lesson, folder):
    """The address of a lesson's page on disk, which needs no server."""
    data = lesson.page | {"outline": [lesson.outline | {"number": 1}]}
    path = folder / f"{lesson.slug}.html"
    html = offline_page("lesson", data, lesson.page["title"], answers={"lesson_details": lesson.details})
    path.write_text(html, encoding="utf-8")
    return path.as_uri()


def set_controls(page, lab, settings):
    """Those on show. `lab` is the page's lab, or its board."""
    for control in lab.get("controls") or ([{**lab, "name": lab["control"]}] if "control" in lab else []):
        index = [option["value"] for option in control["options"]].index(settings[control["name"]])
        role = "slider" if control.get("slider") else "radiogroup"
        knob = page.get_by_role(role, name=control["label"], exact=True)
        applies = all(settings[name] in values for name, values in control.get("when", {}).items())
        if not applies or not knob.is_visible():
            continue
        if role == "radiogroup":
            knob.get_by_role("radio").nth(index).check()
        elif knob.is_enabled():
            knob.fill(str(index))


def move_slider(page, lab, row):
    slider(page).fill(f"{lab['stops']['positions'][row]:g}")


def move_lab(page, lab, place):
    set_controls(page, lab, place["settings"])
    for group, row in (place.get("rows") or {}).items():
        page.locator(".lab select").select_option(group)
        move_slider(page, lab, row)
    if "stops" in lab and not place.get("rows"):
        move_slider(page, lab, place["row"])


def attempt(page, task, lab, *, right):
    """Give the right answer or a wrong one, and wait for the verdict. Tracing and judging cannot be wrong."""
    form, kind = page.locator(".task"), task["kind"]
    if kind == "trace":
        for row in (0, -1, 0):
            move_slider(page, lab, row)
    elif kind == "number":
        # A tree's boxes may stand on its picture.
        boxes = form.get_by_role("textbox").or_(page.locator(".picture").get_by_role("textbox"))
        expect(boxes).to_have_count(len(task["fields"]))
        for box, field in zip(boxes.all(), task["fields"], strict=True):
            box.fill(field["shown"] if right else "0" if field["answer"] > field["tolerance"] else "1")
    elif kind == "write":
        form.get_by_role("textbox").fill("A miss costs more.")
    elif kind == "several":
        for at, (box, option) in enumerate(
            zip(form.get_by_role("checkbox").all(), task["options"], strict=True)
        ):
            box.set_checked(option["correct"] if right else not option["correct"] or at == 0)
    elif task.get("options"):
        index = 0 if kind == "open" else [option["correct"] for option in task["options"]].index(right)
        form.get_by_role("radio").nth(index).check()
    elif kind == "find" and right:
        move_lab(page, lab, task["best"])
    if kind != "trace":
        form.locator("[type=submit]").click()
    if task.get("see"):
        expect(form.locator(".feedback")).to_contain_text("Now see")
        expect(
            page.locator("[aria-current=step]:is([data-status=right], [data-status=wrong])")
        ).to_have_count(0)
        move_lab(page, lab, task["see"]["to"])
    tone = "plain" if not task["keyed"] else "right" if right or kind == "trace" else "wrong"
    expect(form.locator(".feedback")).to_have_attribute("data-tone", tone)


def take_step(page, step, lab, *, slip=False):
    """Finish the step on show, after one wrong answer if `slip`, and go on."""
    expect(page.get_by_role("heading", level=1)).to_have_text(step["title"])
    if task := step["task"]:
        slip = slip and task["keyed"] and task["kind"] != "trace"
        if slip:
            attempt(page, task, lab, right=False)
        if not (slip and task["kind"] == "predict"):
            attempt(page, task, lab, right=True)
    page.get_by_role("button", name="Next").click()
