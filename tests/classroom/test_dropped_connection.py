"""A connection to PostgreSQL that goes silent, as one does when a firewall forgets it."""

import os
import socket
import threading
from contextlib import closing, suppress

import pytest
from sqlalchemy import make_url

from threshold_lab.classroom import database as class_database


class Relay:
    """Passes connections on from a port of its own. Those that are open at `drop` go silent for good."""

    def __init__(self, target):
        self.target, self.open, self.dropped = target, [], []
        self.listening = socket.create_server(("127.0.0.1", 0))
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                ends = [self.listening.accept()[0], socket.create_connection(self.target)]
                self.open += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self.copy, args=pair, daemon=True).start()

    def copy(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self.dropped:
                    sink.sendall(data)

    def drop(self):
        self.dropped = list(self.open)

    def close(self):
        for end in (self.listening, *self.open):
            with suppress(OSError), end:
                end.shutdown(socket.SHUT_RDWR)


@pytest.mark.skipif("THRESHOLD_LAB_TEST_DATABASE" not in os.environ, reason="run it with .ci/postgres")
@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_a_class_goes_on_over_a_new_connection(serve, database, monkeypatch):
    monkeypatch.setattr(class_database, "PING_SECONDS", 0.5)
    url = make_url(database)
    with closing(Relay((url.host, url.port))) as relay:
        room = serve(url.set(port=relay.listening.getsockname()[1]).render_as_string(False)).start()
        room.steer("vote")
        relay.drop()
        assert room.student().vote(letter="A")[0] == 200
        assert room.counts()[0] == {"KEY-wrong": 1}
        assert len(relay.open) > len(relay.dropped)
