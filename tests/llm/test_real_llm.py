"""`make test-llm`: the whole path against llama.cpp and SmolLM2, which speaks the protocol well and judges badly."""

import json
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from bandwise_cli.launcher.child import Child, free_port, stop
from bandwise_cli.provision import conda_install, fetched
from bandwise_common.settings import Settings
from support import EXAMPLES, bands, eventually, warnings

from benchmarks.stacks import client_of, scratch_stack

pytestmark = [pytest.mark.real_llm, pytest.mark.timeout(1800)]
MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
LAYER_TENSORS = {"q_proj": "num_attention_heads", "k_proj": "num_key_value_heads"}


def convert(folder):
    """From safetensors to GGUF, in eight bits."""
    import gguf
    import ml_dtypes  # noqa: F401 (gives numpy bfloat16)
    from huggingface_hub import hf_hub_download
    from safetensors.numpy import load_file

    def read(name):
        return json.loads(Path(hf_hub_download(MODEL, name)).read_text(encoding="utf-8"))

    config, tokenizer = read("config.json"), read("tokenizer.json")
    folder.mkdir()
    writer = gguf.GGUFWriter(folder / "model.gguf", "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(read("tokenizer_config.json")["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in load_file(hf_hub_download(MODEL, "model.safetensors")).items():
        weights = tensor.astype("float32")
        if heads := config.get(LAYER_TENSORS.get(name.split(".")[-2])):  # llama.cpp pairs rotary dimensions otherwise
            weights = weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, (".weight",)), gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    settings, port = Settings(), free_port()
    build = "llama.cpp[build=cpu*]" if sys.platform == "linux" else "llama.cpp"
    program = fetched(settings.cache_dir / "llama-cpp", "llama.cpp", lambda to: conda_install(settings, to, build))
    model = fetched(settings.cache_dir / "smollm2", MODEL, convert)
    command = [program / "bin/llama-server", "-m", model / "model.gguf", "--port", str(port), "-c", "16384", "-np", "4"]
    server = Child("llama", command, tmp_path_factory.mktemp("llama") / "llama.log", port)

    def healthy():
        assert server.alive, server.last_words()
        try:
            return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
        except httpx.TransportError:
            return False

    server.start()
    try:
        eventually(healthy)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        stop([server])


def test_a_real_and_bad_llm_goes_the_whole_way_and_cannot_spoil_the_report(endpoint, mark):
    example = EXAMPLES["band4_opinion"]
    with scratch_stack(llm_base_url=endpoint, llm_model="smollm2", llm_timeout=600, llm_max_tokens=500) as stack:
        doctor = [Path(sys.executable).with_name("bandwise"), "doctor"]
        checked = subprocess.run(doctor, env=stack.environment, cwd=stack.folder.path, capture_output=True, text=True)
        result = client_of(stack).assess(**example)
    local, report = mark(**example), result["report"]
    print(
        checked.stdout, bands(local), bands(result), result["agents"], report["llm_usage"], warnings(result), sep="\n"
    )
    assert "LLM: smollm2 answered" in checked.stdout
    assert result["status"] == "complete" and report["llm_usage"]["output_tokens"] > 0
    assert all(abs(after - before) <= 1 for before, after in zip(bands(local), bands(result), strict=True))
    assert all(result["essay"][h["start"] : h["end"]] == h["text"] for h in report["highlights"])
    assert ("llm_failed" in warnings(result)) == any(agent["engine"] == "local" for agent in result["agents"].values())
