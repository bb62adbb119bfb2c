from referee.importers.sheets import check_text


def games_in(text, settings):
    return check_text(text, settings)[0]
