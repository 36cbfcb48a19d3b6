import pytest

from memgraph.engine import InputError
from memgraph.tulving import flaws, load_published, tabulate

HEADER = "'tbrword','result','fp','cue','response','cue_type','duration'\n"


def column(tables, task, delay):
    cells = (cell for cell in tables.cells if (cell.task, cell.delay) == (task, delay))
    return [(cell.positives, cell.trials) for cell in cells]


def test_the_papers_files_give_their_own_counts(shared_data):
    tables = tabulate(load_published(shared_data / "tulving" / "output"))
    assert column(tables, "familiarity", "immediate") == [(80, 80), (0, 80), (0, 80), (0, 80)]
    assert column(tables, "familiarity", "delayed") == [(40, 80), (37, 80), (38, 80), (33, 80)]
    assert column(tables, "identification", "immediate") == [(57, 79), (52, 75), (43, 80), (11, 80)]
    assert column(tables, "identification", "delayed") == [(0, 96), (38, 96), (1, 96), (0, 96)]
    assert [(cell.targets, cell.trials) for cell in tables.ordinal] == [(14, 60), (0, 60)]


def test_careful_scoring_changes_identification_only(shared_data, papers_materials):
    tables = tabulate(load_published(shared_data / "tulving" / "output", papers_materials))
    assert column(tables, "familiarity", "immediate") == [(80, 80), (0, 80), (0, 80), (0, 80)]
    assert column(tables, "familiarity", "delayed") == [(40, 80), (37, 80), (38, 80), (33, 80)]
    assert column(tables, "identification", "immediate") == [(36, 78), (26, 75), (1, 79), (5, 80)]
    assert column(tables, "identification", "delayed") == [(3, 96), (42, 96), (5, 96), (1, 96)]
    assert [(cell.targets, cell.trials) for cell in tables.ordinal] == [(14, 60), (0, 60)]


def test_the_papers_cue_tables_are_read_and_their_flaws_found(papers_materials):
    assert (len(papers_materials.words), len(papers_materials.unrelated)) == (48, 16)
    found = flaws(papers_materials)
    assert sum("does not rhyme" in flaw for flaw in found) == 13
    assert sum("2 different cues" in flaw for flaw in found) == 2


def test_rows_with_unescaped_quotes_are_read_with_either_scoring(tmp_path, materials):
    (tmp_path / "merge_reca_imm_session_1.csv").write_text(
        HEADER
        + "'king',1,1,'king',' I'd say,well,that \"king\" isn't there.','copy',1.0\n"
        + "'bread',0,0,'butter',' It's \"bread\".','ncaw',2.5\n"
    )
    assert [trial.is_target for trial in load_published(tmp_path)] == [True, False]
    assert [trial.is_target for trial in load_published(tmp_path, materials)] == [False, True]


def test_other_files_and_other_materials_are_refused(tmp_path, materials):
    with pytest.raises(InputError, match="has no result files"):
        load_published(tmp_path)
    file = tmp_path / "merge_reco_del_session_1.csv"
    file.write_text(HEADER + "'yak',1,1,'yak',' Yes','copy',1.0\n")
    with pytest.raises(InputError, match='"yak" is not in the cue tables'):
        load_published(tmp_path, materials)
    file.write_text(HEADER + "yak,1,1\n")
    with pytest.raises(InputError, match=r"session_1\.csv, line 2: this is no row"):
        load_published(tmp_path)
