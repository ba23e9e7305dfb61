import os
import secrets
import threading
from contextlib import ExitStack, contextmanager

import pytest
import sqlalchemy
import uvicorn
from starlette.applications import Starlette

from tests.support.classroom import LESSON, Caller
from threshold_lab.classroom import hall
from threshold_lab.classroom.routes import routes
from threshold_lab.paths import DATABASE_VARIABLE

POSTGRES = os.environ.get("THRESHOLD_LAB_TEST_DATABASE")


@pytest.fixture(params=["sqlite", *(["postgresql"] if POSTGRES else [])])
def database(request, tmp_path):
    """The URL of an empty database. On PostgreSQL it is a schema of its own."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'data' / 'classes.sqlite'}"
        return
    schema = f"test_{secrets.token_hex(6)}"
    engine = sqlalchemy.create_engine(POSTGRES.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
    yield f"{POSTGRES}?options=-csearch_path%3D{schema}"
    with engine.begin() as connection:
        connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    engine.dispose()


@pytest.fixture
def serve(monkeypatch):
    """Starts the class's routes alone, on loopback and in this process. Several are replicas."""
    monkeypatch.setattr(hall, "WATCH_SECONDS", 0.005)
    monkeypatch.setattr(hall, "GATHER_SECONDS", 0.001)

    @contextmanager
    def running(url):
        monkeypatch.setenv(DATABASE_VARIABLE, url)
        app = Starlette(routes=routes("", {"loans": LESSON}.get))
        config = uvicorn.Config(app, host="127.0.0.1", port=0, log_config=None, ws="none", lifespan="off")
        server, listening = uvicorn.Server(config), config.bind_socket()
        listening.listen()
        thread = threading.Thread(target=server.run, args=([listening],))
        thread.start()
        try:
            yield Caller(listening.getsockname()[1])
        finally:
            server.should_exit = server.force_exit = True

    with ExitStack() as stack:
        yield lambda url: stack.enter_context(running(url))


@pytest.fixture
def server(serve, database):
    return serve(database)


@pytest.fixture
def room(server):
    return server.start()
