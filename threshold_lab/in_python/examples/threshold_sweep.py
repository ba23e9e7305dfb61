from sklearn import metrics
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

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

print("threshold  precision  recall")
for threshold in (0.1, 0.3, 0.5, 0.7, 0.9):
    y_pred = y_score >= threshold
    precision = metrics.precision_score(y_true, y_pred)
    recall = metrics.recall_score(y_true, y_pred)
    print(f"{threshold:9}{precision:11.3f}{recall:8.3f}")

auc = metrics.roc_auc_score(y_true, y_score)
ap = metrics.average_precision_score(y_true, y_score)
print(f"AUC {auc:.3f}  average precision {ap:.3f}")
