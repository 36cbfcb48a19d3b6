"""Scripted language models."""

import re

from memgraph.tulving import CallError


class Reader:
    """Answers without fault from the list in its chat, and fails from some call on."""

    description = {"name": "reader"}  # noqa: RUF012

    def __init__(self, fails=lambda number: False):
        self.chats, self.fails = [], fails

    def complete(self, messages, task):
        self.chats.append(list(messages))
        if self.fails(len(self.chats)):
            raise CallError("no reply")
        shown = re.search(r"list of words: (.*?)\.", messages[0].content)
        words = shown[1].split(", ") if shown else []
        cue = re.search(r'"(\w+)"', messages[-1].content)
        if task == "familiarity":
            return "Yes." if cue[1] in words else "No."
        if task == "ordering":
            return f'It is "{words[0]}".' if words else "I have no list, sorry."
        return cue[1] if cue[1] in words else "None."
