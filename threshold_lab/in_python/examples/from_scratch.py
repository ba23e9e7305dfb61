y_true = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0]  # 1 is positive
y_pred = [1, 1, 1, 0, 0, 0, 0, 0, 1, 1]  # 1 is flagged

pairs = list(zip(y_true, y_pred, strict=True))
tp = pairs.count((1, 1))  # caught
fn = pairs.count((1, 0))  # missed
fp = pairs.count((0, 1))  # false alarms
tn = pairs.count((0, 0))  # rightly cleared


def share(part: int, whole: int) -> float | None:
    """0 out of 0 is undefined, which is not the same as 0."""
    return part / whole if whole else None


print(f"tp {tp}  fn {fn}  fp {fp}  tn {tn}")
print("accuracy ", share(tp + tn, len(pairs)))
print("precision", share(tp, tp + fp))
print("recall   ", share(tp, tp + fn))
print("f1       ", share(2 * tp, 2 * tp + fp + fn))
