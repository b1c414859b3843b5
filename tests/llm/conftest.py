import pytest
from scripted_llm import ScriptedLlm


@pytest.fixture(scope="module")
def llm():
    with ScriptedLlm() as server:
        yield server
