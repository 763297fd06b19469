"""The table page's wake lock, in real Chromium. A headless one has no screen to hold, so the lock is simulated."""

from bench.harness.running import RunningHost
from tests.test_page import DEALER, TYPED, chromium, open_table, page, pytestmark  # noqa: F401

LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  locks.push({ released: false, async release() { this.released = true; } });
  return locks.at(-1);
};"""


def test_the_screen_is_held_for_as_long_as_the_host_is_there(page):  # noqa: F811
    page.add_init_script(LOCKS)
    with RunningHost(*DEALER, *TYPED) as host:
        open_table(page, host)
        assert page.evaluate("locks.map(lock => lock.released)") == [False]
        page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
        assert page.evaluate("locks.map(lock => lock.released)") == [True, False]
        host.kill()
        page.wait_for_selector("body[data-status=gone]")
        assert page.evaluate("locks.map(lock => lock.released)") == [True, True]
