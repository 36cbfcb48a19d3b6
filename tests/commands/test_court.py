from tests.court.conftest import SMALL


def test_two_scripted_players_try_each_case(cli, tmp_path):
    (tmp_path / "goose.yaml").write_text(SMALL)
    rows = cli("court --case goose.yaml --cases 2 --seed 7 --json").json
    assert rows == [
        {"case": case, "player": player, "correct": True}
        for case in (7, 8)
        for player in ("careful", "leading")
    ]
    assert cli("status --json").json == []


def test_json_needs_cases(cli):
    assert "go with --cases" in cli("court --json").err
