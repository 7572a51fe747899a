"""Runs an open model on the CPU. This is a script for the engine's own interpreter.

It reads one JSON request a line and prints one answer a line, in the order they finish. All open
requests share each forward pass. Each keeps its own keys and values, because on a CPU the padded
batches of `generate` spend most of their time copying them.
"""

import json
import os
import queue
import sys
import threading
import time
from dataclasses import dataclass, field
from typing import Any

import torch
import transformers

BATCH = 32
CACHE_TOKENS = 40_000
LEAST_ROOM = 64


@dataclass
class Sequence:
    request: dict[str, Any]
    prompt: list[int]
    room: int
    chance: Any
    started: float = field(default_factory=time.monotonic)
    output: list[int] = field(default_factory=list)
    cache: dict[int, Any] = field(default_factory=dict)

    @property
    def fresh(self) -> list[int]:
        """The tokens that the model has not seen yet."""
        return self.output[-1:] or self.prompt

    @property
    def length(self) -> int:
        return len(self.prompt) + len(self.output)


class Engine:
    def __init__(self, repository: str) -> None:
        self._step: list[Sequence] = []
        transformers.AttentionInterface.register("ragged", self._attend)
        has_bfloat16 = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
        self.dtype = torch.bfloat16 if has_bfloat16 else torch.float32
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(repository)
        self.model = transformers.AutoModelForCausalLM.from_pretrained(
            repository, dtype=self.dtype, attn_implementation="ragged"
        )
        config = self.model.config
        kinds = set(getattr(config, "layer_types", None) or ["full_attention"])
        if kinds != {"full_attention"} or not self.model._supports_attention_backend:
            raise ValueError("it has layers that this engine lacks; serve it and use openai-chat:")
        self.context = getattr(config, "sliding_window", None) or config.max_position_embeddings
        ends = self.model.generation_config.eos_token_id
        self.ends = {self.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}

    def admit(self, request: dict[str, Any]) -> Sequence | None:
        if self.tokenizer.chat_template:
            text = self.tokenizer.apply_chat_template(
                request["messages"], add_generation_prompt=True, tokenize=False
            )
        else:
            text = "".join(f"{message['content']}\n\n" for message in request["messages"])
        prompt = self.tokenizer.encode(text, add_special_tokens=False)
        room = min(request["max_tokens"], self.context - len(prompt))
        if room < min(request["max_tokens"], LEAST_ROOM):
            said = f"{len(prompt):,} tokens, for a context of {self.context:,}"
            answer({"id": request["id"], "too_long": said})
            return None
        return Sequence(request, prompt, room, torch.Generator().manual_seed(request["seed"]))

    def advance(self, sequences: list[Sequence]) -> None:
        """Add one token to each."""
        self._step = sequences
        tokens = [token for each in sequences for token in each.fresh]
        places = [
            at for each in sequences for at in range(each.length - len(each.fresh), each.length)
        ]
        logits = self.model(
            input_ids=torch.tensor([tokens]),
            position_ids=torch.tensor([places]),
            logits_to_keep=torch.tensor([len(each.fresh) for each in sequences]).cumsum(0) - 1,
            use_cache=False,
        ).logits[0]
        best = logits.float().topk(50)
        for each, scores, choices in zip(sequences, best.values, best.indices, strict=True):
            chances = (scores / max(each.request["temperature"], 1e-4)).softmax(0)
            each.output.append(int(choices[torch.multinomial(chances, 1, generator=each.chance)]))

    def conclude(self, each: Sequence) -> bool:
        ended = each.output[-1] in self.ends
        if not ended and len(each.output) < each.room:
            return False
        provenance = {
            "revision": getattr(self.model.config, "_commit_hash", None) or "",
            "dtype": str(self.dtype),
            "temperature": str(each.request["temperature"]),
            "max_tokens": str(each.room),
        }
        reply = {
            "text": self.tokenizer.decode(each.output[: -1 if ended else None]),
            "finish": "stop" if ended else "length",
            "prompt_tokens": len(each.prompt),
            "completion_tokens": len(each.output),
            "api_ms": round((time.monotonic() - each.started) * 1000),
            "provenance": provenance,
        }
        answer({"id": each.request["id"], "reply": reply})
        return True

    def _attend(
        self,
        module: Any,
        query: Any,
        key: Any,
        value: Any,
        mask: Any,
        scaling: float | None = None,
        **_: Any,
    ) -> tuple[Any, None]:
        queries = query.float()  # on a CPU, attention is quicker in float32
        parts, start = [], 0
        _, heads, _count, width = key.shape
        for each in self._step:
            count, length = len(each.fresh), each.length
            if module.layer_idx not in each.cache:
                shape = 2, 1, heads, length + each.room, width
                each.cache[module.layer_idx] = torch.empty(shape).unbind()
            keys, values = each.cache[module.layer_idx]
            keys[:, :, length - count : length] = key[:, :, start : start + count]
            values[:, :, length - count : length] = value[:, :, start : start + count]
            asked = queries[:, :, start : start + count]
            # For one new token, the heads that share keys are folded together, to read them once.
            part = torch.nn.functional.scaled_dot_product_attention(
                asked if count > 1 else asked.reshape(1, heads, -1, width),
                keys[:, :, :length],
                values[:, :, :length],
                is_causal=count > 1,
                scale=scaling,
                enable_gqa=True,
            )
            parts.append(part.reshape(asked.shape))
            start += count
        return torch.cat(parts, dim=2).transpose(1, 2).contiguous().to(query.dtype), None


def answer(message: dict[str, Any]) -> None:
    print(json.dumps(message), flush=True)


def listen(requests: "queue.SimpleQueue[dict[str, Any]]") -> None:
    for line in sys.stdin:
        requests.put(json.loads(line))
    os._exit(0)  # langtax has gone


def main() -> None:
    requests: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
    threading.Thread(target=listen, args=[requests], daemon=True).start()
    transformers.logging.set_verbosity_error()
    engine = Engine(sys.argv[1])
    running: list[Sequence] = []
    with torch.inference_mode():
        while True:
            has_room = len(running) < BATCH and sum(each.length for each in running) < CACHE_TOKENS
            if has_room and not (running and requests.empty()):
                step = list(filter(None, [engine.admit(requests.get())]))
            else:
                step, running = running, []
            if step:
                engine.advance(step)
                running += [each for each in step if not engine.conclude(each)]


if __name__ == "__main__":
    main()
