"""The HTTP routes beside Streamlit's own: the browser's code, pages' requests and the light pages."""
