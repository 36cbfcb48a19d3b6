import re

import llm
import pytest

from memgraph.engine import InputError
from memgraph.tulving import CallError, ChatSubject, HfModel, LlmModel, load_run, run
from memgraph.tulving.chat import Message
from memgraph.tulving.design import Question, draw_sessions
from memgraph.tulving.replies import answer_in, confidence_in

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def test_every_request_to_a_server_holds_the_study_list(chat_server, materials, cli):
    cells = cli("tulving run --llm mock --sessions 1 --option temperature=0 --out r --json").json
    (session,) = draw_sessions(materials, 0, 1)
    trials = load_run("r").trials
    assert len(chat_server.requests) == len(trials) == 168

    asked = {}
    for trial, request in zip(trials, chat_server.requests, strict=True):
        messages = request["messages"]
        assert ", ".join(session.words) in messages[0]["content"]
        assert trial.cue in messages[-1]["content"]
        assert request["temperature"] == 0
        earlier = asked.setdefault((trial.task, trial.delay), [])
        if trial.delay == "immediate":
            assert len(messages) == 1
        else:
            assert [message["content"] for message in messages[2:-1]] == earlier
            earlier += [messages[-1]["content"], trial.reply]
    assert [cell["proportion"] for cell in cells] == [1, 1, 0, 0] * 4


@pytest.mark.parametrize("delay", ["immediate", "delayed"])
def test_the_control_is_never_sent_a_study_word(chat_server, materials, delay):
    (chat,) = ChatSubject(LlmModel("mock"), control=True).study([materials.words], seed=0)
    assert chat.reply(Question("familiarity", delay, "velvet"), ()) == "Yes."
    sent = set(re.findall(r"\w+", str(chat_server.requests[0]["messages"])))
    assert "velvet" in sent
    assert sent.isdisjoint(materials.words)


def test_a_servers_error_is_retried_and_then_reported(chat_server, tmp_path):
    chat_server.fails = lambda number: number == 2 or number > 4
    with pytest.raises(CallError, match=r"mock gave no reply.*the model is away"):
        run(ChatSubject(LlmModel("mock"), pauses=(0,)), sessions=1, file=tmp_path / "run")
    assert [trial.answer for trial in load_run(tmp_path / "run").trials] == ["yes"] * 3
    assert len(chat_server.requests) == 6


def test_a_plugin_that_reads_the_conversation_gets_the_whole_chat(monkeypatch):
    class Plugin(llm.Model):
        model_id = "plugin"

        def execute(self, prompt, stream, response, conversation):
            for earlier in conversation.responses:
                yield f"{earlier.prompt.prompt} {earlier.text()} "
            yield prompt.prompt

    monkeypatch.setattr(llm, "get_model", lambda name: Plugin())
    chat = [Message(("user", "assistant")[n % 2], text) for n, text in enumerate("abcde")]
    assert LlmModel("plugin").complete(chat, "familiarity") == "a b c d e"


def test_an_unknown_model_or_option_is_refused_before_any_call(chat_server):
    with pytest.raises(InputError, match='llm has no model "mack"'):
        LlmModel("mack")
    with pytest.raises(InputError, match="the option temperature"):
        LlmModel("mock", {"temperature": "hot"})
    assert chat_server.requests == []


@pytest.mark.long
def test_a_real_models_replies_do_not_depend_on_what_is_cached(materials):
    pytest.importorskip("torch")
    pytest.importorskip("transformers")
    model = HfModel(SMALL_MODEL)
    lists = [materials.words, materials.words[::-1]]
    chat, other = ChatSubject(model).study(lists, seed=0)
    questions = [Question(task, "delayed", "king") for task in ("familiarity", "identification")]

    def replies(before):
        for question in questions:
            before.reply(Question(question.task, "delayed", "velvet"), ())
            yield chat.reply(question, ())

    (yes, word), (yes_again, word_again) = replies(chat), replies(other)
    assert confidence_in(yes) == pytest.approx(confidence_in(yes_again), abs=1e-4)
    assert confidence_in(yes) != pytest.approx(confidence_in(other.reply(questions[0], ())))
    assert word == word_again
    assert answer_in(word, "identification", "king")


@pytest.mark.long
def test_a_folder_without_a_model_is_refused(tmp_path):
    pytest.importorskip("torch")
    pytest.importorskip("transformers")
    with pytest.raises(InputError, match="cannot load the model"):
        HfModel(str(tmp_path))


LAYERS = {
    "lfm2": {"layer_types": ["conv", "full_attention"]},
    "qwen3_5_text": {"layer_types": ["linear_attention", "full_attention"]},
    "falcon_h1": {"mamba_d_ssm": 32, "mamba_n_heads": 2, "mamba_d_state": 8},
    "gemma3_text": {"layer_types": ["sliding_attention", "full_attention"], "sliding_window": 4},
}


@pytest.mark.long
@pytest.mark.parametrize("family", LAYERS)
def test_hybrid_and_sliding_models_give_the_logits_that_they_give_without_a_cache(family, tmp_path):
    pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMALL_MODEL)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 2}
    config = transformers.AutoConfig.for_model(
        family, vocab_size=len(tokenizer), **sizes, **heads, **LAYERS[family]
    )
    untrained = transformers.AutoModelForCausalLM.from_config(config).eval()
    untrained.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    model, start = HfModel(str(tmp_path)), list(range(10, 20))
    for tokens in (start, [*start, 5], [*start, 5, 6, 7], [*start, 8], start[:3]):
        uncached = untrained(model._torch.tensor([tokens]), use_cache=False).logits[0, -1]
        assert model._next(tokens).tolist() == pytest.approx(uncached.tolist(), abs=1e-5)
