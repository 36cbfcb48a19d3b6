"""A language model plays Marta, who keeps a cafe, with memgraph as her memory.

    python examples/character.py gpt-4o-mini                            # any model of `llm`
    python examples/character.py HuggingFaceTB/SmolLM2-360M-Instruct    # or one from Hugging Face

Type what you say to her. An empty line lets a week pass, and Ctrl-D ends the talk.
"""

import sys
from collections.abc import Callable
from pathlib import Path

from memgraph.engine import Store
from memgraph.loaders import import_logs, load_parameters
from memgraph.server import open_store
from memgraph.stories import reminisce

ROLE = "You are Marta, who keeps a cafe. Answer in one sentence, and only from what you remember."


def chat_model(name: str) -> Callable[[str], str]:
    if "/" not in name:
        import llm

        return lambda prompt: llm.get_model(name).prompt(prompt, system=ROLE).text()
    from transformers import pipeline

    chat, role = pipeline("text-generation", name), {"role": "system", "content": ROLE}
    return lambda prompt: chat(
        [role, {"role": "user", "content": prompt}], max_new_tokens=60, do_sample=False
    )[0]["generated_text"][-1]["content"]


def play(store: Store, model: Callable[[str], str]) -> None:
    log = Path(__file__).with_name("cafe.jsonl")
    import_logs(store, log, agent="Marta", parameters=load_parameters("human"))
    marta = store.memory("Marta")
    marta.consolidate(14)
    for line in map(str.strip, sys.stdin):
        today = marta.status().slept_through + 1
        if not line:
            marta.consolidate(today + 6)
            continue
        memories = reminisce(marta, line, budget=300)
        answer = model(f"You remember:\n{memories}\n\nA customer asks: {line}")
        print("Marta:", answer, flush=True)
        marta.record(text=line, speaker="a customer", day=today, location="cafe")


if __name__ == "__main__":
    with open_store() as opened:
        play(opened, chat_model(sys.argv[1]))
