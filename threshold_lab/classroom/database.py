"""The connection to the class's database, which is opened only once a class needs it."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import platformdirs
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from . import schema
from .refusals import Unavailable

_WAIT_SECONDS = 5


def hashed(secret: str) -> str:
    """Secrets and tokens are long and random, so a quick hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


class Database:
    """`url` is SQLAlchemy's. Without one, a SQLite file in the user's data folder is used."""

    def __init__(self, url: str | None) -> None:
        self._url = url

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except (SQLAlchemyError, OSError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise _unavailable(cause) from error

    @cached_property
    def _engine(self) -> Engine:
        engine = _connect(self._url)
        with engine.begin() as connection:
            schema.versions.create(connection, checkfirst=True)
            version = connection.scalar(select(schema.versions.c.version))
            if version is None:
                schema.metadata.create_all(connection)
                connection.execute(schema.versions.insert().values(version=schema.VERSION))
            elif version != schema.VERSION:
                raise _unavailable(f"a newer Threshold Lab wrote it (version {version}), so upgrade this one")
        return engine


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
    if "uri" not in url.query:
        Path(url.database).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, connect_args={"timeout": _WAIT_SECONDS})
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: Any, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
