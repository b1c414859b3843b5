"""Where the downloaded models live. `bandwise setup` puts them there."""

from pathlib import Path

from bandwise_common.settings import Settings


def spacy_model_dir() -> Path:
    return Settings().cache_dir / "spacy/site-packages/en_core_web_sm/en_core_web_sm-3.8.0"


def sentence_encoder_dir() -> Path:
    return Settings().cache_dir / "minilm"
