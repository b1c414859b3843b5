"""Opens a model so that the same input always gives the same output."""

from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

Floats = NDArray[np.floating[Any]]


def open_model(path: Path) -> onnxruntime.InferenceSession:
    """It runs on the caller's thread alone. Give it one sequence at a time: int8 output depends on batch mates."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # a plan is kept for each input length, which grows without bound
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def open_tokenizer(path: Path) -> Tokenizer:
    """Special tokens that a writer types, such as "</s>", stay text."""
    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True
    return tokenizer
