from tests.lives import live


def test_a_last_partial_week_does_not_draw_a_daily_goal_to_its_weekdays(store, agent):
    agent(dating_noise=1, forgetting=False)
    memory = live(store, (15, [["dinner"]]))
    guesses = [memory.date(day=9, trial=trial)[0] for trial in range(30)]
    assert len({guess.weekday for guess in guesses}) > 3
    assert all(guess.first_day <= 9 <= guess.last_day for guess in guesses)
    assert memory.date(day=9, trial=3) == [guesses[3]]
