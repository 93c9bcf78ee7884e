import time


def eventually(attempt, seconds=60):
    """The first outcome of `attempt` that is true."""
    give_up_at = time.monotonic() + seconds
    while not (outcome := attempt()):
        assert time.monotonic() < give_up_at, f"It did not happen within {seconds} seconds."
        time.sleep(0.02)
    return outcome
