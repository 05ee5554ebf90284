import pandas as pd


def sales_summary(by: str, least: int) -> pd.DataFrame:
    raise NotImplementedError
