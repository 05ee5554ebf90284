import numpy as np


def plain_loops(preds):
    answers = []
    for sample in preds.T.tolist():
        lead = 0
        for chance in sample:
            lead += 1 if chance > 0.5 else -1
        answers.append(int(lead > 0))
    return answers


def share_of_votes(preds):
    return np.round(preds).mean(axis=0) > 0.5


def the_middle_tree(preds):
    return (np.sort(preds, axis=0)[(len(preds) - 1) // 2] > 0.5).astype(float)


def commonest_vote(preds):
    return tuple(np.bincount(votes).argmax() for votes in (preds > 0.5).astype(int).T)
