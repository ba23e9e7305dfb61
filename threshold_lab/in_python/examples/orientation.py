from sklearn.metrics import confusion_matrix

y_true = [1] * 10 + [0] * 40
y_pred = [1] * 8 + [0] * 2 + [1] * 5 + [0] * 35

print("As scikit-learn prints it:")
print(confusion_matrix(y_true, y_pred))

print("With the positives first, as in the lab:")
print(confusion_matrix(y_true, y_pred, labels=[1, 0]))

tn, fp, fn, tp = confusion_matrix(y_true, y_pred).ravel()
print(f"tp {tp}  fn {fn}  fp {fp}  tn {tn}")
