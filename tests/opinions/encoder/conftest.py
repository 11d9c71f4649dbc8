import pytest
from helpers import encoder_pipeline


@pytest.fixture(scope="package")
def nlp():
    return encoder_pipeline()
