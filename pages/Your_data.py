from threshold_lab.streamlit import page

page("your-data")
