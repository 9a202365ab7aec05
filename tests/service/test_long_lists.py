import pytest
from google.protobuf.message import DecodeError

from caipan.doudizhu import v1 as pb
from caipan_service.limits import MAX_PARSED_ENTRIES
from caipan_service.referee.long_lists import cut_long_lists


def test_only_the_tail_of_an_absurd_list_is_cut():
    view = pb.View(viewer=0, events=[{"seat": 1}] * 50_000, table={"redeals": 2})
    data = pb.HintRequest(view=view, limit=3).SerializeToString() * 2
    whole = pb.HintRequest.FromString(data)
    del whole.view.events[MAX_PARSED_ENTRIES:]
    assert pb.HintRequest.FromString(cut_long_lists(pb.HintRequest.DESCRIPTOR, data)) == whole


def test_a_list_is_cut_inside_a_oneof_and_between_fields_of_any_length():
    steps = [{"seat": n % 3, "action": {"ranks": [3] * (n % 40)}} for n in range(MAX_PARSED_ENTRIES + 99)]
    call = pb.Call(replay={"record": {"steps": steps}, "step": 2})
    data = call.SerializeToString()
    del call.replay.record.steps[MAX_PARSED_ENTRIES:]
    assert pb.Call.FromString(cut_long_lists(pb.Call.DESCRIPTOR, data)) == call
    for spoilt in (data[:-1], data + pb.Call(deal={}).SerializeToString()):
        with pytest.raises(DecodeError):
            cut_long_lists(pb.Call.DESCRIPTOR, spoilt)
