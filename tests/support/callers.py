"""A caller that no longer waits for its answer."""

from caipan_service.referee.caller import LocalCaller


class Gone(LocalCaller):
    def is_active(self):
        return False
