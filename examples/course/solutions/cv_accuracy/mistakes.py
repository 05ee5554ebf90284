from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import scale


def scaled_before_splitting(X, y, k, folds):
    """모든 행으로 표준화한 뒤에 겹을 나눈 것 같습니다.
    그러면 시험 행의 정보가 학습에 새어 듭니다. 표준화와 모형을 파이프라인으로 묶으세요."""
    return cross_val_score(KNeighborsClassifier(k), scale(X), y, cv=KFold(folds)).mean()
