from sklearn.metrics import classification_report

y_true = ["ill"] * 10 + ["well"] * 40
y_pred = ["ill"] * 8 + ["well"] * 2  # for the ill
y_pred += ["ill"] * 5 + ["well"] * 35  # for the well

print(classification_report(y_true, y_pred, digits=3))
