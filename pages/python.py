from threshold_lab.course.python_page import examples
from threshold_lab.ui.view import show

show("python", {"examples": examples()})
