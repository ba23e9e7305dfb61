from threshold_lab.in_python.page import examples
from threshold_lab.ui.view import show

show("python", {"examples": examples()})
