"""`dejawiki doctor` against a real chain, broken one link at a time."""

from dataclasses import replace

import pytest

from dejawiki_service.doctor import Doctor
from tests.servers.dejawiki_processes import Service, run_dejawiki
from tests.servers.process import HOST, free_port, wait_for

NOWHERE = f"{HOST}:{free_port()}"


def faults(chain, **settings):
    findings = Doctor(replace(chain.settings, **settings)).examine()
    return {link: detail for link, state, detail in findings if state == "broken"}


def ready(chain):
    wait_for(lambda: chain.service.http.get("/v1/status").json()["sweep"]["level"], "the first sync")
    return chain


@pytest.fixture(scope="module")
def small(embedded_chain):
    return ready(embedded_chain)


@pytest.fixture(scope="module")
def large(celery_chain):
    return ready(celery_chain)


def test_with_nothing_set_up_it_says_where_to_start(tmp_path):
    done = run_dejawiki("doctor", data=tmp_path / "none", port=free_port())
    assert (done.returncode, done.stderr) == (1, "Error: Broken: Index, Service, Wiki.\n")
    assert "dejawiki serve" in done.stdout and "Set DEJAWIKI_WIKI_URL" in done.stdout
    assert not (tmp_path / "none").exists()


@pytest.mark.parametrize(("size", "links"), [("small", 5), ("large", 8)])
def test_a_sound_chain_passes_and_no_secret_is_shown(request, size, links):
    chain = request.getfixturevalue(size)
    done = chain.run("doctor")
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["ok"] * links, done.stdout
    assert done.returncode == 0
    assert chain.settings.token not in done.stdout and chain.settings.wiki_password not in done.stdout


@pytest.mark.parametrize(
    ("settings", "link", "fix"),
    [
        ({"search_url": f"http://{NOWHERE}"}, "Index", "correct DEJAWIKI_SEARCH_URL"),
        ({"token": None}, "Service", "Set DEJAWIKI_TOKEN"),
        ({"token": "another"}, "Service", "refuses DEJAWIKI_TOKEN"),
        ({"port": free_port()}, "Service", "Start `dejawiki serve`"),
        ({"wiki_url": f"http://{NOWHERE}/api.php"}, "Wiki", "correct DEJAWIKI_WIKI_URL"),
        ({"wiki_password": "a" * 32}, "Wiki", "DEJAWIKI_WIKI_PASSWORD"),
        ({"wiki_user": None}, "Wiki", "CreateBackendAccount"),
    ],
)
def test_one_wrong_setting_gives_one_fix(small, settings, link, fix):
    found = faults(small, **settings)
    assert list(found) == [link] and fix in found[link]


def test_another_program_on_the_port_is_not_taken_for_the_service(small):
    assert "No DejaWiki service" in faults(small, port=small.wiki.port)["Service"]


@pytest.mark.parametrize(
    ("php", "link", "fix"),
    [
        ("$wgDejaWikiToken = 'another';", "Wiki to service", "token is missing or wrong"),
        (f"$wgDejaWikiServiceUrl = 'http://{NOWHERE}';", "Wiki to service", "No DejaWiki service answers"),
        (f"$wgDejaWikiRedisUrl = 'redis://{NOWHERE}';", "Wiki", "Set DEJAWIKI_REDIS_URL"),
    ],
)
def test_a_mistake_in_local_settings_is_found(small, php, link, fix):
    with small.wiki.configured(php):
        found = faults(small)
    assert list(found) == [link] and fix in found[link]


def test_missing_tables_ask_for_the_update_script(small):
    small.wiki.sql("ALTER TABLE dejawiki_settings RENAME TO aside")
    try:
        assert "run.php update" in faults(small)["Wiki"]
    finally:
        small.wiki.sql("ALTER TABLE aside RENAME TO dejawiki_settings")


def test_a_service_that_does_not_follow_the_wiki_is_found(small, tmp_path):
    with Service(tmp_path, data=small.settings.data) as idle:
        assert "DEJAWIKI_WIKI_URL" in faults(small, port=idle.port)["Saved edits"]


@pytest.mark.parametrize(
    ("attempts", "due", "fix"), [(99, "20200101000000", "set aside"), (1, "29990101000000", "has waited")]
)
def test_stuck_changes_are_found(small, attempts, due, fix):
    small.wiki.sql(
        "INSERT INTO dejawiki_pending"
        " (dwp_page, dwp_action, dwp_revision, dwp_parent, dwp_bulk, dwp_timestamp, dwp_attempts, dwp_due)"
        f" VALUES (1, 'touch', 0, 0, 0, '20200101000000', {attempts}, '{due}')"
    )
    try:
        assert fix in faults(small)["Saved edits"]
    finally:
        small.wiki.sql("DELETE FROM dejawiki_pending")


def test_a_crash_in_the_wiki_points_to_its_log(small):
    crash = """$wgHooks['ApiCheckCanExecute'][] = static fn ( $module ) =>
        $module->getModuleName() !== 'dejawikilinks' || throw new LogicException( 'Secret' );"""
    with small.wiki.configured(crash):
        found = faults(small)
    assert "exception log" in found["Wiki"] and "Secret" not in found["Wiki"]
    assert "Secret" in small.wiki.take_errors()


def test_redis_faults_are_told_apart(large):
    assert "Start Redis" in faults(large, redis_url=f"redis://{NOWHERE}")["Redis"]
    with large.wiki.configured(f"$wgDejaWikiRedisUrl = '{large.redis.url[:-1]}1';"):
        assert "another Redis or database" in faults(large)["Wiki to Redis"]
    with large.wiki.configured("$wgDejaWikiRedisUrl = null;"):
        assert "is not set" in faults(large)["Wiki to Redis"]


def test_a_missing_worker_is_found(large):
    large.workers[0].kill()
    found = faults(large)
    assert list(found) == ["Workers"] and "Start `dejawiki worker`" in found["Workers"]
