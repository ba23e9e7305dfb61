"""A real server on loopback, for as long as a `with` block lasts."""

import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[2]
APP = (sys.executable, "-m", "threshold_lab", "--no-browser", "--port={port}")
START_LIMIT_SECONDS = 240
_JUPYTER = [
    *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port={port}"),
    *(
        "--LabApp.news_url=",
        "--LabApp.extension_manager=readonly",
        "--LanguageServerManager.autodetect=False",
    ),
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    '--ServerApp.tornado_settings={"page_config_data": {"buildCheck": False}}',
]


@dataclass(frozen=True)
class Server:
    port: int
    process: "subprocess.Popen[bytes]"
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def lite(self) -> str:
        """The same pages without Streamlit, which takes longer to start than most tests take to run."""
        return f"{self.url}/lite"

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _answers(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=5)
    try:
        connection.request("GET", "/_stcore/health")
        return connection.getresponse().status < 500
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


@contextmanager
def serving(
    command: Sequence[str | Path] = APP,
    *,
    port: int | None = None,
    cwd: Path = ROOT,
    env: Mapping[str, str] | None = None,
) -> Iterator[Server]:
    """Run `command`, with `{port}` filled in, and wait until it answers."""
    port = port or free_port()
    with tempfile.TemporaryDirectory() as scratch, (Path(scratch) / "log").open("wb") as log:
        arguments = [str(part).replace("{port}", str(port)) for part in command]
        database = {"THRESHOLD_LAB_DATABASE": f"sqlite:///{scratch}/classes.sqlite"}
        process = subprocess.Popen(
            arguments, cwd=cwd, env={**os.environ, **database, **(env or {})}, stdout=log, stderr=log
        )
        server = Server(port, process, Path(log.name))
        try:
            deadline = time.monotonic() + START_LIMIT_SECONDS
            while not _answers(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"the server did not start:\n{server.output()}")
                time.sleep(0.05)
            yield server
        finally:
            # `make` and Jupyter start processes of their own.
            with suppress(psutil.NoSuchProcess):
                for child in psutil.Process(process.pid).children(recursive=True):
                    with suppress(psutil.NoSuchProcess):
                        child.kill()
            process.kill()
            process.wait()


@contextmanager
def jupyter_lab(folder: Path) -> Iterator[tuple[Server, str]]:
    """JupyterLab in `folder`, with settings of its own, and the token that logs in."""
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = {name: str(folder / name) for name in homes}
    env |= {"JUPYTER_TOKEN": secrets.token_hex(), "PYTHONPATH": str(ROOT)}
    with serving(_JUPYTER, cwd=folder, env=env) as jupyter:
        yield jupyter, env["JUPYTER_TOKEN"]
