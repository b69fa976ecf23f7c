"""Loading the embedding model once, and running it on ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np

from surebrief import ConfigurationError, Floats
from surebrief.cores import available_cores

HUB_MODEL = "Xenova/all-MiniLM-L6-v2"
FOLDER_VARIABLE = "SUREBRIEF_DEEP_MODEL"
_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
_TOKENIZER = "tokenizer.json"
_MOST_TOKENS = 96
_MOST_CHARACTERS = 2_000


class Encoder:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        settings = onnxruntime.SessionOptions()
        # Texts are spread over the cores instead, which scales better.
        settings.intra_op_num_threads = settings.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(weights, settings, providers=["CPUExecutionProvider"])
        self._inputs = {each.name for each in self._session.get_inputs()}
        editable = Tokenizer.from_file(str(tokenizer))
        editable.truncation, editable.padding = Truncation(max_length=_MOST_TOKENS), None
        self._tokenizer = editable.compile()

    def encode(self, texts: Sequence[str]) -> list[Floats]:
        """A vector for each token of each text. Texts go singly: a batch changes a quantized model's results."""
        with ThreadPoolExecutor(1 if os.environ.get("OMP_NUM_THREADS") == "1" else available_cores()) as pool:
            return list(pool.map(self._encode, texts))

    def _encode(self, text: str) -> Floats:
        printable = text[:_MOST_CHARACTERS].encode(errors="replace").decode()
        ids = np.array([self._tokenizer.encode(printable).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return self._session.run(None, {name: given[name] for name in self._inputs})[0][0]


def require_extra() -> None:
    from importlib.util import find_spec

    if not all(map(find_spec, ("onnxruntime", "tokenizers", "huggingface_hub"))):
        raise ConfigurationError(
            "The recipe deep needs the 'deep' extra. In Surebrief's folder, run: pip install '.[deep]'"
        )


def load(folder: str | None) -> Encoder:
    """From the folder named here or in the environment, or else from the Hugging Face hub."""
    return _load(folder or os.environ.get(FOLDER_VARIABLE) or None)


@lru_cache(maxsize=2)
def _load(folder: str | None) -> Encoder:
    weights, tokenizer = _find(Path(folder).expanduser()) if folder else (_fetch(_WEIGHTS[0]), _fetch(_TOKENIZER))
    try:
        return Encoder(weights, tokenizer)
    except Exception as error:
        raise ConfigurationError(
            f"The embedding model failed to load: {type(error).__name__}. Is the file whole?"
        ) from error


def _find(folder: Path) -> tuple[Path, Path]:
    weights = next((folder / name for name in _WEIGHTS if (folder / name).is_file()), None)
    if not (weights and (folder / _TOKENIZER).is_file()):
        raise ConfigurationError(
            f"The embedding model's folder must hold {_TOKENIZER} and one of: {', '.join(_WEIGHTS)}."
        )
    return weights, folder / _TOKENIZER


def _fetch(name: str) -> Path:
    """The hub's client shows the progress. It is asked only for what its cache lacks."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(HUB_MODEL, name), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(HUB_MODEL, name))
    except Exception as error:
        raise ConfigurationError(
            f"Cannot download {HUB_MODEL} from the Hugging Face hub ({type(error).__name__})."
            f" Without a connection, put it in a folder and name that in {FOLDER_VARIABLE}."
        ) from error
