from dejawiki_workers.delivery.relay import STREAM, Relay
from dejawiki_workers.delivery.tasks import queue_for


def test_edits_that_come_while_a_task_waits_share_the_next(redis_server):
    redis, relay, queue = redis_server.client, Relay(redis_server.url), queue_for(bulk=False)
    for page_id in range(1, 5):
        redis.xadd(STREAM, {"page": page_id, "bulk": 0})
        relay.forward_events()
    assert (redis.llen(queue), redis.xlen(STREAM)) == (1, 3)
    redis.rpop(queue)
    relay.forward_events()
    assert (redis.llen(queue), redis.xlen(STREAM)) == (1, 0)
