from threshold_lab.streamlit import lesson

lesson("claims")
