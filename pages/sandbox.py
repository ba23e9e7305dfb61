import streamlit as st

from threshold_lab.sandbox.page import sandbox
from threshold_lab.ui.view import sent_by, show

show("sandbox", sandbox(sent_by("sandbox") or st.query_params.to_dict()))
