from threshold_lab.ui.site import catalogue
from threshold_lab.ui.view import show

show("start", {"outline": catalogue().outline()})
