"""A vote as a plain Streamlit app would take it: a form that writes to SQLite."""

import os
import sqlite3
import uuid
from contextlib import closing

import streamlit as st

student = st.session_state.setdefault("student", uuid.uuid4().hex)
with st.form("vote"):
    letter = st.radio("Which is it?", ["A", "B", "C"])
    if st.form_submit_button("Vote"):
        with closing(sqlite3.connect(os.environ["VOTES"])) as database, database:
            database.execute("CREATE TABLE IF NOT EXISTS votes (student TEXT PRIMARY KEY, letter TEXT)")
            database.execute("REPLACE INTO votes VALUES (?, ?)", (student, letter))
        st.success("Your vote arrived.")
