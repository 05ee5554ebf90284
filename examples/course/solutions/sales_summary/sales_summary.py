import pandas as pd


def sales_summary(by, least):
    sales = pd.read_csv("sales.csv")
    return sales[sales["amount"] >= least].groupby(by)["amount"].agg(mean="mean", n="size")
