"""Looking behind the screens of an open site."""

import time
from base64 import b64decode, b64encode
from io import BytesIO

from openpyxl import Workbook

# Calls the page's connection.js, in whichever release the page has loaded.
CONNECTION = """async (name, ...values) => {
    const start = document.querySelector("[src$='start.js']").src;
    await import(start);
    return (await import(new URL("../../static/js/referee/connection.js", start)))[name](...values);
}"""

_EXCHANGE = """async ([address, body, headers]) => {
    const start = document.querySelector("[src$='start.js']").src;
    const { sendToWorker } = await import(new URL("transport.js", start));
    const post = body === null ? {} : { method: "POST", body: Uint8Array.fromBase64(body) };
    const reply = await sendToWorker(address, { ...post, headers });
    return [reply.status, Object.fromEntries(reply.headers), (await reply.body.bytes()).toBase64()];
}"""


def exchange(page, address, body=None, headers=None):
    """The status, headers and bytes that the site's referee answers with."""
    sent = None if body is None else b64encode(body).decode()
    status, headers, answer = page.evaluate(_EXCHANGE, [address, sent, headers or {}])
    return status, headers, b64decode(answer)


def connection(page, *call):
    return page.evaluate(f"(call) => ({CONNECTION})(...call)", list(call))


def eventually(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)


def wait_until_stored(page):
    eventually(lambda: connection(page, "worksOffline"))


def workbook():
    """Two rounds, after which Ann has 17, Bob 18, Cat 32 and Dan 21."""
    book, saved = Workbook(), BytesIO()
    for line in ("Round", "Ann", "Bob", "Cat", "Dan"), (1, 12, 0, 23, 7), (2, 5, 18, 9, 14):
        book.active.append(line)
    book.save(saved)
    return saved.getvalue()
