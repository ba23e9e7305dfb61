"""The connection to the class's database, which is opened only once a class needs it."""

import hashlib
import socket
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any
from weakref import WeakSet

import platformdirs
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, inspect, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from . import migration, schema
from .refusals import Unavailable

_WAIT_SECONDS = 5
# How long PostgreSQL may take to answer a ping, and to finish a transaction, before its connection is cut.
PING_SECONDS, WORK_SECONDS = 3, 15
_OLDEST_SQLITE = (3, 24)


def hashed(secret: str) -> str:
    """Secrets and tokens are long and random, so a quick hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


class Database:
    """`url` is SQLAlchemy's. Without one, a SQLite file in the user's data folder is used."""

    def __init__(self, url: str | None) -> None:
        self._url = url
        self._version: int | None = None
        self._remote: WeakSet[Any] = WeakSet()

    @contextmanager
    def transaction(self, *, only_reading: bool = False) -> Iterator[Connection]:
        """With `only_reading`, an older database is left at its version."""
        try:
            if not (self._version == schema.VERSION or (only_reading and self._version)):
                with self._begin() as connection:
                    version = _prepare(connection, upgrade=not only_reading)
                self._version = version
            with self._begin() as connection:
                yield connection
        except (SQLAlchemyError, OSError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise _unavailable(cause) from error

    @contextmanager
    def _begin(self) -> Iterator[Connection]:
        # The pool pings here, and connects anew if the ping fails.
        with self._time_limit(PING_SECONDS):
            connection = self._engine.connect()
        with self._time_limit(WORK_SECONDS), connection, connection.begin():
            yield connection

    @contextmanager
    def _time_limit(self, seconds: float) -> Iterator[None]:
        """PostgreSQL's driver waits for ever on a connection that a firewall has silently dropped."""
        finished = threading.Event()

        def cut_when_late() -> None:
            while not finished.wait(seconds):
                for driver in [each for each in self._remote if not each.closed]:
                    with suppress(OSError), socket.socket(fileno=socket.dup(driver.fileno())) as line:
                        line.shutdown(socket.SHUT_RDWR)

        if self._engine.dialect.name == "postgresql":
            threading.Thread(target=cut_when_late, daemon=True).start()
        try:
            yield
        finally:
            finished.set()

    @cached_property
    def _engine(self) -> Engine:
        engine = _connect(self._url)
        is_sqlite = engine.dialect.name == "sqlite"
        event.listen(engine, "connect", _set_up_sqlite if is_sqlite else self._set_up_postgresql, insert=True)
        return engine

    def _set_up_postgresql(self, driver: Any, _: object) -> None:
        self._remote.add(driver)
        # Otherwise a dropped connection would keep its room's row locked.
        driver.execute(f"SET idle_in_transaction_session_timeout = '{_WAIT_SECONDS}s'")
        driver.commit()


def _prepare(connection: Connection, *, upgrade: bool) -> int:
    """Makes the tables if they are missing, and returns their version."""
    exists = inspect(connection).has_table(schema.versions.name)
    version: int | None = connection.scalar(select(schema.versions.c.version)) if exists else None
    if version and version > schema.VERSION:
        raise _unavailable(f"a newer Threshold Lab wrote it (version {version}), so upgrade this one")
    if version and not upgrade:
        return version
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    if version is None:
        schema.metadata.create_all(connection)
        connection.execute(schema.versions.insert().values(version=schema.VERSION))
    elif version < schema.VERSION:
        migration.upgrade(connection)
    return schema.VERSION


def _unavailable(cause: str) -> Unavailable:
    return Unavailable(f"The server cannot use its database for classes: {cause}. The lessons still work.")


def _connect(given: str | None) -> Engine:
    default = platformdirs.user_data_path("threshold-lab", appauthor=False) / "classes.sqlite"
    try:
        url = make_url(given or URL.create("sqlite", database=str(default)))
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        try:
            return create_engine(
                url.set(drivername="postgresql+psycopg"),
                pool_pre_ping=True,
                connect_args={"connect_timeout": _WAIT_SECONDS},
            )
        except ImportError:
            raise _unavailable('its driver is missing. In a clone, run pip install ".[postgres]"') from None
    if url.get_backend_name() != "sqlite" or not url.database:
        raise _unavailable("--database must be like sqlite:///classes.sqlite or postgresql://user@host/name")
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise _unavailable(f"this Python's SQLite is older than {needed}. Use a newer Python, or PostgreSQL")
    if "uri" not in url.query:
        Path(url.database).parent.mkdir(parents=True, exist_ok=True)
    return create_engine(url, connect_args={"timeout": _WAIT_SECONDS})


def _set_up_sqlite(connection: Any, _: object) -> None:
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
