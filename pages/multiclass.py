from threshold_lab.multiclass import story as multiclass
from threshold_lab.ui.view import sent_by, show

show("multiclass", multiclass.story() | {"edited": multiclass.edited(sent_by("multiclass"))})
