"""What a column's name says about it."""

import re
import unicodedata
from functools import cache

# Whole names that settle a column's role without a question. docs/your-data.md publishes them.
STANDARD_TRUTH = r"y ?true|y test|truth|ground ?truth|actuals?|(true|actual) (label|class)"
STANDARD_SCORE = r"y (score|prob|proba|pred prob|pred proba)|scored probabilities"
STANDARD_PREDICTED = (
    r"y ?pred|y ?hat|preds?|predict|predicted|predictions?"
    r"|(pred|predicted|prediction) (label|class)|scored labels"
)
# These settle it only where no other column holds numbers, weights aside.
PLAIN_SCORE = r"scores?|p|probs?|proba|probability|probabilities"

# The words below only order the suggestions, or keep a column from being taken unasked.
TRUE = r"y?true|truth|actuals?|obs|observed|gold|groundtruth|reference|wahre?s?|tatsachlich\w*|reel(le)?"
LABEL = r"labels?|targets?|y|ytest|outcome"
HINT = rf"{LABEL}|class|status|diagnosis|response|is"
OUTCOME = (
    r"real|churn(ed)?|fraud|default(ed)?|survived|spam|disease|died|death|cancer|attrition|readmitted"
    r"|converted|clicked|purchased?|bought|subscribed|exited|relapsed?"
)
# What a model is far more often told than asked.
ATTRIBUTE = r"sex|gender|male|female|race|ethnicity|married|marital|smoker|smoking|senior"
CIRCUMSTANCE = (
    r"age|group|arm|treat(ed|ment)|region|site|country|city|segment|year|month|day|previous|prior|team"
)
MEASURED = r"ratio|rate|share|fraction|credit|fico|exam|engagement|satisfaction"
SURELY_PREDICTED = r"y?preds?|predi[ctz](?!or)\w*|y?hat|vorher(ge)?sag\w+"
PREDICTED = rf"{SURELY_PREDICTED}|scored|guess|estimated?|outputs?|fitted|prognose|previs(ao|ion|ione|t[ao])"
CONFIDENCE = r"conf|confidence|certainty"
LOGIT = r"logits?"
_PROBABILITY = rf"y?scores?|y?prob(s|as?|abil\w+)?|wahrscheinlichkeit|{LOGIT}|{CONFIDENCE}"
SCORE = rf"{_PROBABILITY}|p|pr|risk|rating|decision"
ANSWER = f"{PREDICTED}|{SCORE}"
MODEL_OUTPUT = rf"{PREDICTED}|{_PROBABILITY}|margin|decision"
MODEL_NAME = (
    r"xgb(oost)?|lgbm?|lightgbm|catboost|gbm|rf|forest|tree|svm|svc|knn|lr|logreg|logistic|mlp|nn|cnn|bert"
)
FLAGGED = r"decision|flagged|alert"
# Beside the truth, a column of the same classes under such a name is the prediction.
VERDICT = rf"labels?|class|{FLAGGED}"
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
RUN = r"epoch|seed|run|repeat|repetition"
BOOKKEEPING = (
    rf"(?!(.* )?(label|class|target|true|pred\w*) )(.* )?ids?|(cv |k ?)?folds?|resample|timestamp|{RUN}"
)
ROW_NUMBER = r"index|idx|row( ?names| number)?|unnamed 0|no|nr"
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


def is_called(words: Words, kind: str) -> bool:
    """Whether the whole name is of this kind."""
    return bool(_compiled(kind).fullmatch(" ".join(words)))


def suggests_truth(words: Words) -> bool:
    return mentions(words, f"{TRUE}|{HINT}") and not mentions(words, PREDICTED)


def stage_of(name: str) -> int | None:
    """The place in `STAGES` of a name like "test" or "training set"."""
    words = " ".join(words_of(name))
    return next((at for at, stage in enumerate(STAGES) if re.search(rf"\b({stage})\b", words)), None)


def says_only(words: Words, kind: str) -> bool:
    """Whether the name is of this kind and nothing more: `y_true` is, and `true_age` is not."""
    return mentions(words, kind) and all(map(_compiled(f"{kind}|{_FILLER}").fullmatch, words))
