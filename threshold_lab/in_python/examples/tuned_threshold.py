from sklearn import metrics, model_selection
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression

data = load_breast_cancer()
X, y = data.data[:, :2], data.target == 0
X_train, X_test, y_train, y_true = model_selection.train_test_split(
    X,
    y,
    stratify=y,
    random_state=0,
)

tuned = model_selection.TunedThresholdClassifierCV(
    LogisticRegression(),
    scoring=metrics.make_scorer(metrics.fbeta_score, beta=2),
    thresholds=30,
).fit(X_train, y_train)
print(f"chosen threshold {tuned.best_threshold_:.2f}")

# Only now is the test set opened.
y_score = tuned.predict_proba(X_test)[:, 1]
for threshold in (0.5, tuned.best_threshold_):
    matrix = metrics.confusion_matrix(y_true, y_score >= threshold)
    tn, fp, fn, tp = matrix.ravel()
    print(f"at {threshold:.2f}: {fn} missed, {fp} false alarms")
