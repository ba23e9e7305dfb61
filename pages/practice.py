from threshold_lab.practice import reply_to
from threshold_lab.ui.site import catalogue
from threshold_lab.ui.view import sent_by, show

show("practice", reply_to(sent_by("practice"), catalogue().outline()))
