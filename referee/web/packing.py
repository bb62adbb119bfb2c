"""Finishing a reply: its body is made in full, and its length stated, before any of it is sent."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import chain

from referee.web.patience import let_others_in
from referee.wire.exchange import Reply

_PIECE = 256 * 1024


def whole(reply: Reply) -> Reply:
    body = b"".join(reply.pieces)
    return _finished(reply, [body], len(body))


def packed(reply: Reply) -> Reply:
    """A long body might not fit in a worker, so it is unpacked only as fast as it is read."""
    stretches = _stretches(reply.pieces)
    if len(first := next(stretches)) < _PIECE:
        return _finished(reply, [first], len(first))
    packer, data, length = zlib.compressobj(zlib.Z_BEST_SPEED), bytearray(), 0
    for stretch in chain([first], stretches):
        data += packer.compress(stretch)
        length += len(stretch)
    data += packer.flush()
    return _finished(reply, _unpacking(data), length)


def _stretches(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Only the last is shorter than `_PIECE`."""
    stretch = bytearray()
    for piece in pieces:
        stretch += piece
        if len(stretch) >= _PIECE:
            yield bytes(stretch)
            stretch.clear()
    yield bytes(stretch)


def _finished(reply: Reply, pieces: Iterable[bytes], length: int) -> Reply:
    return Reply(reply.status, [*reply.headers, ("Content-Length", str(length))], pieces)


def _unpacking(data: bytearray) -> Iterator[bytes]:
    unpacker = zlib.decompressobj()
    for start in range(0, len(data), _PIECE):  # In parts, since each call copies what is left.
        rest = bytes(data[start : start + _PIECE])
        while piece := unpacker.decompress(rest, _PIECE):
            yield piece
            rest = unpacker.unconsumed_tail
            let_others_in()
