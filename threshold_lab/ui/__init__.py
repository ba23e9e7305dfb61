"""The Streamlit side: what the server offers, and the one component that pages share."""
