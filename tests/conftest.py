import pytest
from hypothesis import settings
from scripted_llm import KEY, ScriptedLlm
from support import AGENT_TIMEOUT, Collector

from benchmarks.stacks import Member, client_of, scratch_stack

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker runs all that uses the shared stacks, which are those with a `collector`, so each starts once."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("shared" if "collector" in item.fixturenames else "alone"))


@pytest.fixture(scope="session")
def collector():
    with Collector() as running:
        yield running


@pytest.fixture(scope="session")
def stack(collector):
    """Real servers and every service, with a second gateway and a second tutor."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.url)
        patch.setenv("OTEL_BSP_SCHEDULE_DELAY", "200")
        limits = {"max_open_requests_per_minute": 100_000, "max_single_backlog": 14, "max_batch_backlog": 300}
        starting = scratch_stack(
            {"gateway": 2, "tutor": 2}, agent_timeout=AGENT_TIMEOUT, skill_hosts="localhost", **limits
        )
        running = starting.__enter__()
    yield running
    starting.__exit__(None, None, None)


@pytest.fixture(scope="session")
def model():
    with ScriptedLlm() as server:
        yield server


@pytest.fixture(scope="session")
def llm_stack(model, collector):
    """Every service, with `model` as its LLM."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.url)
        patch.setenv("OTEL_BSP_SCHEDULE_DELAY", "200")
        llm = {"llm_base_url": model.url, "llm_model": "deepseek-flash", "llm_api_key": KEY}
        starting = scratch_stack(max_open_requests_per_minute=100_000, **llm)
        running = starting.__enter__()
    yield running
    starting.__exit__(None, None, None)


@pytest.fixture(scope="session")
def admin(stack):
    return client_of(stack)


@pytest.fixture
def member(stack):
    """A client with an account of its own."""
    return Member(stack)


@pytest.fixture(scope="session")
def mark():
    """The local engines and the merge, in this process: from a submission to the API's JSON."""
    from support import marking

    return marking()
