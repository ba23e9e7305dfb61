"""What a column's name says about it."""

import re
import unicodedata
from functools import cache

TRUE = r"y?true|truth|actuals?|obs|observed|gold|groundtruth|reference|wahre?s?|tatsachlich\w*|reel(le)?"
LABEL = r"labels?|targets?|y|ytest|outcome"
HINT = rf"{LABEL}|class|status|diagnosis|response|is"
# Too vague to choose a column by, but enough to spare a chosen one a word of doubt.
OUTCOME = r"real|churn(ed)?|fraud|default(ed)?|survived|spam|disease|died|death|cancer|attrition|readmitted"
# What a case is, which a model is far more often told than asked.
ATTRIBUTE = r"sex|gender|male|female|race|ethnicity|married|smoker|smoking|senior"
PREDICTED = (
    r"y?preds?|predi[ctz]\w*|y?hat|guess|estimated?|outputs?|fitted|scored"
    r"|vorher(ge)?sag\w+|prognose|previs(ao|ion|ione|t[ao])"
)
CONFIDENCE = r"conf|confidence|certainty"
LOGIT = r"logits?"
SCORE = rf"y?scores?|y?prob(s|as?|abil\w+)?|p|pr|risk|rating|decision|wahrscheinlichkeit|{LOGIT}|{CONFIDENCE}"
ANSWER = f"{PREDICTED}|{SCORE}"
# Beside the truth, a column of the same classes under such a name is the prediction.
VERDICT = r"labels?|class|decision|flagged|alert"
WEIGHT = r"(sample)?weights?|wt|wgt|w|gewicht|poids|peso"
# As surveys name theirs: `pweight`, `WTMEC2YR`, `perwt`.
SURVEY_WEIGHT = r"[afip]weights?|wt[a-z]+|[a-z]{3,}wg?t|ipt?w"
COUNT = r"counts?|n|freq|frequency|cases|anzahl|haufigkeit|effectifs?|frecuencia"
# These count cases only in a table with one row for each combination.
TALLY = rf"{COUNT}|size|total|number|patients|people"
MODEL = r"model|classifier|clf|algorithm|method|estimator|learner"
SPLIT = r"split|partition|subset|set|dataset"
# The parts of a split, in the order in which a model meets them.
STAGES = (
    r"train(ing)?|fit|derivation|in sample",
    r"val(id(ate|ation)?)?|dev(elopment)?|eval|tun(e|ing)|cal(ib(ration)?)?",
    r"test(ing)?|hold ?out|held ?out|oo[st]|out of (sample|time)",
)
TRAINING, VALIDATION, TEST = range(len(STAGES))
BOOKKEEPING = r"ids?|idx|index|rownames|row|unnamed|k?folds?|resample|split|seed|epoch|timestamp|weights?"
METRIC = r"accuracy|precision|recall|auc|sensitivity|specificity|tp|fp"
# Words that add nothing to the others in a name.
_FILLER = r"class(es)?|labels?|values?|ground|test|of|y|raw|number|num|sample|case|model"

Words = tuple[str, ...]
_compiled = cache(re.compile)


def words_of(name: str) -> Words:
    """The words and numbers in a name, without letter case or accents. The sign of a grade like A- stays."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[0-9])\.0\b|(?<=[^\W_])-(?=[^\W_])| - ", " ", bare)
    return tuple(re.findall(r"-?[0-9]+|[^\W\d_]+|[<>=+#-]+", spaced.casefold()))


def mentions(words: Words, kind: str) -> bool:
    return any(map(_compiled(kind).fullmatch, words))


def stage_of(name: str) -> int | None:
    """The place in `STAGES` of a name like "test" or "training set"."""
    words = " ".join(words_of(name))
    return next((at for at, stage in enumerate(STAGES) if re.search(rf"\b({stage})\b", words)), None)


def says_only(words: Words, kind: str) -> bool:
    """Whether the name is of this kind and nothing more: `y_true` is, and `true_age` is not."""
    return mentions(words, kind) and all(re.fullmatch(f"{kind}|{_FILLER}", word) for word in words)
