import weakref
from unittest.mock import Mock

from threshold_lab.ui import visitor
from threshold_lab.your_data.workspace import Workspace


def test_an_upload_outlasts_a_dropped_connection_but_not_the_visit(monkeypatch):
    workspace = Workspace()
    workspace.open("label,score\n1,0.9\n0,0.2\n", "mine.csv")
    workspace.view()
    table, alive = weakref.ref(workspace.upload.table), []
    presence = iter([True, False, False, False, True])

    def is_active_session(_):
        alive.append(table() is not None)
        return next(presence, False)

    server = Mock(is_active_session=is_active_session)
    monkeypatch.setattr(visitor.runtime, "get_instance", lambda: server)
    monkeypatch.setattr(visitor, "sleep", lambda _: None)
    visitor._free_on_leaving("session", workspace)

    assert alive == [True] * 14
    assert table() is None
    server.media_file_mgr.clear_session_refs.assert_called_once_with("session")
