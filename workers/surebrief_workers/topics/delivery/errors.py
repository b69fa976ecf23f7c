"""Why a delivery did not arrive."""

from surebrief import SurebriefError


class Undelivered(SurebriefError):
    """Its message is shown to the tenant, so it names no secret and none of the operator's hosts."""

    def __init__(self, message: str, is_final: bool = False, retry_after: float = 0) -> None:
        super().__init__(message)
        self.is_final, self.retry_after = is_final, retry_after


class Gone(Undelivered):
    """The receiver wants no more."""

    def __init__(self, message: str) -> None:
        super().__init__(message, is_final=True)
