"""A second resolver, written from the rules for plainness. It shares no code with the engine."""

HEADS = dict.fromkeys(range(1, 105), 1)
HEADS.update(dict.fromkeys(range(5, 105, 10), 2))
HEADS.update(dict.fromkeys(range(10, 105, 10), 3))
HEADS.update(dict.fromkeys(range(11, 105, 11), 5))
HEADS[55] = 7


def heads(cards):
    return sum(HEADS[card] for card in cards)


def outcomes(variant, rows, marker, cards, length):
    """Every (rows, marker, taken by card) that revealing `cards` can lead to.

    A marker is (row index, step), where only the mountain's step is not 0.
    """
    if not cards:
        return {(rows, marker, ())}
    card, results = min(cards), set()
    for index, side in _places(variant, rows, marker, card):
        table, mark = [list(row) for row in rows], marker
        cow_here = variant == "jumping_cow" and marker[0] == index
        taken = []
        if side is None or len(table[index]) + cow_here == length:
            taken, table[index] = table[index], []
        table[index].insert(0 if side == "left" else len(table[index]), card)
        if variant == "even_odd" and taken:
            mark = _lowest_other(table, mark)
        if variant == "mountain" and taken:
            row = mark[0] + mark[1]
            mark = (row, {0: 1, 3: -1}.get(row, mark[1]))
        if cow_here:
            mark = _lowest_other(table, mark)
            while len(table[mark[0]]) == length:
                taken, table[mark[0]] = taken + table[mark[0]][:-1], table[mark[0]][-1:]
                mark = _lowest_other(table, mark)
        rest = outcomes(variant, tuple(map(tuple, table)), mark, cards - {card}, length)
        results |= {(r, m, ((card, tuple(taken)), *later)) for r, m, later in rest}
    return results


def _lowest_other(rows, marker):
    return min((row[-1], index) for index, row in enumerate(rows) if index != marker[0])[1], 0


def _places(variant, rows, marker, card):
    gaps = []
    for index, row in enumerate(rows):
        marked = marker is not None and marker[0] == index
        if variant == "mountain" and marked:
            if card < row[-1]:
                gaps.append((row[-1] - card - 0.5, index, "right"))
        elif card > row[-1] and not (variant == "even_odd" and marked and (card - row[-1]) % 2):
            gaps.append((card - row[-1], index, "right"))
        if variant == "professional" and card < row[0]:
            gaps.append((row[0] - card, index, "left"))
    if not gaps:
        return [(index, None) for index in range(4)]
    return [(index, side) for gap, index, side in gaps if gap == min(gaps)[0]]
