"""Writing a long list lets other calls through, and stops when its caller has gone."""

import pytest

from caipan_service.games.codecs import CODECS
from caipan_service.referee.caller import LocalCaller
from caipan_service.referee.failure import Failure
from caipan_service.referee.methods import methods
from caipan_service.referee.rpcs import Referee
from tests.service.server import abuse
from tests.support.callers import Gone


@pytest.mark.parametrize(
    ("game", "analysis"), [("doudizhu", abuse.wild_analysis), ("gouji", abuse.whole_deck_analysis)]
)
def test_a_long_analysis_stops_when_its_caller_has_gone(game, analysis):
    analyze, (_, request) = methods(Referee(CODECS[game]))["Analyze"], analysis()
    assert (
        len(CODECS[game].messages.AnalyzeResponse.FromString(analyze(request, LocalCaller())).legal_actions)
        > 1000
    )
    with pytest.raises(Failure, match="cancelled"):
        analyze(request, Gone())
