"""What an export or a course platform stored with a released version still opens."""

import json
import shutil
from pathlib import Path

from tests.support.pages import with_modules_from_disk

HERE = Path(__file__).parent
PROGRESS = json.loads((HERE.parent / "progress-v2.json").read_text())


def test_suspend_data_of_version_1_opens(new_page):
    page = with_modules_from_disk(new_page())
    opened = page.evaluate(
        'async (text) => (await import("/publish/suspend-data.js")).unpacked(text)',
        (HERE / "suspend-data-v1.txt").read_text().strip(),
    )
    assert json.loads(opened) == PROGRESS


def test_shared_progress_of_version_1_opens(new_page, exported, tmp_path):
    shutil.copy(exported / "index.html", tmp_path)
    kept = json.dumps({"kept": (HERE / "shared-progress-v1.json").read_text()})
    (tmp_path / "shared.progress.html").write_text(f'<script>parent.postMessage({kept}, "*")</script>')
    page = new_page(offline=True)
    page.goto((tmp_path / "index.html").as_uri())
    stored = page.wait_for_function('localStorage.getItem("threshold-lab-progress")').json_value()
    assert json.loads(stored)["tasks"] == PROGRESS["tasks"]
