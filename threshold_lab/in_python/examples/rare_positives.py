from sklearn import metrics
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X, y = make_classification(
    10_000,
    n_features=20,
    n_informative=10,
    weights=[0.99, 0.01],
    flip_y=0.01,
    random_state=42,
)
X_train, X_test, y_train, y_true = train_test_split(
    X,
    y,
    test_size=0.2,
    stratify=y,
    random_state=42,
)
model = LogisticRegression(class_weight="balanced")
y_score = model.fit(X_train, y_train).predict_proba(X_test)[:, 1]
y_pred = y_score >= 0.5

tn, fp, fn, tp = metrics.confusion_matrix(y_true, y_pred).ravel()
print(f"{y.sum()} positives in {len(y)} cases")
print(f"tn {tn}  fp {fp}  fn {fn}  tp {tp}")
print(f"precision {metrics.precision_score(y_true, y_pred):.3f}")
print(f"recall    {metrics.recall_score(y_true, y_pred):.3f}")
print(f"AUC       {metrics.roc_auc_score(y_true, y_score):.3f}")
