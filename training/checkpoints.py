"""The optimisation loop that both encoders share. It resumes from its last checkpoint."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

CHECKPOINT_SECONDS = 300
WARM_UP_STEPS = 80


def optimise(
    model: torch.nn.Module,
    groups: list[dict[str, object]],
    batches: Sequence[Callable[[], torch.Tensor]],
    checkpoint: Path,
    *,
    final_rate: float = 0.0,
) -> None:
    """Take one step on each batch's loss, while the learning rates fall linearly to `final_rate` of their own."""
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, betas=(0.9, 0.98), fused=True)
    peaks = [group["lr"] for group in optimiser.param_groups]
    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint)
        model.load_state_dict(state["model"])
        optimiser.load_state_dict(state["optimiser"])
        done = state["done"]
    saved_at, losses = time.monotonic(), []
    model.train()
    for step in range(done + 1, len(batches) + 1):
        share = min(step / WARM_UP_STEPS, 1 - (1 - final_rate) * (step - 1) / len(batches))
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * share
        with torch.autocast("cpu", torch.bfloat16):
            loss = batches[step - 1]()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 50 == 0:
            print(f"{checkpoint.stem}: step {step} of {len(batches)}, loss {sum(losses[-50:]) / len(losses[-50:]):.4f}")
        if step == len(batches) or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
            unfinished = checkpoint.with_suffix(".part")
            torch.save({"model": model.state_dict(), "optimiser": optimiser.state_dict(), "done": step}, unfinished)
            unfinished.replace(checkpoint)
            saved_at = time.monotonic()
    model.eval()
