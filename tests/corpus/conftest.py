import pytest

import spacy_featlex as fl
from spacy_featlex.corpus import Columns


@pytest.fixture
def read(tmp_path):
    def read(content, name="r.csv", **columns):
        (tmp_path / name).write_text(content, "utf-8")
        return list(fl.read_reviews(tmp_path / name, columns=Columns(**columns)))

    return read
