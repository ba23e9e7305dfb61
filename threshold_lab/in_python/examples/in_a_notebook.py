from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

import threshold_lab

data = load_breast_cancer()
X = data.data[:, :2]  # radius and texture
y_true = data.target == 0  # here 0 means malignant!

# Each biopsy is scored by a model that never saw it.
y_score = cross_val_predict(
    LogisticRegression(),
    X,
    y_true,
    method="predict_proba",
)[:, 1]

lab = threshold_lab.show(y_true, y_score, threshold=0.3)
print("The line is at", lab.threshold)
lab  # a cell shows its last line
