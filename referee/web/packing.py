"""Long answers. A report and its bytes would not fit in a worker together, so the bytes wait
compressed, and are unpacked only as fast as the caller reads them."""

import zlib
from collections.abc import Iterable, Iterator

from referee.web.patience import let_others_in
from referee.wire import codec

_PIECE = 256 * 1024


class _Packed(bytes):
    length: int


def encode(answer: object, language: str) -> bytes:
    """A body that only `unpacked` can read."""
    packer, data, length = zlib.compressobj(zlib.Z_BEST_SPEED), bytearray(), 0
    for piece in codec.encode_in_pieces(answer, language):
        data += packer.compress(piece)
        length += len(piece)
    packed = _Packed(data + packer.flush())
    packed.length = length
    return packed


def unpacked(body: bytes) -> tuple[Iterable[bytes], int]:
    """The pieces of any body, and their length in all."""
    return (_pieces(body), body.length) if isinstance(body, _Packed) else ([body], len(body))


def _pieces(data: bytes) -> Iterator[bytes]:
    unpacker = zlib.decompressobj()
    while not unpacker.eof:
        yield unpacker.decompress(data, _PIECE)
        data = unpacker.unconsumed_tail
        let_others_in()
