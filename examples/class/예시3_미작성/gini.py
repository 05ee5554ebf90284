"""예시 답안: 뼈대를 그대로 냈습니다."""


def gini(y):
    raise NotImplementedError
