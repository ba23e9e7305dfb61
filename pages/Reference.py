from threshold_lab.streamlit import page

page("reference")
