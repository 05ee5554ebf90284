from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def cv_accuracy(X, y, k, folds):
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(k))
    return float(cross_val_score(model, X, y, cv=KFold(folds)).mean())
