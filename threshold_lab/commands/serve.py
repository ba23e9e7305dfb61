"""`threshold-lab`: serve the app."""

import errno
import os
import socket
import threading
import time
import webbrowser
from argparse import Namespace
from contextlib import suppress
from http.client import HTTPConnection, HTTPException

import click
from streamlit.web import cli as streamlit_cli

from threshold_lab.classroom.addresses import EVERY_INTERFACE, addresses_of
from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import lesson_folders
from threshold_lab.paths import (
    COURSE_VARIABLE,
    DATABASE_VARIABLE,
    HOST_VARIABLE,
    OWN_LESSONS_VARIABLE,
    SITE,
)
from threshold_lab.server.lessons import refuse_a_bad_course


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def greeting(host: str, port: int) -> str:
    lines = [f"Threshold Lab is ready at {_url(_own_name(host), port)}"]
    lines += [
        f"For the class: {_url(each['address'], port)} ({each['network']})".removesuffix(" ()")
        for each in addresses_of(host)
    ]
    if host in EVERY_INTERFACE and len(lines) == 1:
        lines.append("This computer is on no network, so nobody else can join yet.")
    return "\n".join([*lines, "Press Ctrl+C to stop."])


def _own_name(host: str) -> str:
    return "localhost" if host in (*EVERY_INTERFACE, "127.0.0.1") else host


def _check_port(host: str, port: int) -> None:
    if not 0 < port < 65536:
        raise Refusal(f"--port must be between 1 and 65535, not {port}.")
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"port {port} is already in use. Try another, such as --port {port + 1}.") from None
        raise Refusal(f"cannot listen on {host}, port {port}: {error.strerror}.") from None


def _greet_when_ready(arguments: Namespace) -> None:
    own_name = _own_name(arguments.host)
    while True:
        with suppress(OSError, HTTPException):
            connection = HTTPConnection(own_name, arguments.port)
            connection.request("HEAD", "/_stcore/health")
            connection.getresponse().close()
            break
        time.sleep(0.2)
    print(greeting(arguments.host, arguments.port), flush=True)
    if not arguments.no_browser:
        webbrowser.open(_url(own_name, arguments.port))


def run(arguments: Namespace) -> None:
    _check_port(arguments.host, arguments.port)
    if arguments.lessons:
        lesson_folders(arguments.lessons)
        os.environ[OWN_LESSONS_VARIABLE] = str(arguments.lessons.resolve())
    if arguments.course:
        os.environ[COURSE_VARIABLE] = str(arguments.course.resolve())
    if arguments.database:
        os.environ[DATABASE_VARIABLE] = arguments.database
    os.environ[HOST_VARIABLE] = arguments.host
    print("Getting the lessons ready...", flush=True)
    refuse_a_bad_course()
    threading.Thread(target=_greet_when_ready, args=(arguments,), daemon=True).start()
    options = [
        f"--server.address={arguments.host}",
        f"--server.port={arguments.port}",
        "--logger.hideWelcomeMessage=true",
        "--logger.level=warning",
    ]
    # Ctrl+C is how the server is meant to be stopped, and Click would call that "Aborted!".
    with suppress(click.Abort):
        streamlit_cli.main(["run", str(SITE / "app.py"), *options], "streamlit", standalone_mode=False)
