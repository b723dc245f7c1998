import threading

import pytest

from dejawiki_search.embedded.sharing import shared_map

PATIENCE = 20


def test_results_keep_their_order_whichever_thread_made_them():
    both = threading.Barrier(2, timeout=PATIENCE)

    def doubled(number):
        both.wait()
        return 2 * number

    assert shared_map(doubled, range(10)) == list(range(0, 20, 2))


def test_a_failure_in_the_helper_reaches_the_caller():
    both, caller = threading.Barrier(2, timeout=PATIENCE), threading.current_thread()

    def failing(_):
        both.wait()
        if threading.current_thread() is not caller:
            raise ValueError("damaged")

    with pytest.raises(ValueError, match="damaged"):
        shared_map(failing, range(2))


def test_a_caller_does_not_wait_for_a_helper_that_is_busy():
    started, finished = threading.Barrier(3, timeout=PATIENCE), threading.Barrier(3, timeout=PATIENCE)

    def held(_):
        started.wait()
        finished.wait()

    other = threading.Thread(target=shared_map, args=(held, range(2)))
    other.start()
    started.wait()
    assert shared_map(str, range(3)) == ["0", "1", "2"]
    finished.wait()
    other.join()
